"""A real `woodwave serve` process on loopback, for tests and benchmarks."""

import http.client
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Self
from urllib.parse import quote

from sqlalchemy import make_url

HOST = "127.0.0.1"
PATIENCE_SECONDS = 60

# Loading every search costs more than the rest of a start. A copy of the source would even compile them anew.
_WITHOUT_WARM_UP = """
from woodwave.cli import main
from woodwave.service.solver_queue import SolverQueue
assert SolverQueue.warm_up
SolverQueue.warm_up = lambda _: None
main()
"""


class Server:
    """Serves from the SQLite file `database` or from `database_url`, and writes to `log`, beside the file.

    With `warm_up=False`, a server of one worker loads a search only when it is asked something.
    """

    def __init__(
        self,
        database: Path,
        *flags: str,
        database_url: str | None = None,
        python: Path | str = sys.executable,
        warm_up: bool = True,
    ) -> None:
        self.database = database
        self.database_url = database_url or url_of_file(database)
        self.exit_code: int | None = None
        self._flags = flags
        self.log = database.with_suffix(".log")
        self.port = free_port()
        self.url = f"http://{HOST}:{self.port}"
        self._program = [str(python), *(["-m", "woodwave"] if warm_up else ["-c", _WITHOUT_WARM_UP])]
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """Start, or restart on the same port and database, and wait until the site answers."""
        self.stop()
        command = [*self._program, "serve", "--port", str(self.port), "--no-browser"]
        command += ["--database", self.database_url, *self._flags]
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                command, cwd=self.log.parent, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log.read_text(errors='replace')}")
            time.sleep(0.05)

    def kill(self) -> None:
        """End the server with no chance to tidy up, as a crash would."""
        if self._process is not None:
            self._process.kill()
            self.exit_code = self._process.wait()
            self._process = None

    def stop(self) -> None:
        if self._process is not None:
            self._process.terminate()
            try:
                self._process.wait(PATIENCE_SECONDS)
            finally:
                self.kill()

    def _answers(self) -> bool:
        connection = http.client.HTTPConnection(HOST, self.port, timeout=5)
        try:
            connection.request("GET", "/health")
            connection.getresponse().read()
        except (OSError, http.client.HTTPException):
            return False
        finally:
            connection.close()
        return True

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def url_of_file(file: Path) -> str:
    return "sqlite:///" + quote(str(file))


def through(database_url: str, port: int) -> str:
    """The same database, by way of whatever listens on that port."""
    return str(make_url(database_url).set(port=port))


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])
