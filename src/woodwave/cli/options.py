"""Arguments and options that several commands take."""

from typing import Annotated

import typer

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A name from 'woodwave games', or a description in FILE.toml.")
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="WOODWAVE_DATABASE",
        help="sqlite:///FILE or postgresql://…. The default is a file in your data folder.",
    ),
]
BuildingMode = Annotated[
    str | None,
    typer.Option("--auto", metavar="MODE", help="always, safe or off. The default is the game's own."),
]
MovesFile = Annotated[
    str | None,
    typer.Option("--moves", metavar="FILE|-", help="The moves, in a file or on standard input."),
]
Seconds = Annotated[float, typer.Option("--seconds", metavar="S", help="The time limit for a deal.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
