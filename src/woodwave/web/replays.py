"""Replays: of a player's own game, or of the one that a link holds."""

import asyncio
from contextlib import suppress
from uuid import UUID

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from woodwave.play.playthrough import Playthrough
from woodwave.play.replay_code import ReplayCodeError, to_code
from woodwave.service import asking, replays
from woodwave.service.player import Player
from woodwave.web.addresses import READ
from woodwave.web.bodies import PlayOnBody, ReplayBody
from woodwave.web.hang_ups import unless_hung_up
from woodwave.web.identity import KnownPlayer, Visitor, page_for

router = APIRouter()


@router.api_route("/history/{game_id}", methods=READ)
def own_replay(request: Request, game_id: UUID) -> Response:
    """One of the player's games. While it is still in play, the solver's opinion of it counts as help."""
    game = replays.own_game(Visitor(request).player, str(game_id))
    return _page(request, game.play, {"game_id": game.id}, in_play=game.result is None)


@router.api_route("/replay/{code}", methods=READ)
def shared_replay(request: Request, code: str) -> Response:
    """The game in a link."""
    return _page(request, replays.shared_game(Visitor(request).player, code), {"code": code}, in_play=False)


@router.post("/api/replays/solver")
async def turning_point(request: Request, body: ReplayBody, player: KnownPlayer) -> Response:
    """Where the game stopped being winnable."""
    play = await asyncio.to_thread(_replayed, player, body)
    own = str(body.game_id) if body.game_id else None
    return JSONResponse(
        await unless_hung_up(request, asking.review(request.app.state.solver, player, play, own))
    )


@router.post("/api/replays/play-on")
def play_on(body: PlayOnBody, player: KnownPlayer) -> Response:
    """Starts a game of the player's own from a point in a replay."""
    return JSONResponse(replays.play_on(player, str(body.id), _replayed(player, body), body.cursor))


def _replayed(player: Player, body: ReplayBody) -> Playthrough:
    return (
        replays.shared_game(player, body.code)
        if body.code
        else replays.own_game(player, str(body.game_id)).play
    )


def _page(request: Request, play: Playthrough, source: dict[str, str], *, in_play: bool) -> Response:
    link = None
    with suppress(ReplayCodeError):
        link = f"/replay/{to_code(play.record)}"
    replay = replays.replay_of(play) | {"source": source, "in_play": in_play, "link": link}
    return page_for(request, "replay.html", game=play.game, replay=replay, give_cookie=True)
