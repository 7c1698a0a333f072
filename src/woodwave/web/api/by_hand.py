"""Nearly every request carries moves, so the routes for them do by hand what FastAPI would."""

import asyncio
import json
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from woodwave.web.errors import RefusedError

# Moves have threads of their own, which no page can take. More than a few only fight for the GIL.
_MOVES = ThreadPoolExecutor(3, "moves")
_JSON = re.compile(r"application/([^;]*\+)?json\s*(;|$)", re.IGNORECASE)
_Result = TypeVar("_Result")


async def in_move_thread(work: Callable[[], _Result]) -> _Result:
    """What the work returns."""
    return await asyncio.get_running_loop().run_in_executor(_MOVES, work)


async def json_of(request: Request) -> object:
    """The request's body."""
    if not _JSON.match(request.headers.get("content-type", "")):
        raise RefusedError(422, "invalid", "The body must be sent as application/json.")
    try:
        return json.loads(await request.body())
    except (ValueError, RecursionError):
        raise RefusedError(422, "invalid", "The body is not valid JSON.") from None


@contextmanager
def validating() -> Iterator[None]:
    """Reports a model's faults as those of the request."""
    try:
        yield
    except ValidationError as error:
        faults = [{**fault, "loc": ("request", *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from None
