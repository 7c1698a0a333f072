"""Which games a page offers. A variant is reached through its parent, so that no list grows long."""

from woodwave.rules.game import Game
from woodwave.rules.games import GAMES

MAIN_GAMES = [game for game in GAMES.values() if not game.parent]


def family_of(game: Game) -> list[Game]:
    """A main game and then its variants, given any one of them."""
    head = game.parent or game.slug
    return [each for each in GAMES.values() if head in (each.slug, each.parent)]


def games_around(game: Game | None) -> list[Game]:
    """The main games, with the variants of this one's family beside their parent."""
    family = family_of(game) if game else []
    return [each for main in MAIN_GAMES for each in (family if main in family else [main])]
