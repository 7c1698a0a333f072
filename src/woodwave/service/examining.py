"""Finds out, in the background, whether the deals that a player gave up could have been won at all."""

import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from woodwave.rules.games import GAMES
from woodwave.service.answers import start_verdicts
from woodwave.service.errors import SolverBusyError
from woodwave.service.limits import LimitError
from woodwave.service.player import Player
from woodwave.service.solver_queue import SolverQueue
from woodwave.service.solver_time import submit
from woodwave.solving.catalogue import catalogue
from woodwave.solving.verdicts import Verdict
from woodwave.storage import results

_DEALS_AT_A_TIME = 5


def examine_if_possible(solver: SolverQueue, player: Player) -> None:
    """For when nobody waits to be told that the database is down."""
    with suppress(SQLAlchemyError):
        examine(solver, player)


def examine(solver: SolverQueue, player: Player) -> Future[None]:
    """Starts on the latest such deals. Any that a restart or a busy solver skips are taken up next time."""
    stored: Future[None] = Future()
    deals = []
    with player.statement_by_statement() as connection:
        for deal in results.unexamined(connection, player.id, _DEALS_AT_A_TIME):
            if deal.game in GAMES and deal.deal in catalogue(GAMES[deal.game]):
                results.note_start_verdict(connection, player.id, deal.id, Verdict.WINNABLE)
            else:
                deals.append(deal)

    def store(outcome: Future[Any]) -> None:
        try:
            if not outcome.exception():
                with suppress(SQLAlchemyError), player.statement_by_statement() as connection:
                    for deal, verdict in zip(deals, outcome.result(), strict=False):
                        results.note_start_verdict(connection, player.id, deal.id, verdict)
        finally:
            stored.set_result(None)

    if deals:
        with suppress(SolverBusyError, LimitError):
            job = partial(start_verdicts, [(deal.game, deal.deal, deal.mode) for deal in deals])
            # In a lane of its own, so that the player's next question does not drop it.
            ticket = submit(solver, player, "", job, lane="results")
            # The callback runs under the queue's lock, which must not wait for the database.
            ticket.outcome.add_done_callback(
                lambda outcome: threading.Thread(target=store, args=[outcome]).start()
            )
            return stored
    stored.set_result(None)
    return stored
