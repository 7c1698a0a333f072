"""``woodwave games``."""

from typing import Annotated

import typer

from woodwave.cli.game_names import game_named
from woodwave.rules.description_files import to_toml
from woodwave.rules.games import GAMES


def games(
    game: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="A game's name, or a description in FILE.toml.")
    ] = None,
) -> None:
    """List the games, or print one's whole description, to start a game of your own from."""
    if game is not None:
        typer.echo(to_toml(game_named(game).description))
        return
    width = max(map(len, GAMES))
    typer.echo("\n".join(f"{name:<{width}}  {each.title}" for name, each in GAMES.items()))
