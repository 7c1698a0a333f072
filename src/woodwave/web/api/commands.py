"""The route that changes a game. Nearly every request is a move, so it does by hand what FastAPI would."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Literal, Self
from uuid import UUID

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import Field, TypeAdapter, ValidationError, model_validator
from pydantic_core import to_json

from woodwave.play.commands import Action, Command, Control, Rewind
from woodwave.play.view import View
from woodwave.rules.automatic import Mode
from woodwave.rules.moves import parse_move
from woodwave.service.devices import sweeping
from woodwave.service.devices.recognition import recognise_again
from woodwave.service.errors import GameNotFoundError
from woodwave.service.games import commands
from woodwave.web.api.bodies import Count, GameBody, Milliseconds, Name
from woodwave.web.errors import RefusedError
from woodwave.web.identity import known_visitor, site_of

router = APIRouter()

# Moves have threads of their own, which no page can take. More than a few only fight for the GIL.
_MOVES = ThreadPoolExecutor(3, "moves")
_GAME_ID = TypeAdapter(dict[str, UUID])
_JSON = re.compile(r"application/([^;]*\+)?json\s*(;|$)", re.IGNORECASE)


class CommandBody(GameBody):
    """Changes a game."""

    action: Literal["move", "mode", "rewind", "undo", "redo", "restart", "finish", "resume"]
    cursor: Count | None = None
    move: Name | None = None
    mode: Mode | None = None
    revision: Count
    key: Annotated[str, Field(pattern=r"^[!-~]{1,64}$")]
    clock_ms: Milliseconds = 0

    @model_validator(mode="after")
    def _arguments_fit_the_action(self) -> Self:
        for argument, action in (("move", "move"), ("mode", "mode"), ("cursor", "rewind")):
            if (getattr(self, argument) is not None) != (self.action == action):
                raise ValueError(f"the field {argument} goes with the action {action}, and with no other")
        return self

    def to_command(self) -> Command:
        """The command that the body stands for."""
        return Command(self._action(), self.revision, self.key, int(self.clock_ms))

    def _action(self) -> Action:
        if self.move is not None:
            return parse_move(self.move)
        if self.cursor is not None:
            return Rewind(self.cursor)
        return self.mode or Control(self.action)


async def command(request: Request) -> Response:
    """Applies one command."""
    game_id, body = _parse(request.path_params, await _json_of(request))
    view = await asyncio.get_running_loop().run_in_executor(_MOVES, _apply, request, game_id, body)
    return Response(to_json(view), media_type="application/json")


router.add_route("/api/games/{game_id}/commands", command, methods=["POST"])


def _apply(request: Request, game_id: str, body: CommandBody) -> View:
    site, device = site_of(request), known_visitor(request).device
    while True:
        try:
            view = commands.apply(site, device.player, game_id, body.to_command(), body.to_start())
        except GameNotFoundError:
            # A join may have moved the game since the device was looked up.
            before, device = device, recognise_again(site, device)
            if device.player == before.player:
                raise
        else:
            # Only these can add a row. Any other command changes one, which a join or a deletion finds.
            if body.start or body.action != "move":
                sweeping.follow_up(site, device)
            return view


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
