import json
import os
import signal
import subprocess
import sys
import time

import pytest

SURVEY = ("survey", "wave-motion", "--jobs", 1, "--json")


def counts(run):
    return {name: json.loads(run.out)[name] for name in ("deals", "winnable", "lost", "unknown")}


def test_a_survey_resumes_wherever_it_was_cut_with_each_deal_once(woodwave_command, tmp_path):
    path = tmp_path / "rows.csv"
    whole = woodwave_command(*SURVEY, "--deals", "1-60", "--output", path)
    rows = path.read_bytes()
    for length in (0, 7, *range(300, 340, 3), len(rows) - 1, len(rows)):
        path.write_bytes(rows[:length])
        assert counts(woodwave_command(*SURVEY, "--deals", "1-60", "--output", path)) == counts(whole)
        assert path.read_bytes() == rows


def test_a_file_grows_with_its_survey_and_belongs_to_one_game(woodwave_command, tmp_path):
    path = tmp_path / "rows.csv"
    woodwave_command(*SURVEY, "--deals", "5-9", "--output", path)
    assert counts(woodwave_command(*SURVEY, "--deals", "1-7", "--output", path))["deals"] == 7
    assert sorted(int(line.split(",")[2]) for line in path.read_text().splitlines()[1:]) == list(range(1, 10))
    assert "line 2" in woodwave_command("survey", "flow", "--deals", "1", "--output", path).err


# Dask leaves a few sockets to the garbage collector, which pytest would blame on whichever test runs next.
CLUSTER = """
import sys
from distributed import LocalCluster
if __name__ == "__main__":
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        print(cluster.scheduler_address, cluster.workers[0].pid, flush=True)
        sys.stdin.read()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
def test_a_cluster_gives_the_same_rows_even_when_a_worker_dies(woodwave_command, tmp_path):
    local, remote, script = tmp_path / "local.csv", tmp_path / "remote.csv", tmp_path / "cluster.py"
    script.write_text(CLUSTER)
    # Workers are sent the rules, and never read this file.
    (game := tmp_path / "mine.toml").write_text('title = "Mine"\nextends = "wave-motion"')
    woodwave_command("survey", game, "--jobs", 1, "--deals", "1-8000", "--seconds", 60, "--output", local)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, script], **pipes) as cluster:
        scheduler, worker = cluster.stdout.readline().split()
        flags = ["--deals=1-8000", "--seconds=60", f"--scheduler={scheduler}", f"--output={remote}"]
        with subprocess.Popen([sys.executable, "-m", "woodwave", "survey", game, *flags]) as survey:
            while survey.poll() is None and not (remote.exists() and remote.stat().st_size > 100):
                time.sleep(0.01)
            os.kill(int(worker), signal.SIGKILL)
            assert remote.stat().st_size < local.stat().st_size
        assert survey.returncode == 0
    assert remote.read_bytes() == local.read_bytes()
