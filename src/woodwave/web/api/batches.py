"""The route that takes what a table has played."""

import json
from functools import partial
from typing import TypedDict

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json
from starlette.background import BackgroundTask

from woodwave.rules.errors import WoodwaveError
from woodwave.service import preferences
from woodwave.service.clock import now_ms
from woodwave.service.devices import sweeping
from woodwave.service.games import batches
from woodwave.service.games.batches import Receipt
from woodwave.service.games.states import GameState, state_of
from woodwave.service.pacing import BUSY_PAUSE_MS
from woodwave.service.reviews import backlog
from woodwave.web.api.batch_bodies import BatchBody, BatchesBody
from woodwave.web.api.by_hand import in_move_thread, json_of, validating
from woodwave.web.errors import DATABASE_DOWN, error_response
from woodwave.web.identity import known_visitor, site_of

router = APIRouter()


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


async def take_batches(request: Request) -> Response:
    """Stores each batch, or says why not."""
    sent = await json_of(request)
    with validating():
        body = BatchesBody.model_validate(sent)
    # The time is read here, since a wait for a thread is no error of the device's clock.
    return await in_move_thread(partial(_take, request, body, now_ms()))


router.add_route("/api/batches", take_batches, methods=["POST"])


def _take(request: Request, body: BatchesBody, now: int) -> Response:
    site, device = site_of(request), known_visitor(request).device
    player = device.player
    results: list[BatchResult] = []
    receipts: list[Receipt] = []
    for sent in body.batches:
        try:
            with validating():
                batch = BatchBody.model_validate(sent).to_batch(body.sent_at, now)
            receipts.append(batches.apply(site, player, batch))
            results.append(_confirmation(receipts[-1]))
        except (WoodwaveError, RequestValidationError) as error:
            results.append(_refusal(request, error))
        except DATABASE_DOWN as error:
            # Each of the others would wait as long, for the same answer.
            results += [_refusal(request, error)] * (len(body.batches) - len(results))
            break
    has_choices = bool(body.preferences or body.levels)
    if has_choices:
        preferences.save_what_is_valid(site, player, body.preferences, body.levels)
    # A row that was only changed is found by any join or deletion.
    if has_choices or any(receipt.added_rows for receipt in receipts):
        sweeping.follow_up(site, device)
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
