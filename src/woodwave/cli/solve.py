"""``woodwave solve``."""

import os
import re
from typing import Annotated

import typer

from woodwave.cli.files.layout_file import read_layout
from woodwave.cli.options import AsJson, BuildingMode, Seconds
from woodwave.cli.reports import solution
from woodwave.cli.terminal.progress import load_search
from woodwave.rules.errors import WoodwaveError, quoted
from woodwave.rules.games import deal, find_game, is_game_name
from woodwave.rules.layout import parse
from woodwave.rules.position import Position
from woodwave.rules.shuffle import parse_deal_number
from woodwave.solving import solver
from woodwave.solving.budget import check_seconds

_USAGE = "GAME NUMBER | [GAME] FILE | [GAME] -"
_NUMBER = re.compile(r"[#+-]?[0-9][0-9,.]*")
_OPTION = re.compile(r"--?[A-Za-z].*")


def solve(
    what: Annotated[
        list[str] | None,
        typer.Argument(metavar=_USAGE, help="A numbered deal, or a layout in a file or on standard input."),
    ] = None,
    *,
    auto: BuildingMode = None,
    seconds: Seconds = solver.DEFAULT_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Say whether a deal or a layout can be won, and how."""
    check_seconds(seconds)
    position = _position(what or [])
    mode = position.game.mode(auto)
    load_search(position.game)
    result = solver.solve(position, seconds, mode)
    typer.echo((solution.as_json if as_json else solution.in_words)(position, mode, result))


def _position(words: list[str]) -> Position:
    for word in words:
        if _OPTION.fullmatch(word):
            raise WoodwaveError(f"No such option: {quoted(word)}.")
    match words:
        case [game, number] if _NUMBER.fullmatch(number):
            return deal(game, parse_deal_number(number))
        case [game, source]:
            slug = find_game(game).slug
            return parse(read_layout(source), slug)
        case [game] if is_game_name(game) and not os.path.lexists(game):
            raise WoodwaveError(
                f"Give a deal number or a layout file too: woodwave solve {find_game(game)} 617."
            )
        case [number] if _NUMBER.fullmatch(number) and not os.path.lexists(number):
            raise WoodwaveError(f"Name the game before the deal number: woodwave solve GAME {number}.")
        case [source]:
            return parse(read_layout(source))
    raise WoodwaveError(f"solve takes {_USAGE}, but was given {len(words)} arguments.")
