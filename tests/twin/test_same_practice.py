"""The browser marks a puzzle of several moves as the server does."""

from tests.twin.advising import Asked, in_python, in_webassembly
from woodwave.coaching.practice.prepared import puzzles
from woodwave.play.playthrough import Playthrough
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode


def test_both_builds_follow_a_puzzle_until_its_pile_is_won_back():
    exercise, tempting, idea = puzzles("wave-motion")[0]
    play = Playthrough.begin(GAMES["wave-motion"], str(exercise.sight.stand_in), Mode.SAFE)
    answers = [(tempting,), *(idea[:made] for made in range(len(idea) + 1))]
    questions = [Asked(play, None, moves) for moves in answers]
    ours = [each.answer for each in in_python(questions)]
    assert ours == [each.answer for each in in_webassembly(questions)]
    assert [(each["finding"], bool(each["line"])) for each in ours[:2]] == [("wrong", True), ("shown", True)]
