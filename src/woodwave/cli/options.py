"""Arguments and options that several commands take."""

from typing import Annotated

import typer

from woodwave.rules.games import GAME_NAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAME_NAMES)}.")]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="WOODWAVE_DATABASE",
        help="sqlite:///FILE. The default is a file in your data folder.",
    ),
]
