"""Has a review worked out once, however many ask and whichever workers they reach.

The worker whose claim is stored first runs the job, and writes its progress where the others can read it.
"""

import logging
import secrets
import threading
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial

from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from woodwave.play.playthrough import Playthrough
from woodwave.service.clock import now_ms
from woodwave.service.errors import QuestionDroppedError
from woodwave.service.player import Player
from woodwave.service.reviews import work
from woodwave.service.site import Site
from woodwave.service.solver import jobs
from woodwave.service.solver_queue import Priority, Ticket
from woodwave.storage.coaching import reviews
from woodwave.storage.coaching.reviews import Key

_SECONDS_BETWEEN_LOOKS = 0.25
_RENEWAL_MS = reviews.CLAIM_MS // 5
_MOST_SECONDS_A_STEP = 0.1

_log = logging.getLogger(__name__)


def begin(site: Site, player: Player, key: Key, play: Playthrough, priority: Priority) -> Future[None] | None:
    """Starts the review, unless another has. The future is set once nothing more will be written."""
    claim = secrets.token_hex(16)
    try:
        with site.database.begin() as connection:
            reviews.add_claim(connection, key, claim, now_ms(), is_awaited=priority is Priority.REVIEW)
    except IntegrityError:
        return None
    most_seconds = jobs.MOST_SECONDS + _MOST_SECONDS_A_STEP * play.record.cursor
    try:
        ticket = jobs.submit(
            site, player, partial(work.review_text, play), priority, most_seconds=most_seconds
        )
    except Exception:
        with site.database.autocommit() as connection:
            reviews.release(connection, key, claim)
        raise
    ended: Future[None] = Future()

    def see_through() -> None:
        try:
            _hold_claim(site, key, claim, ticket)
            with suppress(SQLAlchemyError):
                _store(site, key, claim, ticket)
        finally:
            ended.set_result(None)

    threading.Thread(target=see_through, daemon=True).start()
    return ended


def _hold_claim(site: Site, key: Key, claim: str, ticket: Ticket[str]) -> None:
    written, renewed_at = 0, now_ms()
    while wait([ticket.outcome], _SECONDS_BETWEEN_LOOKS).not_done:
        if ticket.done == written and now_ms() < renewed_at + _RENEWAL_MS:
            continue
        written, renewed_at = ticket.done, now_ms()
        with suppress(SQLAlchemyError), site.database.autocommit() as connection:
            if not reviews.renew_claim(connection, key, claim, renewed_at, written):
                site.solver.drop(ticket)
            elif ticket.priority is not Priority.REVIEW:
                stored = reviews.find(connection, key)
                if stored and stored.is_awaited:
                    site.solver.promote(ticket, Priority.REVIEW)


def _store(site: Site, key: Key, claim: str, ticket: Ticket[str]) -> None:
    with site.database.autocommit() as connection:
        if (error := ticket.outcome.exception()) is None:
            reviews.finish(connection, key, claim, ticket.outcome.result(), ticket.done)
        elif isinstance(error, QuestionDroppedError):
            reviews.release(connection, key, claim)
        else:
            _log.error("A review failed: %s", error)
            reviews.fail(connection, key, claim, now_ms())
