"""Solves one position: runs the game's search, and believes a win only once the rules have replayed it."""

import time

from woodwave.rules.automatic import build
from woodwave.rules.errors import IllegalMoveError, WoodwaveError
from woodwave.rules.modes import Mode
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget, Cancel, check_seconds
from woodwave.solving.detours import cut_detours
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for, shortener_for
from woodwave.solving.shortening import shorten_line
from woodwave.solving.verdicts import Result, Verdict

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
    (shortener_for if shorten else search_for)(position.game)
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
    search = search_for(start.game)
    try:
        verdict = budget.watch(lambda: search.run(line, budget))
    except IllegalMoveError as error:
        raise SolverFaultError(f"The rules refuse a move under {mode} ({error}) from:\n{start}") from error
    if verdict is not Verdict.WINNABLE:
        return verdict, Line(start, mode)
    if not line.position.won:
        raise SolverFaultError(f"The line under {mode} stops short of a win from:\n{start}")
    cut_detours(line)
    return verdict, line
