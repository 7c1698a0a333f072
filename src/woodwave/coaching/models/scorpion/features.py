"""What the network is told about Scorpion. Each suit is a view."""

from woodwave.coaching.models.scorpion.state import (
    COLUMNS,
    FACE_DOWN,
    FLOOR,
    IN_STOCK,
    STOCK_SIZE,
    TOPS,
    UNDER,
    is_gap,
    is_home,
    is_king,
)
from woodwave.coaching.planning.model import MOST_VIEWS, Features, FeatureTable, note
from woodwave.coaching.planning.state import DRAWS, HIDDEN, KINDS, UNSEEN, State, at
from woodwave.rules.cards import SUIT_LENGTH
from woodwave.solving.kernel.compiler import helper, inlined

SUITS = 4

# Scratch rows, with a cell for each face-up card. Its *load* is the cards above it that are not home.
_COLUMN, _COVER, _LOAD, _HEIGHT = range(MOST_VIEWS, MOST_VIEWS + 4)
_UNCOVERED = -1

# A card waits for the one that covers its parent, which waits for another. These are the ways that can end.
_FREE, _ABOUT_TO_BE_COVERED, _UNSEEN_PARENT, _NEEDS_GAP, _HAS_GAP, _OWN_COLUMN, _CIRCLE = range(7)
_ENDS = 7
_LONG = 6
# What a card lies on: the table, one to three face-down cards, an ace, or another face-up card.
_BEDS = 6
# Where a parent is: unseen, above or below the card in its column, or in another column.
_PLACES = 4
_HEAVY = 6
_PHASES = 3
_MOST_HIDDEN = 15

_table = FeatureTable()
_HIDDEN_PHASE = _table.block(_MOST_HIDDEN + 1, _PHASES)
_GAPS_KINGS = _table.block(4, SUITS + 1, _PHASES)
_COLUMN_DEPTH = _table.block(4, 10, 2)
_UNSEEN_RANK = _table.block(SUIT_LENGTH, 3, _PHASES)
_LOOSE_RANK = _table.block(SUIT_LENGTH, _BEDS, _PLACES)
_LOOSE_WAIT = _table.block(_ENDS, _LONG + 1, _BEDS, _PHASES)
_LOOSE_LOAD = _table.block(_PLACES, _HEAVY + 1, _HEAVY + 1, 2)
_LOOSE_DEPTH = _table.block(_ENDS, 4, 4, 4)
_OPEN_TOP = _table.block(3, 4, _PHASES, 2)
FEATURE_COUNT = _table.count


@helper
def describe(state: State, features: Features) -> None:
    """The table as a whole, each column's top, and each card that is not home."""
    is_dealing = at(state, DRAWS) == STOCK_SIZE
    phase = 2 if is_dealing else int(state[IN_STOCK] > 0)
    gaps, loose_kings = 0, 0
    for column in range(COLUMNS):
        gaps += is_gap(state, column)
        _describe_column(state, features, column, phase)
    for king in range(SUIT_LENGTH - 1, KINDS, SUIT_LENGTH):
        loose_kings += not is_home(state, king)
    for suit in range(SUITS):
        note(features, suit, _HIDDEN_PHASE + min(at(state, HIDDEN), _MOST_HIDDEN) * _PHASES + phase)
        note(features, suit, _GAPS_KINGS + (min(gaps, 3) * (SUITS + 1) + loose_kings) * _PHASES + phase)
    for card in range(KINDS):
        suit, rank = divmod(card, SUIT_LENGTH)
        if state[UNSEEN + card]:
            parent = 2 if is_king(card) or state[UNSEEN + card + 1] else int(features[_COVER, card + 1] < 0)
            note(features, suit, _UNSEEN_RANK + (rank * 3 + parent) * _PHASES + phase)
        elif not is_home(state, card):
            _describe_loose_card(state, features, card, phase, gaps)


@inlined
def _describe_column(state: State, features: Features, column: int, phase: int) -> None:
    top = card = at(state, TOPS + column)
    cover, load, height = _UNCOVERED, 0, 0
    while card < FLOOR:
        features[_COLUMN, card], features[_COVER, card] = column, cover
        features[_LOAD, card], features[_HEIGHT, card] = load, height
        load, height = load + (not is_home(state, card)), height + 1
        cover, card = card, at(state, UNDER + card)
    face_down, gets_stock = at(state, FACE_DOWN + column), column < at(state, IN_STOCK)
    depth = _COLUMN_DEPTH + (face_down * 10 + min(load, 9)) * 2 + gets_stock
    if top >= FLOOR:
        for suit in range(SUITS):
            note(features, suit, depth)
        return
    suit, rank = divmod(top, SUIT_LENGTH)
    child = 2 if rank == 0 else at(state, UNSEEN + top - 1)
    note(features, suit, depth)
    note(features, suit, _OPEN_TOP + ((child * 4 + face_down) * _PHASES + phase) * 2 + gets_stock)


@inlined
def _describe_loose_card(state: State, features: Features, card: int, phase: int, gaps: int) -> None:
    suit, rank = divmod(card, SUIT_LENGTH)
    under, column = at(state, UNDER + card), features[_COLUMN, card]
    face_down = at(state, FACE_DOWN + column)
    bed = face_down if under >= FLOOR else 4 + (under % SUIT_LENGTH > 0)
    place, parent_load = 0, 0
    if not is_king(card) and not state[UNSEEN + card + 1]:
        is_above = features[_HEIGHT, card + 1] < features[_HEIGHT, card]
        place = 3 if features[_COLUMN, card + 1] != column else 2 - is_above
        parent_load = min(features[_LOAD, card + 1], _HEAVY)
    end, length, last = _wait(state, features, card, phase, gaps)
    note(features, suit, _LOOSE_RANK + (rank * _BEDS + bed) * _PLACES + place)
    note(
        features,
        suit,
        _LOOSE_WAIT + ((end * (_LONG + 1) + min(length, _LONG)) * _BEDS + bed) * _PHASES + phase,
    )
    loads = (place * (_HEAVY + 1) + parent_load) * (_HEAVY + 1) + min(features[_LOAD, card], _HEAVY)
    note(features, suit, _LOOSE_LOAD + loads * 2 + (face_down > 0))
    same_column = 2 * (features[_COLUMN, last] == column) + (under >= FLOOR)
    note(features, suit, _LOOSE_DEPTH + ((end * 4 + face_down) * 4 + min(length, 3)) * 4 + same_column)


@inlined
def _wait(state: State, features: Features, card: int, phase: int, gaps: int) -> tuple[int, int, int]:
    """How the card's wait ends, after how many other cards, and the last of them."""
    met = 0
    for length in range(KINDS):
        if met >> card & 1:
            return _CIRCLE, length, card
        met |= 1 << card
        if is_king(card):
            return _HAS_GAP if gaps else _NEEDS_GAP, length, card
        if state[UNSEEN + card + 1]:
            return _UNSEEN_PARENT, length, card
        cover = features[_COVER, card + 1]
        if cover == _UNCOVERED:
            if features[_COLUMN, card + 1] == features[_COLUMN, card]:
                return _OWN_COLUMN, length, card
            is_dealt_on = phase == 2 and features[_COLUMN, card + 1] < STOCK_SIZE
            return _ABOUT_TO_BE_COVERED if is_dealt_on else _FREE, length, card
        card = cover
    return _CIRCLE, KINDS, card
