"""The search that Wood and Blondes and Brunettes share: a beam, widened until it decides."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from woodwave.engine import state as engine
from woodwave.engine.encoding import MODES
from woodwave.engine.moves import NO_MOVE, source_of, target_of
from woodwave.engine.playing import ALWAYS, OFF, SAFE, next_automatic_move
from woodwave.engine.state import MOST_PILES
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.solving.budget import NODES_USED
from woodwave.solving.job import DECIDE, JOB, LONGEST_LINE, Job, add_move
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, is_spent
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import (
    copy_record,
    local_array,
    local_record,
    new_array,
    new_record,
    record_in,
)
from woodwave.solving.kernel.units import unit
from woodwave.solving.kernel.words import Words
from woodwave.solving.search import Search
from woodwave.solving.searches.wood import moves
from woodwave.solving.searches.wood.beam import bytes_for_pass, search_beam
from woodwave.solving.searches.wood.building import automatic_move
from woodwave.solving.searches.wood.deal import DEAL, Deal
from woodwave.solving.searches.wood.encoding import read_deal, read_piles
from woodwave.solving.searches.wood.state import State
from woodwave.solving.searches.wood.translation import add_moves
from woodwave.solving.searches.wood.weights import FEATURES, MOST_PASSES, UNVARIED, fill_schedule

# The widest pass holds under 200 MB, and is repeated with other weights where there is time.
_WIDEST = 2**17
_WIDTHS = (8, 32, 128, *(2**power for power in range(9, 17)), *[_WIDEST] * 16)
_HARD_WIDTHS = (128, 128, 128, 256, *_WIDTHS[3:])
_PLAIN_PASSES = 2
# The deal, the schedule, the moves of a win, and alignment.
_OTHER_BYTES = 128_000

USUAL, HARD = _PLANS = range(2)
TUNING = np.dtype(
    [
        ("tables", np.int64, (len(_PLANS), len(Mode), FEATURES, 2)),
        ("widths", np.int64, (len(_PLANS), len(Mode), MOST_PASSES + 1)),
    ]
)
"""For each plan and mode: the weights, and the width of each pass, ended by 0."""


@unit("search-wood", JOB)
def search_wood(job: Job) -> None:
    """Decides a position of either game. It has no search for shorter lines."""
    if job.task != DECIDE:
        job.outcome = LOST
        return
    rules, position = job.solver.rules, local_record(engine.STATE)
    copy_record(position, job.start)
    job.length = 0
    if not rules.refills and job.mode != ALWAYS:
        _build_safe_cards(job, position)
    deal, table = new_record(DEAL), local_array(MOST_PILES, np.int64)
    read_deal(deal, rules, position, job.mode)
    start, found = read_piles(table, rules, position), new_array(LONGEST_LINE, np.int64)
    job.outcome, length = _widen(job, deal, start, found)
    if job.outcome == WON:
        add_moves(job, deal, start, table, found, length)
    else:
        job.length = 0


@helper
def _build_safe_cards(job: Job, position: engine.State) -> None:
    """In Wood, ``safe`` and ``off`` are one search: a safe move never hurts, and can be made by hand."""
    while True:
        move = next_automatic_move(job.solver.rules, position, plain(SAFE))
        if move == NO_MOVE:
            return
        # Under `safe`, the player's first move sets off the rest.
        if job.mode == OFF or not job.length:
            add_move(job, move)
        engine.transfer(position, source_of(move), target_of(move), plain(1))


@helper
def _widen(job: Job, deal: Deal, start: State, found: Words) -> tuple[int, int]:
    """Runs passes until one wins or leaves nothing out. The outcome, and how many moves are in ``found``."""
    tuning, left = record_in(job.solver.tuning, TUNING), deal.last_layer - deal.first_layer
    schedule = new_array((left + 1, FEATURES), np.int64)
    plan, number = USUAL, 0
    while tuning.widths[plan, job.mode, number]:
        if job.meter[NODES_USED] > job.solver.quick_nodes:
            # No sooner, since Wood's catalogue rests on passes without these.
            _start_late_tests(deal, start, left)
            if plan == USUAL and tuning.widths[HARD, job.mode, 0]:
                plan, number = HARD, 0
        width = tuning.widths[plan, job.mode, number]
        while width and bytes_for_pass(width, left + 1) > job.solver.room - _OTHER_BYTES:
            width >>= 1
        if not width:
            break
        variation = UNVARIED if plan == USUAL and number < _PLAIN_PASSES else number
        fill_schedule(schedule, tuning.tables[plan, job.mode], plain(variation))
        outcome, length = search_beam(deal, start, width, schedule, job.meter, found)
        if outcome != UNKNOWN or is_spent(job.meter):
            return outcome, length
        number += 1
    return UNKNOWN, 0


@helper
def _start_late_tests(deal: Deal, start: State, left: int) -> None:
    """Counting columns is sound only in Wood, once greedy building has ruled out take-backs."""
    deal.counts_climbs = True
    if deal.greedy and not deal.refills:
        deal.counts_columns = automatic_move(deal, start, left) == moves.NO_MOVE


class WideningSearch(Search):
    """Runs wider and wider passes, as far as its room allows."""

    unit = search_wood
    tables: ClassVar[Mapping[Mode, Words]]
    """The weights for each mode."""
    hard_tables: ClassVar[Mapping[Mode, Words]] = {}
    """Weights with which to start narrow again, once the quick passes have failed."""

    def tuning(self, game: Game) -> Any:
        """A ``TUNING`` record."""
        tuning = np.zeros(1, TUNING)[0]
        for plan, tables, widths in ((USUAL, self.tables, _WIDTHS), (HARD, self.hard_tables, _HARD_WIDTHS)):
            for mode, table in tables.items():
                tuning["tables"][plan, MODES[mode]] = table
                tuning["widths"][plan, MODES[mode], : len(widths)] = widths
        return tuning
