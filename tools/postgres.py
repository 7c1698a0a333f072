"""A throw-away PostgreSQL on loopback, for tests and benchmarks. It never runs as root."""

import itertools
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import psycopg

from tools import apt

HOST = "127.0.0.1"
UNPRIVILEGED_USER = "nobody"


class NoPostgresError(Exception):
    """This machine has no PostgreSQL server."""


def find() -> Path | None:
    """The folder of the server's programs. Debian keeps them off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


def fetch_if_missing() -> None:
    if find() is None:
        print("Getting PostgreSQL for the storage tests…", file=sys.stderr)
        apt.install("postgresql")


def unprivileged(folder: Path) -> dict[str, Any]:
    """The options for ``subprocess`` that keep a server from running as root. The folder becomes its own."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return {}
    shutil.chown(folder, UNPRIVILEGED_USER)
    return {"user": UNPRIVILEGED_USER, "group": 65534, "extra_groups": []}


class Postgres:
    """With ``durable``, commits wait for the disk, as they do on a real server."""

    def __init__(self, port: int, *, durable: bool = False) -> None:
        programs = find()
        if programs is None:
            raise NoPostgresError("No PostgreSQL server was found. Install one, with initdb on the PATH.")
        self._programs, self.port, self._durable = programs, port, durable
        self._folder = Path(tempfile.mkdtemp(prefix="woodwave-postgres-"))
        self._names = itertools.count()
        self._as_user = unprivileged(self._folder)

    def new_database(self) -> str:
        """The URL of a new, empty database."""
        name = f"woodwave{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}".encode())
        return self._url(name)

    def start(self) -> None:
        settings = f"-h {HOST} -p {self.port} -c unix_socket_directories= -c fsync={int(self._durable)}"
        self._run("pg_ctl", "start", "--wait", "--timeout=120", "--log=log", "--options", settings)

    def crash(self) -> None:
        """Stops without a checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stops every process of the server where it is. The kernel goes on acknowledging packets."""
        first = int((self._folder / "data/postmaster.pid").read_text().partition("\n")[0])
        stopped = [first]
        os.kill(first, signal.SIGSTOP)
        try:
            # Each child leads a process group of its own, so they are stopped one by one.
            children = subprocess.run(["pgrep", "-P", str(first)], capture_output=True, check=True)
            for child in map(int, children.stdout.split()):
                with suppress(ProcessLookupError):
                    os.kill(child, signal.SIGSTOP)
                    stopped.append(child)
            yield
        finally:
            for process in reversed(stopped):
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGCONT)

    def __enter__(self) -> Self:
        self._run(
            "initdb", "--username=woodwave", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.crash()
        finally:
            shutil.rmtree(self._folder)

    def _url(self, name: str) -> str:
        return f"postgresql://woodwave@{HOST}:{self.port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **self._as_user)
