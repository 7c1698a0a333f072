"""The five games related to Wood and Wave Motion, where their rules differ from those."""

import pytest

import woodwave
from tests.support.positions import arranged, codes
from woodwave.rules.shuffle import shuffled

FREECELL = arranged(
    "freecell",
    f1="AS",
    c1="KD",
    c2="KH",
    c3="KS",
    t1="9S 8H 7C 6D 5S",
    t2="TH",
    t3="2D 2S",
    t4="9C",
    t5="QC",
    t6="QS",
    t7="QD",
)
CANFIELD = arranged(
    "canfield", "Q", f1="QS", r1="2C 7H", t1="8S", t2="AD KS", t3="2S", t4="5D", w="9D QH", s="3C 4C 5C 6C"
)
SCORPION = arranged("scorpion", t1="<2D> <9C> 6H KS 4C", t2="7H", t3="3S 5C", t4="<8D> 2S", s="AC AD AH")
FLOW = arranged("flow", r1="4D 9H 8H", r2="TH", t1="7H 6H")
BLONDES = arranged("blondes-and-brunettes", "5", f1="5H", t1="6S", t2="7D", t3="8C", w="KD", s="2C 3C")


@pytest.mark.parametrize(
    ("game", "piles"),
    [
        ("canfield", {"r1": slice(13), "f1": slice(13, 14), "t1": slice(14, 15), "s": slice(51, 17, -1)}),
        (
            "blondes-and-brunettes",
            {"r1": slice(10), "t9": slice(18, 19), "f1": slice(19, 20), "s": slice(103, 19, -1)},
        ),
        ("scorpion", {"t1": slice(0, 49, 7), "t7": slice(6, 49, 7), "s": slice(51, 48, -1)}),
        ("freecell", {"t1": slice(0, 52, 8), "t8": slice(7, 52, 8)}),
        ("flow", {"r1": slice(0, 52, 8), "r8": slice(7, 52, 8)}),
    ],
)
def test_the_cards_go_where_the_rules_say_in_the_order_drawn(game, piles):
    position = woodwave.deal(game, 617)
    drawn = shuffled(617, position.game.decks)
    assert {pile: list(position[pile]) for pile in piles} == {
        pile: drawn[part] for pile, part in piles.items()
    }
    assert position.base == (position["f1"][0].rank if "f1" in piles else 1)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (
            FREECELL,
            "t1-t2x5",
            "Only 4 cards can move there at once, not 5: you have 1 empty cell and 1 empty column.",
        ),
        (
            FREECELL,
            "t1-t8x3",
            "Only 2 cards can move there at once, not 3: you have 1 empty cell and no other empty columns.",
        ),
        (FREECELL, "t3-t8x2", "Cards move together only if they are in order, down in alternating colours."),
        (FREECELL, "t2-c1", "A cell holds only one card."),
        (FREECELL, "t1-c4x2", "A cell holds only one card."),
        (FREECELL, "f1-t8", "A card on a foundation stays there."),
        (CANFIELD, "w-t1x2", "Only the top card of the waste can move."),
        (CANFIELD, "w-f1", "Only the king of spades goes on the queen of spades."),
        (SCORPION, "t1-t5x4", "A face-down card cannot move."),
        (SCORPION, "t2-t5", "An empty column takes only a king."),
        (SCORPION, "t1-t2", "Only the 6 of hearts goes on the 7 of hearts."),
        (FLOW, "r2-r3", "An emptied reserve pile stays empty."),
        (FLOW, "r1-t2x3", "Cards move together only if they are in order, down in suit."),
        (BLONDES, "f1-t1", "A card on a foundation stays there."),
    ],
)
def test_a_refused_move_has_its_reason(position, move, reason):
    with pytest.raises(woodwave.IllegalMoveError) as refusal:
        position.play(move)
    assert str(refusal.value) == reason


@pytest.mark.parametrize(
    ("position", "moves", "piles"),
    [
        (FREECELL, "t1-t4x4 c1-c4", {"t4": "9C 8H 7C 6D 5S", "c4": "KD"}),
        (CANFIELD, "t2-t3x2", {"t3": "2S AD KS", "t2": "7H", "r1": "2C"}),
        (CANFIELD, "r1-t1 t2-t3x2 s", {"t1": "8S 7H", "t2": "2C", "w": "9D QH 6C 5C 4C", "s": "3C"}),
        (CANFIELD, "s s s", {"w": "", "s": "3C 4C 5C 6C QH 9D"}),
        (SCORPION, "t1-t2x3 t2-t5x2", {"t2": "7H 6H", "t5": "KS 4C"}),
        (SCORPION, "s", {"t2": "7H AD", "t3": "3S 5C AC", "s": ""}),
        (FLOW, "t1-r1x2 r1-r2x4", {"r1": "4D", "r2": "TH 9H 8H 7H 6H"}),
        (BLONDES, "t1-f1 t2-t3", {"t1": "KD", "t2": "3C", "w": "", "s": "2C"}),
    ],
)
def test_what_a_move_does(position, moves, piles):
    for move in moves.split():
        position = position.play(move)
    assert {pile: codes(position[pile]) for pile in piles} == piles


def test_scorpion_turns_a_card_over_as_it_comes_to_the_top():
    assert "t1: <2D> 9C\n" in str(SCORPION.play("t1-t2x3"))


def test_canfield_never_builds_from_the_waste_under_safe():
    assert codes(CANFIELD.automatic_moves("safe")) == "t2-f1"
    assert codes(CANFIELD.automatic_moves("always")) == "w-f2 t2-f1"


def test_canfield_shows_only_the_top_of_its_reserve():
    assert codes(CANFIELD.visible(CANFIELD.game.reserves[0])) == "None 7H"


@pytest.mark.parametrize(
    ("game", "old", "new", "message"),
    [
        ("scorpion", "t5: 5D", "t5: <5D>", "Line 6: t5 is impossible: 5D cannot be face down there."),
        ("scorpion", "<JD>", "JD", "Line 2: t1 is impossible: 5H cannot be face down there."),
        ("freecell", " 6D 6S\nt2:", " 6D\nt2:", "No line has 6S"),
        ("freecell", "\nt2: 2D", " 2D\nt2:", "Line 10: t1 is impossible: 2D cannot lie on 6S"),
        ("canfield", "\nt4:", "\n#", "missing"),
    ],
)
def test_an_impossible_layout_is_refused(game, old, new, message):
    with pytest.raises(woodwave.LayoutError, match=message):
        woodwave.parse(str(woodwave.deal(game, 1)).replace(old, new))


@pytest.mark.parametrize("game", ["canfield", "blondes-and-brunettes"])
def test_a_gap_that_would_have_been_filled_is_refused(game):
    text = str(woodwave.deal(game, 1)).replace("\nw:", "").replace("t4:", "w:")
    with pytest.raises(woodwave.LayoutError, match="No line gives t4, but a column is never empty"):
        woodwave.parse(text)
