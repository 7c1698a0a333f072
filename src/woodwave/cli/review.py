"""``woodwave review``."""

import typer

from woodwave.cli.options import AsJson, BuildingMode, MovesFile
from woodwave.cli.played_games import PlayedGame, read_game
from woodwave.cli.replay_links import GameWords, read_replay
from woodwave.cli.reports import review as report
from woodwave.cli.terminal.progress import loading, terminal_bar
from woodwave.coaching.reviews.judging import judge, warm_up
from woodwave.coaching.reviews.turns import Turn, turns_from, turns_of
from woodwave.rules.errors import IllegalMoveError, WoodwaveError


def review(
    what: GameWords = None, *, moves: MovesFile = None, auto: BuildingMode = None, as_json: AsJson = False
) -> None:
    """Tell a game's mistakes from the luck of its cards."""
    if moves is None:
        turns = list(turns_of(read_replay("review", what or [], auto)).values())
    else:
        turns = _listed_turns(read_game("review", what or [], moves, auto))
    if not turns:
        raise WoodwaveError("There is no move to review. List the player's moves, such as: t1-t4 s w-t2.")
    with loading(f"the {turns[0].before.game.title} coach"):
        warm_up(turns)
    with terminal_bar(len(turns)) as show:
        marks = judge(turns, lambda done: show(done, "moves reviewed"))
    typer.echo((report.as_json if as_json else report.in_words)(turns, marks))


def _listed_turns(played: PlayedGame) -> list[Turn]:
    start, mode = played.start, played.mode
    if played.objection:
        building = f" Automatic building is set to {mode}." if start.game.has_modes else ""
        raise IllegalMoveError(played.refusal + building)
    return turns_from(start, played.moves, mode, build_first=True, stock_seen=False)
