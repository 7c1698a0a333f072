"""Finds out, in the background, whether the deals that a player lost could have been won at all."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from woodwave.play.catalogue import catalogue
from woodwave.rules.games import GAMES
from woodwave.service.errors import SolverBusyError
from woodwave.service.limits import LimitError
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.service.solver import answers, jobs
from woodwave.service.solver_queue import Priority
from woodwave.solving.verdicts import Verdict
from woodwave.storage import results
from woodwave.storage.results import LostDeal

_DEALS_AT_A_TIME = 5


def fill_in(site: Site, player: Player) -> Future[None]:
    """Starts on the latest such deals. Any that a restart or a busy solver skips are taken up next time."""
    with site.database.autocommit() as connection:
        deals = results.without_start_verdict(connection, player.id, _DEALS_AT_A_TIME)
    listed = [deal for deal in deals if deal.game in GAMES and deal.deal in catalogue(GAMES[deal.game])]
    _store(site, player, listed, [Verdict.WINNABLE] * len(listed), waits=False)
    unlisted = [deal for deal in deals if deal not in listed]
    stored: Future[None] = Future()

    def store(outcome: Future[list[Verdict]]) -> None:
        try:
            if not outcome.exception():
                _store(site, player, unlisted, outcome.result(), waits=True)
        finally:
            stored.set_result(None)

    if unlisted:
        with suppress(SolverBusyError, LimitError):
            job = partial(answers.start_verdicts, [(deal.game, deal.deal, deal.mode) for deal in unlisted])
            # The queue's lock must not wait for the database.
            jobs.submit(site, player, job, Priority.BACKGROUND).outcome.add_done_callback(
                lambda outcome: threading.Thread(target=store, args=[outcome]).start()
            )
            return stored
    stored.set_result(None)
    return stored


def _store(
    site: Site, player: Player, deals: Sequence[LostDeal], verdicts: Sequence[Verdict], *, waits: bool
) -> None:
    """A verdict that cannot be written is found again next time."""
    with suppress(SQLAlchemyError), site.database.autocommit(waits=waits) as connection:
        for deal, verdict in zip(deals, verdicts, strict=True):
            results.note_start_verdict(connection, player.id, deal.id, verdict)
