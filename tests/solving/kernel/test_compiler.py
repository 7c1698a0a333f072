"""Numba's disk cache must not outlive the sources that were compiled into it, wherever it lies."""

import os
import shutil
import subprocess
import sys

import pytest

from tools import ROOT

SEARCH = """
from woodwave.rules.cards import SUIT_LENGTH
from woodwave.solving.kernel.compiler import compiled

@compiled
def suit_length():
    return SUIT_LENGTH
"""
RUN = """
from woodwave.solving.searches.trial import suit_length
print(suit_length(), "loaded" if suit_length.stats.cache_hits else "compiled")
"""


class Install:
    """A copy of the package with one more search, and a home folder of its own."""

    def __init__(self, folder):
        self.home, self.chosen = folder / "home", folder / "chosen"
        ignore = shutil.ignore_patterns("__pycache__", "web")
        self.package = shutil.copytree(ROOT / "src/woodwave", folder / "woodwave", ignore=ignore)
        (self.package / "solving/searches/trial").mkdir()
        (self.package / "solving/searches/trial/__init__.py").write_text(SEARCH)
        homes = ("HOME", "XDG_CACHE_HOME")
        self.variables = os.environ | dict.fromkeys(homes, str(self.home)) | {"PYTHONPATH": str(folder)}
        self.variables.pop("NUMBA_CACHE_DIR", None)

    def make_read_only(self):
        """A file in each cache folder's place stops root too, as permissions would not."""
        for source in self.package.rglob("__init__.py"):
            (source.parent / "__pycache__").touch()

    def upgrade_the_rules(self):
        with (self.package / "rules/cards.py").open("a") as cards:
            cards.write("\nSUIT_LENGTH = 14\n")

    def start(self):
        finished = subprocess.run(
            [sys.executable, "-c", RUN], env=self.variables, capture_output=True, text=True, check=False
        )
        return (finished.stdout + finished.stderr).strip()


@pytest.mark.parametrize(
    "place", ["beside the package", "chosen", "home", "home, as the choice is no folder"]
)
def test_a_second_start_loads_and_an_upgrade_compiles(place, tmp_path):
    install = Install(tmp_path)
    if place != "beside the package":
        install.make_read_only()
    if place == "home, as the choice is no folder":
        install.chosen.touch()
    if "cho" in place:
        install.variables["NUMBA_CACHE_DIR"] = str(install.chosen)

    assert [install.start(), install.start()] == ["13 compiled", "13 loaded"]
    expected = {"beside the package": install.package, "chosen": install.chosen}.get(place, install.home)
    assert all(index.is_relative_to(expected) for index in tmp_path.rglob("*.nbi"))
    install.upgrade_the_rules()
    assert install.start() == "14 compiled"


def test_with_nowhere_to_write_it_runs_and_says_what_to_do(tmp_path):
    install = Install(tmp_path)
    install.make_read_only()
    install.home.touch()
    answer, warning = install.start().splitlines()
    assert answer == "13 compiled"
    assert "Set NUMBA_CACHE_DIR" in warning
