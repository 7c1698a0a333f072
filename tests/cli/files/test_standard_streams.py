"""Real processes, since Python's own last flush can fail too. test_any_command_line.py tries each command."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")

FULL = "woodwave: Standard output cannot be written: no space left on device.\n"


def shell(line, **options):
    command = ["sh", "-c", f'woodwave() {{ "$0" -m woodwave "$@"; }}; {line}', sys.executable]
    run = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False, **options)
    return run.returncode, run.stderr


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("woodwave deal wood 1 > /dev/full", (2, FULL)),
        ("export PYTHONIOENCODING=ascii; woodwave --help > /dev/full", (2, FULL)),
        ("woodwave deal wood 1 > /dev/full 2>&1", (2, "")),
        ("woodwave deal wood 1 >&-", (0, "")),
        ("woodwave solve - <&-", (2, "woodwave: Standard input cannot be read: it is closed.\n")),
    ],
)
def test_a_stream_that_is_full_or_closed(line, outcome):
    assert shell(line) == outcome


def test_output_that_is_cut_short_is_no_success(tmp_path):
    line = "export PYTHONUNBUFFERED=1 PYTHONDONTWRITEBYTECODE=1; ulimit -f 1; woodwave survey --help > out"
    status, err = shell(line, cwd=tmp_path)
    assert (status, err) == (2, "woodwave: Standard output cannot be written: file too large.\n")


def test_a_reader_that_has_left_is_no_error_to_report():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert shell("woodwave deal wood 1", stdout=pipe) == (1, "")


@pytest.mark.parametrize("redirection", ["2> /dev/full", "2>&-"])
def test_a_survey_goes_on_without_its_progress(tmp_path, redirection):
    line = f"woodwave survey wave-motion --player beginner --deals 1 --output rows.csv > out {redirection}"
    assert shell(line, cwd=tmp_path) == (0, "")
    assert len((tmp_path / "rows.csv").read_text().splitlines()) == 2
    assert "1 deal" in (tmp_path / "out").read_text()
