"""The game that a word of the command line names: a built-in one, or a description in a file."""

from woodwave.own_games import load_game
from woodwave.rules.errors import UnknownGameError
from woodwave.rules.game import Game
from woodwave.rules.games import find_game


def is_description_file(word: str) -> bool:
    """By its ending alone, so that a missing file is reported as one."""
    return word.lower().endswith(".toml")


def game_named(word: str) -> Game:
    """Raises ``WoodwaveError`` for an unknown name or a faulty file."""
    if is_description_file(word):
        return load_game(word)
    try:
        return find_game(word)
    except UnknownGameError as error:
        raise UnknownGameError(f"{error} For a game of your own, give its file: my-game.toml.") from None
