"""``woodwave coach``."""

from typing import Annotated

import typer

from woodwave.cli.options import AsJson, BuildingMode
from woodwave.cli.positions import PositionWords, read_position
from woodwave.cli.reports import advice as report
from woodwave.cli.terminal.progress import loading
from woodwave.coaching import advice as coaching


def coach(
    what: PositionWords = None,
    *,
    auto: BuildingMode = None,
    stock_seen: Annotated[
        bool, typer.Option("--stock-seen", help="A stock that comes round again has been gone through.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Advise on the next move, from only what a player sees."""
    position = read_position("coach", what or [])
    mode = position.game.mode(auto)
    with loading(f"the {position.game.title} coach"):
        advice = coaching.coach(position, mode, stock_seen=stock_seen)
        text = (report.as_json if as_json else report.in_words)(position, mode, advice)
    typer.echo(text)
