"""``woodwave deal``."""

from typing import Annotated

import typer

from woodwave.cli.game_names import game_named
from woodwave.cli.options import GameName
from woodwave.rules import games
from woodwave.rules.shuffle import LAST_DEAL


def deal(
    game: GameName, number: Annotated[str, typer.Argument(metavar="NUMBER", help=f"From 1 to {LAST_DEAL:,}.")]
) -> None:
    """Print a numbered deal as layout text."""
    typer.echo(games.deal(game_named(game), number))
