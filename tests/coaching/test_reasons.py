import re
from itertools import islice
from random import Random

import pytest

from tests.support.claims import ABOUT_THE_TABLE, Witness
from tests.support.coached import coached_game
from tests.support.descriptions import described, random_game
from tests.support.positions import arranged, random_walk
from tests.support.reasons import fact_for, reason_for, reason_for_no_move
from woodwave import Sight, deal
from woodwave.coaching.choices import Choice
from woodwave.coaching.proofs.lines import search_within
from woodwave.coaching.reasons import facts_on_the_table, reason_for_line
from woodwave.coaching.reasons.claims import Claim
from woodwave.coaching.reasons.facts import in_words
from woodwave.rules.automatic import play_turn
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.rules.sentences import CATALOGUE

WHOLE_SUITS = described('title = "Suits"\nextends = "bakers-game"\nfoundations = { takes = "suit" }')
STOCK = {"s": "KC KD"}
LONG_WASTE = " ".join(rank + suit for suit in "CDS" for rank in "234567TJQK") + " 9C 9D 8H"
ALL_BUT_KINGS = {
    f"f{n}": " ".join(rank + suit for rank in "A23456789TJQ") for n, suit in enumerate("CDHS", 1)
}
ALL_UP = {pile: f"{cards} K{cards[-1]}" for pile, cards in ALL_BUT_KINGS.items()}
# Spider's columns with nothing to move, and a deal to come.
IDLE = {**{f"t{n}": "KC" for n in range(1, 11)}, "s": "2C 2D 2H 2S 3C 3D 3H 3S 4C 4D"}
# Too many cards for the empty piles, and none touches another.
FAR = "2S 4S 6S QS 2H 4H 6H QH"
RUNS = {"t1": "TC", "t2": "7C", "r8": FAR}
# A game, its mode, the piles, the plan, and what is said of its first move.
EXAMPLES = [
    ("freecell", "always", {**ALL_BUT_KINGS, "t1": "KH KC", "t2": "KS KD"}, "t1-f1",
     "Wins the game."),
    ("freecell", "off", {**ALL_BUT_KINGS, "t1": "KH KC", "t2": "KS KD"}, "t2-f2",
     "Nothing is left to decide: 4 obvious moves win the game."),
    ("freecell", "off", {"t1": "9D AC 5S 8H", "t2": "9S", "t3": "6D"}, "t1-t2 t1-t3 t1-f1",
     "Uncovers the 5 of spades in column 1, which can then go on the 6 of diamonds."),
    ("freecell", "off", {"t1": "9D AC 5S 8H"}, "t1-c1 t1-c2 t1-f1",
     "Digs toward the ace of clubs in column 1."),
    ("freecell", "off", {"t1": "9D AC 8H"}, "t1-c1 t1-f1",
     "Uncovers the ace of clubs in column 1, which can then go up."),
    ("freecell", "off", {"f1": "AH", "t1": "9D 2H AS", "t2": "5C 9C"}, "t1-c1 t1-f1",
     "Uncovers the 2 of hearts in column 1, which can then go up."),
    ("wave-motion", "off", {"r1": f"{FAR} 9D 9S", "r2": "5C 8D"}, "r1-t1 r1-t2 r2-t2",
     "The first of 3 moves that join the 8 of diamonds to the 9 of diamonds."),
    ("wave-motion", "off", {"r1": FAR, "r2": "5C 8D"}, "r2-t1",
     "Takes the 8 of diamonds off reserve 2, leaving 1 there."),
    ("wave-motion", "off", {**RUNS, "r1": "8C 9C 4D"}, "r1-t3",
     "Costs a pile, but the 9 of clubs and the 8 of clubs then join two runs and win it back."),
    ("wave-motion", "off", {**RUNS, "t1": "TC 9C", "r1": "8C 4D"}, "r1-t3",
     "Costs a pile, but the 8 of clubs then joins two runs and wins it back."),
    ("wave-motion", "off", {**RUNS, "r1": "9C 4D", "r2": "8C 3D"}, "r1-t3",
     ("Costs a pile, but free moves then reach the 8 of clubs in reserve 2, "
      "which joins two runs and wins it back.")),
    ("wave-motion", "off", {**RUNS, "t1": "TC 9C", "r1": "8C JD 4D"}, "r1-t3 r1-t4",
     "Costs a pile, the first of 2 spent before the 8 of clubs wins one back."),
    ("wave-motion", "off", {**RUNS, "r1": "8C JD 9C 4D"}, "r1-t3 r1-t1 r1-t4",
     ("Costs a pile on the way to the 9 of clubs: "
      "the plan spends 2 in all before the 8 of clubs wins one back.")),
    ("wave-motion", "off", {"r1": "9H", "r2": "2C 5D"}, "r1-t1",
     "Costs a pile, but you need not win it back: there is room for all the cards that are left."),
    ("wave-motion", "off", {**RUNS, "r1": "9C"}, "r1-t1",
     "A free move: the 9 of clubs goes on the 10 of clubs, so it costs no pile."),
    ("wave-motion", "off", {**RUNS, "r1": "JC"}, "r1-t3",
     ("Puts the jack of clubs on an empty pile, "
      "but the 10 of clubs can then move onto it and win a pile straight back.")),
    ("wave-motion", "off", {**RUNS, "r1": "8C 9C"}, "r1-t1",
     "A free move, on the way to the 8 of clubs under it, which joins two runs and wins a pile back."),
    ("wave-motion", "off", {**RUNS, "t1": "TC 9C", "r1": "8C"}, "r1-t1",
     "Wins a pile back: the 8 of clubs joins two runs."),
    ("wave-motion", "off", {**RUNS, "t1": "8C"}, "t2-t1",
     "Joins two runs, which costs nothing and empties build pile 2."),
    ("flow", "off", {**RUNS, "r1": "8C"}, "t2-r1",
     "Wins a pile back by moving the 7 of clubs onto the 8 of clubs in reserve 1."),
    ("flow", "off", {**RUNS, "r1": "8C 4D"}, "r1-t3 t2-r1",
     "Costs a pile, but the 7 of clubs can soon move onto a reserve, which wins it back."),
    ("freecell", "off", {"t1": "2C 9H 5D", "t2": "6S 3S", "t3": "4D"}, "t1-c1 t2-t3 c1-t2",
     "Borrows cell 1 for the 5 of diamonds: within 3 moves it is empty again."),
    ("freecell", "off", {"t1": "9D 8H", "t2": "4D 8S"}, "t1-c1 t2-t1",
     "Uncovers the 9 of diamonds as a place for the 8 of spades from column 2."),
    ("freecell", "off", {"c2": "8H", "t1": "9S"}, "c2-t1",
     "Frees cell 2 for another card."),
    ("freecell", "safe", {"t1": "9D 2C AC 8H"}, "t1-c1",
     "Lets 2 cards go up, including the ace of clubs in column 1."),
    (WHOLE_SUITS, "off", {"t1": "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "t2": "9D AS"}, "t2-t1",
     "Finishes a whole suit, which goes to a foundation."),
    ("flow", "off", {"r1": "2C 9H 8H", "t1": "JH TH"}, "r1-t1x2",
     "A free move: the 9 of hearts goes on the 10 of hearts, so it costs no pile."),
    ("wave-motion", "off", {"r1": "9H", "r2": FAR}, "r1-t1",
     "Clears the last of reserve 1."),
    ("scorpion", "off", {"t1": "<2C> 8H", "t2": "9H"}, "t1-t2",
     "Turns up the last hidden card in column 1."),
    ("scorpion", "off", {"t1": "<2C> 8H", "t2": "9H 4S", "t3": "5S"}, "t2-t3 t1-t2",
     ("Uncovers the 9 of hearts as a place for the 8 of hearts, "
      "whose move then turns up a hidden card in column 1.")),
    ("scorpion", "off", {"t1": "<2C> 8H", "t2": "9H 4S 2D", "t3": "5S", "t4": "3D"}, "t2-t4 t2-t3 t1-t2",
     "The first of 3 moves that turn up a hidden card in column 1."),
    ("spider", "off", {"t1": "<2C> 8H 7S", "t2": "9H", "t3": "8D"}, "t1-t3 t1-t2",
     "Uncovers the 8 of hearts in column 1, whose move then turns up a hidden card."),
    ("canfield", "off", {"r1": "2C 5D", "t1": "8H", "t2": "9S"}, "t1-t2",
     "Empties column 1, which then takes the 5 of diamonds from the reserve."),
    ("blondes-and-brunettes", "off", {"t1": "8H", "t2": "9S", **STOCK}, "t1-t2",
     "Empties column 1, which then takes a new card from the stock."),
    ("wood", "off", {"t1": "5H", "t2": "6S", "w": "9D", **STOCK}, "t1-t2 w-t1",
     "Frees column 1 for the red 9 from the waste."),
    ("wood", "always", {"f1": "AH", "r1": "9C 2S", "t1": "5H 8S", "t2": "9D", **STOCK}, "t1-t2",
     "Lets the black 2 in the reserve go up."),
    ("wood", "off", {"f1": "AH 2S 3H", "t1": "4S", "w": "2C", **STOCK}, "f1-t1 w-t1",
     "Brings the red 3 back down as a place for the black 2 from the waste."),
    ("wood", "off", {"f1": "AH", "r1": "9C 3D", "t1": "5H 2S", **STOCK}, "t1-f1 r1-f1",
     "Lets the red 3 in the reserve follow it up."),
    ("wood", "off", {"f1": "AH", "t1": "5H 2S", **STOCK}, "t1-f1",
     "No card still in play needs to lie on the black 2, so it can safely go up."),
    ("wood", "off", {"r1": "6C 6C 6S 2D", "t1": "7H", "w": "6S", **STOCK}, "w-t1",
     "Keeps the black 6 within reach: every other one still in play is buried in the reserve."),
    ("wood", "off", {"t1": "7S", "w": "5H", **STOCK}, "s",
     "Keeps column 2 empty for a later card, rather than spend it on the red 5."),
    ("blondes-and-brunettes", "off", {"r1": "6C 6C 6S 2D", "t1": "6S", "w": "5H", **STOCK}, "s",
     ("Leaves the red 5 in the waste: it would cover the black 6, "
      "and every other one in play is buried in the reserve.")),
    ("canfield", "off", {"t1": "9S 8H", "t2": "9C", "w": "KC 2D 8D 4D"}, "t1-t2 s s w-t1",
     "Makes a place for the 8 of diamonds, which the stock will bring."),
    ("canfield", "off", {"t1": "9S", "w": LONG_WASTE}, "s " * 12 + "w-t1",
     "Turns toward the 8 of hearts, which has a place in column 1."),
    ("wood", "off", {"t1": "6S", **STOCK}, "s",
     "No card can move, which leaves only the stock."),
    ("klondike", "off", {"t1": "<2C> <3C> 8H", "t2": "9S", "t3": "<4C> 8D"}, "t1-t2",
     "Turns up a hidden card in column 1, where the most are still face down."),
    ("klondike", "off", {"t1": "<2C> <3C> 8H", "t2": "9S", "t3": "<4C> <5C> 8D"}, "t1-t2",
     "Turns up a hidden card in column 1."),
    ("klondike", "off", {"t1": "<2C> KH"}, "t1-t2",
     "Gives an empty column to the king of hearts, which turns up a hidden card in column 1."),
    ("klondike", "off", {"t1": "8H", "t2": "9S", "t3": "<2C> KH"}, "t1-t2",
     "Frees column 1 for the king of hearts from column 3."),
    ("klondike", "off", {"t1": "8H", **{f"t{n}": "9S" for n in range(2, 8)}, **STOCK}, "t1-t2",
     "Empties column 1, which makes room for a king."),
    ("klondike", "off", {"w": "KH", **STOCK}, "w-t1",
     "Starts column 1 with the king of hearts: only a king can fill an empty column."),
    ("klondike", "off", {"t1": "8H", "t2": "9S", **STOCK}, "s",
     "Leaves the 8 of hearts in column 1: no king is ready to fill the column that it would empty."),
    ("klondike", "off", {"t1": "<2C> 8H", "t2": "9S", **STOCK}, "s",
     ("Sees more of the stock before moving the 8 of hearts in column 1, "
      "since a turn covers nothing in the columns.")),
    ("klondike", "off", {"t2": "9S", "w": "8H", **STOCK}, "s",
     "Leaves the 8 of hearts in the waste for now: the next pass brings it back."),
    ("klondike", "off", {"t1": "<2C> 7C", "t2": "9S", "w": "8H"}, "w-t2 t1-t2",
     "Makes a place for the 7 of clubs, whose move then turns up a hidden card in column 1."),
    ("klondike", "off", {"f1": "AH 2H 3H", "t1": "<9C> 2C", "t2": "4S"}, "f1-t2 t1-t2",
     "Brings the 3 of hearts back down as a place for the 2 of clubs from column 1."),
    ("yukon", "off", {"t1": "<2C> 8H 4D KS", "t2": "9S"}, "t1-t2x3",
     "Lifts 3 cards as a group, though they are not in order, to turn up a hidden card in column 1."),
    ("spider", "off", {"t1": "<2C> 8H", "t2": "9H"}, "t1-t2",
     "Turns up a hidden card in column 1, and joins the 8 of hearts to its own suit."),
    ("spider", "off", {"t1": "<2C> 8H", "t2": "9S"}, "t1-t2",
     "Turns up a hidden card in column 1, at the price of building out of suit on the 9 of spades."),
    ("spider", "off", {"t1": "9S 8H 7H", "t2": "TS 9H"}, "t1-t2x2",
     "Joins the 8 of hearts to the 9 of hearts, making a run of 3 in one suit."),
    ("spider", "off", {"t1": "2S 8H", "t2": "9S"}, "t1-t2",
     "Builds the 8 of hearts on the 9 of spades: out of suit, but in order."),
    ("spider", "off", {**IDLE, "t1": "9S 8H", "t2": "9H"}, "t1-t2 s",
     "Joins the 8 of hearts to the 9 of hearts now, before the deal covers them."),
    ("spider", "off", {**IDLE, "t1": "2S 8H", "t2": ""}, "t1-t2 s",
     "Fills column 2, since the stock cannot be dealt while a column is empty."),
    ("spider", "off", {**IDLE, "t1": "2S 8H", "t2": "9S"}, "s",
     ("Leaves the 8 of hearts in column 1: it would lie out of suit on the 9 of spades in column 2, "
      "and block it.")),
    ("spider", "off", {"t1": "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "t2": "9D AS 5D"}, "t2-t3 t2-t1",
     "The first of 2 moves that finish a whole suit."),
    ("forty-thieves", "off", {"t1": "2C 9H 5D", "t2": "6D 3S", "t3": "4S"}, "t1-t4 t2-t3 t4-t2",
     "Borrows column 4 for the 5 of diamonds: within 3 moves it is empty again."),
    ("spider", "off", {"t1": "9S 8H", "t2": "9C"}, "t1-t2",
     "Unblocks the 9 of spades in column 1, which had a card of another suit on it."),
    ("spider-1-suit", "off", {"t1": "9S 8S", "t2": "TS 9S"}, "t1-t2",
     "Moves the 8 of spades to a longer run, which then has 3 cards."),
    ("klondike", "off", {"f1": "AH 2H 3H", "t2": "4S"}, "f1-t2",
     "Brings the 3 of hearts back down, where a card still in play could lie on it."),
    ("forty-thieves", "off", {"f1": "AH", "t1": "9C 2H", **STOCK}, "s",
     "Leaves the 2 of hearts in column 1 for now, which keeps its foundation open for another like it."),
    ("forty-thieves", "off", {"t1": "2C 5D"}, "t1-t2",
     "Frees the 2 of clubs in column 1 from a card that does not belong on it."),
]  # fmt: skip
# The stock lies from its bottom, and its order is known.
KNOWN_STOCKS = [
    (arranged("klondike-draw-3", t1="9S", t2="5S", w="KC QC 8H", s="2D 3D TD 6D KS 4H"), "w-t1 s s s s w-t2",
     ("Takes the 8 of hearts out of the waste, "
      "so that turning the stock will now bring the 4 of hearts to the top.")),
    (arranged("klondike-draw-3", t1="9S", t2="5S", w="KC QC 4H 2D 3D 8H"), "s s w-t2",
     "Turns toward the 4 of hearts, which has a place in column 2."),
    (arranged("klondike-draw-3", t1="9S", t2="5S", w="KC QC 2C 8H", s="2D 3D TD 6D 4H KS"), "s s s s s w-t2",
     ("Leaves the 8 of hearts in the waste: "
      "without it, turning the stock would no longer bring the 4 of hearts to the top.")),
]  # fmt: skip


def words(claim):
    return CATALOGUE["claims"][claim.name.lower()]


def before_a_deal(run):
    return arranged("spider", **{**IDLE, "t1": "2S 4H", "t2": "5S", "t3": run})


def choice_of(plan, chance=0.5):
    moves = tuple(map(parse_move, plan.split()))
    return Choice(moves[0], chance, moves)


def checked_claims(position, sight, plan):
    claims = set()
    for fact in facts_on_the_table(sight, Choice(plan[0], 0.5, plan)):
        assert Witness(position, sight.mode, plan, fact).agrees(), (
            in_words(fact, sight.game),
            plan,
            position,
        )
        claims.add(fact.claim)
    return claims


def random_plan(position, first, mode, random):
    plan = [first]
    while len(plan) < 5 and (moves := (position := play_turn(position, plan[-1], mode)[0]).legal_moves()):
        plan.append(random.choice(moves))
    return tuple(plan)


@pytest.mark.parametrize(
    ("game", "mode", "piles", "plan", "sentence"), EXAMPLES, ids=lambda each: str(each)[:24]
)
def test_the_most_telling_fact_is_said(game, mode, piles, plan, sentence):
    choice = choice_of(plan)
    assert reason_for(Sight.of(arranged(game, **piles), Mode(mode)), choice, [choice]) == sentence


def test_the_catalogue_has_the_claims_in_their_order():
    assert list(CATALOGUE["claims"]) == [claim.name.lower() for claim in Claim]


@pytest.mark.parametrize(("position", "plan", "sentence"), KNOWN_STOCKS, ids=["taken", "passed", "left"])
def test_the_card_that_a_waste_card_brings_in_or_out_of_reach_is_named(position, plan, sentence):
    sight = Sight.of(position, Mode.OFF, stock_seen=True)
    assert reason_for(sight, choice_of(plan), []) == sentence


def test_every_claim_about_the_table_is_true_of_the_real_position():
    random, claims = Random(1), set()
    for game, mode, piles, plan, _ in EXAMPLES:
        position = arranged(game, **piles)
        claims |= checked_claims(position, Sight.of(position, Mode(mode)), choice_of(plan).plan)
    for position, plan, _ in [*KNOWN_STOCKS, (before_a_deal("TH 9H 8H 7H"), "s", "")]:
        claims |= checked_claims(
            position, Sight.of(position, Mode.OFF, stock_seen=True), choice_of(plan).plan
        )
    for game in (name for name, game in GAMES.items() if not game.parent or game.redeals):
        for number, mode in enumerate([Mode.OFF, Mode.SAFE, Mode.ALWAYS], start=1):
            for position in islice(random_walk(game, number, mode, 90), 0, None, 4):
                sight = Sight.of(position, mode, stock_seen=number > 1)
                moves = position.legal_moves()
                for move in random.sample(moves, min(len(moves), 1)) + moves[-1:]:
                    claims |= checked_claims(position, sight, random_plan(position, move, mode, random))
    assert {claim.name for claim in ABOUT_THE_TABLE - claims} == {"KEEPS_OPEN"}


@pytest.mark.parametrize("game", ["wave-motion", "flow"])
def test_each_move_of_a_win_is_told_by_what_it_does_to_the_piles(game):
    *steps, _, (end, _) = coached_game(deal(game, 2), Mode.SAFE)
    assert end.won
    for position, advice in steps:
        plan = search_within(position, Mode.SAFE, 3).moves
        fact = fact_for(advice._sight, Choice(plan[0], 1.0, plan), [])
        assert Witness(position, Mode.SAFE, plan, fact).agrees()
        assert Claim.WINS_PILE_BACK <= fact.claim <= Claim.AFFORDS_PILE, advice.reason


def test_no_sentence_speaks_of_points_or_proofs():
    sentences = [*CATALOGUE["claims"].values(), *CATALOGUE["remarks"].values()]
    assert [each for each in sentences if re.search("point|prove|proof", each)] == []


def test_nothing_is_said_of_a_card_that_the_move_turns_up():
    # In any position that looks like this, the hidden card is the ace, and goes up. A player is not told so.
    position = arranged("canfield", r1="AC 9D", t1="TS", t2="5D 4S")
    choice = choice_of("r1-t1")
    facts = list(facts_on_the_table(Sight.of(position, Mode.ALWAYS), choice))
    assert [fact.claim for fact in facts] == [Claim.TURNS_UP, Claim.SHRINKS]


@pytest.mark.parametrize(
    ("chance", "sentence"),
    [
        (0.51, "The choices are close: the coach wins about as often after another move."),
        (0.57, "After this move the coach wins about 7 more games in every 100 than after any other."),
        (0.40, "The coach wins more often after another move."),
    ],
)
def test_with_nothing_to_point_at_the_choices_are_called_close_only_if_they_are(chance, sentence):
    sight = Sight.of(arranged("wood", t1="9S 8H", t2="9C", **STOCK), Mode.OFF)
    choice = choice_of("t1-t2", chance)
    assert reason_for(sight, choice, [choice_of("s"), choice]) == sentence


@pytest.mark.parametrize(
    ("chance", "claim"), [(1.0, Claim.KEEPS_WIN), (0.0, Claim.PROVED_LOST), (None, Claim.UNDECIDED)]
)
def test_with_no_card_hidden_and_nothing_to_point_at_the_verdict_is_said(chance, claim):
    sight = Sight.of(arranged("freecell", t1="9S 8H"), Mode.OFF)
    assert reason_for(sight, choice_of("t1-c1", chance), []) == words(claim)


def test_an_empty_column_is_no_reason_where_there_are_plenty():
    sight = Sight.of(arranged("wood", t1="5H", t2="6S", **STOCK), Mode.OFF)
    assert reason_for(sight, choice_of("t1-t2"), []) == "Joins the red 5 to the black 6, making a run of 2."


@pytest.mark.parametrize(("stock", "said"), [("2C 3C", False), ("2C 3C 4C", True)])
def test_the_threes_are_a_reason_only_if_they_would_change(stock, said):
    position = arranged("canfield", t1="9S", w="8H", s=stock)
    claims = checked_claims(position, Sight.of(position, Mode.OFF), choice_of("s").plan)
    assert (Claim.KEEPS_NEXT_PASS in claims) == said


@pytest.mark.parametrize(
    ("game", "piles", "said"),
    [
        ("canfield", {"t1": "4S 3H", "t2": "4C", "t3": "KC", "t4": "KS"}, True),
        ("canfield", {"t1": "4S 3H", "t2": "4C", "t3": "KC", "t4": "KS", "f1": "AS 2S 3S"}, False),
        ("scorpion", {"t1": "KH"}, True),
        ("scorpion", {"t1": "5C KH"}, False),
    ],
)
def test_cards_only_change_places_if_no_move_frees_anything(game, piles, said):
    position = arranged(game, s="9C 9D 9H", **piles)
    claims = checked_claims(position, Sight.of(position, Mode.OFF), choice_of("s").plan)
    assert (Claim.NO_CARD_GAINS in claims) == said


def test_a_gap_that_the_stock_fills_is_not_said_to_be_kept():
    position = arranged("scorpion", t2="<2C> KH", t3="5D", t4="7D", t5="9D", t6="JD", t7="3S", s="9C 7C 5C")
    assert not checked_claims(position, Sight.of(position, Mode.OFF), choice_of("s").plan)


def test_a_card_that_was_a_place_already_is_not_said_to_become_one():
    position = arranged("canfield", t1="9S 8H", t2="9C", w="KC 2D 7S 4D")
    assert not checked_claims(position, Sight.of(position, Mode.OFF), choice_of("t1-t2 s s w-t2").plan)


@pytest.mark.parametrize(("run", "claim"), [("9H 8H 7H", Claim.DEALS), ("TH 9H 8H 7H", Claim.DEALS_OVER_RUN)])
def test_a_deal_names_a_long_run_that_it_covers(run, claim):
    position = before_a_deal(run)
    assert claim in checked_claims(position, Sight.of(position, Mode.OFF), choice_of("s").plan)


def test_the_only_choice_is_called_so():
    sight = Sight.of(arranged("wood", t1="9S 8H", t2="9C"), Mode.OFF)
    assert reason_for(sight, choice_of("t1-t2"), []) == "There is no other choice."


def test_the_solver_may_name_a_card_of_the_stock_and_the_coach_may_not():
    position = arranged("wood", t1="9S 8H", t2="9C", s="KC 8D")
    choice = choice_of("t1-t2 s w-t1")
    assert (
        reason_for_line(position, Mode.OFF, choice.plan)
        == "Makes a place for the red 8, which the stock will bring."
    )
    assert "8" not in reason_for(Sight.of(position, Mode.OFF), choice, [choice, choice_of("s")])


def test_a_move_that_is_only_put_off_is_not_said_to_be_held_back():
    position = arranged("blondes-and-brunettes", t1="4D", t2="5C", s="KC KD")
    assert reason_for_line(position, Mode.OFF, choice_of("s s").plan).startswith("Leaves the red 4")
    assert reason_for_line(position, Mode.OFF, choice_of("s t1-t2").plan) == words(Claim.KEEPS_WIN)


@pytest.mark.parametrize(
    ("piles", "claim"),
    [(ALL_UP, Claim.WON), ({"t1": "9S"}, Claim.NO_MOVE), ({"t1": "9S 8H", "t2": "9C"}, Claim.NO_PROGRESS)],
)
def test_having_no_move_has_a_reason(piles, claim):
    assert reason_for_no_move(Sight.of(arranged("klondike", **piles), Mode.OFF)) == words(claim)


def test_every_claim_is_true_in_a_random_game():
    random = Random(1)
    for game in (random_game(Random(seed)) for seed in range(340, 400)):
        mode = game.default_mode
        for position in islice(random_walk(game, 1, mode, 40), 0, None, 8):
            sight, moves = Sight.of(position, mode, stock_seen=True), position.legal_moves()
            for move in random.sample(moves, min(len(moves), 1)) + moves[-1:]:
                checked_claims(position, sight, random_plan(position, move, mode, random))
