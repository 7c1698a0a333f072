"""Progress that no move can undo, and the shortest way to some."""

import numpy as np

from woodwave.coaching.proofs.outlines import outline
from woodwave.engine.moves import (
    MOST_MOVES,
    NO_MOVE,
    USE_STOCK,
    Moves,
    first_built_on,
    is_won,
    list_moves,
    source_of,
)
from woodwave.engine.playing import apply_move, next_automatic_move, play_turn
from woodwave.engine.state import STATE, Rules, State, card_at, cards_in, lies_on, size
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import (
    copy_record,
    local_array,
    local_record,
    memory_mark,
    new_array,
    release_to,
)
from woodwave.solving.move_lists import list_in_order

_MOST_POSITIONS = 400
_REACHED = np.dtype(
    [("outline", np.int64), ("parent", np.int64), ("move", np.int64), ("depth", np.int64), ("state", STATE)],
    align=True,
)


@helper
def work_left(rules: Rules, state: State) -> int:
    """A count that no move raises. A move that lowers it is a *gain*.

    A move puts cards down only in order, and never on an empty reserve. A card that is dealt onto a column
    out of order has left the stock, which makes up for it.
    """
    left = cards_in(state, rules.waste, rules.stock + 1)
    left += cards_in(state, rules.first_reserve, first_built_on(rules))
    for pile in range(first_built_on(rules), rules.waste):
        left += pile < rules.first_column and size(state, pile) > 0
        for place in range(1, size(state, pile)):
            left += not lies_on(rules, card_at(state, pile, place), card_at(state, pile, place - 1))
    return left if rules.take_back else left + cards_in(state, rules.first_cell, rules.stock + 1)


@inlined
def _is_take_back(rules: Rules, move: int) -> bool:
    return bool(move != USE_STOCK and source_of(move) < rules.first_cell)


@helper
def may_circle(rules: Rules, state: State, move: int, mode: int) -> bool:
    """Whether the move could bring back this position for some callers, who see another one after it.

    One who builds first sends a card that is taken back straight up again. For one who forgets the stock,
    a redeal hides it again, and only a card that can be played as it turns up is sure not to be passed.
    """
    is_redeal = move == USE_STOCK and not size(state, rules.stock)
    if not (is_redeal or _is_take_back(rules, move)):
        return False
    after, moves = local_record(STATE), local_array(MOST_MOVES, np.int32)
    copy_record(after, state)
    apply_move(rules, after, move)
    if not is_redeal:
        return next_automatic_move(rules, after, mode) != NO_MOVE
    apply_move(rules, after, move)
    while size(after, rules.stock):
        for place in range(list_moves(rules, after, moves, False)):
            if source_of(plain(moves[place])) == rules.waste:
                return False
        apply_move(rules, after, move)
    return True


@helper
def way_to_progress(rules: Rules, start: State, mode: int, way: Moves) -> int:
    """Fills ``way`` with the fewest moves, and no take-back, to a gain or to one more card built.

    Returns how many they are: 0 if none is near.
    """
    mark = memory_mark()
    reached, moves = new_array(_MOST_POSITIONS + 1, _REACHED), new_array(MOST_MOVES, np.int32)
    left, built = work_left(rules, start), start.starts[rules.first_cell]
    copy_record(reached[0].state, start)
    reached[0].outline, reached[0].depth = outline(rules, start), 0
    count, parent, length = 1, 0, 0
    while parent < count < _MOST_POSITIONS and not length:
        state = reached[parent].state
        for place in range(list_in_order(rules, state, moves, True)):
            move, new = plain(moves[place]), reached[count]
            if _is_take_back(rules, move) or may_circle(rules, state, move, mode):
                continue
            after = new.state
            copy_record(after, state)
            play_turn(rules, after, move, mode)
            new.outline, new.parent, new.move = outline(rules, after), parent, move
            new.depth = reached[parent].depth + 1
            if (
                after.starts[rules.first_cell] > built
                or work_left(rules, after) < left
                or is_won(rules, after)
            ):
                length = new.depth
                break
            first = 0
            while reached[first].outline != new.outline:
                first += 1
            count += first == count < _MOST_POSITIONS
        parent += 1
    for place in range(length - 1, -1, -1):
        way[place], count = reached[count].move, reached[count].parent
    release_to(mark)
    return length
