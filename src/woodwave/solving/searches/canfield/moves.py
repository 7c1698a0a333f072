"""The player's choices. A move is one word, and under ``off`` and ``safe`` it stands for several turns."""

from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.canfield.building import safe_openings, settle
from woodwave.solving.searches.canfield.card_sets import children_of, next_to_build
from woodwave.solving.searches.canfield.state import (
    Deal,
    State,
    column_tops,
    has_gap,
    possible_tops,
    to_foundation,
    to_gap,
    to_parent,
    waste_top,
    with_waste_size,
)
from woodwave.solving.searches.canfield.talon import NEVER, after_turn, turns_until

# A move's fields, from the lowest: the card's place, the target, the waste's size once the stock has been
# turned for the move, and how many turns that takes.
_FIELD_BITS = 6
_FIELD = 2**_FIELD_BITS - 1
_TARGET, _WASTE_SIZE, _TURNS = (_FIELD_BITS * field for field in (1, 2, 3))

# A target is the place of a parent, or one of these. A move to NOWHERE only turns the stock.
ANY_PARENT, FOUNDATION, GAP, NOWHERE = range(_FIELD - 3, _FIELD + 1)

MOST_MOVES = 256


@helper
def read_move(move: int) -> tuple[int, int, int]:
    """The card's place, the target, and how often the stock is turned first."""
    return move & _FIELD, move >> _TARGET & _FIELD, move >> _TURNS


@helper
def list_moves(state: State, deal: Deal, moves: Words) -> int:
    """Fills ``moves``, and returns how many there are."""
    return _single_moves(state, deal, moves) if deal.always else _compound_moves(state, deal, moves)


@helper
def play(state: State, move: int, deal: Deal) -> State:
    """The position after the move, and the building that follows it."""
    card, target = 1 << (move & _FIELD), move >> _TARGET & _FIELD
    state = with_waste_size(state, move >> _WASTE_SIZE & _FIELD)
    if target == FOUNDATION:
        state = to_foundation(state, card, deal)
    elif target == GAP:
        state = to_gap(state, card, deal)
    elif target != NOWHERE:
        state = to_parent(state, card, 1 << target, deal)
    return settle(state, deal)


@helper
def stock_turns(move: int) -> int:
    """How often the move turns the stock."""
    return move >> _TURNS


@helper
def _single_moves(state: State, deal: Deal, moves: Words) -> int:
    """Every legal move, since under ``always`` any of them may force a card up, or keep one down."""
    tops = column_tops(state)
    loose = deal.reserve[state.reserve_size] | waste_top(state, deal)
    stacked = state.tableau & ~state.bottoms
    timing = _timing(state.waste_size, plain(0))
    count = _add(moves, plain(0), (tops | loose) & next_to_build(state.built), plain(FOUNDATION), timing)
    count = _add(moves, count, (stacked | loose) * has_gap(state), plain(GAP), timing)
    while tops:
        parent = lowest_bit(tops)
        tops &= tops - 1
        count = _add(moves, count, (state.tableau | loose) & children_of(1 << parent), parent, timing)
    moves[count] = NOWHERE << _TARGET | _timing(
        after_turn(state.waste_size, count_bits(state.talon), deal), plain(1)
    )
    return count + 1


@helper
def _compound_moves(state: State, deal: Deal, moves: Words) -> int:
    """Only moves that cannot be taken back. The rest are made when one of these needs them.

    Part of a run can move across to its parent's twin, or to a gap, and back. That lets nothing new lie
    anywhere, so it matters only for building the parent. Turning the stock matters only for playing from it.
    """
    tops, wanted = possible_tops(state), next_to_build(state.built)
    reserve_top = deal.reserve[state.reserve_size]
    within_reach = (state.tableau if has_gap(state) else tops) | reserve_top
    timing = _timing(state.waste_size, plain(0))
    count = _add(moves, plain(0), within_reach & wanted, plain(FOUNDATION), timing)
    count = _add(moves, count, (state.bottoms | reserve_top) & children_of(tops), plain(ANY_PARENT), timing)
    return _add_talon_moves(moves, count, state, children_of(tops), deal)


@helper
def _add_talon_moves(moves: Words, count: int, state: State, stackable: int, deal: Deal) -> int:
    """Lists the moves of each card that turning the stock can bring to the top of the waste."""
    wanted = next_to_build(state.built)
    place = size = 0
    talon_size = count_bits(state.talon)
    # A card that goes up as soon as it shows is never placed, and turning stops there. No win is lost by
    # building it first.
    rising = safe_openings(state) & state.talon if deal.turn == 1 else 0
    most_turns = _turns_to_first(rising, state, deal)
    placeable = (state.talon if has_gap(state) else state.talon & stackable) & ~rising
    untried = placeable | state.talon & wanted
    while untried:
        card = deal.talon[place]
        place += 1
        size += card & state.talon != 0
        if card & untried:
            untried ^= card
            turns = turns_until(size, state.waste_size, talon_size, deal.whole_turns)
            if turns <= most_turns:
                timing = _timing(size, turns)
                count = _add(moves, count, card & wanted, plain(FOUNDATION), timing)
                target = ANY_PARENT if card & stackable else GAP
                count = _add(moves, count, card & placeable, target, timing)
    return count


@helper
def _turns_to_first(cards: int, state: State, deal: Deal) -> int:
    """How many turns bring up one of these cards of the talon. With none, more than any card takes."""
    place = size = 0
    fewest = NEVER - 1
    while cards:
        card = deal.talon[place]
        place += 1
        size += card & state.talon != 0
        if card & cards:
            cards ^= card
            fewest = min(
                fewest, turns_until(size, state.waste_size, count_bits(state.talon), deal.whole_turns)
            )
    return fewest


@helper
def _timing(waste_size: int, turns: int) -> int:
    return waste_size << _WASTE_SIZE | turns << _TURNS


@helper
def _add(moves: Words, count: int, cards: int, target: int, timing: int) -> int:
    """Lists a move of each card to the target, and returns the new count."""
    while cards:
        moves[count] = lowest_bit(cards) | target << _TARGET | timing
        cards &= cards - 1
        count += 1
    return count
