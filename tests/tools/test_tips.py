"""Each trial's players keep to the rules, and differ in the way that its tip says."""

import json

import pytest

from tools.tips.__main__ import DEALS, FILE, TRIALS
from tools.tips.trials import Side, compare, paired_interval, wins_of
from woodwave import deal
from woodwave.coaching.sight import Sight
from woodwave.rules.games import GAMES
from woodwave.rules.piles import Pile
from woodwave.rules.position import Position
from woodwave.web.rendering.illustrations import read_cards

FULL_COLUMNS = {f"t{number}": "KS QH" for number in range(1, 9)}


def sight_of(slug, mode=None, stock=0, **piles):
    """Only these cards, with aces low, and a stock of so many."""
    game = GAMES[slug]
    cards = {Pile.named(name): read_cards(text) for name, text in piles.items()}
    if stock:
        cards[Pile.named("s")] = deal(slug, 1)["s"][:stock]
    return Sight.of(Position.of(game, cards, 1), mode or game.default_mode)


def moves_of(slug, name, **piles):
    """What the player with the tip does, and the one without."""
    return [str(side.player(sight_of(slug, side.mode, **piles))) for side in TRIALS[slug][name]]


@pytest.mark.parametrize("slug", TRIALS)
def test_every_player_plays_whole_games_by_the_rules(slug):
    for side in {side for trial in TRIALS[slug].values() for side in trial}:
        assert len(wins_of(side, slug, range(1, 4))) == 3


def test_a_player_that_breaks_a_rule_stops_the_trial():
    with pytest.raises(RuntimeError, match=r"wood 1: .*illegal move"):
        wins_of(Side(lambda _: "r1-t1"), "wood", range(1, 2))


@pytest.mark.parametrize(
    ("name", "piles", "with_tip", "without"),
    [
        ("empty-a-column", {"stock": 60, "t1": "5H", "t2": "6S"}, "t1-t2", "s"),
        ("no-early-gap-for-a-high-card", {"stock": 40, "w": "JH"}, "s", "w-t1"),
        ("no-early-gap-for-a-high-card", {"stock": 39, "w": "JH"}, "w-t1", "w-t1"),
        ("no-early-gap-for-a-high-card", {"stock": 40, "w": "TH"}, "w-t1", "w-t1"),
        ("gap-for-a-high-card", {"stock": 9, "w": "7H"}, "s", "w-t1"),
        ("gap-for-a-high-card", {"stock": 9, "w": "8H"}, "w-t1", "w-t1"),
        ("gap-for-a-high-card", {"w": "7H"}, "w-t1", "w-t1"),
    ],
)
def test_woods_players_differ_as_the_tip_says(name, piles, with_tip, without):
    assert moves_of("wood", name, **piles) == [with_tip, without]


@pytest.mark.parametrize(("card", "with_tip"), [("4S", "w-t1"), ("4H", "s"), ("8S", "s")])
def test_the_last_gap_is_kept_for_a_card_on_the_way_to_the_reserves(card, with_tip):
    piles = {**FULL_COLUMNS, "t1": "", "f1": "AH", "r1": "7D", "w": card}
    assert moves_of("wood", "steer-to-the-reserve", stock=9, **piles) == [with_tip, "w-t1"]


def test_a_card_that_is_taken_back_gets_the_wastes_card_before_it_can_go_up_again():
    piles = {**FULL_COLUMNS, "stock": 9, "w": "2C"}
    assert moves_of("wood", "take-back", **piles | {"t1": "4S", "f1": "AH 2S 3H"}) == ["f1-t1", "t1-f1"]
    assert moves_of("wood", "take-back", **piles | {"t1": "4S 3H", "f1": "AH 2S"}) == ["w-t1", "t1-f1"]


def test_the_trial_of_safe_changes_only_the_mode():
    with_tip, without = TRIALS["wood"]["learn-on-safe"]
    assert (with_tip.player, with_tip.mode, without.mode) == (without.player, "safe", None)


def test_the_hasty_player_places_the_card_that_it_turned_but_not_the_one_beneath():
    careful, hasty = (side.player for side in TRIALS["wood"]["thin-waste"])
    sights = [
        sight_of("wood", **{**FULL_COLUMNS, "stock": 9, "w": "TH"}),
        sight_of("wood", **{**FULL_COLUMNS, "stock": 8, "w": "TH JS"}),
        sight_of("wood", **{**FULL_COLUMNS, "stock": 8, "w": "TH", "t1": "KS QH JS"}),
    ]
    assert [str(careful(sight)) for sight in sights] == ["s", "w-t1", "w-t1"]
    assert [str(hasty(sight)) for sight in sights] == ["s", "w-t1", "s"]


@pytest.mark.parametrize(
    ("name", "piles", "with_tip", "without"),
    [
        ("free-moves-first", {"r1": "8H", "r2": "KS", "t1": "9H"}, "r1-t1", "r2-t2"),
        ("free-moves-first", {"r1": "KS", "t1": "9H", "t2": "8H"}, "t2-t1", "r1-t3"),
        ("win-the-pile-back", {"r1": "3S 2C", "r2": "8H KD", "t1": "4S", "t2": "9H"}, "r2-t3", "r2-t3"),
        ("win-the-pile-back", {"r1": "3S 2S", "r2": "8H KD", "t1": "4S", "t2": "9H"}, "r1-t3", "r2-t3"),
        ("bridge", {"r1": "8H 2S 4C", "r2": "KD", "t1": "9H", "t2": "7H"}, "r1-t3", "r2-t3"),
        ("bridge", {"r1": "8H 2S 4C", "r2": "KD", "t1": "9H", "t2": "6H"}, "r2-t3", "r2-t3"),
        (
            "bridge",
            {"r1": "8H 2S 4S 6S 8S TS 4C", "r2": "KD", "t1": "9H", "t2": "7H", "t3": "AC"},
            "r2-t4",
            "r2-t4",
        ),
    ],
)
def test_wave_motions_players_differ_as_the_tip_says(name, piles, with_tip, without):
    assert moves_of("wave-motion", name, **piles) == [with_tip, without]


def test_the_interval_is_paired():
    # The same totals, from players that agree on every other deal and from players that never win together.
    close = compare([True] * 30 + [False] * 70, [True] * 20 + [False] * 80)
    apart = compare([True] * 30 + [False] * 70, [False] * 80 + [True] * 20)
    assert close["interval"] == pytest.approx([0.037, 0.159], abs=0.001)
    assert apart["interval"] == pytest.approx([-0.038, 0.234], abs=0.001)


def test_the_kept_figures_are_those_of_todays_trials():
    kept = json.loads(FILE.read_text(encoding="utf-8"))
    assert {slug: list(kept[slug]) for slug in kept} == {slug: list(TRIALS[slug]) for slug in TRIALS}
    for trial in (trial for trials in kept.values() for trial in trials.values()):
        assert trial["deals"] == len(DEALS)
        assert trial["won_with"] - trial["won_without"] == trial["gained"] - trial["lost"]
        interval = paired_interval(trial["gained"], trial["lost"], trial["deals"])
        assert trial["interval"] == pytest.approx(interval, abs=1e-5)
