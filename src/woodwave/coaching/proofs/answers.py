"""The coach's answers where no card is hidden."""

from woodwave.coaching.options import LINE_ROOM, UNDECIDED, Options
from woodwave.coaching.proofs.circles import way_on
from woodwave.coaching.proofs.outlines import outline
from woodwave.coaching.proofs.record import (
    BEST_CHOICE,
    DISTINCT_MOVES,
    EVERY_CHOICE,
    PROOF,
    PROVE,
    SEARCH,
    Proof,
)
from woodwave.coaching.proofs.searching import (
    glance_after,
    list_options,
    play_into,
    prove_line,
    search_within,
)
from woodwave.engine.moves import NO_MOVE
from woodwave.engine.state import STATE
from woodwave.solving.job import JOB, Job
from woodwave.solving.kernel.budget import LOST, WON
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import local_record, new_record
from woodwave.solving.kernel.units import unit


@unit("proofs", PROOF)
def prove(proof: Proof) -> None:
    """Answers the question."""
    job, question = new_record(JOB), proof.question
    proof.chance = UNDECIDED
    if question == DISTINCT_MOVES:
        list_options(proof, proof.start, plain(NO_MOVE))
        return
    if question == SEARCH:
        search_within(proof, job, proof.start, proof.nodes)
        proof.chance = _chance_of(job)
    elif question in (PROVE, BEST_CHOICE, EVERY_CHOICE):
        prove_line(proof, job, proof.start)
        proof.chance = _chance_of(job)
    if question not in (SEARCH, PROVE):
        way_on(proof, job)
    if not job.length:
        proof.options.count = 0
    elif question == EVERY_CHOICE:
        _weigh_every_move(proof, job)
    else:
        _offer_only(proof, job)


@inlined
def _chance_of(job: Job) -> float:
    return 1.0 if job.outcome == WON else 0.0 if job.outcome == LOST else UNDECIDED


@helper
def _offer_only(proof: Proof, job: Job) -> None:
    option, after = proof.options.each[0], local_record(STATE)
    play_into(proof, after, proof.start, plain(job.moves[0]))
    option.move, option.digest, option.same_as = job.moves[0], outline(proof.solver.rules, after), 0
    option.chance, proof.options.count = proof.chance, 1
    _give_line(proof.options, plain(0), plain(0), job)


@helper
def _weigh_every_move(proof: Proof, job: Job) -> None:
    options, used = proof.options, plain(0)
    list_options(proof, proof.start, plain(job.moves[0]))
    for number in range(options.count):
        option = options.each[number]
        if option.same_as != number:
            continue
        option.chance = proof.chance
        if number and proof.chance == 0:
            job.moves[0], job.length = option.move, 1
        elif number:
            glance_after(proof, job, proof.start, option.move)
            option.chance = _chance_of(job)
        used = _give_line(options, number, used, job)


@helper
def _give_line(options: Options, number: int, start: int, job: Job) -> int:
    """Returns where it ends. It is cut short if that would leave no room for each later option's move."""
    length = min(job.length, LINE_ROOM - start - (options.count - 1 - number))
    for place in range(length):
        options.lines[start + place] = job.moves[place]
    options.each[number].line_start, options.each[number].line_end = start, start + length
    return int(start + length)
