"""The position that a command is given: a numbered deal, or a layout in a file or on standard input."""

import os
import re
from typing import Annotated

import typer

from woodwave.cli.files.layout_file import read_layout
from woodwave.cli.game_names import game_named, is_description_file
from woodwave.rules.errors import WoodwaveError, quoted
from woodwave.rules.games import deal, find_game, is_game_name
from woodwave.rules.layout_text import parse
from woodwave.rules.position import Position
from woodwave.rules.shuffle import DEAL_PREFIX

POSITION_USAGE = "GAME NUMBER | [GAME] FILE | [GAME] -"
_NUMBER = re.compile(rf"(?:{DEAL_PREFIX}|[+-])?[0-9][0-9,.]*")
_OPTION = re.compile(r"--?[A-Za-z].*")

PositionWords = Annotated[
    list[str] | None,
    typer.Argument(
        metavar=POSITION_USAGE,
        help="A numbered deal, or a layout in a file or on standard input. GAME is a name or FILE.toml.",
    ),
]


def read_position(command: str, words: list[str]) -> Position:
    """The position that the words name. The command's name is for the examples in errors."""
    for word in words:
        if _OPTION.fullmatch(word):
            raise WoodwaveError(f"No such option: {quoted(word)}.")
    match words:
        # A file that is called ms617 stays a file.
        case [game, number] if _NUMBER.fullmatch(number) and not (
            number[0].isalpha() and os.path.lexists(number)
        ):
            return deal(game_named(game), number)
        case [game, source]:
            rules = game_named(game)
            return parse(read_layout(source), rules)
        case [game] if is_description_file(game) or (is_game_name(game) and not os.path.lexists(game)):
            name = game if is_description_file(game) else find_game(game)
            raise WoodwaveError(f"Give a deal number or a layout file too: woodwave {command} {name} 617.")
        case [number] if _NUMBER.fullmatch(number) and not os.path.lexists(number):
            raise WoodwaveError(f"Name the game before the deal number: woodwave {command} GAME {number}.")
        case [source]:
            return parse(read_layout(source))
    raise WoodwaveError(f"{command} takes {POSITION_USAGE}, but was given {len(words)} arguments.")
