"""`run.py test`: run every check, even after a failure, and sum up. Arguments go to pytest.

With `--quick`, run only what is fast: no types, no browser, no compiling and no PostgreSQL.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from tools import ROOT, chromium, engines, node, pgbouncer, postgres
from tools.webassembly import LINKER

# Each worker may run a browser and two servers, so more of them gain little.
MOST_WORKERS = 4

QUICK = "--quick"
QUICK_TESTS = ["tests/rules", "tests/play", "tests/storage", "tests/web/api", "tests/web/rendering"]
# Tests that ask the solver may wait for its compiler.
NOT_QUICK = "postgres or solver or hint or malformed or replays or deleting"
STYLES = "src/woodwave/web/static/**/*.css"
# The configurations of the checkers, the browser's code and its unit tests.
FORMATTED = ["*.js", "tools/*.js", "src/woodwave/web/static/**/*.{js,css}", "tests/**/*.js"]


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "FAILED"
    SKIPPED = "SKIPPED"


class Result(NamedTuple):
    name: str
    status: Status
    note: str


def main(arguments: Sequence[str]) -> int:
    # The tests start Python a hundred times. Without cached bytecode, each start compiles every dependency.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    pytest_arguments = [argument for argument in arguments if argument != QUICK]
    check = quick_checks if QUICK in arguments else all_checks
    return sum_up(check(pytest_arguments), in_ci=is_ci())


def is_ci() -> bool:
    return os.environ.get("CI", "").lower() in {"1", "true"}


def all_checks(pytest_arguments: Sequence[str]) -> list[Result]:
    with ThreadPoolExecutor(2) as pool:
        fetching, building = pool.submit(fetch_programs), pool.submit(_to_the_end, webassembly())
        results = side_by_side(solvers(), python_checks(), browser_code_checks())
        fetching.result()
        return [*results, *tests(pytest_arguments), *building.result()]


def quick_checks(pytest_arguments: Sequence[str]) -> list[Result]:
    results = side_by_side(python_checks(types=False), browser_code_checks(types=False))
    return [*results, *tests([*QUICK_TESTS, "-k", f"not ({NOT_QUICK})", *pytest_arguments])]


def side_by_side(*lanes: Iterator[Result]) -> list[Result]:
    """Run the lanes at once, since most checks use one core."""
    with ThreadPoolExecutor(len(lanes)) as pool:
        return [result for lane in pool.map(_to_the_end, lanes) for result in lane]


def _to_the_end(lane: Iterator[Result]) -> list[Result]:
    return list(lane)


def python_checks(*, types: bool = True) -> Iterator[Result]:
    yield run("ruff check", [script("ruff"), "check"])
    yield run("ruff format", [script("ruff"), "format", "--check"])
    if types:
        yield run("mypy", [script("mypy")])
    yield run("import-linter", [script("lint-imports"), "--no-cache", "--no-logo"])


def browser_code_checks(*, types: bool = True) -> Iterator[Result]:
    # Named one by one, since no way to name a folder works in every release of Node.
    unit_tests = sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("tests/static/**/*.test.js"))
    commands = {
        "eslint": node.command("eslint/bin/eslint.js", "--max-warnings=0"),
        "stylelint": node.command("stylelint/bin/stylelint.mjs", STYLES),
        "prettier": node.command("prettier/bin/prettier.cjs", "--check", *FORMATTED),
        "node --test": ["node", "--test", "--test-reporter=spec", *unit_tests],
    }
    if types:
        commands["tsc"] = node.command("typescript/bin/tsc")
    obstacle = node.prepare()
    for name, command in commands.items():
        yield Result(name, Status.SKIPPED, obstacle) if obstacle else run(name, command)


def solvers() -> Iterator[Result]:
    yield run("compile solvers", [sys.executable, "-m", "tools.compile_solvers"])


def webassembly() -> Iterator[Result]:
    """No other check waits for it, so it takes only the time in which the tests leave a core idle."""
    if shutil.which(LINKER):
        yield run("webassembly", ["nice", "-n19", sys.executable, "-m", "tools.webassembly", "--check"])
    else:
        yield Result("webassembly", Status.SKIPPED, f"{LINKER} is missing: install Debian's lld-19")


def fetch_programs() -> None:
    chromium.fetch_if_missing()
    postgres.fetch_if_missing()
    pgbouncer.fetch_if_missing()
    # Two more browsers are too much to put on somebody's own machine unasked.
    if is_ci():
        engines.fetch_if_missing()


def tests(arguments: Sequence[str]) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.xml")
        # One more than the cores, since a test spends much of its time waiting for a browser or a server.
        workers = [f"--numprocesses={min(MOST_WORKERS, (os.cpu_count() or 1) + 1)}", "--dist=worksteal"]
        yield run("pytest", [script("pytest"), *workers, f"--junitxml={report}", *arguments], alone=True)
        if report.exists():
            yield from skipped_tests(report)
        else:
            yield Result("skipped tests", Status.SKIPPED, "not counted: pytest's report went elsewhere")


def skipped_tests(report: Path) -> list[Result]:
    """One result for each reason why pytest, in this JUnit report, skipped tests."""
    reasons = Counter(
        skip.get("message", "").partition("\n")[0]
        for skip in ElementTree.parse(report).iter("skipped")
        if skip.get("type") != "pytest.xfail"
    )
    return [
        Result("1 test" if count == 1 else f"{count} tests", Status.SKIPPED, reason)
        for reason, count in reasons.items()
    ]


def script(name: str) -> str:
    return str(Path(sysconfig.get_path("scripts"), name))


def run(name: str, command: Sequence[str], *, alone: bool = False) -> Result:
    """A check that runs beside others prints all at once, when it ends."""
    heading, started = f"\n== {name}\n", time.monotonic()
    if alone:
        print(heading, end="", flush=True)
    output = None if alone else subprocess.PIPE
    finished = subprocess.run(command, cwd=ROOT, stdout=output, stderr=subprocess.STDOUT, check=False)
    if not alone:
        print(heading + finished.stdout.decode(errors="replace"), end="", flush=True)
    status = Status.PASSED if finished.returncode == 0 else Status.FAILED
    return Result(name, status, f"{time.monotonic() - started:.0f} s")


def sum_up(results: Sequence[Result], *, in_ci: bool) -> int:
    """Print the closing summary, and return the exit code."""
    print("\n== summary")
    for result in results:
        print(f"{result.status:<8} {result.name:<16} {result.note}")
    statuses = {result.status for result in results}
    if in_ci and Status.SKIPPED in statuses:
        print("In CI, a skipped check is a failure.")
        return 1
    return 1 if Status.FAILED in statuses else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
