"""``woodwave review``."""

import typer

from woodwave.cli.options import AsJson, BuildingMode, MovesFile
from woodwave.cli.played_games import read_game
from woodwave.cli.positions import PositionWords
from woodwave.cli.reports import review as report
from woodwave.cli.terminal.progress import loading, terminal_bar
from woodwave.coaching.reviews.judging import judge, warm_up
from woodwave.coaching.reviews.turns import turns_from
from woodwave.rules.errors import IllegalMoveError, WoodwaveError


def review(
    what: PositionWords = None, *, moves: MovesFile, auto: BuildingMode = None, as_json: AsJson = False
) -> None:
    """Tell a game's mistakes from the luck of its cards."""
    played = read_game("review", what or [], moves, auto)
    start, mode = played.start, played.mode
    if played.objection:
        building = f" Automatic building is set to {mode}." if start.game.has_modes else ""
        raise IllegalMoveError(played.refusal + building)
    if not played.moves:
        raise WoodwaveError("There is no move to review. List the player's moves, such as: t1-t4 s w-t2.")
    turns = turns_from(start, played.moves, mode, build_first=True, stock_seen=False)
    with loading(f"the {start.game.title} coach"):
        warm_up(turns)
    with terminal_bar(len(turns)) as show:
        marks = judge(turns, lambda done: show(done, "moves reviewed"))
    typer.echo((report.as_json if as_json else report.in_words)(turns, marks))
