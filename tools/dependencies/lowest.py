"""Run the tests on the lowest versions that `pyproject.toml` allows. Arguments go to pytest."""

import re
import subprocess
import sys
import tomllib
import venv
from collections.abc import Sequence

from tools import ROOT

FOLDER = ROOT / ".venv-lowest"
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
# These would pull shared dependencies up. The tests need only import-linter's own library, grimp.
LINTERS = ("import-linter", "mypy", "ruff")
# An old release may use what its own, newer dependencies deprecate.
PYTEST_OPTIONS = ("--numprocesses=auto", "--dist=worksteal", "-W", "ignore::DeprecationWarning")


def lowest(requirement: str) -> str:
    """The requirement with its lower bound as the only version."""
    exact, bounds = re.subn(r"^([^;>]+)>=", r"\1==", requirement)
    if not bounds:
        raise ValueError(f"{requirement} has no lower bound.")
    return exact


def requirements() -> list[str]:
    """The tools of the tests are no promise to users, so they are the newest that fit."""
    project, groups = PROJECT["project"], PROJECT["dependency-groups"]
    extras = [each for extra in project["optional-dependencies"].values() for each in extra]
    promised = [*project["dependencies"], *extras, *PROJECT["build-system"]["requires"]]
    for_tests = [each for each in groups["dev"] if each not in LINTERS]
    return [*map(lowest, promised), *groups["build"], *for_tests, "grimp"]


def main(arguments: Sequence[str]) -> int:
    if not PYTHON.exists():
        venv.create(FOLDER, with_pip=True, symlinks=sys.platform != "win32")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    steps = (
        [*pip, "--only-binary", ":all:", *requirements()],
        [*pip, "--no-deps", "--no-build-isolation", "--editable", "."],
        [str(PYTHON), "-m", "tools.compile_solvers"],
        [str(PYTHON), "-m", "pytest", *PYTEST_OPTIONS, *arguments],
    )
    return 0 if all(subprocess.call(step, cwd=ROOT) == 0 for step in steps) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
