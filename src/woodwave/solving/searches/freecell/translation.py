"""Turns a search's steps into the engine's moves."""

from woodwave.engine.moves import NO_MOVE, empty_piles, foundation_for, new_move, wanted_by_foundations
from woodwave.engine.playing import play_turn
from woodwave.engine.state import STATE, Rules, State, size, top
from woodwave.solving.job import Job, add_move
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_record
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.cards import CARDS, NUMBER_OF
from woodwave.solving.searches.freecell.encoding import number_at
from woodwave.solving.searches.freecell.moves import unpack
from woodwave.solving.searches.freecell.state import CELL, HOME


@helper
def play_steps(job: Job, steps: Words, length: int) -> None:
    """Makes them the job's line: each step's move, and those that send home what building does not."""
    state = local_record(STATE)
    copy_record(state, job.start)
    job.length = 0
    for index in range(length):
        if index:
            _play_step(job, state, steps[index, 0])
        move = _move_home(job.solver.rules, state, steps[index, 1])
        while move != NO_MOVE:
            _play(job, state, move)
            move = _move_home(job.solver.rules, state, steps[index, 1])


@helper
def _play(job: Job, state: State, move: int) -> None:
    add_move(job, move)
    play_turn(job.solver.rules, state, move, job.mode)


@helper
def _play_step(job: Job, state: State, step: int) -> None:
    rules = job.solver.rules
    card, _, target = unpack(step)
    pile, count = _find(rules, state, card)
    if target == HOME:
        _play(job, state, new_move(pile, foundation_for(rules, state, top(state, pile)), count))
    elif target == CELL:
        for _ in range(count):
            cell = lowest_bit(empty_piles(state, rules.first_cell, rules.first_reserve))
            _play(job, state, new_move(pile, cell, plain(1)))
    else:
        _play(job, state, new_move(pile, rules.first_column + target, count))


@helper
def _find(rules: Rules, state: State, card: int) -> tuple[int, int]:
    """The card's pile, and how many cards it and those on it are."""
    for pile in range(rules.waste):
        for row in range(size(state, pile)):
            if number_at(state, pile, row) == card:
                return pile, size(state, pile) - row
    return 0, 0


@helper
def _move_home(rules: Rules, state: State, home: int) -> int:
    """The move of the lowest card that is in ``home`` and can go there now, or ``NO_MOVE``."""
    wanted, lowest, move = wanted_by_foundations(rules, state), plain(CARDS), plain(NO_MOVE)
    for pile in range(rules.first_cell, rules.waste):
        card = top(state, pile)
        if 0 <= card < lowest and wanted >> card & 1 and home >> NUMBER_OF[card] & 1:
            lowest, move = card, new_move(pile, foundation_for(rules, state, card), plain(1))
    return move
