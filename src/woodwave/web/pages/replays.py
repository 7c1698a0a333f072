"""Replays: of a player's own game, or of the one that a link holds."""

from typing import TypedDict
from uuid import UUID

from fastapi import APIRouter, Request, Response

from woodwave.play.playthrough import Playthrough
from woodwave.play.replays.lines import SideLine, side_lines
from woodwave.play.replays.view import ReplayView, replay_of
from woodwave.service.games import replays
from woodwave.service.solver.help import would_help
from woodwave.web.addresses import READ
from woodwave.web.identity import ThisSite, Visitor, site_of
from woodwave.web.pages.visitor_page import page_for
from woodwave.web.rendering.templates import render

router = APIRouter()


class ReplaySource(TypedDict, total=False):
    """What names a replay in a request: a code, or a game and perhaps one of its lines."""

    code: str
    game_id: str
    line: str


class Replay(ReplayView):
    """What a replay page carries. The page plays the record: the piles of each step are for programs."""

    layout: str | None
    record: list[str]
    source: ReplaySource
    in_play: bool
    link: str | None


@router.api_route("/offline/replay", methods=READ)
async def replay_without_a_game() -> Response:
    """The page as the service worker keeps it. It knows no player, and the browser finds the game."""
    return render("replay.html", replay=None, lines=[])


@router.api_route("/history/{game_id}", methods=READ)
def own_replay(request: Request, site: ThisSite, game_id: UUID, line: str | None = None) -> Response:
    """One of the player's games: its main line, or the one named."""
    player = Visitor(request).player
    game = replays.own_game(site, player, str(game_id))
    source: ReplaySource = {"game_id": game.id, "line": line} if line else {"game_id": game.id}
    return _page(request, replays.line_of(site, player, game, line or None), source, side_lines(game))


@router.api_route("/replay/{code}", methods=READ)
def shared_replay(request: Request, site: ThisSite, code: str) -> Response:
    """The game in a link."""
    return _page(request, replays.shared_game(site, Visitor(request).player, code), {"code": code}, [])


def _page(request: Request, play: Playthrough, source: ReplaySource, lines: list[SideLine]) -> Response:
    replay: Replay = {
        **replay_of(play),
        "layout": str(play.record.dealt()) if play.record.deal is None else None,
        "record": list(play.record.played),
        "source": source,
        "in_play": would_help(site_of(request), Visitor(request).player, play),
        "link": replays.link_to(play.record),
    }
    return page_for(request, "replay.html", game=play.game, replay=replay, lines=lines, give_cookie=True)
