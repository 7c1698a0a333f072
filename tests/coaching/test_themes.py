"""Errors are sorted by what the move and the better line change."""

import pytest

from tests.support.positions import arranged, random_walk
from woodwave.coaching.sight import Sight
from woodwave.coaching.themes import Theme, theme_of, themes_of
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.rules.sentences import CATALOGUE

WOOD = arranged("wood", f1="AS", t1="9H", t2="KC 8S", t3="TC", t4="QD 2D", w="8C", s="4D 5D")
KLONDIKE = arranged("klondike", t1="<2C> 9H", t2="<3C> TC", t3="KD QS JH", w="9D", s="4D 5D")
SHORT_COLUMNS = arranged("klondike", t1="9H", t2="<3C> TC", t3="<4C> TS", w="9D", s="4D 5D")
SPIDER = arranged("spider", t1="KD 9H", t2="TH", t3="TC")
WAVE = arranged("wave-motion", r1="2C KS", r2="3D 9H", r3="5S 8H", r4="7D 4C", r5="JC", t2="QC")


@pytest.mark.parametrize(
    ("position", "played", "best_line", "theme"),
    [
        (WOOD, "s", "t2-t1", "early-stock"),
        (WOOD, "w-t5", "w-t1", "early-gap"),
        (WOOD, "s", "t1-t3", "missed-gap"),
        (WOOD, "w-t1", "t1-t3", "missed-gap"),
        (WOOD, "w-t1", "s", "buried-card"),
        (WOOD, "t4-f1", "s", "early-foundation"),
        (WOOD, "s", "s", None),
        (WOOD, "s", "", None),
        (KLONDIKE, "w-t2", "t1-t2", "hidden-cards"),
        (KLONDIKE, "w-t2", "s t1-t2", "buried-card"),
        (KLONDIKE, "s", "t3-t4x3 t1-t2", "hidden-cards"),
        (SHORT_COLUMNS, "t1-t2", "s", "early-move"),
        (SHORT_COLUMNS, "t1-t2", "s t1-t2", "early-move"),
        (SHORT_COLUMNS, "t1-t2", "s w-t2", "early-move"),
        (SHORT_COLUMNS, "t1-t2", "w-t2", "buried-card"),
        (SHORT_COLUMNS, "t1-t2", "t1-t3", "buried-card"),
        (SPIDER, "t1-t3", "t1-t2", "out-of-suit"),
        (arranged("canfield", r1="2C 9H", t1="TC", w="9D"), "w-t1", "r1-t1", "waiting-reserve"),
        (arranged("freecell", t1="KD 9H", t2="TC"), "t1-c1", "t1-t2", "early-cell"),
        (WAVE, "r1-t1", "r3-t1", "early-king"),
        (WAVE, "r2-t1", "r3-t1", "loose-run"),
        # The jack was free to move before, so the pile did not buy that.
        (WAVE, "r4-t1", "r3-t1", "deep-dig"),
    ],
)
def test_an_error_gets_its_theme(position, played, best_line, theme):
    line = [parse_move(move) for move in best_line.split()]
    assert theme_of(Sight.of(position, Mode.OFF), parse_move(played), line) == theme


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_a_game_has_a_few_themes_under_any_name_and_its_errors_keep_to_them(game):
    themes = themes_of(game)
    assert 3 <= len(themes) <= 6
    assert themes_of(Game("other", game.description)) == themes
    found = {
        theme_of(Sight.of(position, game.default_mode), moves[0], moves[-1:])
        for position in random_walk(game, 1, game.default_mode, length=15)
        if (moves := position.legal_moves())
    }
    assert set() < found - {None} <= set(themes)


def test_the_catalogue_has_each_themes_words_and_no_others():
    assert sorted(CATALOGUE["themes"].values()) == sorted(
        words for theme in Theme for words in (theme.label, theme.advice)
    )
