"""``woodwave solve``."""

from typing import Annotated

import typer

from woodwave.cli.options import AsJson, BuildingMode, Seconds
from woodwave.cli.positions import PositionWords, read_position
from woodwave.cli.reports import solution
from woodwave.cli.terminal.progress import load_search
from woodwave.rules.standard_notation import check_has_standard_notation
from woodwave.solving import solver
from woodwave.solving.budget import check_seconds


def solve(
    what: PositionWords = None,
    *,
    auto: BuildingMode = None,
    seconds: Seconds = solver.DEFAULT_SECONDS,
    shorten: Annotated[bool, typer.Option("--shorten", help="Spend the time on a shorter line.")] = False,
    standard: Annotated[bool, typer.Option("--standard", help="Write FreeCell moves like 3a 83 4h.")] = False,
    as_json: AsJson = False,
) -> None:
    """Say whether a deal or a layout can be won, and how."""
    check_seconds(seconds)
    position = read_position("solve", what or [])
    if standard:
        check_has_standard_notation(position.game)
    mode = position.game.mode(auto)
    load_search(position.game, shorten=shorten)
    result = solver.solve(position, seconds, mode, shorten=shorten)
    typer.echo(
        (solution.as_json if as_json else solution.in_words)(position, mode, result, standard=standard)
    )
