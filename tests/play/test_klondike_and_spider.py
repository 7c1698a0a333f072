"""What players of Klondike and Spider expect, and other programs get wrong."""

import pytest

import woodwave
from tests.support.positions import arranged, codes
from woodwave.coaching.sight import Sight
from woodwave.play.finish import finishing_moves
from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.play.progress import progress
from woodwave.play.replays.view import replay_of
from woodwave.play.saved_game import SavedGame
from woodwave.play.stuck import is_stuck
from woodwave.play.taps import moves_for_tapping
from woodwave.play.view import pile_view, view_of
from woodwave.rules.cards import RANKS
from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, parse_move
from woodwave.rules.piles import STOCK, WASTE, Pile

T1, F1 = Pile.named("t1"), Pile.named("f1")
KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def moment(position, mode=Mode.OFF):
    return Moment(1, position, mode, 0, progress(position))


def begun(position):
    """With the cards that the position lacks in its last column, or else under its waste."""
    rest = list(position.game.pack)
    for card in (card for pile in position.piles for card in pile):
        rest.remove(card)
    last = WASTE if position.game.redeals else position.game.columns[-1]
    whole = position.with_piles({last: (*sorted(rest), *position[last])})
    return Playthrough.begin(position.game, str(whole), Mode.OFF)


def view(play):
    return view_of(SavedGame("id", play, 0, 0))


@pytest.mark.parametrize("left", [1, 2])
def test_a_short_turn_shows_its_cards_the_order_is_kept_and_undo_restores_the_fan(left):
    cards = ["2C", "3C", "4C", "5C", "6C"][: 3 + left]
    play = begun(arranged("klondike-draw-3", w="2C 3C 4C", s=" ".join(cards[:2:-1])))
    short = play.move(USE_STOCK)
    assert codes(short.now.position[WASTE][-len(cards) :]).split() == cards
    over = short.move(USE_STOCK)
    assert over.now.position[STOCK][::-1] == short.now.position[WASTE]
    assert over.undo().undo().now.position == play.now.position


def up_to(rank):
    """Four foundations, built as far as this rank."""
    ranks = RANKS[: RANKS.index(rank) + 1]
    return {f"f{n}": " ".join(each + suit for each in ranks) for n, suit in enumerate("CDHS", 1)}


EIGHTS_AND_ABOVE = " ".join(rank + suit for rank in "89TJQK" for suit in "CDHS")


@pytest.mark.parametrize("game", ["klondike", "klondike-draw-3"])
def test_finish_is_offered_with_a_full_stock_once_turning_and_building_win(game):
    position = arranged(game, **up_to("7"), s=" ".join(EIGHTS_AND_ABOVE.split()[::-1]))
    assert begun(position).finish().now.position.won


def test_finish_is_not_offered_where_the_stock_in_threes_still_needs_thought():
    # The queen hides the spades that go up first, until the player thinks of laying it on the king.
    piles = up_to("K") | {
        "f3": up_to("Q")["f3"],
        "f4": up_to("9")["f4"],
        "t1": "KS",
        "t2": "KH",
        "w": "JS TS QS",
    }
    position = arranged("klondike-draw-3", **piles)
    assert not finishing_moves(moment(position))
    assert finishing_moves(moment(position.play("w-t2")))


# No card of this waste can be played on the columns below, wherever their cards are moved.
IDLE_WASTE = "4C 4D 4H 4S 6C 6D 6H 6S TC TD TH TS QC QD QH QS"
SHUFFLES = {"t1": "<5C> 9S 8H", "t2": "<5D> 9C", "t3": "<5H> 9D 8C", "t4": "<5S> 9H", "t5": "<7C> 3H 2S"}
SHUFFLES |= {"t6": "<7D> 3D", "t7": "<7H> 3C"}


@pytest.mark.parametrize("game", ["klondike", "klondike-draw-3"])
def test_a_stock_that_has_gone_round_in_vain_is_stuck_whatever_can_be_shuffled(game):
    assert is_stuck(moment(arranged(game, **SHUFFLES, w=IDLE_WASTE)))
    assert not is_stuck(moment(arranged(game, **SHUFFLES, s=IDLE_WASTE)))


def test_only_the_cards_that_the_turns_bring_up_can_save_a_game():
    waste = f"7S {IDLE_WASTE}"
    assert not is_stuck(moment(arranged("klondike", **SHUFFLES, w=waste)))
    assert is_stuck(moment(arranged("klondike-draw-3", **SHUFFLES, w=waste)))


BLOCKED = {f"t{n}": f"<{card}> K{card[1]}" for n, card in enumerate(["JC", "JD", "JH", "JS"], 4)}


def test_a_useful_move_of_part_of_a_run_is_not_stuck():
    piles = {**BLOCKED, "t1": "<9D> 3S 2H", "t2": "<9H> 3C", "t3": "<9C> 8C", "w": "TC TD"}
    assert is_stuck(moment(arranged("klondike", **piles, f1="AS")))
    assert not is_stuck(moment(arranged("klondike", **piles, f1="AS 2S")))


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("waiting", [{"w": "3S TC TD"}, {"t2": "<9H> 3S"}], ids=["waste", "column"])
def test_a_useful_take_back_is_not_stuck(mode, waiting):
    piles = {**BLOCKED, "t1": "<9D> 5C", "t2": "<9H> 8S", "t3": "<9C> 8C", "f1": "AH 2H 3H 4H", "w": "TC TD"}
    assert is_stuck(moment(arranged("klondike", **piles), mode))
    assert not is_stuck(moment(arranged("klondike", **piles | waiting), mode))


@pytest.mark.parametrize(("game", "is_barred"), [("wood", True), ("klondike", False), ("yukon", False)])
def test_always_bars_take_backs_only_where_no_card_could_come_down(game, is_barred):
    note = view(Playthrough.begin(GAMES[game], 1, Mode.ALWAYS))["take_back_note"]
    assert bool(note) == is_barred


def test_spider_deals_over_an_empty_column_only_if_too_few_cards_are_left_to_fill_it():
    stock = "2H 3H 4H 5H 6H 7H 8H 9H TH JH"
    with pytest.raises(IllegalMoveError, match="Fill every empty column"):
        arranged("spider", t1="KS QS JS TS 9S 8S 7S 6S 5S 4S", s=stock).play("s")
    assert not arranged("spider", t1="KS QS JS TS 9S 8S 7S 6S 5S", s=stock).play("s")[STOCK]


@pytest.mark.parametrize("move", ["t2-t1", "s"])
def test_one_undo_brings_a_finished_suit_back_and_turns_the_uncovered_card_down(move):
    others = {f"t{n}": f"{n}D" for n in range(2, 10)}
    stock = "2H 3H 4H 5H 6H 7H 8H 9H TH AS"
    play = begun(arranged("spider", t1=f"<9C> {KING_TO_TWO}", **others | {"t2": "AS"}, s=stock))
    finished = play.move(parse_move(move))
    assert (len(finished.now.position[F1]), pile_view(finished.now.position, T1)["cards"]) == (13, ["9C"])
    assert pile_view(finished.undo().now.position, T1)["cards"] == [None, *KING_TO_TWO.split()]
    assert finished.undo().now.position == play.now.position


def test_of_two_equal_cards_only_the_one_that_is_face_down_is_hidden():
    position = begun(arranged("spider", t1="<7H> 7H")).now.position
    assert pile_view(position, T1)["cards"] == [None, "7H"]
    assert "t1: <7H> 7H\n" in str(position)
    assert woodwave.parse(str(position)) == position
    sight = Sight.of(position, Mode.OFF)
    assert (codes(sight.unseen), codes(sight[T1])) == ("7H", "None 7H")


def test_a_tap_prefers_the_same_suit_and_there_the_longer_run():
    position = arranged("spider", t1="7S", t2="8H", t3="9H 8S", t5="9S 8S")
    taps = [move for move in moves_for_tapping(position) if move.source == T1]
    assert codes(taps).startswith("t1-t5 t1-t3 t1-t2 t1-t4")


def test_spider_is_stuck_when_only_moves_between_other_suits_are_left():
    pairs = ["9S 8H", "9C", "9D 8H", "9D", "5S 4H", "5C", "5S 4D", "5S", "QC", "QS"]
    piles = {f"t{n}": f"<A{'CDHS'[n % 4]}> {cards}" for n, cards in enumerate(pairs, 1)}
    assert is_stuck(moment(arranged("spider", **piles)))
    assert not is_stuck(moment(arranged("spider", **piles | {"t10": "<QS> 9H"})))


def test_spiders_piles_show_the_run_that_can_be_lifted_and_ask_for_no_ace():
    position = arranged("spider", t1="9S 8H 7H")
    assert (pile_view(position, T1)["run"], pile_view(position, F1)["needs"]) == (2, None)


def test_spider_has_no_building_mode_to_switch_or_to_replay():
    play = Playthrough.begin(GAMES["spider"], 1, Mode.SAFE)
    with pytest.raises(IllegalMoveError, match=r"^Spider has no automatic building to switch\.$"):
        play.switch(Mode.OFF)
    assert replay_of(play)["mode"] is None


def test_a_replay_says_which_move_finishes_a_suit():
    play = begun(arranged("spider", t1=KING_TO_TWO, t2="AS")).move(parse_move("t2-t1"))
    [step] = replay_of(play)["steps"]
    assert step["text"] == "ace of spades from column 2 to column 1, which finishes a suit"
