"""Marks one move that was made with no card hidden, by the searches that a review of it alone would make."""

from woodwave.coaching.marking.efforts import EFFORT, SECOND_EFFORT
from woodwave.coaching.marking.record import Marking
from woodwave.coaching.marking.turns import stand_in
from woodwave.coaching.options import UNDECIDED, Options
from woodwave.coaching.proofs.answers import prove
from woodwave.coaching.proofs.record import PROVE, SEARCH
from woodwave.engine.moves import NO_MOVE
from woodwave.engine.playing import play_turn
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record


@helper
def loses(marking: Marking, move: int) -> bool:
    """It sets both chances. If the move loses, the one option of ``marking.advice`` is a win in its place."""
    no_move = plain(NO_MOVE)
    before = after = _search(marking, move, plain(EFFORT))
    if after != 1:
        before = _search(marking, no_move, plain(EFFORT))
        if before == UNDECIDED:
            before = _search(marking, no_move, plain(SECOND_EFFORT))
        copy_record(marking.advice.options, marking.advice.proof.options)
        if before == 1 and after == UNDECIDED:
            after = _search(marking, move, plain(SECOND_EFFORT))
    marking.before, marking.chance = before, after if before else 0.0
    return before == 1 and after == 0


@helper
def line_after(marking: Marking, move: int) -> Options:
    """The one option, if there is any, is the coach's way to win after the move."""
    _ask(marking, move, plain(PROVE))
    return marking.advice.proof.options


@helper
def _search(marking: Marking, move: int, effort: int) -> float:
    proof = marking.advice.proof
    proof.nodes = effort * marking.sight.solver.quick_nodes
    _ask(marking, move, plain(SEARCH))
    return float(proof.chance)


@helper
def _ask(marking: Marking, move: int, question: int) -> None:
    proof = marking.advice.proof
    copy_record(proof.solver, marking.sight.solver)
    stand_in(marking, proof.start)
    proof.mode, proof.question = marking.sight.mode, question
    if move != NO_MOVE:
        play_turn(proof.solver.rules, proof.start, move, proof.mode)
    prove(proof)
