"""What holds in every game, over seeded random play."""

import pickle
from collections import Counter
from itertools import groupby, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import woodwave
from tests.support.positions import random_walk
from tests.support.winning_lines import WINNING_LINES
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, Move, parse_move
from woodwave.rules.shuffle import LAST_DEAL

pytestmark = pytest.mark.parametrize("game", woodwave.GAME_NAMES)
deals = st.integers(1, LAST_DEAL)
modes = st.sampled_from(Mode)


@settings(max_examples=12)
@given(number=deals, mode=modes)
def test_no_card_is_lost_or_doubled_and_text_round_trips(game, number, mode):
    for position in random_walk(game, number, mode):
        assert Counter(card for pile in position.piles for card in pile) == Counter(position.game.pack)
        read = woodwave.parse(str(position))
        assert (read, hash(read)) == (position, hash(position))


@settings(max_examples=6)
@given(number=deals, mode=modes)
def test_every_listed_move_plays_and_every_other_is_refused_with_a_reason(game, number, mode):
    for position in list(random_walk(game, number, mode))[::-12]:
        piles = position.game.piles
        candidates = [USE_STOCK] + [
            Move(source, target, count)
            for source, target in product(piles, piles)
            for count in range(1, min(len(position[source]), 26) + 2)
        ]
        playable, reasons = [], set()
        for move in candidates:
            assert parse_move(str(move)) == move
            try:
                assert position.play(move) != position
                playable.append(move)
            except woodwave.IllegalMoveError as error:
                reasons.add(str(error))
        assert Counter(playable) == Counter(position.legal_moves())
        assert reasons
        assert all(reason.endswith(".") and len(reason.split()) > 3 for reason in reasons)


@settings(max_examples=6)
@given(number=deals, mode=modes)
def test_automatic_moves_are_ordinary_moves_and_leave_nothing_due(game, number, mode):
    for position in list(random_walk(game, number))[::10]:
        built = position
        for move in position.automatic_moves(mode):
            built = built.play(move)
        assert built.automatic_moves(mode) == []
        assert position.automatic_moves("off") == []


@given(data=st.data())
def test_any_text_is_a_listed_move_or_an_illegal_one(game, data):
    position = woodwave.deal(game, 1)
    listed = {str(move): move for move in position.legal_moves()}
    text = data.draw(
        st.text("frtcws-x0123456789 ", max_size=9)
        | st.text("sSſ-\n\0٣t1", max_size=9)
        | st.sampled_from([f" {name.upper()}" for name in listed])
    )
    if move := listed.get(text.strip().lower()):
        assert position.play(text) == position.play(move)
    else:
        with pytest.raises(woodwave.IllegalMoveError):
            position.play(text)


def test_cards_go_up_by_themselves_on_the_way_to_a_win_if_the_game_has_building_modes(game):
    """Random play may never make a card due, and would then show nothing about automatic moves."""
    number, mode, line = WINNING_LINES[game]
    position, went_up = build(woodwave.deal(game, number), Mode(mode))
    for move in line:
        position = position.play(move)
        for due in position.automatic_moves(mode):
            assert due in position.legal_moves()
            position = position.play(due)
            went_up.append(due)
    assert position.won
    assert bool(went_up) == position.game.has_modes


def test_a_won_position_has_no_moves(game):
    number, mode, line = WINNING_LINES[game]
    position, _ = build(woodwave.deal(game, number), Mode(mode))
    for move in line:
        assert not position.won
        position, _ = play_turn(position, parse_move(move), Mode(mode))
    assert position.won
    assert position.legal_moves() == []
    with pytest.raises(woodwave.IllegalMoveError, match="already won"):
        position.play("t1-t2")


def test_a_position_survives_pickling(game):
    position = woodwave.deal(game, 5)
    copy = pickle.loads(pickle.dumps(position))
    assert {position: "found"}[copy] == "found"
    assert copy.legal_moves() == position.legal_moves()


def test_foundations_come_first_and_piles_of_a_kind_together(game):
    rules = woodwave.deal(game, 1).game
    runs = [kind for kind, _ in groupby(pile.kind for pile in rules.piles)]
    assert len(runs) == len(set(runs))
    assert rules.piles[: len(rules.foundations)] == rules.foundations
