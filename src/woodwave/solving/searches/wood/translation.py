"""Turns the search's moves, which name piles by what they hold, into moves on the real table."""

from woodwave.engine.moves import USE_STOCK, new_move
from woodwave.engine.state import Rules
from woodwave.solving.job import Job, add_move
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wood.building import automatic_move, awaits_draw
from woodwave.solving.searches.wood.columns import EMPTY, LONGER, SHORTER, SINGLE
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.links import above, height_of
from woodwave.solving.searches.wood.moves import (
    FILL,
    FOUNDATION,
    NO_MOVE,
    PILE_BITS,
    PILE_MASK,
    RESERVE,
    TURN,
    WASTE,
    is_take_back,
    moved_link,
    play,
)
from woodwave.solving.searches.wood.state import State, toggle_waste


@helper
def add_moves(job: Job, deal: Deal, state: State, table: Words, found: Words, length: int) -> None:
    """Adds a win to the job's line. With building off, the player makes the search's automatic moves too.

    ``table`` is as ``read_piles`` fills it, and follows the moves.
    """
    rules, left = job.solver.rules, deal.last_layer - deal.first_layer
    for place in range(length):
        move = found[place]
        if move == TURN:
            if not awaits_draw(deal, state, left):
                add_move(job, plain(USE_STOCK))
            state = toggle_waste(state, deal.last_layer - left)
            left -= 1
        else:
            add_move(job, _follow(rules, table, move, moved_link(deal, state, move)))
            state = play(deal, state, move)
        automatic = NO_MOVE if is_take_back(move) else automatic_move(deal, state, left)
        while automatic != NO_MOVE:
            real = _follow(rules, table, automatic, moved_link(deal, state, automatic))
            if deal.by_hand and automatic != FILL:
                add_move(job, real)
            state = play(deal, state, automatic)
            automatic = automatic_move(deal, state, left)


@helper
def _follow(rules: Rules, table: Words, move: int, link: int) -> int:
    """Makes the move on the table, and gives the engine's. Of equal piles it takes the first, as rules do."""
    source, target = move >> PILE_BITS, move & PILE_MASK
    onto = _foundation_place(table, link) if target == FOUNDATION else _column_place(rules, table, target)
    if source == FOUNDATION:
        source = _foundation_place(table, above(link))
        table[source] = link
    elif source in (RESERVE, WASTE):
        source = rules.first_reserve if source == RESERVE else rules.waste
    else:
        source = _column_place(rules, table, source)
        table[source] = SHORTER[table[source]]
    if target == FOUNDATION:
        table[onto] = above(link)
    else:
        table[onto] = SINGLE[link] if target == EMPTY else LONGER[target]
    return new_move(source, onto, plain(1))


@helper
def _foundation_place(table: Words, link: int) -> int:
    """An empty foundation takes a base card of either colour."""
    place = 0
    while table[place] != link and (height_of(link) or height_of(table[place])):
        place += 1
    return place


@helper
def _column_place(rules: Rules, table: Words, column: int) -> int:
    place: int = rules.first_column
    while table[place] != column:
        place += 1
    return place
