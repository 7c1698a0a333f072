"""What the benchmarks share: a throw-away site, and a table of figures against their targets."""

import os
import platform
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Column, Table

from tests.support.servers import Server


class Figure(NamedTuple):
    game: str
    measure: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    @property
    def target(self) -> str:
        limit = self.at_least if self.at_most is None else self.at_most
        return "" if limit is None else f"{limit:,g} {self.unit}: {'MISSED' if self.missed else 'met'}"


@contextmanager
def scratch_site() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "woodwave.db")) as server:
        yield server


def report(figures: Sequence[Figure]) -> int:
    """Print the figures, and return the exit code: 1 if any misses its target."""
    table = Table("game", "measure", Column("result", justify="right"), "target", box=box.MARKDOWN)
    for figure in figures:
        result = f"{figure.value:,}" if isinstance(figure.value, int) else f"{figure.value:,.2f}"
        table.add_row(figure.game, figure.measure, f"{result} {figure.unit}", figure.target)
    console = Console(width=110, highlight=False)
    console.print(table)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    console.print(f"{machine}, Python {platform.python_version()}")
    return int(any(figure.missed for figure in figures))
