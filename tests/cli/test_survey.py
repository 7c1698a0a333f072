import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest

import woodwave

SURVEY = ("survey", "wave-motion")


def test_processes_write_the_same_rows_as_one(woodwave_command, tmp_path):
    for jobs in (1, 2):
        run = woodwave_command(
            *SURVEY, "--deals", "1-1000", "--jobs", jobs, "--output", tmp_path / f"{jobs}.csv"
        )
        assert "1,000 of 1,000 deals" in run.err
        assert "With 95% confidence" in run.out
    assert len((tmp_path / "1.csv").read_text().splitlines()) == 1 + 1000
    assert (tmp_path / "1.csv").read_text() == (tmp_path / "2.csv").read_text()


def test_each_named_deal_is_counted_once(woodwave_command, tmp_path):
    path = tmp_path / "deals.csv"
    run = woodwave_command(
        *SURVEY, "--deals", "617, 1-3,2..4", "--jobs", 1, "--replay", "--json", "--output", path
    )
    expected = {n: woodwave.solve(woodwave.deal("wave-motion", n), 60).verdict for n in (1, 2, 3, 4, 617)}
    rows = csv.DictReader(path.read_text().splitlines())
    assert [(int(row["deal"]), row["verdict"]) for row in rows] == list(expected.items())
    summary = json.loads(run.out)
    assert summary["deals"] == 5
    assert all(summary[verdict] == list(expected.values()).count(verdict) for verdict in woodwave.Verdict)


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_undecided_deals_widen_the_interval(woodwave_command, game):
    run = woodwave_command("survey", game, "--deals", "1-5", "--seconds", 0, "--jobs", 1, "--json")
    summary = json.loads(run.out)
    assert (summary["unknown"], summary["interval"]) == (5, [0, 1])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "--deals"),
        ("--deals 0-5", "no deal 0"),
        ("--deals 9-5", "backwards"),
        ("--deals all", "neither a deal nor a range"),
        ("--deals 1-32,000", "not thousands"),
        ("--deals 1 --jobs 0", "--jobs"),
        ("--deals 1 --output kept.csv", "already exists"),
        ("--deals 1 --output nowhere/new.csv", "cannot be written"),
    ],
)
def test_bad_input_exits_2_with_one_line(woodwave_command, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kept.csv").write_text("precious")
    run = woodwave_command(*SURVEY, *arguments.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert (tmp_path / "kept.csv").read_text() == "precious"


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize("how", ["Ctrl+C", "kill"])
def test_no_worker_outlives_a_stopped_survey(tmp_path, how):
    path = tmp_path / "rows.csv"
    command = [
        sys.executable,
        "-m",
        "woodwave",
        *SURVEY,
        "--deals=1-8589934591",
        "--jobs=2",
        f"--output={path}",
    ]
    # A shell starts its background jobs deaf to Ctrl+C, and the survey would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    survey = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)
    signal.signal(signal.SIGINT, before)
    with survey:
        while survey.poll() is None and not (path.exists() and path.stat().st_size):
            time.sleep(0.05)
        if how == "kill":
            survey.kill()
        else:
            os.killpg(survey.pid, signal.SIGINT)
        # The workers share this pipe, so it ends only when they all have.
        _, errors = survey.communicate(timeout=60)
    assert "Traceback" not in errors
    assert survey.returncode == (-signal.SIGKILL if how == "kill" else 130)
