"""The built-in games, read from their descriptions in ``woodwave/games/``."""

import re
import tomllib
import unicodedata
from pathlib import Path

from woodwave.rules.dealing import arrange
from woodwave.rules.description import Description
from woodwave.rules.description_files import read_description
from woodwave.rules.errors import UnknownGameError, quoted
from woodwave.rules.game import Game, Listing
from woodwave.rules.position import Position
from woodwave.rules.shuffle import check_deal_number, parse_deal_number, shuffled

FOLDER = Path(__file__).parents[1] / "games"
"""It has a folder for each game."""

DESCRIPTIONS: dict[str, Description] = {}
GAMES: dict[str, Game] = {}
for _slug, _listing in tomllib.loads((FOLDER / "index.toml").read_text(encoding="utf-8")).items():
    _file = FOLDER / _slug / f"{_slug}.toml"
    DESCRIPTIONS[_slug] = read_description(_file.read_text(encoding="utf-8"), _file.name, DESCRIPTIONS)
    GAMES[_slug] = Game(_slug, DESCRIPTIONS[_slug], Listing(**_listing))
GAME_NAMES = tuple(GAMES)


def squeezed(name: str) -> str:
    """A game's name, whatever its letter case, spacing and punctuation."""
    return re.sub(r"[\s_,'’-]", "", unicodedata.normalize("NFKC", name).lower().replace("&", "and"))


_BY_NAME = {squeezed(name): game for game in GAMES.values() for name in (game.slug, game.title)}


def is_game_name(name: str) -> bool:
    """Whether ``find_game`` would find it."""
    return squeezed(name) in _BY_NAME


def find_game(name: str | Game) -> Game:
    """The built-in game of that name or title: ``wave-motion``, ``Wave Motion``. A game stands for itself."""
    if game := name if isinstance(name, Game) else _BY_NAME.get(squeezed(str(name))):
        return game
    raise UnknownGameError(f"There is no game {quoted(name)}. The games are {', '.join(GAMES)}.")


def deal(game: str | Game, number: int | str) -> Position:
    """A deal by its number, or a name like ``"ms617"`` or ``"#617"``. No automatic move has been made."""
    rules = find_game(game)
    if isinstance(number, str):
        number = parse_deal_number(number)
    return arrange(rules, shuffled(check_deal_number(number), rules.decks))
