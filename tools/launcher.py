"""The body of `run.py`: prepare `.venv`, then hand over to a program in it. Standard library only."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from tools import ROOT
from tools.environment import Environment, SetupError

# Options of `woodwave` itself. Any other leading option is one of `serve`.
GLOBAL_OPTIONS = {"-h", "--help", "--version", "--install-completion", "--show-completion"}
INTERRUPTED = 130


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    environment = Environment(ROOT)
    try:
        environment.prepare(["runtime", "dev"] if testing else ["runtime"])
    except (SetupError, OSError) as error:
        print(f"run.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED

    python = str(environment.python)
    if testing:
        for_pytest = [anchored(argument) for argument in arguments[1:]]
        os.chdir(ROOT)
        return hand_over([python, "-m", "tools.checks", *for_pytest])
    # -P keeps the user's own files, in the current directory, from shadowing modules.
    return hand_over([python, "-P", "-m", "woodwave", *with_command(arguments)])


def with_command(arguments: list[str]) -> list[str]:
    """The arguments for `woodwave`, with `serve` put in where they name no command."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in GLOBAL_OPTIONS):
        return ["serve", *arguments]
    return arguments


def anchored(argument: str) -> str:
    """A pytest argument that means the same from the checkout as from the current directory."""
    file, separator, test = argument.partition("::")
    if file and Path.cwd() != ROOT and os.path.lexists(file):
        return f"{Path(file).resolve()}{separator}{test}"
    return argument


def hand_over(command: list[str]) -> int:
    """Let the command have this process's input, output, signals and exit code."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows has no true exec. Ctrl-C reaches the child too, so wait while it stops in its own way.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
