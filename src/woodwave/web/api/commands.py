"""The route by which a program sends one command, and gets the game's view."""

from functools import partial
from uuid import UUID

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter
from pydantic_core import to_json

from woodwave.play.view import View, view_of
from woodwave.service.devices import sweeping
from woodwave.service.devices.recognition import recognise_again
from woodwave.service.errors import GameNotFoundError
from woodwave.service.games import batches
from woodwave.web.api.bodies import CommandBody
from woodwave.web.api.by_hand import in_move_thread, json_of, validating
from woodwave.web.identity import known_visitor, site_of

router = APIRouter()

_GAME_ID = TypeAdapter(dict[str, UUID])


async def command(request: Request) -> Response:
    """Applies one command."""
    sent = await json_of(request)
    with validating():
        game_id = str(_GAME_ID.validate_python(request.path_params)["game_id"])
        body = CommandBody.model_validate(sent)
    view = await in_move_thread(partial(_apply, request, game_id, body))
    return Response(to_json(view), media_type="application/json")


router.add_route("/api/games/{game_id}/commands", command, methods=["POST"])


def _apply(request: Request, game_id: str, body: CommandBody) -> View:
    site, device = site_of(request), known_visitor(request).device
    while True:
        try:
            game = batches.apply_one(
                site, device.player, game_id, body.to_command(body.revision), body.to_start()
            )
        except GameNotFoundError:
            # A join may have moved the game since the device was looked up.
            before, device = device, recognise_again(site, device)
            if device.player == before.player:
                raise
        else:
            # Only these can add a row. Any other command changes one, which a join or a deletion finds.
            if body.start or body.action != "move":
                sweeping.follow_up(site, device)
            return view_of(game)
