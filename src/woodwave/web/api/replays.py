"""Playing on from a replay."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from woodwave.play.playthrough import Playthrough
from woodwave.service.games import replays
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.web.api.bodies import PlayOnBody, ReplayBody
from woodwave.web.identity import KnownPlayer, ThisSite

router = APIRouter()


@router.post("/api/replays/play-on")
def play_on(body: PlayOnBody, site: ThisSite, player: KnownPlayer) -> Response:
    """Starts a game of the player's own from a point in a replay."""
    play = replay_named(site, player, body)
    return JSONResponse(replays.play_on(site, player, str(body.id), play, body.cursor))


def replay_named(site: Site, player: Player, body: ReplayBody) -> Playthrough:
    """The replay that a request is about."""
    if body.code:
        return replays.shared_game(site, player, body.code)
    return replays.line_of(site, player, replays.own_game(site, player, str(body.game_id)), body.line)
