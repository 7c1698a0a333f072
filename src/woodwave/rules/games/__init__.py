"""The list of games."""

import re

from woodwave.rules.errors import UnknownGameError, quoted
from woodwave.rules.game import Game
from woodwave.rules.games.blondes_and_brunettes import BlondesAndBrunettes
from woodwave.rules.games.canfield import Canfield
from woodwave.rules.games.flow import Flow
from woodwave.rules.games.freecell import FreeCell
from woodwave.rules.games.scorpion import Scorpion
from woodwave.rules.games.wave_motion import WaveMotion
from woodwave.rules.games.wood import Wood
from woodwave.rules.position import Position
from woodwave.rules.shuffle import check_deal_number, parse_deal_number, shuffled

_ALL = (Wood(), WaveMotion(), Flow(), BlondesAndBrunettes(), Canfield(), Scorpion(), FreeCell())
GAMES: dict[str, Game] = {game.slug: game for game in _ALL}
GAME_NAMES = tuple(GAMES)


def _squeezed(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower().replace("&", "and"))


_GAMES_BY_SQUEEZED_NAME = {_squeezed(slug): game for slug, game in GAMES.items()}


def is_game_name(name: str) -> bool:
    """Whether ``find_game`` would find it."""
    return _squeezed(name) in _GAMES_BY_SQUEEZED_NAME


def find_game(name: str) -> Game:
    """The game of that name, whatever its letter case and spacing: ``wave-motion``, ``Wave Motion``."""
    if game := _GAMES_BY_SQUEEZED_NAME.get(_squeezed(str(name))):
        return game
    raise UnknownGameError(f"There is no game {quoted(name)}. The games are {', '.join(GAMES)}.")


def deal(game: str, number: int | str) -> Position:
    """A deal by its number, or a name like ``"ms617"`` or ``"#617"``. No automatic move has been made."""
    rules = find_game(game)
    if isinstance(number, str):
        number = parse_deal_number(number)
    return rules.arrange(shuffled(check_deal_number(number), rules.decks))
