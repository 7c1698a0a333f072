"""The manual's recipe for a cluster, run as it is written, with loopback for each machine's address."""

import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import pytest

from tools import ROOT

MANUAL = (ROOT / "docs/library/surveys.md").read_text(encoding="utf-8")
RECIPE = "".join(
    block for block in re.findall(r"(?s)```sh\n(.*?)```", MANUAL) if re.search("dask|pem", block)
)


def lines_with(words):
    return "\n".join(line for line in RECIPE.splitlines() if words in line)


@contextmanager
def running(script, **options):
    with subprocess.Popen(["sh", "-ec", script], start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def listening(process):
    family = psutil.Process(process.pid).children(recursive=True)
    sockets = [each for member in family for each in member.net_connections()]
    return {each.laddr for each in sockets if each.status == psutil.CONN_LISTEN}


def greeting(port, key=None):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    if key:
        context.load_cert_chain(key)
    with socket.create_connection(("127.0.0.1", port), timeout=60) as plain:
        try:
            with context.wrap_socket(plain) as connection:
                return connection.recv(1)
        except (ssl.SSLError, ConnectionError):
            return b""


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("openssl"), reason="needs sh and openssl")
def test_the_recipe_runs_a_survey_and_lets_no_stranger_in(tmp_path):
    # Before anything is started: without these, Dask would listen on every interface.
    assert "--host tls://SCHEDULER" in lines_with("dask scheduler")
    assert "--host WORKER" in lines_with("dask worker")
    for program in ("dask scheduler", "dask worker"):
        assert "--dashboard-address 127.0.0.1:" in lines_with(program)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def script(words):
        line = (
            lines_with(words).replace("SCHEDULER:8786", f"127.0.0.1:{port}").replace("workers 8", "workers 1")
        )
        small = line.replace("WORKER", "127.0.0.1").replace(
            "wood --deals 1-1000000", "wave-motion --deals 1-20"
        )
        # The last command keeps the shell from giving way to the program.
        return f"{lines_with('export ')}\n{small}\ntrue"

    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}}
    subprocess.run(["sh", "-ec", lines_with("openssl")], check=True, **options)
    assert (tmp_path / "cluster.pem").stat().st_mode & 0o077 == 0
    with ExitStack() as stack:
        cluster = [
            stack.enter_context(running(script(f"dask {part}"), **options))
            for part in ("scheduler", "worker")
        ]
        subprocess.run(["sh", "-ec", script("woodwave survey")], check=True, **options)
        assert {address.ip for process in cluster for address in listening(process)} == {"127.0.0.1"}
        assert greeting(port, tmp_path / "cluster.pem")
        assert not greeting(port)
    assert len((tmp_path / "wood.csv").read_text().splitlines()) == 1 + 20
