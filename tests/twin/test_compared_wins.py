"""What the browser compares a win with: the coach's own game of the deal, and the solver's shortest line."""

import pytest

from tests.twin.advising import Asked, in_python, in_webassembly
from woodwave.coaching.advice import next_move
from woodwave.coaching.surveys.play_out import play_out
from woodwave.play.playthrough import Playthrough
from woodwave.rules.games import GAMES
from woodwave.service.solver.answers import Question


@pytest.mark.parametrize(("game", "mode"), [("wood", "always"), ("klondike-draw-3", "off")])
def test_the_coach_plays_the_game_that_it_plays_in_a_survey(game, mode):
    mode = GAMES[game].mode(mode)
    starts = [Playthrough.begin(GAMES[game], deal, mode) for deal in range(1, 6)]
    outcomes = [play_out(next_move, start.now.position, mode) for start in starts]
    assert {outcome.won for outcome in outcomes} == {True, False}
    answers = in_webassembly([Asked(start, "coachs-game") for start in starts])
    assert [each.answer["moves"] for each in answers] == [
        len(outcome.moves) if outcome.won else None for outcome in outcomes
    ]


def test_the_shortest_line_is_only_a_number_and_leaves_no_trace_in_hints():
    game = GAMES["wave-motion"]
    start = Playthrough.begin(game, 1, game.default_mode)
    hint = Asked(start, Question.HINT)
    (solution,), (first_hint,) = in_python([Asked(start, Question.SOLUTION)]), in_python([hint])
    shortest, later_hint = in_webassembly([Asked(start, "shortest-line"), hint])
    assert shortest.answer == {"moves": len(solution.answer["solution"])}
    assert later_hint.answer == first_hint.answer
