"""Solves one position: runs the game's search, and believes a win only once the rules have replayed it."""

import time
from functools import cache
from typing import TYPE_CHECKING

from woodwave.rules.automatic import build
from woodwave.rules.errors import IllegalMoveError, WoodwaveError
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.position import Position
from woodwave.solving.budget import NODES_USED, Budget, Cancel, check_seconds
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for
from woodwave.solving.verdicts import Result, Verdict

# Compiled code loads Numba, which importing the library must not. So the functions here import it.
if TYPE_CHECKING:
    from woodwave.solving.kernel.units import Unit
    from woodwave.solving.search import Search

DEFAULT_SECONDS = 2.0


class SolverFaultError(RuntimeError):
    """A search claimed a win that the rules do not bear out. This is a bug, and never a verdict."""


def solve(
    position: Position,
    seconds: float = DEFAULT_SECONDS,
    auto: str | None = None,
    *,
    build_first: bool = True,
    cancel: Cancel | None = None,
    shorten: bool = False,
) -> Result:
    """Whether the position can be won in that building mode, by a player who sees every card.

    Automatic moves that are due come first. Straight after a take-back none are: say ``build_first=False``.
    With ``shorten``, the time that is left after a win goes on making its line shorter.
    """
    if not isinstance(position, Position):
        raise WoodwaveError(f"solve takes a position from deal or parse, not {type(position).__name__}.")
    budget = Budget(check_seconds(seconds), cancel=cancel)
    mode = position.game.mode(auto)
    (shortener_for if shorten else finder_for)(position.game)
    started = time.perf_counter()
    start, opening = build(position, mode) if build_first else (position, [])
    verdict, line = find_line(start, mode, budget)
    nodes = budget.nodes_used
    if shorten and verdict is Verdict.WINNABLE:
        rest = Budget(budget.seconds - (time.perf_counter() - started), cancel=cancel)
        shorten_line(line, rest)
        nodes += rest.nodes_used
    moves = [*opening, *line.moves()] if verdict is Verdict.WINNABLE else []
    return Result(verdict, moves, nodes, time.perf_counter() - started)


def find_line(start: Position, mode: Mode, budget: Budget) -> tuple[Verdict, Line]:
    """The verdict on a position in which it is the player's turn, and if it is winnable, a tidy line."""
    line = Line(start, mode)
    if start.won:
        return Verdict.WINNABLE, line
    search = finder_for(start.game)
    from woodwave.solving.finding import find_tidy_line

    return _run(find_tidy_line, search, line, budget)


def shorten_line(line: Line, budget: Budget) -> None:
    """Never makes a winning line longer. It ends early if it has tried all that it knows."""
    search = shortener_for(line.start.game)
    from woodwave.solving.shortening import shorten

    _, shorter = _run(shorten, search, line, budget)
    line.turns, line.position = shorter.turns, shorter.position


def believed(start: Position, mode: Mode, outcome: int, moves: list[int]) -> tuple[Verdict, Line]:
    """What a unit answered about a position. A win counts only once the rules have replayed it."""
    from woodwave.engine.encoding import move_of
    from woodwave.solving.finding import FALSE_WIN
    from woodwave.solving.kernel.budget import VERDICTS, WON

    if outcome == FALSE_WIN:
        raise SolverFaultError(f"A search claimed a false win under {mode} from:\n{start}")
    line = Line(start, mode)
    try:
        for move in moves:
            line.play(move_of(start.game, move))
    except IllegalMoveError as error:
        raise SolverFaultError(f"The rules refuse a move under {mode} ({error}) from:\n{start}") from error
    if outcome == WON and not line.position.won:
        raise SolverFaultError(f"The line under {mode} stops short of a win from:\n{start}")
    return VERDICTS[outcome], line


def _run(unit: "Unit", search: "Search", line: Line, budget: Budget) -> tuple[Verdict, Line]:
    job = search.new_job(line, budget)
    budget.watch(lambda: unit(job))
    budget.spend(int(job["meter"][NODES_USED]) - budget.nodes_used)
    return believed(line.start, line.mode, int(job["outcome"]), job["moves"][: job["length"]].tolist())


@cache
def finder_for(game: Game) -> "Search":
    """The game's search, with all that ``find_line`` needs compiled, so that no time limit pays for that."""
    search = search_for(game)
    from woodwave.solving.finding import find_tidy_line

    find_tidy_line.load()
    return search


@cache
def shortener_for(game: Game) -> "Search":
    """The same for ``shorten_line``. A plain solve does not wait for that."""
    search = finder_for(game)
    from woodwave.solving.shortening import shorten

    shorten.load()
    return search
