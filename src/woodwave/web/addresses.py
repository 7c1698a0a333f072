"""What the page routes share in reading and writing addresses."""

from woodwave.rules.errors import UnknownGameError
from woodwave.rules.game import Game
from woodwave.rules.games import find_game
from woodwave.web.errors import RefusedError

READ = ["GET", "HEAD"]


def game_at(name: str) -> Game:
    """The game that part of an address names."""
    try:
        return find_game(name)
    except UnknownGameError:
        raise RefusedError(404, "not-found", "There is no game or page at this address.") from None
