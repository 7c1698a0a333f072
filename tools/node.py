"""Get the checkers of the browser code ready. Only they need Node; the site does not."""

import re
import shutil
import subprocess

from tools import ROOT
from tools.stamps import Stamp

OLDEST = (18, 20)
MODULES = ROOT / "node_modules"


def prepare() -> str | None:
    """Install the locked packages if need be. Returns why they cannot run, or None if they can."""
    npm = shutil.which("npm")
    if npm is None or _version() < OLDEST:
        return f"needs Node.js {OLDEST[0]}.{OLDEST[1]} or newer, with npm"
    stamp = Stamp(MODULES / ".stamp", (ROOT / "package-lock.json").read_bytes())
    if not stamp.fresh:
        if subprocess.call([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=ROOT) != 0:
            return "npm could not install it"
        stamp.write()
    return None


def command(script: str, *arguments: str) -> list[str]:
    return ["node", str(MODULES / script), *arguments]


def _version() -> tuple[int, ...]:
    try:
        printed = subprocess.check_output(["node", "--version"], text=True)
    except (OSError, subprocess.CalledProcessError):
        return ()
    return tuple(int(number) for number in re.findall(r"\d+", printed))
