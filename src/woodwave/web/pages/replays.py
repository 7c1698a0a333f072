"""Replays: of a player's own game, or of the one that a link holds."""

from typing import TypedDict
from uuid import UUID

from fastapi import APIRouter, Request, Response

from woodwave.play.playthrough import Playthrough
from woodwave.play.replays.view import ReplayView, replay_of
from woodwave.service.games import replays
from woodwave.web.addresses import READ
from woodwave.web.identity import ThisSite, Visitor
from woodwave.web.pages.visitor_page import page_for

router = APIRouter()


class ReplaySource(TypedDict, total=False):
    """What names a replay in a request: one of the two."""

    code: str
    game_id: str


class Replay(ReplayView):
    """What a replay page carries."""

    source: ReplaySource
    in_play: bool
    link: str | None


@router.api_route("/history/{game_id}", methods=READ)
def own_replay(request: Request, site: ThisSite, game_id: UUID) -> Response:
    """One of the player's games. While it is still in play, the solver's opinion of it counts as help."""
    game = replays.own_game(site, Visitor(request).player, str(game_id))
    return _page(request, game.play, {"game_id": game.id}, in_play=game.result is None)


@router.api_route("/replay/{code}", methods=READ)
def shared_replay(request: Request, site: ThisSite, code: str) -> Response:
    """The game in a link."""
    play = replays.shared_game(site, Visitor(request).player, code)
    return _page(request, play, {"code": code}, in_play=False)


def _page(request: Request, play: Playthrough, source: ReplaySource, *, in_play: bool) -> Response:
    replay: Replay = {**replay_of(play), "source": source, "in_play": in_play, "link": replays.link_to(play)}
    return page_for(request, "replay.html", game=play.game, replay=replay, give_cookie=True)
