import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from operator import methodcaller

import pytest

from woodwave.service.errors import QuestionDroppedError, SolverBusyError
from woodwave.service.player import Player
from woodwave.service.solver_process import SolverFailedError, SolverProcess
from woodwave.service.solver_queue import Priority, SolverQueue

# A job is called with its cancel event. These need nothing that a child process could not import.
UNTIL_CANCELLED = methodcaller("wait")
AT_ONCE = methodcaller("is_set")
FAILING = partial(divmod, 1)
PATIENCE = 60


class Script:
    """A job that runs Python source, which sees its event as `cancel`."""

    def __init__(self, source):
        self.source = source

    def __reduce__(self):
        return eval, (f"lambda cancel: exec({self.source!r}, {{'cancel': cancel}})",)


def ask(queue, name, job):
    return queue.submit(Player(name), job, Priority.QUESTION, "game")


def in_background(queue, name, job):
    return queue.submit(Player(name), job, Priority.BACKGROUND)


@pytest.fixture
def queue():
    with closing(SolverQueue(processes=1, most_waiting=2)) as made:
        yield made


def test_a_players_new_question_stops_their_last_one(queue):
    first = ask(queue, "ann", UNTIL_CANCELLED)
    second = ask(queue, "ann", AT_ONCE)
    assert isinstance(first.outcome.exception(0), QuestionDroppedError)
    assert second.outcome.result(PATIENCE) is False


def test_a_change_of_position_drops_only_the_question_about_that_game(queue):
    running = ask(queue, "ann", UNTIL_CANCELLED)
    waiting = ask(queue, "bob", AT_ONCE)
    queue.drop_for("ann", "another game")
    assert not running.outcome.done()
    queue.drop_for("ann", "game")
    assert waiting.outcome.result(PATIENCE) is False


def test_a_full_queue_refuses_at_once_and_a_dropped_job_frees_its_place(queue):
    for player in ("ann", "bob", "cat"):
        ask(queue, player, UNTIL_CANCELLED)
    with pytest.raises(SolverBusyError):
        ask(queue, "dan", AT_ONCE)
    queue.drop_for("bob", "game")
    assert not ask(queue, "dan", AT_ONCE).outcome.done()


def test_the_queue_outlives_a_failing_job_and_a_dead_process(queue):
    with pytest.raises(SolverFailedError, match="TypeError"):
        ask(queue, "ann", FAILING).outcome.result(PATIENCE)
    doomed = ask(queue, "ann", Script("import os; os._exit(1)"))
    with pytest.raises(SolverFailedError, match="ended"):
        doomed.outcome.result(PATIENCE)
    assert ask(queue, "ann", AT_ONCE).outcome.result(PATIENCE) is False


# The compiler does not look at the event.
@pytest.mark.parametrize("wait", ["cancel.wait()", f"import time; time.sleep({10 * PATIENCE})"])
def test_a_question_interrupts_background_work_which_then_starts_again(queue, tmp_path, wait):
    started = tmp_path / "started"
    source = f"import os\nif not os.path.exists({str(started)!r}): os.mkdir({str(started)!r}); {wait}; 1 / 0"
    background = in_background(queue, "ann", Script(source))
    while not started.exists():
        time.sleep(0.01)
    assert ask(queue, "ann", AT_ONCE).outcome.result(PATIENCE) is False
    assert background.outcome.result(PATIENCE) is None


def test_a_process_that_is_being_killed_is_not_given_to_the_question(queue, monkeypatch):
    kill = SolverProcess.kill
    monkeypatch.setattr(SolverProcess, "kill", lambda process: (time.sleep(0.5), kill(process)))
    ask(queue, "ann", AT_ONCE).outcome.result(PATIENCE)
    in_background(queue, "bob", Script("import time; cancel.wait(); time.sleep(0.4)"))
    assert ask(queue, "ann", Script("import time; time.sleep(1)")).outcome.result(PATIENCE) is None


def test_a_question_goes_before_background_work_that_has_waited_longer(queue):
    finished = []
    ask(queue, "ann", UNTIL_CANCELLED)
    tickets = {name: in_background(queue, name, AT_ONCE) for name in ("bob", "cat")}
    tickets["dan"] = ask(queue, "dan", AT_ONCE)
    for name, ticket in tickets.items():
        ticket.outcome.add_done_callback(lambda _, name=name: finished.append(name))
    queue.drop_for("ann", "game")
    tickets["cat"].outcome.result(PATIENCE)
    assert finished[:2] == ["dan", "bob"]


def test_one_question_interrupts_one_job_and_never_another_question():
    with closing(SolverQueue(processes=3)) as queue:
        question = ask(queue, "ann", UNTIL_CANCELLED)
        background = [in_background(queue, name, UNTIL_CANCELLED) for name in ("bob", "cat")]
        starts = [ticket.started for ticket in (question, *background)]
        ask(queue, "dan", AT_ONCE).outcome.result(PATIENCE)
        assert question.started == starts[0]
        assert sum(ticket.started in starts for ticket in background) == 1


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


def test_a_solvers_standard_input_is_empty(queue):
    """On Windows, NumPy cannot be imported while a thread waits on standard input."""
    check = "import os; assert os.path.samestat(os.fstat(0), os.stat(os.devnull)); assert not os.read(0, 1)"
    assert ask(queue, "ann", Script(check)).outcome.result(PATIENCE) is None


def test_what_a_library_prints_is_logged_and_garbles_no_outcome(queue, capfd):
    printing = Script("import os; os.write(1, b'from C.'); print(' From Python.')")
    assert ask(queue, "ann", printing).outcome.result(PATIENCE) is None
    assert capfd.readouterr() == ("", "from C. From Python.\n")


@pytest.mark.skipif(os.name != "posix", reason="reads the niceness")
def test_a_solver_gives_way_to_its_server(queue):
    check = f"import os; assert os.nice(0) == {min(os.nice(0) + 10, 19)}"
    assert ask(queue, "ann", Script(check)).outcome.result(PATIENCE) is None


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
def test_a_solver_that_is_still_loading_does_not_hear_ctrl_c():
    script = """
import operator, os, signal
from woodwave.service.solver_process import SolverProcess
signal.signal(signal.SIGINT, lambda *_: None)
process = SolverProcess()
os.killpg(0, signal.SIGINT)
process.begin(operator.methodcaller("is_set"))
print(process.outcome())
process.close()
"""
    command = [sys.executable, "-c", script]
    run = subprocess.run(command, capture_output=True, timeout=PATIENCE, check=True, start_new_session=True)
    assert (run.stdout, run.stderr) == (b"False\n", b"")


def test_a_hung_process_is_ended():
    with closing(SolverQueue(patience=0)) as queue, pytest.raises(SolverFailedError, match="ended"):
        ask(queue, "ann", UNTIL_CANCELLED).outcome.result(PATIENCE)


def test_the_backlog_has_one_process_until_a_player_waits_for_a_job_of_it():
    with closing(SolverQueue(processes=2)) as queue:
        queue.submit(Player("ann"), UNTIL_CANCELLED, Priority.BACKLOG)
        reporting = Script("from woodwave.service.solver_process import report_progress as r; r(7); r(3)")
        second = queue.submit(Player("bob"), reporting, Priority.BACKLOG)
        assert second.started is None
        queue.promote(second, Priority.REVIEW)
        assert (second.outcome.result(PATIENCE), second.done) == (None, 7)
