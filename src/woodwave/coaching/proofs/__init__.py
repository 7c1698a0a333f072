"""The coach where no card is hidden: the solver, limited in nodes so that its answer never varies."""

from woodwave.coaching.choices import Choice
from woodwave.coaching.proofs.circles import way_on
from woodwave.coaching.proofs.lines import distinct_moves, glance, prove
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import Move
from woodwave.solving.verdicts import Verdict

_CHANCES = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: None, Verdict.LOST: 0.0}


def best_move(sight: Sight) -> Move | None:
    """A move that keeps a proved win, or else leads to some progress. Following these never circles."""
    way = way_on(sight.stand_in, sight.mode)
    return way[0] if way else None


def chance(sight: Sight) -> float | None:
    """1 or 0 if the position is proved won or lost, else None."""
    return _CHANCES[prove(sight.stand_in, sight.mode).verdict]


def best_choice(sight: Sight) -> Choice | None:
    """``best_move``, with its chance and the moves meant to follow it."""
    way = way_on(sight.stand_in, sight.mode)
    return Choice(way[0], chance(sight), way) if way else None


def weigh(sight: Sight) -> list[Choice]:
    """Every distinct choice: the coach's, then proved wins, undecided moves and proved losses."""
    if not (best := best_choice(sight)):
        return []
    position, mode = sight.stand_in, sight.mode
    others = []
    for move, *equals in distinct_moves(position, mode):
        if best.move in (move, *equals):
            best = best._replace(equals=tuple(other for other in (move, *equals) if other != best.move))
        elif best.chance == 0:
            others.append(Choice(move, 0.0, (move,), tuple(equals)))
        else:
            verdict, line = glance(play_turn(position, move, mode)[0], mode)
            others.append(Choice(move, _CHANCES[verdict], (move, *line), tuple(equals)))
    return [best, *sorted(others, key=lambda choice: (choice.chance != 1, choice.chance == 0))]
