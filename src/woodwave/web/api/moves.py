"""The routes that take moves: a table's in batches, and a program's one at a time."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypedDict
from uuid import UUID

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.background import BackgroundTask

from woodwave.play.view import View, view_of
from woodwave.rules.errors import WoodwaveError
from woodwave.service import preferences
from woodwave.service.clock import now_ms
from woodwave.service.devices import leftover_rows
from woodwave.service.devices.recognition import recognise_again
from woodwave.service.errors import GameNotFoundError
from woodwave.service.games import batches
from woodwave.service.games.batches import Receipt
from woodwave.service.games.states import GameState, state_of
from woodwave.service.pacing import BUSY_PAUSE_MS
from woodwave.service.reviews import backlog
from woodwave.service.solver.help import note_help_in
from woodwave.web.api.batch_bodies import BatchBody, BatchesBody
from woodwave.web.api.bodies import CommandBody
from woodwave.web.api.practice import note_marked_answers
from woodwave.web.errors import DATABASE_DOWN, error_response
from woodwave.web.identity import known_visitor, site_of

router = APIRouter(prefix="/api")

# Moves have threads of their own, which no page can take. More than a few only fight for the GIL.
_THREADS = ThreadPoolExecutor(3, "moves")
# A request carries its games, so a small one is soon done, and cannot hold up those that share its commit.
_LARGEST_TO_SHARE_A_COMMIT = 16 * 1024


class BatchResult(TypedDict, total=False):
    """What became of a batch: it has either `revision` or `error`."""

    revision: int
    game: GameState
    error: str
    message: str
    retry_ms: int


class BatchReply(TypedDict):
    """A result for each batch, and how long to gather commands before sending again."""

    results: list[BatchResult]
    pause_ms: int


@router.post("/batches")
async def take_batches(body: BatchesBody, request: Request) -> Response:
    """Stores each batch, or says why not."""
    # The time is read here, since a wait for a thread is no error of the device's clock.
    take, group_commit = partial(_take, request, body, now_ms()), site_of(request).group_commit
    if group_commit and len(await request.body()) <= _LARGEST_TO_SHARE_A_COMMIT:
        return await asyncio.wrap_future(group_commit.submit(take))
    return await asyncio.wrap_future(_THREADS.submit(take))


@router.post("/games/{game_id}/commands")
async def command(game_id: UUID, body: CommandBody, request: Request) -> Response:
    """Applies one command, and answers with the game's view."""
    view = await asyncio.wrap_future(_THREADS.submit(_apply, request, str(game_id), body))
    return Response(to_json(view), media_type="application/json")


def _take(request: Request, body: BatchesBody, now: int) -> Response:
    site, device = site_of(request), known_visitor(request).device
    player = device.player
    results: list[BatchResult] = []
    receipts: list[Receipt] = []
    # First, since they may be help for a game that a batch wins.
    note_marked_answers(site, player, body, now)
    for sent in body.batches:
        try:
            batch = BatchBody.model_validate(sent).to_batch(body.sent_at, now)
            receipts.append(batches.apply(site, player, batch))
            note_help_in(site, player, batch, receipts[-1].game.play)
            results.append(_confirmation(receipts[-1]))
        except (WoodwaveError, ValidationError) as error:
            results.append(_refusal(request, error))
        except DATABASE_DOWN as error:
            # Each of the others would wait as long, for the same answer.
            results += [_refusal(request, error)] * (len(body.batches) - len(results))
            break
    has_choices = bool(body.preferences or body.levels)
    if has_choices:
        preferences.save_what_is_valid(site, player, body.preferences, body.levels)
    # A row that was only changed is found by any join or deletion.
    if has_choices or body.practice or any(receipt.added_rows for receipt in receipts):
        leftover_rows.follow_up(site, device)
    reply = BatchReply(results=results, pause_ms=site.limits.pacing.pause_ms_for(player.id))
    response = Response(to_json(reply), media_type="application/json")
    # A busy server leaves this until the player opens their statistics.
    if reply["pause_ms"] < BUSY_PAUSE_MS and any(receipt.was_left for receipt in receipts):
        response.background = BackgroundTask(backlog.after_leaving_a_game, site, player)
    return response


def _confirmation(receipt: Receipt) -> BatchResult:
    result = BatchResult(revision=receipt.game.revision)
    if receipt.is_news:
        result["game"] = state_of(receipt.game)
    return result


def _refusal(request: Request, error: Exception) -> BatchResult:
    """What a request of its own would have been told."""
    response = error_response(request, error)
    result: BatchResult = json.loads(bytes(response.body))
    if wait := response.headers.get("Retry-After"):
        result["retry_ms"] = 1000 * int(wait)
    return result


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
                leftover_rows.follow_up(site, device)
            return view_of(game)
