"""Which rules the coach's models are right for, and what is said where cards are hidden and none is."""

import pytest

import woodwave
from tests.support.descriptions import described
from tests.support.positions import arranged
from woodwave.coaching.choices import Choice
from woodwave.coaching.models import has_model
from woodwave.coaching.reasons import facts_on_the_table
from woodwave.coaching.reasons.facts import Claim
from woodwave.coaching.reviews.summary import summary
from woodwave.coaching.sight import Sight
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK

DRAW_TWO = described('title = "Draw two"\nextends = "canfield"\nstock = { turn = 2 }')


def test_a_model_serves_its_rules_under_any_name():
    renamed = described('title = "Mine"\nextends = "canfield"\nauto = "off"')
    mine, original = (woodwave.coach(woodwave.deal(game, 1), "safe") for game in (renamed, "canfield"))
    assert mine.options == original.options


def test_a_name_gets_no_model():
    assert not has_model(Game("canfield", DRAW_TWO.description))


@pytest.mark.parametrize(
    "change",
    ["stock = { turn = 2 }", "foundations = { take_back = false }", "reserves = { cards = [11] }"],
)
def test_any_change_to_a_rule_leaves_a_models_range(change):
    assert not has_model(described(f'title = "Mine"\nextends = "wood"\n{change}'))


def test_the_library_says_that_there_is_no_coach():
    with pytest.raises(woodwave.WoodwaveError, match="no coach for Draw two"):
        woodwave.coach(woodwave.deal(DRAW_TWO, 1))


def test_a_review_marks_what_can_be_proved_once_every_card_is_known():
    start = woodwave.deal(DRAW_TWO, 2)
    marks = woodwave.review(start, woodwave.solve(start, 60, "off").moves, "off")
    hidden = [mark for mark in marks if mark.is_estimate]
    assert {(mark.before, mark.chance, mark.by_switch) for mark in hidden} == {(None, None, 0)}
    assert {mark.chance for mark in marks[len(hidden) :]} == {1}
    assert summary(marks) == (
        f"You won. There is no coach for this game to judge the {len(hidden)} moves made while cards were "
        f"hidden. You kept the win once every card was in sight, after move {len(hidden)}."
    )


def test_with_one_card_a_turn_the_next_pass_is_no_reason_to_hold_back():
    position = arranged("canfield-draw-1", t1="9S", w="8H", s="2C 3C 4C")
    facts = facts_on_the_table(Sight.of(position, Mode.OFF), Choice(USE_STOCK, 1.0, (USE_STOCK,)))
    assert Claim.KEEPS_NEXT_PASS not in {fact.claim for fact in facts}
