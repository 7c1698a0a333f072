"""The peak memory of a survey that streams to a file: 100,000 deals, then resumed up to a million."""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import Figure, report

GAME = "wave-motion"
MOST_GROWTH = 1.1


def peak_megabytes(deals: int, output: Path) -> float:
    command = [
        sys.executable,
        "-m",
        "woodwave",
        "survey",
        GAME,
        f"--deals=1-{deals}",
        "--jobs=1",
        f"--output={output}",
    ]
    _, status, usage = os.wait4(os.posix_spawn(sys.executable, command, os.environ), 0)
    if status:
        sys.exit(f"The survey of {deals:,} deals failed.")
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        # The first run may have to compile, which takes more memory than any survey.
        _, small, large = (peak_megabytes(deals, Path(folder, "rows.csv")) for deals in (1, 10**5, 10**6))
    return report(
        [
            Figure(GAME, "100,000 deals", small, "MB"),
            Figure(GAME, "a million deals", large, "MB"),
            Figure(GAME, "growth", large / small, "×", MOST_GROWTH),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
