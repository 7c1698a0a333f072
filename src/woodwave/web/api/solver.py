"""Questions to the solver and the coach. Each waits for its answer, and is dropped if the player leaves."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar
from uuid import UUID

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from woodwave.service.errors import QuestionDroppedError
from woodwave.service.solver import questions
from woodwave.web.api.bodies import QuestionBody, ReplayBody
from woodwave.web.api.replays import replay_named
from woodwave.web.identity import KnownPlayer, ThisSite

router = APIRouter()

T = TypeVar("T")


@router.post("/api/games/{game_id}/solver")
async def ask(
    request: Request, game_id: UUID, body: QuestionBody, site: ThisSite, player: KnownPlayer
) -> Response:
    """A question about a game in play."""
    answer = questions.ask(
        site, player, str(game_id), body.to_start(), question=body.question, revision=body.revision
    )
    return JSONResponse(await unless_disconnected(request, answer))


@router.post("/api/replays/solver")
async def ask_about_replay(
    request: Request, body: ReplayBody, site: ThisSite, player: KnownPlayer
) -> Response:
    """Where the game stopped being winnable."""
    play = await asyncio.to_thread(replay_named, site, player, body)
    answer = questions.ask_about_replay(site, player, play)
    return JSONResponse(await unless_disconnected(request, answer))


async def unless_disconnected(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """The work's result. It is cancelled if the player leaves first."""
    task = asyncio.create_task(work)
    # The body has been read, so the only message still to come is the disconnection.
    disconnection = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([task, disconnection], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise QuestionDroppedError
        return task.result()
    finally:
        task.cancel()
        disconnection.cancel()
