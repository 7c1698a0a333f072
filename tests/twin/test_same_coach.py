"""The browser's coach and solver are built from the Python source, and must give Python's answers."""

from random import Random

import pytest

from tests.twin.advising import Asked, in_python, in_webassembly, seeded_game
from woodwave.play.catalogue import catalogue
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service.solver.answers import Question

# The solver's longest searches take seconds, so they are put to only a few games.
SEARCHED_LONG = {"wave-motion", "klondike", "freecell"}


def questions_about(game):
    random = Random(game.slug)
    deal = random.choice(sorted(catalogue(game))[:50])
    for mode in dict.fromkeys([game.default_mode, Mode.OFF] if game.has_modes else [game.default_mode]):
        plays = [*seeded_game(game, deal, mode)]
        for play in plays[:: len(plays) // 4 + 1]:
            yield from (Asked(play, question) for question in (Question.ADVICE, Question.CHANCE))
        play = plays[len(plays) // 3]
        legal = play.now.position.legal_moves()
        yield from (Asked(play, Question.GRADES), Asked(play, None, played=random.choice(legal)))
        yield from (Asked(play, None, (move,)) for move in random.sample(legal, min(len(legal), 2)))
        if mode is game.default_mode:
            yield from (Asked(plays[0], question) for question in (Question.VERDICT, Question.HINT))
        if game.slug in SEARCHED_LONG:
            yield Asked(plays[-1], Question.HINT)
            yield Asked(plays[-1], Question.TURNING_POINT)
        if game.slug in {"wood", *SEARCHED_LONG}:
            yield Asked(plays[0], Question.SOLUTION)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_both_builds_give_the_same_moves_reasons_verdicts_and_chances(game):
    questions = [*questions_about(game)]
    for asked, ours, theirs in zip(questions, in_python(questions), in_webassembly(questions), strict=True):
        if ours.answer.get("chance") is not None:
            ours.answer["chance"] = pytest.approx(ours.answer["chance"], abs=1e-6)
        assert theirs.answer == ours.answer, asked
        assert theirs.bytes < 100e6
