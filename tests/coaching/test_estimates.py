import pytest

from woodwave import deal
from woodwave.coaching import estimates
from woodwave.coaching.advice import next_move
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.reserve_deadlock import reserve_deadlock
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import play_out
from woodwave.rules.games import FOLDER, GAMES
from woodwave.rules.modes import Mode


def sights(slug, number, mode):
    """Those of a beginner's game, which strays where the coach would not."""
    seen = []
    play_out(lambda sight: seen.append(sight) or beginner(sight), deal(slug, number), mode)
    return [sight for sight in seen if sight.unseen]


def test_the_games_with_hidden_cards_are_served():
    hiding = {slug for slug, game in GAMES.items() if Sight.of(deal(slug, 1), game.default_mode).unseen}
    assert {slug for slug, game in GAMES.items() if estimates.serves(game)} == hiding - {"canfield-draw-1"}


def test_the_weights_stay_under_two_megabytes():
    sizes = [file.stat().st_size for file in FOLDER.rglob("*.npz")]
    assert 0 < sum(sizes) < 2_000_000


@pytest.mark.parametrize("slug", ["wood", "blondes-and-brunettes", "canfield", "scorpion"])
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


def test_an_answer_does_not_depend_on_what_was_asked_before():
    asked = sights("wood", 3, Mode.ALWAYS)[:20]
    forwards = [estimates.weigh(sight) for sight in asked]
    estimates._planners.made.clear()
    assert [estimates.weigh(sight) for sight in reversed(asked)] == forwards[::-1]


def test_the_coach_wins_more_than_the_beginner():
    def wins(player):
        return sum(play_out(player, deal("wood", number), Mode.ALWAYS).won for number in range(1, 17))

    assert wins(next_move) >= wins(beginner) + 3


def test_a_reserve_that_only_a_take_back_can_clear_is_calibrated_apart():
    sights = [Sight.of(deal("wood", number).build("safe"), Mode.SAFE) for number in range(1, 40)]
    chances = {bool(reserve_deadlock(sight.stand_in)): estimates._chance(sight, -2.0) for sight in sights}
    assert chances[True] > chances[False] + 0.1
