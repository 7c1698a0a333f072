"""The route that changes a game. Nearly every request is a move, so it does by hand what FastAPI would."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from woodwave.service import playing
from woodwave.web.bodies import CommandBody
from woodwave.web.errors import RefusedError
from woodwave.web.identity import known_player

router = APIRouter()

# Moves have threads of their own, which no page can take. More than a few only fight for the GIL.
_MOVES = ThreadPoolExecutor(3, "moves")
_GAME_ID = TypeAdapter(dict[str, UUID])
_JSON = re.compile(r"application/([^;]*\+)?json\s*(;|$)", re.IGNORECASE)


async def command(request: Request) -> Response:
    """Changes the game, and drops any question about the position before."""
    player = await known_player(request)
    game_id, body = _parse(request.path_params, await _json_of(request))
    view = await asyncio.get_running_loop().run_in_executor(
        _MOVES, playing.apply, player, game_id, body.to_command(), body.to_start()
    )
    request.app.state.solver.drop_for(player.id, game_id)
    return Response(to_json(view), media_type="application/json")


router.add_route("/api/games/{game_id}/commands", command, methods=["POST"])


async def _json_of(request: Request) -> object:
    if not _JSON.match(request.headers.get("content-type", "")):
        raise RefusedError(422, "invalid", "The body must be sent as application/json.")
    try:
        return json.loads(await request.body())
    except (ValueError, RecursionError):
        raise RefusedError(422, "invalid", "The body is not valid JSON.") from None


def _parse(path: dict[str, str], body: object) -> tuple[str, CommandBody]:
    try:
        return str(_GAME_ID.validate_python(path)["game_id"]), CommandBody.model_validate(body)
    except ValidationError as error:
        faults = [{**fault, "loc": ("request", *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from None
