"""``woodwave serve``."""

import errno
import os
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from typing import Annotated

import typer

from woodwave.cli.options import DatabaseUrl
from woodwave.rules.errors import WoodwaveError, quoted

_USUAL_PORTS = range(8617, 8627)
_SECONDS_TO_STOP = 3


def serve(
    *,
    host: Annotated[
        str, typer.Option(envvar="WOODWAVE_HOST", help="0.0.0.0 lets other devices on your network play.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, envvar="WOODWAVE_PORT", help=f"The first free one from {_USUAL_PORTS[0]}."
        ),
    ] = None,
    database: DatabaseUrl = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="WOODWAVE_NO_BROWSER", help="Do not open a browser.")
    ] = False,
) -> None:
    """Serve the site, and open it in a browser."""
    import uvicorn

    from woodwave.service.solver_queue import SolverQueue
    from woodwave.storage.database import open_database
    from woodwave.web.app import create_app

    engine = open_database(database)
    solver = SolverQueue()
    config = uvicorn.Config(
        create_app(engine, solver),
        log_level="warning",
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=_SECONDS_TO_STOP,
    )
    with _listen(host, _USUAL_PORTS if port is None else range(port, port + 1)) as listener:
        url = _address(listener)
        typer.echo(f"woodwave is at {url} (Ctrl+C stops it)")
        if not no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        solver.warm_up()
        with closing(solver), suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
    engine.dispose()


def _listen(host: str, ports: range) -> socket.socket:
    """Listening before the server runs gives a clear error, and lets the browser connect at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=family)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise WoodwaveError(f"Cannot listen on {quoted(host)}, port {port}: {error}.") from None
        else:
            # Connections inherit this. Without it a reply's body waits up to 40 ms behind its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise WoodwaveError(f"Port {ports[0]} is in use. Choose another with --port.")


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _has_screen() -> bool:
    """Without one, ``webbrowser`` would start a text browser in the server's terminal."""
    return sys.platform != "linux" or any(
        name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
