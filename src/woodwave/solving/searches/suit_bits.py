"""Cards as bits of a word, for games that build down in suit: the next higher card is the next bit."""

from woodwave.engine.moves import empty_piles, new_move
from woodwave.engine.state import HIGHEST, SUIT_LENGTH, Rules, State, card_at, height, size, suit, transfer
from woodwave.solving.job import Job, add_move
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain

# A card is the place of its bit. An unused bit lies between each king and the next suit's ace.
_SUIT_STRIDE = SUIT_LENGTH + 1
PLACES = 4 * _SUIT_STRIDE
ACES = sum(1 << place for place in range(0, PLACES, _SUIT_STRIDE))
KINGS = ACES << HIGHEST
ALL_CARDS = (KINGS << 1) - ACES


@inlined
def place_of(card: int) -> int:
    """The place of one of the engine's cards."""
    return _SUIT_STRIDE * suit(card) + height(card)


@helper
def place_at(state: State, pile: int, row: int) -> int:
    """The place of the card so far from the pile's bottom."""
    return place_of(card_at(state, pile, row))


@helper
def pile_holding(state: State, place: int) -> int:
    """Where the card lies."""
    index, pile = _index_of(state, place), 0
    while state.starts[pile + 1] <= index:
        pile += 1
    return pile


@helper
def _index_of(state: State, place: int) -> int:
    index = 0
    while place_of(plain(state.cards[index])) != place:
        index += 1
    return index


@helper
def gaps(rules: Rules, state: State) -> int:
    """A bit for each empty column."""
    return empty_piles(state, rules.first_column, rules.waste)


@helper
def cards_in_columns(rules: Rules, state: State) -> int:
    """As a set."""
    cards = 0
    for index in range(state.starts[rules.first_column], state.starts[rules.waste]):
        cards |= 1 << place_of(plain(state.cards[index]))
    return cards


@helper
def column_bottoms(rules: Rules, state: State) -> int:
    """The cards that lie on no other in a column, as a set."""
    cards = 0
    for column in range(rules.first_column, rules.waste):
        if size(state, column):
            cards |= 1 << place_at(state, column, plain(0))
    return cards


@helper
def carry(job: Job, state: State, place: int, target: int) -> None:
    """Moves the card to that pile, with all that covers it, and adds the move to the job's line."""
    source = pile_holding(state, place)
    count = state.starts[source + 1] - _index_of(state, place)
    add_move(job, new_move(source, target, count))
    transfer(state, source, target, count)


@helper
def join_or_start(job: Job, state: State, place: int, joins: bool) -> None:
    """Carries the card to the next higher of its suit if it ``joins``, or else to the first empty column."""
    target = pile_holding(state, place + 1) if joins else lowest_bit(gaps(job.solver.rules, state))
    carry(job, state, place, target)
