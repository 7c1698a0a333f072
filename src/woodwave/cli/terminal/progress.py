"""Tells the user, on standard error, that something long is under way."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import typer

from woodwave.rules.game import Game
from woodwave.solving.searches import require_numba
from woodwave.solving.solver import finder_for, shortener_for

_LOG_SECONDS = 5.0


def load_search(game: Game, *, shorten: bool = False) -> None:
    """Loads the game's search, and explains a wait."""
    with loading(f"the {game.title} solver"):
        (shortener_for if shorten else finder_for)(game)


def loading(what: str) -> AbstractContextManager[object]:
    """Explains the wait, if the block has to compile."""
    require_numba()
    from woodwave.solving.kernel.compiler import on_compiling

    message = f"Compiling {what}. This happens once, and can take a minute."
    return on_compiling(lambda: typer.echo(message, err=True))


@contextmanager
def progress(total: int) -> Iterator[Callable[[int, str], None]]:
    """A function to call with the deals done and a note. A terminal gets a bar, a log a few lines."""
    if not sys.stderr.isatty():
        yield _logger(total)
        return
    with terminal_bar(total) as show:
        yield show


@contextmanager
def terminal_bar(total: int) -> Iterator[Callable[[int, str], None]]:
    """A function to call with how much is done and a note. Only a terminal is shown anything."""
    if not sys.stderr.isatty():
        yield lambda _done, _note: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "{task.description}")
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, note: bar.update(task, completed=done, description=note)


def _logger(total: int) -> Callable[[int, str], None]:
    last_line = time.monotonic()

    def log(done: int, note: str) -> None:
        nonlocal last_line
        if done == total or time.monotonic() - last_line >= _LOG_SECONDS:
            last_line = time.monotonic()
            typer.echo(f"{done:,} of {total:,} deals: {note}", err=True)

    return log
