"""What the network is told about Canfield. Each suit is a view."""

from woodwave.coaching.models.canfield.state import (
    CARDS_A_TURN,
    COLUMNS,
    IN_RESERVE,
    IN_TALON,
    IN_WASTE,
    NO_CARD,
    PARENTS,
    RESERVE_TOP,
    TALON,
    TOPS,
    UNDER,
    UNSEEN_STOCK,
    distance,
    is_playable,
)
from woodwave.coaching.planning.model import MOST_VIEWS, Features, FeatureTable, note
from woodwave.coaching.planning.state import BUILDS_ALWAYS, DRAWS, KINDS, UNSEEN, State, at
from woodwave.rules.cards import SUIT_LENGTH
from woodwave.solving.kernel.compiler import helper, inlined

RESERVE_SIZE = 13

SUITS = 4

_PLACE = MOST_VIEWS
"""The scratch row that says where each card is."""
(
    _GONE,
    _UNSEEN,
    _ON_RESERVE,
    _ALONE,
    _COLUMN_TOP,
    _COLUMN_BOTTOM,
    _COLUMN_MIDDLE,
    _THIS_PASS,
    _NEXT_PASS,
    _ONE_UNDER,
    _TWO_UNDER,
) = range(11)
_PLACES = 11
_FAR = 5
_THREES = 12

_table = FeatureTable()
_RESERVE_STOCK = _table.block(RESERVE_SIZE + 1, _THREES + 1, 2)
_RESERVE_TALON = _table.block(RESERVE_SIZE + 1, _THREES + 1)
_MODE_CHOICE = _table.block(2, 2, 7)
_CARD_HEIGHT = _table.block(_PLACES, SUIT_LENGTH, 2)
_CARD_BUILDING = _table.block(_PLACES, _FAR + 1, _PLACES)
_CARD_PARENTS = _table.block(_PLACES, _PLACES * (_PLACES + 1) // 2)
_TALON_PLACE = _table.block(_THREES, CARDS_A_TURN, 2, 2)
_TALON_COVER = _table.block(CARDS_A_TURN, 4, 4, 3)
FEATURE_COUNT = _table.count


@helper
def describe(state: State, features: Features) -> None:
    """The table as a whole, and each card that is not up, with the cards that it waits for."""
    places = features[_PLACE]
    _locate(state, places)
    is_first_pass = state[UNSEEN_STOCK] > 0
    for card in range(KINDS):
        place = places[card]
        if place == _GONE:
            continue
        suit, height = divmod(card, SUIT_LENGTH)
        note(features, suit, _CARD_HEIGHT + (place * SUIT_LENGTH + height) * 2 + is_first_pass)
        before = places[card - 1] if height else _GONE
        building = (place * (_FAR + 1) + min(distance(state, card), _FAR)) * _PLACES + before
        note(features, suit, _CARD_BUILDING + building)
        one, other = places[PARENTS[card, 0]], places[PARENTS[card, 1]]
        pair = max(one, other) * (max(one, other) + 1) // 2 + min(one, other)
        note(features, suit, _CARD_PARENTS + place * (_PLACES * (_PLACES + 1) // 2) + pair)
    choice = _describe_talon(state, features)
    in_reserve = at(state, IN_RESERVE)
    is_turning = state[DRAWS] > 0 and (state[RESERVE_TOP] != NO_CARD or not in_reserve)
    stock = min((at(state, UNSEEN_STOCK) + 2) // CARDS_A_TURN, _THREES)
    talon = min((at(state, UNSEEN_STOCK) + at(state, IN_TALON) + 2) // CARDS_A_TURN, _THREES)
    for suit in range(SUITS):
        note(features, suit, _RESERVE_STOCK + (in_reserve * (_THREES + 1) + stock) * 2 + is_turning)
        note(features, suit, _RESERVE_TALON + in_reserve * (_THREES + 1) + talon)
        note(
            features, suit, _MODE_CHOICE + (at(state, BUILDS_ALWAYS) * 2 + is_first_pass) * 7 + min(choice, 6)
        )


@inlined
def _locate(state: State, places: Features) -> None:
    for card in range(KINDS):
        places[card] = _UNSEEN if state[UNSEEN + card] else _GONE
    places[state[RESERVE_TOP]] = _ON_RESERVE
    places[NO_CARD + 1] = _GONE
    for column in range(COLUMNS):
        top = card = at(state, TOPS + column)
        while card != NO_CARD:
            under = at(state, UNDER + card)
            if card == top:
                places[card] = _ALONE if under == NO_CARD else _COLUMN_TOP
            else:
                places[card] = _COLUMN_BOTTOM if under == NO_CARD else _COLUMN_MIDDLE
            card = under
    in_waste, in_talon = at(state, IN_WASTE), at(state, IN_TALON)
    is_whole = not state[UNSEEN_STOCK]
    is_about_to_turn = not is_whole and (state[RESERVE_TOP] != NO_CARD or not state[IN_RESERVE])
    for index in range(in_talon):
        place = _TWO_UNDER - index % CARDS_A_TURN
        comes_up = index + 1 >= in_waste and (index + 1 - in_waste) % CARDS_A_TURN == 0
        if (comes_up and not is_about_to_turn) or (is_whole and index == in_talon - 1):
            place = _THIS_PASS
        places[state[TALON + index]] = place


@inlined
def _describe_talon(state: State, features: Features) -> int:
    """Returns how many of its cards could be played once turned to."""
    choice, in_talon = 0, at(state, IN_TALON)
    for index in range(in_talon):
        card = at(state, TALON + index)
        suit, playable = card // SUIT_LENGTH, is_playable(state, card)
        comes_up = features[_PLACE, card] <= _NEXT_PASS
        three, within = divmod(index, CARDS_A_TURN)
        spot = (min(three, _THREES - 1) * CARDS_A_TURN + within) * 2 + playable
        note(features, suit, _TALON_PLACE + spot * 2 + comes_up)
        cover = _readiness(state, at(state, TALON + index + 1)) if index + 1 < in_talon else 0
        covered = (within * 4 + _readiness(state, card)) * 4 + cover
        note(features, suit, _TALON_COVER + covered * 3 + min(choice, 2))
        choice += playable and comes_up
    return choice


@inlined
def _readiness(state: State, card: int) -> int:
    return 0 if is_playable(state, card) else min(distance(state, card), 3)
