import subprocess
import sys

import pytest

from tools import ROOT
from tools.launcher import anchored, with_command


def python(code, **options):
    return subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=False, **options
    )


@pytest.mark.parametrize(
    ("typed", "run"),
    [
        ("", "serve"),
        ("--port 9000 --no-browser", "serve --port 9000 --no-browser"),
        ("serve --port 9000", "serve --port 9000"),
        ("deal wood 617", "deal wood 617"),
        ("--help", "--help"),
    ],
)
def test_the_default_command_is_serve(typed, run):
    assert with_command(typed.split()) == run.split()


def test_pytest_paths_are_read_from_the_current_directory(monkeypatch):
    monkeypatch.chdir(ROOT / "tests")
    assert anchored("conftest.py::test_one") == f"{ROOT / 'tests' / 'conftest.py'}::test_one"
    assert [anchored(argument) for argument in ("-k", "undo", "")] == ["-k", "undo", ""]


def test_input_output_and_exit_code_pass_through(tmp_path):
    child = tmp_path / "child.py"
    child.write_text("print(input().upper()); raise SystemExit(2)")
    finished = python(
        f"from tools.launcher import hand_over; raise SystemExit(hand_over({[sys.executable, str(child)]}))",
        input="wood\n",
    )
    assert (finished.returncode, finished.stdout) == (2, "WOOD\n")


def test_an_old_python_gets_one_clear_line():
    finished = python(
        "import runpy, sys; sys.version_info = (3, 10, 4); sys.version = '3.10.4 (main)'\n"
        "runpy.run_path('run.py', run_name='__main__')"
    )
    assert finished.returncode == 1
    assert finished.stderr == "woodwave needs Python 3.11 or newer, and this is Python 3.10.4.\n"
