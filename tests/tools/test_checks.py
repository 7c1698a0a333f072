import subprocess
import sys

import pytest

from tools import checks
from tools.checks import Result, Status

SAMPLE_TESTS = """
import pytest

def test_passes(): pass

@pytest.mark.xfail
def test_known_to_fail(): raise ValueError

@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_needs_a_browser(device): pytest.skip("No Chromium")
"""


@pytest.mark.parametrize(
    ("status", "in_ci", "exit_code"),
    [
        (Status.PASSED, True, 0),
        (Status.SKIPPED, False, 0),
        (Status.SKIPPED, True, 1),
        (Status.FAILED, False, 1),
    ],
)
def test_a_skip_is_named_and_fails_only_in_ci(status, in_ci, exit_code, capsys):
    results = [Result("eslint", status, "why"), Result("mypy", Status.PASSED, "")]
    assert checks.sum_up(results, in_ci=in_ci) == exit_code
    assert f"{status} eslint why" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(("code", "status"), [(0, Status.PASSED), (3, Status.FAILED)])
def test_a_check_goes_by_its_exit_code(code, status):
    assert checks.run("check", [sys.executable, "-c", f"raise SystemExit({code})"]).status is status


def test_without_node_its_checks_are_skipped(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    results = list(checks.browser_code_checks())
    assert [result[:2] for result in results] == [
        (name, Status.SKIPPED) for name in ["eslint", "stylelint", "prettier", "node --test", "tsc"]
    ]
    assert all("Node.js" in result.note for result in results)


@pytest.fixture
def commands(monkeypatch):
    """Each step that a run takes, by name, in place of taking it."""
    taken = {}

    def run(name, command, **_):
        taken[name] = command
        return Result(name, Status.PASSED, "")

    monkeypatch.setattr(checks, "run", run)
    monkeypatch.setattr(checks, "fetch_programs", lambda: taken.update(fetch=[]))
    monkeypatch.setattr(checks.node, "prepare", lambda: None)
    monkeypatch.setattr(checks, "LINKER", sys.executable)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    return taken


QUICK_STEPS = {
    "ruff check",
    "ruff format",
    "import-linter",
    "eslint",
    "stylelint",
    "prettier",
    "node --test",
    "pytest",
}


def test_a_full_run_takes_every_step(commands):
    checks.main(["-x"])
    assert set(commands) == {*QUICK_STEPS, "mypy", "tsc", "compile solvers", "webassembly", "fetch"}
    assert commands["pytest"][-1] == "-x"
    assert "tests/rules" not in commands["pytest"]
    assert "taps.test.js" in " ".join(commands["node --test"])


def test_a_quick_run_leaves_out_what_is_slow(commands):
    checks.main(["--quick", "-x"])
    assert set(commands) == QUICK_STEPS
    assert {"tests/rules", f"not ({checks.NOT_QUICK})", "-x"} <= set(commands["pytest"])
    assert "--quick" not in commands["pytest"]


def test_skipped_tests_are_counted_by_reason(tmp_path):
    (tmp_path / "test_sample.py").write_text(SAMPLE_TESTS)
    subprocess.run([sys.executable, "-m", "pytest", "--junitxml=report.xml"], cwd=tmp_path, check=True)
    assert checks.skipped_tests(tmp_path / "report.xml") == [Result("2 tests", Status.SKIPPED, "No Chromium")]
