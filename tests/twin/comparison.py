"""Holds the twin against the Python rules: Python writes a transcript, and one Node process checks it."""

import json
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import woodwave
from tests.twin.transcript import Json, Transcript

PACKAGE = Path(woodwave.__file__).parent

_CHECK = Path(__file__).with_name("check.js")


class TwinDiffersError(AssertionError):
    """The twin gave another answer than the Python rules."""


def compare(play: Callable[[Transcript], None], seed: int = 0, package: Path = PACKAGE) -> Transcript:
    """Puts what ``play`` asks to that package's twin. Raises at the first difference."""
    command = ["node", "--no-warnings", str(_CHECK), str(package)]
    written = 0
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as node:

        def write(entry: Json) -> None:
            nonlocal written
            assert node.stdin
            node.stdin.write(json.dumps(entry).encode() + b"\n")
            written += 1

        transcript = Transcript(seed, write)
        # Node stops reading at the first difference.
        with suppress(BrokenPipeError):
            play(transcript)
        report = node.communicate()[0].decode()
    if node.returncode or report.strip() != f"{written} answers agree":
        raise TwinDiffersError(f"With seed {seed}: {report}")
    return transcript
