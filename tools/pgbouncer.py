"""A throw-away PgBouncer in transaction mode, on loopback. It never runs as root."""

import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools import apt
from tools.postgres import HOST, unprivileged

_SECONDS_TO_START = 60
# Few connections to the server, taken in turn, so that whatever counts on keeping one fails at once.
_SETTINGS = """
[databases]
* = host={host} port={server_port}

[pgbouncer]
listen_addr = {host}
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
server_reset_query_always = 1
"""


def find() -> str | None:
    """The program. Debian keeps it off an ordinary user's PATH."""
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def fetch_if_missing() -> None:
    if find() is None:
        print("Getting PgBouncer for the storage tests…", file=sys.stderr)
        apt.install("pgbouncer")


@contextmanager
def running(program: str, port: int, server_port: int) -> Iterator[None]:
    """Passes every database of the PostgreSQL at ``server_port``."""
    with tempfile.TemporaryDirectory(prefix="woodwave-pgbouncer-") as name:
        folder = Path(name)
        (folder / "settings.ini").write_text(_SETTINGS.format(host=HOST, port=port, server_port=server_port))
        (folder / "users.txt").write_text('"woodwave" ""\n')
        command = [program, "--quiet", "settings.ini"]
        with subprocess.Popen(command, cwd=folder, **unprivileged(folder)) as process:
            try:
                deadline = time.monotonic() + _SECONDS_TO_START
                while not _listens(port):
                    if process.poll() is not None or time.monotonic() > deadline:
                        raise RuntimeError("PgBouncer did not start.")
                    time.sleep(0.02)
                yield
            finally:
                process.kill()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
