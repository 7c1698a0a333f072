"""The feedback form. It is a plain form, so it works even where the table's scripts have failed."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode
from uuid import UUID

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from pydantic import TypeAdapter

from woodwave.play.playthrough import Playthrough
from woodwave.play.record import Record
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.rules.games import find_game
from woodwave.rules.shuffle import parse_deal_number
from woodwave.service import feedback, preferences
from woodwave.service.clock import now_ms
from woodwave.service.games import saved_games
from woodwave.service.limits import LimitError
from woodwave.web.errors import DATABASE_DOWN, error_response
from woodwave.web.identity import Visitor, site_of
from woodwave.web.pages.visitor_page import page_for
from woodwave.web.rendering.templates import render

router = APIRouter(prefix="/feedback")

_GAME_FIELDS = ("game", "deal", "auto", "id")
_RECORD = TypeAdapter(Record)
_CANNOT_STORE = "The site cannot store your message just now. Send it again in a while."


@router.api_route("", methods=["GET", "HEAD"])
def form(request: Request) -> Response:
    """The form, or thanks for the message just sent."""
    return _page(request, request.query_params)


@router.post("")
async def submit(request: Request) -> Response:
    """Stores the message, or shows the form again with all that was typed."""
    fields = dict(parse_qsl((await request.body()).decode(errors="replace")))
    return await run_in_threadpool(_submit, request, fields)


def _submit(request: Request, fields: Mapping[str, str]) -> Response:
    try:
        return _store(request, fields)
    except DATABASE_DOWN as error:
        status = error_response(request, error).status_code  # It logs the cause.
        # This page asks the database nothing.
        return render("feedback.html", status, **_form(fields, None, _CANNOT_STORE))


def _store(request: Request, fields: Mapping[str, str]) -> Response:
    site, player = site_of(request), Visitor(request).player
    text, reply_to = fields.get("message", ""), fields.get("reply_to", "")
    try:
        feedback.send(site, player, text, reply_to, _play_to_attach(request, fields), fields.get("key"))
    except feedback.FeedbackError as error:
        return _page(request, fields, error=str(error), status=422)
    except LimitError as error:
        return _page(request, fields, error=str(error), status=429)
    # A redirect, so that reloading the thanks does not send the message again.
    return RedirectResponse(f"/feedback?{urlencode({'sent': 1, **_naming_the_game(fields)})}", 303)


def _naming_the_game(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: fields[name][:40] for name in _GAME_FIELDS if name in fields}


def _play_to_attach(request: Request, fields: Mapping[str, str]) -> Playthrough | None:
    """The browser's own record comes first, since it may have moves that were never sent."""
    with suppress(ValueError):
        record = _RECORD.validate_json(fields.get("record", ""), strict=True)
        record.check_length()
        site_of(request).limits.spend_replay(Visitor(request).player, record)
        return Playthrough.resume(record)
    game = _game_in_progress(request, fields)
    return game.play if game else None


def _game_in_progress(request: Request, fields: Mapping[str, str]) -> SavedGame | None:
    """The stored game, or else its deal. A message is worth having even if neither can be found."""
    site, player = site_of(request), Visitor(request).player
    with suppress(ValueError):
        if saved := saved_games.find(site, player, str(UUID(fields.get("id", "")))):
            return saved
    with suppress(ValueError):
        game = find_game(fields.get("game", ""))
        mode = game.mode(fields.get("auto") or preferences.mode_for(site, player, game))
        return Start(game, parse_deal_number(fields.get("deal", "")), mode).begin("", now_ms())
    return None


def _table_url(game: SavedGame) -> str:
    play = game.play
    if game.is_stored:
        return f"/{play.game}?id={game.id}"
    return f"/{play.game}/{play.record.deal}" + (f"?auto={play.now.mode}" if play.game.has_modes else "")


def _page(
    request: Request, fields: Mapping[str, str], *, error: str | None = None, status: int = 200
) -> Response:
    return page_for(
        request, "feedback.html", status, **_form(fields, _game_in_progress(request, fields), error)
    )


def _form(fields: Mapping[str, str], game: SavedGame | None, error: str | None) -> dict[str, Any]:
    attached = None
    if game:
        attached = {
            "title": game.play.game.title,
            "deal": game.play.record.deal,
            "moves": game.play.now.moves,
            "back_url": _table_url(game),
        }
    return {
        "attached": attached,
        "fields": _naming_the_game(fields),
        "message": fields.get("message", "") if error else "",
        "reply_to": fields.get("reply_to", "") if error else "",
        "error": error,
        "sent": "sent" in fields and not error,
        "max_message": feedback.LONGEST_MESSAGE,
        "max_reply_to": feedback.LONGEST_ADDRESS,
    }
