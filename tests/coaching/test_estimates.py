from collections import Counter

import pytest

from tests.support.positions import arranged
from tools.train_coach.calibration import coached_game
from woodwave import deal, solve
from woodwave.coaching import estimates
from woodwave.coaching.advice import next_move
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import play_out
from woodwave.rules.automatic import play_turn
from woodwave.rules.games import FOLDER, GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK


def sights(slug, number, mode):
    """Those of a beginner's game, which strays where the coach would not."""
    seen = []
    play_out(lambda sight: seen.append(sight) or beginner(sight), deal(slug, number), mode)
    return [sight for sight in seen if sight.unseen]


def test_every_game_with_hidden_cards_has_weights_of_under_200_kilobytes():
    hiding = {slug for slug, game in GAMES.items() if Sight.of(deal(slug, 1), game.default_mode).unseen}
    sizes = {slug: sum(file.stat().st_size for file in (FOLDER / slug).glob("*.gz")) for slug in GAMES}
    assert {slug for slug, size in sizes.items() if size} == hiding
    assert max(sizes.values()) < 200_000


@pytest.mark.parametrize(
    "slug", ["wood", "blondes-and-brunettes", "canfield", "scorpion", "klondike", "klondike-draw-3", "spider"]
)
@pytest.mark.parametrize("mode", [Mode.SAFE, Mode.ALWAYS, Mode.OFF])
def test_every_legal_move_is_weighed_once_and_the_coachs_comes_first(slug, mode):
    weighed = [
        (sight, choices) for sight in sights(slug, 2, mode)[::5] if (choices := estimates.weigh(sight))
    ]
    assert weighed
    for sight, choices in weighed:
        moves = [move for choice in choices for move in (choice.move, *choice.equals)]
        assert sorted(map(str, moves)) == sorted(map(str, sight.legal_moves()))
        assert choices[0].move == estimates.best_move(sight)
        assert choices[0].chance == estimates.chance_after(sight, choices[0].move)
        chances = [choice.chance for choice in choices]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        for choice in choices:
            assert choice.plan[0] == choice.move
            position = sight.stand_in
            for move in choice.plan:
                position = play_turn(position, move, mode)[0]


@pytest.mark.parametrize(
    ("slug", "mode"), [("wood", Mode.ALWAYS), ("klondike-draw-3", Mode.SAFE), ("spider", Mode.SAFE)]
)
def test_an_answer_does_not_depend_on_what_was_asked_before(slug, mode):
    asked = sights(slug, 3, mode)[:40]
    forwards = [estimates.weigh(sight) for sight in asked]
    estimates._coaches.coach_for.cache_clear()
    assert [estimates.weigh(sight) for sight in reversed(asked)] == forwards[::-1]


@pytest.mark.parametrize(("slug", "deals"), [("wood", 16), ("klondike-draw-3", 30), ("spider-2-suits", 10)])
def test_the_coach_wins_more_than_the_beginner(slug, deals):
    game, numbers = GAMES[slug], range(1, deals + 1)
    wins = sum(coached_game(game, game.default_mode, number, lambda *_: None).won for number in numbers)
    assert (
        wins >= sum(play_out(beginner, deal(slug, number), game.default_mode).won for number in numbers) + 3
    )


def test_a_reserve_that_only_a_take_back_can_clear_is_calibrated_apart():
    sights = [Sight.of(deal("wood", number).build("safe"), Mode.SAFE) for number in range(1, 60)]
    locked = [sight for sight in sights if estimates.terms_after(sight, USE_STOCK)[6]]
    assert 0 < len(locked) < len(sights) / 2
    # Under `always` nothing stays down, so such a deal is lost.
    assert {solve(sight.stand_in, auto="always").verdict for sight in locked} == {"lost"}


def test_with_only_the_stock_hidden_the_coach_fills_its_gaps_so_as_to_deal():
    runs = {
        "t1": "KS QS JS TS 9S 8S 7S",
        "t2": "KH QH JH TH 9H 8H",
        "t3": "KS QS JS 5H",
        "t4": "KH QH JH 5S 4S",
    }
    runs |= {"t5": "2H AH", "t6": "2S AS", "t7": "3H"}
    shown = Counter(" ".join(runs.values()).split())
    stock = Counter(map(str, GAMES["spider-2-suits"].pack)) - shown
    position = arranged("spider-2-suits", **runs, s=" ".join(stock.elements()))
    moves = []
    while USE_STOCK not in moves:
        moves.append(next_move(Sight.of(position, Mode.SAFE)))
        position = position.play(moves[-1])
    assert len(moves) > 3
