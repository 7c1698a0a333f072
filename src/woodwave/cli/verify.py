"""``woodwave verify``."""

import typer

from woodwave.cli.options import AsJson, BuildingMode, MovesFile
from woodwave.cli.played_games import as_played, read_game
from woodwave.cli.replay_links import GameWords, read_replay
from woodwave.cli.reports import verification
from woodwave.rules.errors import WoodwaveError

_NOT_WON = 1


def verify(
    what: GameWords = None, *, moves: MovesFile = None, auto: BuildingMode = None, as_json: AsJson = False
) -> None:
    """Check a solution or a replay: say that it wins, or exit 1 and say where it stops and why."""
    if moves is None:
        played = as_played(read_replay("verify", what or [], auto))
    else:
        played = read_game("verify", what or [], moves, auto)
    if not played.listed and not played.won:
        raise WoodwaveError("There is no move to verify. List the moves, such as: t1-t4 t2-t4.")
    typer.echo((verification.as_json if as_json else verification.in_words)(played))
    if not played.won:
        raise typer.Exit(_NOT_WON)
