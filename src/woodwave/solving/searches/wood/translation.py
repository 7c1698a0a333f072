"""Turns the search's moves, which name piles by what they hold, into moves on the real table."""

import numpy as np

from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, shared_move
from woodwave.rules.piles import RESERVE as RESERVE_PILE
from woodwave.rules.piles import WASTE as WASTE_PILE
from woodwave.solving.kernel.compiler import compiled, helper
from woodwave.solving.kernel.words import Words
from woodwave.solving.line import Line
from woodwave.solving.searches.wood.building import automatic_move, awaits_draw
from woodwave.solving.searches.wood.columns import EMPTY, LONGER, SHORTER, SINGLE, column_code
from woodwave.solving.searches.wood.deal import CARDS, Deal, wanted_links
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
from woodwave.solving.searches.wood.state import PILES, State, toggle_waste

# A *table* has the link that each foundation asks for and then each column's code, in layout order.
# A real move names its piles by their places there, or by these.
_RESERVE_PLACE, _WASTE_PLACE = -2, -1


def play_moves(line: Line, deal: Deal, start: State, found: list[int]) -> None:
    """Plays the moves on the line. With building off, the player makes the search's automatic moves too."""
    position, game = line.position, line.start.game
    columns = [column_code(position[pile], position.base) for pile in game.columns]
    table = np.array(wanted_links(position) + columns, np.int64)
    # Building sends each card up once, and once more for each time that it is taken back.
    real = np.empty((2 * len(found) + CARDS, 2), np.int64)
    count = _translate(deal, start, np.array(found, np.int64), line.mode is Mode.OFF, table, real)
    piles = (*game.foundations, *game.columns, RESERVE_PILE, WASTE_PILE)
    for source, target in real[:count].tolist():
        line.play(USE_STOCK if target == _WASTE_PLACE else shared_move(piles[source], piles[target]))


@compiled
def _translate(deal: Deal, state: State, found: Words, by_hand: bool, table: Words, real: Words) -> int:
    """Writes the source and target of each of the player's moves, and returns how many there are."""
    count, left = 0, deal.last_layer - deal.first_layer
    for move in found:
        if move == TURN:
            real[count, 0] = real[count, 1] = _WASTE_PLACE
            count += not awaits_draw(deal, state, left)
            state = toggle_waste(state, deal.last_layer - left)
            left -= 1
        else:
            real[count, 0], real[count, 1] = _follow(table, move, moved_link(deal, state, move))
            count += 1
            state = play(deal, state, move)
        automatic = NO_MOVE if is_take_back(move) else automatic_move(deal, state, left)
        while automatic != NO_MOVE:
            real[count, 0], real[count, 1] = _follow(table, automatic, moved_link(deal, state, automatic))
            count += by_hand and automatic != FILL
            state = play(deal, state, automatic)
            automatic = automatic_move(deal, state, left)
    return count


@helper
def _follow(table: Words, move: int, link: int) -> tuple[int, int]:
    """Makes the move on the table, and returns its places. Of equal piles it takes the first, as rules do."""
    source, target = move >> PILE_BITS, move & PILE_MASK
    onto = _foundation_place(table, link) if target == FOUNDATION else _column_place(table, target)
    if source == FOUNDATION:
        source = _foundation_place(table, above(link))
        table[source] = link
    elif source in (RESERVE, WASTE):
        source = _RESERVE_PLACE if source == RESERVE else _WASTE_PLACE
    else:
        source = _column_place(table, source)
        table[source] = SHORTER[table[source]]
    if target == FOUNDATION:
        table[onto] = above(link)
    else:
        table[onto] = SINGLE[link] if target == EMPTY else LONGER[target]
    return source, onto


@helper
def _foundation_place(table: Words, link: int) -> int:
    """An empty foundation takes a base card of either colour."""
    place = 0
    while table[place] != link and (height_of(link) or height_of(table[place])):
        place += 1
    return place


@helper
def _column_place(table: Words, column: int) -> int:
    place = PILES
    while table[place] != column:
        place += 1
    return place
