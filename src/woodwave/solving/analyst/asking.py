"""Fills the analyst's record from a game, and reads the answer."""

from dataclasses import dataclass

import numpy as np

from woodwave.engine.encoding import MODES, encode, move_of
from woodwave.engine.moves import NO_MOVE
from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.solving.analyst.answering import answer_question
from woodwave.solving.analyst.case import CASE, NO_MOMENT, TURNING_POINT, Case
from woodwave.solving.budget import STOP_ADDRESS, Budget, Cancel
from woodwave.solving.finding import FALSE_WIN
from woodwave.solving.job import LONGEST_LINE
from woodwave.solving.kernel.budget import VERDICTS
from woodwave.solving.known_wins import KnownWins
from woodwave.solving.line import Line
from woodwave.solving.searches import solver_for
from woodwave.solving.solver import believed
from woodwave.solving.verdicts import Verdict


@dataclass(frozen=True, slots=True)
class Findings:
    """The answer in ``CASE``, as the rules' objects."""

    verdict: Verdict
    line: Line
    guess: Move | None
    offer: Mode | None
    turning_point: Moment | None
    certain: bool
    start: Verdict
    known: KnownWins


def ask_analyst(
    question: int, play: Playthrough, known: KnownWins, cancel: Cancel | None = None, *, offers: bool = False
) -> Findings:
    """One of the questions in ``case``, about the game as it now stands."""
    now, moments = play.now, moments_for(question, play)
    case, budget = new_case(question, moments, known), Budget(cancel=cancel)
    case["solver"]["stop_address"] = budget.meter[STOP_ADDRESS]
    if offers and play.game.has_modes:
        # A switch before the first move starts again from the cards as dealt.
        case["offers"], case["switched"] = True, encode(now.then(Mode.OFF, play.record)[0].position)
    budget.watch(lambda: answer_question(case))
    outcome = FALSE_WIN if case["fault"] else int(case["verdict"])
    verdict, line = believed(now.position, now.mode, outcome, case["moves"][: case["length"]].tolist())
    keys, moves = (case["known"][name][: case["known"]["count"]].tolist() for name in ("keys", "moves"))
    return Findings(
        verdict,
        line,
        None if case["guess"] == NO_MOVE else move_of(play.game, case["guess"]),
        Mode.OFF if case["offer"] else None,
        None if case["turning_point"] == NO_MOMENT else moments[case["turning_point"]],
        bool(case["certain"]),
        VERDICTS[case["start"]],
        KnownWins(tuple(zip(keys, moves, strict=True))),
    )


def moments_for(question: int, play: Playthrough) -> list[Moment]:
    """Those that the question needs."""
    if question != TURNING_POINT:
        return [play.now]
    # Switches before the first move each started afresh, so the game begins with the last of them.
    return play.moments()[play.restart().record.cursor - 1 : play.record.cursor]


def new_case(question: int, moments: list[Moment], known: KnownWins) -> Case:
    """The question about the last of those moments, with no offer."""
    case, now = np.zeros(1, CASE)[0], moments[-1]
    case["solver"], case["question"], case["count"] = solver_for(now.position.game), question, len(moments)
    case["best"][: len(now.best)] = now.best
    for place, moment in enumerate(moments):
        case["states"][place], case["modes"][place] = encode(moment.position), MODES[moment.mode]
    for place, (key, move) in enumerate(known.moves[:LONGEST_LINE]):
        case["known"]["keys"][place], case["known"]["moves"][place] = key, move
        case["known"]["count"] += 1
    return case
