"""Stops waiting for the solver when the player has."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from fastapi import Request

from woodwave.service.errors import QuestionDroppedError

T = TypeVar("T")


async def unless_hung_up(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """The work's result. It is cancelled if the connection closes first."""
    task = asyncio.create_task(work)
    # The body has been read, so the only message still to come is the disconnection.
    hang_up = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([task, hang_up], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise QuestionDroppedError
        return task.result()
    finally:
        task.cancel()
        hang_up.cancel()
