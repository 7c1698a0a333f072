"""What a survey says of an address with no scheduler. Each port is one that the test itself has bound."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from woodwave.solving.surveys import cluster

SURVEY = ("survey", "wood", "--deals", "1-2", "--scheduler")


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


def address_of(server):
    return f"tcp://127.0.0.1:{server.getsockname()[1]}"


@pytest.mark.parametrize(
    "address", ["nonsense://x", "tcp://", "tcp://127.0.0.1:port", "127.0.0.1:65536", "127.0.0.1:-1", "[::1"]
)
def test_a_malformed_address_is_refused_before_anything_is_done(woodwave_command, tmp_path, address):
    run = woodwave_command(*SURVEY, address, "--output", tmp_path / "rows.csv")
    assert (run.status, run.err.count("\n"), list(tmp_path.iterdir())) == (2, 1, [])
    assert f"{address!r} is not a scheduler's address" in run.err


def test_a_closed_port_is_given_up_on(woodwave_command, monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        address = address_of(not_listening)
        run = woodwave_command(*SURVEY, address)
    assert (run.status, run.err) == (
        2,
        f"woodwave: No Dask scheduler answered at {address!r} within 0.2 s.\n",
    )


# In a process of its own, since Dask leaves a half-made connection to the garbage collector.
IMPATIENT = """
from woodwave.cli import main
from woodwave.solving.surveys import cluster
cluster._SECONDS_TO_CONNECT = {}
main()
"""


@pytest.mark.parametrize(
    ("reply", "seconds", "cause"),
    [(b"", 0.5, "within 0.5 s"), (b"HTTP/1.1 400 Bad Request\r\n\r\n", 60, "is not a Dask scheduler")],
    ids=["silent", "web server"],
)
def test_another_kind_of_server_is_not_waited_for(server, reply, seconds, cause):
    def answer():
        with server.accept()[0] as connection:
            connection.sendall(reply)
            while connection.recv(1000):
                pass

    command = [sys.executable, "-c", IMPATIENT.format(seconds), *SURVEY, address_of(server)]
    with ThreadPoolExecutor() as threads:
        threads.submit(answer)
        run = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
        # Lets the thread go, if the command never came.
        socket.create_connection(server.getsockname()).close()
    assert (run.returncode, run.stderr.count("\n")) == (2, 1), run.stderr
    assert cause in run.stderr
