"""From the search's moves to the player's, with the moves and turns that the search takes for granted.

``table`` is the engine's position at the end of the job's line.
"""

from woodwave.engine.moves import NO_MOVE, USE_STOCK, foundation_for, new_move
from woodwave.engine.playing import ALWAYS, SAFE, next_automatic_move, play_turn
from woodwave.engine.state import NO_PILE, STATE, Rules, State, card_at, lies_on, size, top
from woodwave.solving.job import Job, add_move
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_record
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.canfield.card_sets import place_of
from woodwave.solving.searches.canfield.moves import ANY_PARENT, FOUNDATION, GAP, NOWHERE, read_move


@helper
def add_moves(job: Job, found: Words, length: int) -> None:
    """Adds a win to the job's line."""
    table = local_record(STATE)
    copy_record(table, job.start)
    _build_safe_cards(job, table)
    for index in range(length):
        place, target, turns = read_move(found[index])
        for _ in range(turns):
            _play(job, table, plain(USE_STOCK))
        # A safe card may have gone up by itself as it was turned.
        if target != NOWHERE and _find(table, place)[0] >= job.solver.rules.first_cell:
            onto = _make_way(job, table, place, target)
            source, count = _find(table, place)
            _play(job, table, new_move(source, onto, count))
        _build_safe_cards(job, table)


@helper
def _play(job: Job, table: State, move: int) -> None:
    add_move(job, move)
    play_turn(job.solver.rules, table, move, job.mode)


@helper
def _build_safe_cards(job: Job, table: State) -> None:
    while job.mode != ALWAYS:
        move = next_automatic_move(job.solver.rules, table, plain(SAFE))
        if move == NO_MOVE:
            return
        _play(job, table, move)


@helper
def _make_way(job: Job, table: State, place: int, target: int) -> int:
    """Plays whatever must come before a card's move, and returns the pile that the card goes to."""
    pile, count = _find(table, place)
    card = card_at(table, pile, size(table, pile) - count)
    if target == FOUNDATION:
        if count > 1:
            child = card_at(table, pile, size(table, pile) - count + 1)
            onto = _room_for(job, table, child)
            pile, count = _find(table, place_of(child))
            _play(job, table, new_move(pile, onto, count))
        return foundation_for(job.solver.rules, table, card)
    if target == GAP and job.mode == ALWAYS:
        return _gap(job, table)
    return _room_for(job, table, card) if target in (ANY_PARENT, GAP) else _find(table, target)[0]


@helper
def _room_for(job: Job, table: State, card: int) -> int:
    parent = _free_parent(job.solver.rules, table, card)
    return _gap(job, table) if parent == NO_PILE else parent


@helper
def _free_parent(rules: Rules, table: State, card: int) -> int:
    """A column whose top card takes this one, or ``NO_PILE``."""
    for pile in range(rules.first_column, rules.waste):
        if size(table, pile) and lies_on(rules, card, top(table, pile)):
            return pile
    return NO_PILE


@helper
def _gap(job: Job, table: State) -> int:
    """An empty column. The search joins runs at once, and the player only when one is needed."""
    rules = job.solver.rules
    for pile in range(rules.first_column, rules.waste):
        if not size(table, pile):
            return pile
    for pile in range(rules.first_column, rules.waste):
        onto = _free_parent(rules, table, card_at(table, pile, plain(0)))
        if onto != NO_PILE:
            _play(job, table, new_move(pile, onto, plain(size(table, pile))))
            return pile
    return NO_PILE


@helper
def _find(table: State, place: int) -> tuple[int, int]:
    """The pile of the card with that bit, and how many cards move with it, itself included."""
    index = pile = plain(0)
    while place_of(plain(table.cards[index])) != place:
        index += 1
    while table.starts[pile + 1] <= index:
        pile += 1
    return pile, table.starts[pile + 1] - index
