import subprocess
import sys
from contextlib import closing
from functools import partial
from operator import methodcaller

import pytest

from woodwave.service.errors import QuestionDroppedError, SolverBusyError
from woodwave.service.solver_process import SolverFailedError
from woodwave.service.solver_queue import SolverQueue

# A job is called with its cancel event. These need nothing that a child process could not import.
UNTIL_CANCELLED = methodcaller("wait")
AT_ONCE = methodcaller("is_set")
FAILING = partial(divmod, 1)
PATIENCE = 60


@pytest.fixture
def queue():
    with closing(SolverQueue(processes=1, most_waiting=2)) as made:
        yield made


def test_a_players_new_question_stops_their_last_one(queue):
    first = queue.submit("ann", "game", UNTIL_CANCELLED)
    second = queue.submit("ann", "game", AT_ONCE)
    assert isinstance(first.outcome.exception(0), QuestionDroppedError)
    assert second.outcome.result(PATIENCE) is False


def test_a_change_of_position_drops_only_the_question_about_that_game(queue):
    running = queue.submit("ann", "game", UNTIL_CANCELLED)
    waiting = queue.submit("bob", "game", AT_ONCE)
    queue.drop_for("ann", "another game")
    assert not running.outcome.done()
    queue.drop_for("ann", "game")
    assert waiting.outcome.result(PATIENCE) is False


def test_a_full_queue_refuses_at_once_and_a_dropped_job_frees_its_place(queue):
    for player in ("ann", "bob", "cat"):
        queue.submit(player, "game", UNTIL_CANCELLED)
    with pytest.raises(SolverBusyError):
        queue.submit("dan", "game", AT_ONCE)
    queue.drop_for("bob")
    assert not queue.submit("dan", "game", AT_ONCE).outcome.done()


def test_the_queue_outlives_a_failing_job_and_a_dead_process(queue):
    with pytest.raises(SolverFailedError, match="TypeError"):
        queue.submit("ann", "game", FAILING).outcome.result(PATIENCE)
    doomed = queue.submit("ann", "game", UNTIL_CANCELLED)
    doomed.process.kill()
    with pytest.raises(SolverFailedError, match="ended"):
        doomed.outcome.result(PATIENCE)
    assert queue.submit("ann", "game", AT_ONCE).outcome.result(PATIENCE) is False


def test_a_search_ends_with_its_server():
    script = """
import operator, os
from woodwave.service.solver_process import SolverProcess
process = SolverProcess()
process.begin(operator.methodcaller("is_set"))
print(process.outcome(), flush=True)
process.begin(operator.methodcaller("wait"))
os._exit(0)
"""
    # The child shares the pipe for standard error, so this returns only once it has gone too.
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=PATIENCE, check=True)
    assert run.stdout.strip() == b"False"


def test_a_hung_process_is_ended():
    with closing(SolverQueue(patience=0)) as queue, pytest.raises(SolverFailedError, match="ended"):
        queue.submit("ann", "game", UNTIL_CANCELLED).outcome.result(PATIENCE)
