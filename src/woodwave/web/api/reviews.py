"""The review of a game. It is asked for again and again until it is whole."""

import asyncio

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from starlette.background import BackgroundTask

from woodwave.service.reviews import asking, backlog
from woodwave.web.api.bodies import ReplayBody
from woodwave.web.api.replays import replay_named
from woodwave.web.identity import KnownPlayer, ThisSite

router = APIRouter()


@router.post("/api/replays/review")
async def review(body: ReplayBody, site: ThisSite, player: KnownPlayer) -> Response:
    """Of one of the player's lines, or of the game in a link. While `review` is null, ask again at once."""
    play = await asyncio.to_thread(replay_named, site, player, body)
    reply = await asking.ask(site, player, play, is_link=bool(body.code))
    # So that the mistakes just shown are there to practise.
    after = BackgroundTask(backlog.catch_up, site, player) if reply["review"] and body.game_id else None
    return JSONResponse(reply, background=after)
