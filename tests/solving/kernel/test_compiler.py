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
RUN_AS_A_COMMAND = """
from woodwave.cli.terminal.progress import loading
from woodwave.solving.searches.trial import suit_length
with loading("the trial"):
    print(suit_length())
"""
NO_CACHE = "Compiled code cannot be saved for the next start. Set NUMBA_CACHE_DIR to a writable folder."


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

    def start(self, program=RUN):
        finished = subprocess.run(
            [sys.executable, "-c", program], env=self.variables, capture_output=True, text=True, check=False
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
    assert install.start().splitlines() == ["13 compiled", NO_CACHE]


def spoil_the_middle(data):
    middle = len(data) // 2
    return data[:middle] + bytes(byte ^ 0xFF for byte in data[middle : middle + 40]) + data[middle + 40 :]


def test_a_damaged_cache_is_compiled_again_and_mended(tmp_path):
    install = Install(tmp_path)
    install.start()
    for pattern, damage in [
        ("*.nbi", lambda data: b""),
        ("*.nbc", lambda data: data[:100]),
        ("*.nbc", spoil_the_middle),
    ]:
        [file] = tmp_path.rglob(pattern)
        file.write_bytes(damage(file.read_bytes()))
        assert install.start() == "13 compiled"
    assert install.start() == "13 loaded"


def test_a_cache_that_cannot_be_saved_costs_only_time(tmp_path):
    install = Install(tmp_path)
    install.start()
    [file] = tmp_path.rglob("*.nbc")
    file.unlink()
    file.mkdir()
    assert install.start().splitlines() == ["13 compiled", NO_CACHE]


def test_a_command_says_that_it_is_compiling_only_when_it_is(tmp_path):
    install = Install(tmp_path)
    assert (
        install.start(RUN_AS_A_COMMAND)
        == "13\nCompiling the trial. This happens once, and can take a minute."
    )
    assert install.start(RUN_AS_A_COMMAND) == "13"
