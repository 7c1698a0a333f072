"""Make `.venv` and keep it in step with the pins. Standard library only.

Progress goes to standard error and nothing reads standard input: both belong to the user's command.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tools.stamps import Stamp

NO_VENV_MODULE = (
    "This Python cannot make a virtual environment. On Debian or Ubuntu, run: sudo apt install python3-venv"
)
PIP_FAILED = (
    "pip could not install {what}; its reasons are above. Check the connection and run this again. "
    "If pip found no matching version, this Python may be too new for the pins: "
    "delete .venv and use the release before it."
)
_PAST_THE_END = 2**30
_SECONDS_BETWEEN_TRIES = 0.5


class SetupError(Exception):
    """Something that the user must put right. The message says what."""


class Installation(NamedTuple):
    what: str
    pip_arguments: list[str]
    stamp: Stamp


class Environment:
    """The `.venv` of the checkout at `root`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def prepare(self, pin_sets: Sequence[str]) -> None:
        """Install the named files of `requirements/` and the checkout, doing only what is still to do."""
        installations = [*map(self._pins, pin_sets), self._checkout()]
        with _one_at_a_time(self.root):
            place = self._stamp("place")
            if self.python.exists() and place.fresh and all(each.stamp.fresh for each in installations):
                return
            # An environment's scripts hold its path, so a moved one is made again. One that the user
            # made has no stamp, and is kept if it works.
            if place.outdated or not self._works():
                self._create()
            place.write()
            for installation in installations:
                if not installation.stamp.fresh:
                    self._install(installation)

    def _pins(self, name: str) -> Installation:
        file = self.root / "requirements" / f"{name}.txt"
        arguments = ["--only-binary", ":all:", "--requirement", str(file)]
        return Installation(f"the {name} dependencies", arguments, self._stamp(name, file.read_bytes()))

    def _checkout(self) -> Installation:
        arguments = ["--no-deps", "--no-build-isolation", "--editable", str(self.root)]
        metadata = (self.root / "pyproject.toml").read_bytes()
        # A system upgrade can swap the Python under an environment. The version makes us look again.
        return Installation("woodwave", arguments, self._stamp("checkout", metadata, sys.version))

    def _stamp(self, name: str, *inputs: str | bytes) -> Stamp:
        return Stamp(self.folder / f"{name}.stamp", str(self.folder), *inputs)

    def _works(self) -> bool:
        probe = (
            "import sys, pip.__main__; sys.exit(sys.version_info < (3, 11) or sys.prefix == sys.base_prefix)"
        )
        try:
            return _run([str(self.python), "-I", "-c", probe], quiet=True)
        except OSError:
            return False

    def _create(self) -> None:
        if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
            raise SetupError(NO_VENV_MODULE)
        import venv

        print(f"Making {self.folder}", file=sys.stderr)
        if self.folder.is_symlink() or self.folder.is_file():
            self.folder.unlink()
        elif self.folder.exists():
            shutil.rmtree(self.folder)
        try:
            venv.create(self.folder, with_pip=True, symlinks=sys.platform != "win32")
        except subprocess.CalledProcessError as error:
            raise SetupError(NO_VENV_MODULE) from error

    def _install(self, installation: Installation) -> None:
        print(f"Installing {installation.what}", file=sys.stderr)
        installation.stamp.remove()
        # Compiling every module ahead would double the wait, and most are never imported.
        pip = [str(self.python), "-I", "-m", "pip", "install", "--quiet", "--no-compile"]
        if not _run([*pip, "--disable-pip-version-check", *installation.pip_arguments]):
            raise SetupError(PIP_FAILED.format(what=installation.what))
        for file in self.folder.rglob("*woodwave.pth"):
            _write_in_ascii(file)
        installation.stamp.write()


def _write_in_ascii(path_file: Path) -> None:
    """It names the checkout in UTF-8, but older Pythons on Windows read it in the code page."""
    lines = path_file.read_text(encoding="utf-8").splitlines()
    lines = [line if line.isascii() else f"import sys; sys.path.append({line!a})" for line in lines]
    path_file.write_text("\n".join(lines), encoding="ascii")


def _run(command: list[str], *, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0


@contextmanager
def _one_at_a_time(folder: Path) -> Iterator[None]:
    """Make a second `run.py` wait, or it would take the first one's work for a half-made environment."""
    if sys.platform == "win32":
        import msvcrt

        # Windows locks no folder, and nobody else can read a locked byte. So it is one past a file's end.
        with (folder / "run.py").open("rb", buffering=0) as file:
            file.seek(_PAST_THE_END)
            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                except PermissionError:
                    time.sleep(_SECONDS_BETWEEN_TRIES)
                    continue
                except OSError:  # Some network file systems have no locks.
                    pass
                break
            yield
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # Some network file systems have no locks.
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)
