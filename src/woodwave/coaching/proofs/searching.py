"""Verdicts and winning lines, left in a job. Each depends on the position alone."""

from woodwave.coaching.options import UNDECIDED
from woodwave.coaching.proofs.finish import count_obvious_moves, obvious_move
from woodwave.coaching.proofs.outlines import outline
from woodwave.coaching.proofs.progress import may_circle, work_left
from woodwave.coaching.proofs.record import MEMO_MOVES, MEMO_SEARCHES, Proof
from woodwave.engine.moves import NO_MOVE, USE_STOCK, is_won
from woodwave.engine.playing import play_turn
from woodwave.engine.state import STATE, Rules, State
from woodwave.solving.finding import FALSE_WIN, find_tidy_line
from woodwave.solving.job import LONGEST_LINE, Job, prepare
from woodwave.solving.kernel.bits import mix
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, is_called_off
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_record
from woodwave.solving.move_lists import is_legal, list_in_order
from woodwave.solving.turns import position_key

# Against a search's quick budget, which is about a tenth of a second.
_FULL_EFFORT = 3
_GLANCES_IN_ONE = 5


@helper
def play_into(proof: Proof, after: State, state: State, move: int) -> None:
    """Makes ``after`` the position after that turn."""
    copy_record(after, state)
    play_turn(proof.solver.rules, after, move, proof.mode)


@helper
def finish(proof: Proof, job: Job, state: State) -> bool:
    """Whether it is won, or obvious moves alone win it. Those are then the job's line."""
    rules, now = proof.solver.rules, local_record(STATE)
    job.outcome, job.length = WON, count_obvious_moves(rules, state, proof.mode)
    copy_record(now, state)
    for number in range(job.length):
        move = obvious_move(rules, now)
        job.moves[number] = move
        play_turn(rules, now, move, proof.mode)
    return is_won(rules, now)


@helper
def search_within(proof: Proof, job: Job, state: State, nodes: int) -> None:
    """One search. Its line wins, but following it afresh may circle."""
    if finish(proof, job, state):
        return
    memo, key = proof.memo, mix(position_key(proof.solver.rules, state, proof.mode), nodes)
    for slot in range(min(memo.count, MEMO_SEARCHES)):
        if memo.keys[slot] == key:
            job.outcome, job.length = memo.outcomes[slot], memo.lengths[slot]
            for number in range(job.length):
                job.moves[number] = memo.moves[slot, number]
            return
    prepare(job, proof.solver, state, proof.mode, nodes)
    find_tidy_line(job)
    if job.outcome == FALSE_WIN:
        job.outcome = UNKNOWN
    if job.length <= MEMO_MOVES and not is_called_off(proof.solver.stop_address):
        slot = memo.count % MEMO_SEARCHES
        memo.keys[slot], memo.outcomes[slot], memo.lengths[slot] = key, job.outcome, job.length
        for number in range(job.length):
            memo.moves[slot, number] = job.moves[number]
        memo.count += 1


@helper
def glance_after(proof: Proof, job: Job, state: State, move: int) -> None:
    """A shorter search, for the many positions that lie one move away. The line starts with that move."""
    after = local_record(STATE)
    play_into(proof, after, state, move)
    search_within(proof, job, after, proof.solver.quick_nodes // _GLANCES_IN_ONE)
    if job.length == LONGEST_LINE:
        job.outcome, job.length = UNKNOWN, 0
    for number in range(job.length, 0, -1):
        job.moves[number] = job.moves[number - 1]
    job.moves[0] = move
    job.length += 1


@helper
def list_options(proof: Proof, state: State, first_move: int) -> None:
    """Makes the legal moves the options, with that one first, and finds those that come to the same."""
    rules, options, after = proof.solver.rules, proof.options, local_record(STATE)
    moves = options.lines  # Free until the options get theirs.
    options.count = list_in_order(rules, state, moves, False)
    for number in range(options.count - 1, 0, -1):
        if moves[number] == first_move:
            moves[number], moves[number - 1] = moves[number - 1], first_move
    for number in range(options.count):
        option, same_as = options.each[number], 0
        play_into(proof, after, state, plain(moves[number]))
        option.move, option.digest = moves[number], outline(rules, after)
        while options.each[same_as].digest != option.digest:
            same_as += 1
        option.same_as, option.chance, option.line_start, option.line_end = same_as, UNDECIDED, 0, 0


@helper
def prove_line(proof: Proof, job: Job, state: State) -> None:
    """The coach's verdict. Up to its first gain, the line has no move that may circle, or it is left out."""
    search_within(proof, job, state, _FULL_EFFORT * proof.solver.quick_nodes)
    if job.outcome == UNKNOWN:
        _try_each_move(proof, job, state)
    _straighten(proof, job, state)


@helper
def _try_each_move(proof: Proof, job: Job, state: State) -> None:
    """A search that is lost in one branch may have missed an easy win in another."""
    options = proof.options
    list_options(proof, state, plain(NO_MOVE))
    outcome = LOST
    for number in range(options.count):
        if options.each[number].same_as == number:
            glance_after(proof, job, state, options.each[number].move)
            if job.outcome == WON:
                return
            if job.outcome == UNKNOWN:
                outcome = UNKNOWN
    job.outcome, job.length = outcome, 0


@helper
def _straighten(proof: Proof, job: Job, state: State) -> None:
    """Brings the moves that make room for a card of the next pass before the redeal."""
    rules, now = proof.solver.rules, local_record(STATE)
    copy_record(now, state)
    left = work_left(rules, now)
    for number in range(job.length):
        is_straight = not may_circle(rules, now, plain(job.moves[number]), proof.mode)
        if not (is_straight or _put_off_the_stock(rules, job, now, number, proof.mode)):
            job.length = 0
            return
        play_turn(rules, now, plain(job.moves[number]), proof.mode)
        if work_left(rules, now) < left:
            return


@helper
def _put_off_the_stock(rules: Rules, job: Job, state: State, first: int, mode: int) -> bool:
    """Puts off by one move the turns of the stock that come next in the line. Returns whether it wins so."""
    later = first
    while later < job.length and job.moves[later] == USE_STOCK:
        later += 1
    if not first < later < job.length:
        return False
    job.moves[first], job.moves[later] = job.moves[later], USE_STOCK
    now = local_record(STATE)
    copy_record(now, state)
    for number in range(first, job.length):
        if not is_legal(rules, now, plain(job.moves[number])):
            return False
        play_turn(rules, now, plain(job.moves[number]), mode)
    return is_won(rules, now)
