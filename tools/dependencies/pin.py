"""Rewrite `requirements/` from `pyproject.toml`, and prove that no supported machine needs a compiler.

Needs uv. Arguments go to `uv pip compile`: `--upgrade`, or `--upgrade-package NAME`.
"""

import itertools
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence

from tools import ROOT

RUNTIME = "requirements/runtime.txt"
DEV = "requirements/dev.txt"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
)


def main(arguments: Sequence[str]) -> int:
    uv = shutil.which("uv", path=sysconfig.get_path("scripts")) or shutil.which("uv")
    if uv is None:
        sys.exit(f"Pinning needs uv: {sys.executable} -m pip install uv")

    def resolves(*options: str) -> bool:
        command = [uv, "pip", "compile", "--quiet", "--only-binary", ":all:", *options]
        return subprocess.call(command, cwd=ROOT, stdout=subprocess.DEVNULL) == 0

    pin = ["--universal", "--python-version", PYTHONS[0], *arguments]
    pin += ["--custom-compile-command", "python -m tools.dependencies.pin"]
    if not (
        resolves(*pin, "pyproject.toml", "--group", "build", "--output-file", RUNTIME)
        and resolves(*pin, "--group", "dev", "--constraints", RUNTIME, "--output-file", DEV)
    ):
        return 1

    unserved = [
        f"Python {python} on {platform}"
        for python, platform in itertools.product(PYTHONS, PLATFORMS)
        if not resolves(RUNTIME, DEV, "--python-version", python, "--python-platform", platform)
    ]
    if unserved:
        print("Wheels are missing for:", *unserved, sep="\n  ")
        return 1
    print("Every pin has wheels for every supported machine.")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
