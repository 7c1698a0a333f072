"""Fuzzes the parsers with Atheris, one after another: ``python -m fuzz --seconds 600 [TARGET ...]``."""

import argparse
import re
import subprocess
import sys

from fuzz.targets import TARGETS
from tools import ROOT

_FOLDER = ROOT / "build" / "fuzz"
_SECONDS_FOR_AN_INPUT = 20
_LONGEST_INPUT = 16_384


def _fuzz(name: str, seconds: int) -> bool:
    """Whether it found no fault. The inputs that reached new code are kept for the next run."""
    corpus, log = _FOLDER / name, _FOLDER / f"{name}.log"
    corpus.mkdir(parents=True, exist_ok=True)
    for place, sample in enumerate(TARGETS[name].samples()):
        (corpus / f"sample-{place}").write_bytes(sample)
    options = {
        "max_total_time": seconds,
        "timeout": _SECONDS_FOR_AN_INPUT,
        "max_len": _LONGEST_INPUT,
        "artifact_prefix": _FOLDER / f"{name}-",
        "print_final_stats": 1,
    }
    flags = [f"-{option}={value}" for option, value in options.items()]
    with log.open("wb") as output:
        command = [sys.executable, "-m", "fuzz.engine", name, str(corpus), *flags]
        status = subprocess.run(command, cwd=ROOT, stdout=output, stderr=output, check=False).returncode
    count = re.search(rb"number_of_executed_units: (\d+)", log.read_bytes())
    outcome = f"FAILED: see {log.relative_to(ROOT)}" if status else "no fault"
    print(f"{name:<20} {int(count[1]) if count else 0:>10,} inputs  {outcome}", flush=True)
    return not status


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"of {', '.join(TARGETS)}; default: all")
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    given = parser.parse_args()
    if unknown := set(given.targets) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}")
    passed = [_fuzz(name, given.seconds) for name in given.targets or TARGETS]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
