"""Whether a position has one clearly best idea, and which wrong moves tempt there."""

from typing import NamedTuple

from woodwave.coaching import estimates
from woodwave.coaching.advice import advise
from woodwave.coaching.grades import CLOSE_CALL, COSTLY_LOSS
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.practice.marking import Finding, mark_answer, show_answer
from woodwave.coaching.practice.waiting_moves import is_waiting, turn_at
from woodwave.coaching.proofs.lines import distinct_moves, glance
from woodwave.coaching.reasons import facts_on_the_table
from woodwave.coaching.sight import Sight
from woodwave.rules.moves import Move
from woodwave.rules.piles import Kind
from woodwave.solving.verdicts import Verdict

PUZZLE_LENGTHS = range(3, 9)
"""In moves, where the answer goes on until a build pile is won back."""

_LEAST_CHANCE = 0.15
_FEWEST_LOSING_MOVES = 2
_MOST_TEMPTING = 3


class Decision(NamedTuple):
    """A position whose every other idea looks clearly worse than the answer."""

    sight: Sight
    answer: tuple[Move, ...]
    wrong: list[Move]
    """One of each kind, the most nearly right first."""
    margin: float
    beginners_error: Move | None

    @property
    def tempting(self) -> list[Move]:
        """The beginner's move if that is wrong, and otherwise the nearest misses."""
        return [self.beginners_error] if self.beginners_error else self.wrong[:_MOST_TEMPTING]


def spends_piles(sight: Sight) -> bool:
    """Whether its answers go on until a build pile is won back."""
    return sight.game.description.goal == "columns"


def by_estimate(sight: Sight) -> Decision | None:
    """A quick look, with a card hidden. A move that the answer makes anyway is the same idea."""
    best, *others = estimates.weigh(sight)
    most, naive = best.chance or 0.0, beginner(sight)
    if most < _LEAST_CHANCE or (naive in (best.move, *best.equals) and not _might_be_held_back(best.move)):
        return None
    # The margins are on the whole drop, as a close call is in Practice.
    wrong, margin, error, share = [], 1.0, None, estimates.real_share(sight)
    for other in others:
        cost = most - (other.chance or 0.0)
        if (cost < CLOSE_CALL * share and other.move in best.plan) or is_waiting(turn_at(sight, other.move)):
            continue
        if cost < COSTLY_LOSS * share:
            return None
        wrong.append(other.move)
        margin, error = min(margin, cost), naive if naive in (other.move, *other.equals) else error
    return Decision(sight, best.plan, wrong, margin, error) if wrong else None


def by_proof(sight: Sight, idea: tuple[Move, ...]) -> Decision | None:
    """A quick look, with no card hidden. ``idea`` begins a win."""
    naive, wrong, error = beginner(sight), [], None
    # The beginner's move is the likeliest to win too, which ends the look.
    for group in sorted(distinct_moves(sight.stand_in, sight.mode), key=lambda group: naive not in group):
        if idea[0] in group:
            if naive in group and not spends_piles(sight):
                return None
        elif not is_waiting(turn := turn_at(sight, group[0])):
            verdict = glance(turn.after.stand_in, sight.mode).verdict
            if verdict is Verdict.LOST:
                wrong.append(group[0])
                error = naive if naive in group else error
            elif verdict is Verdict.UNKNOWN or not set(group) & set(idea):
                return None
    return Decision(sight, idea, wrong, 1.0, error) if len(wrong) >= _FEWEST_LOSING_MOVES else None


def examine(sight: Sight) -> Decision | None:
    """The quick look that suits the position."""
    if not sight.is_known:
        return by_estimate(sight)
    idea = show_answer(sight, None).line
    return by_proof(sight, idea) if idea else None


def confirmed(decision: Decision) -> Decision | None:
    """With the answer that Practice shows, if it marks the moves so, and the coach can say why in cards."""
    sight = decision.sight
    idea = show_answer(sight, None).line
    if idea[:1] != decision.answer[:1] or is_waiting(turn_at(sight, idea[0])):
        return None
    # Turning a known stock only leads to the idea, which comes some turns later.
    if idea[0].uses_stock and len(idea) > 1:
        return None
    if spends_piles(sight) and len(idea) not in PUZZLE_LENGTHS:
        return None
    steps = len(idea) if spends_piles(sight) else 1
    for made in range(1, steps + 1):
        marked = mark_answer(sight, idea[:made])
        if not marked.is_best or marked.goes_on != (made < steps):
            return None
    nearest = {*decision.tempting, *decision.wrong[:_MOST_TEMPTING]}
    if any(mark_answer(sight, [move]).finding is not Finding.WRONG for move in nearest):
        return None
    choice = advise(sight).choices[0]
    return decision._replace(answer=idea) if any(facts_on_the_table(sight, choice)) else None


def _might_be_held_back(move: Move) -> bool:
    return not move.uses_stock and move.source.kind is not Kind.RESERVE and move.target.kind is Kind.TABLEAU
