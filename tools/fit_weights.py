"""Fits the weights of Wood's search to a game and a mode: ``python -m tools.fit_weights GAME MODE``.

Each step nudges the weights both ways at random, and follows the nudge with which a narrow beam wins a deal
that the other loses. It starts from the weights in use, and prints a table to put in their place.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from woodwave.engine.encoding import MODES
from woodwave.rules.automatic import build
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.rules.position import Position
from woodwave.solving.budget import NODE_LIMIT, Budget
from woodwave.solving.kernel.budget import LOST, WON
from woodwave.solving.kernel.memory import record_in
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for
from woodwave.solving.searches.wood.beam_widening import TUNING, USUAL, WideningSearch
from woodwave.solving.searches.wood.weights import Weights

Table = NDArray[np.float64]
Trial = Callable[[Table], int]

# Lower numbers are kept for the catalogue and for measuring.
_FIRST_DEAL = 100_000
_MOST_NUDGES = 6
# A job points into its budget, which must outlive it.
_NO_LIMIT = Budget()
# The size of a nudge to each weight: less for features that run to large numbers.
_USUAL_NUDGE = 400
_NUDGES = {
    "reserve_card": 2000,
    "reserve_gap": 150,
    "reserve_last_chance": 1000,
    "reserve_wait": 30,
    "reserve_pressure": 40,
    "foundation_spread": 30,
    "column_card": 250,
    "column_wait": 30,
    "column_bottom_height": 120,
    "column_bottom_gap": 120,
    "waste_card": 700,
    "waste_lowness": 90,
    "waste_overdue": 20,
    "waste_wait": 20,
    "waste_inversion": 120,
    "waste_delay": 20,
    "waste_step_back": 30,
    "awaited_draw": 1500,
    "lone_safe": 800,
    "no_gap_at_will": 800,
}
_SCALE = np.array([[_NUDGES.get(name, _USUAL_NUDGE)] for name in Weights._fields])


def trial(search: WideningSearch, position: Position, mode: Mode, width: int) -> Trial:
    """A function from weights to the outcome of one pass."""
    job = search.new_job(Line(build(position, mode)[0], mode), _NO_LIMIT)
    job["solver"]["quick_nodes"] = job["meter"][NODE_LIMIT]
    tuning = record_in(job["solver"]["tuning"], TUNING)
    tuning.widths[:] = 0
    tuning.widths[USUAL, MODES[mode], 0] = width

    def outcome_with(table: Table) -> int:
        tuning.tables[USUAL, MODES[mode]] = table.astype(np.int64)
        search.unit(job)
        return int(job["outcome"])

    return outcome_with


def fit(table: Table, trials: Iterator[Trial], rate: float, random: np.random.Generator) -> Table:
    """The mean of the later half of the weights that the steps lead through."""
    history = []
    for outcome_with in trials:
        outcomes: set[int] = set()
        for attempt in range(_MOST_NUDGES):
            # A weight moves at both ends of the stock together, and a little at each alone.
            nudge = _SCALE * (random.normal(0, 0.6, _SCALE.shape) + random.normal(0, 0.5, table.shape))
            forward, backward = outcome_with(table + nudge), outcome_with(table - nudge)
            table = table + rate * nudge * (int(forward == WON) - int(backward == WON))
            outcomes |= {forward, backward}
            if LOST in outcomes or (attempt and len(outcomes) == 1):
                break
        history.append(table)
    mean: Table = np.mean(history[len(history) // 2 :], axis=0)
    return mean


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.fit_weights", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("mode", type=Mode, choices=Mode)
    parser.add_argument("--deals", type=int, default=3000, metavar="N", help="how many deals to learn from")
    parser.add_argument("--width", type=int, default=4, metavar="N", help="the width of the beam")
    parser.add_argument("--rate", type=float, default=0.08, help="how much of a good nudge is kept")
    parser.add_argument("--seed", type=int, default=0, help="chooses the deals and the nudges")
    options = parser.parse_args()
    if min(options.deals, options.width) < 1 or options.seed < 0:
        parser.error("--deals and --width must be at least 1, and --seed at least 0")
    search = search_for(GAMES[options.game])
    if not isinstance(search, WideningSearch):
        parser.error(f"{options.game} is not solved by Wood's search")
    random = np.random.default_rng(options.seed)
    numbers = random.integers(_FIRST_DEAL, 2**31, options.deals).tolist()
    trials = (
        trial(search, dealt, options.mode, options.width)
        for dealt in map(partial(deal, options.game), numbers)
    )
    table = fit(search.tables[options.mode].astype(np.float64), trials, options.rate, random)
    for name, (full, empty) in zip(Weights._fields, table.astype(int).tolist(), strict=True):
        print(f"    {name}=({full}, {empty}),")


if __name__ == "__main__":
    main()
