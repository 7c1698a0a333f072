"""``woodwave serve``."""

import ipaddress
import os
import sys
import threading
import webbrowser
from typing import Annotated

import typer

from woodwave.cli.options import DatabaseUrl
from woodwave.rules.errors import WoodwaveError, quoted

_USUAL_PORTS = range(8617, 8627)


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
    workers: Annotated[
        int, typer.Option(min=1, max=64, metavar="N", envvar="WOODWAVE_WORKERS", help="Processes that serve.")
    ] = 1,
    proxy: Annotated[
        str,
        typer.Option(
            metavar="ADDRESSES", envvar="WOODWAVE_PROXY", help="Trust forwarded headers from these only."
        ),
    ] = "",
    allowed_hosts: Annotated[
        str,
        typer.Option(
            metavar="NAMES",
            envvar="WOODWAVE_ALLOWED_HOSTS",
            help="The site's names, besides the machine's own.",
        ),
    ] = "",
    storage_gb: Annotated[
        float,
        typer.Option(
            metavar="N",
            min=0,
            max=10**6,
            envvar="WOODWAVE_STORAGE_GB",
            help="Past this size, store no new games.",
        ),
    ] = 20,
    access_log: Annotated[
        bool, typer.Option("--access-log", envvar="WOODWAVE_ACCESS_LOG", help="Log every request.")
    ] = False,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="WOODWAVE_NO_BROWSER", help="Do not open a browser.")
    ] = False,
) -> None:
    """Serve the site, and open it in a browser."""
    from woodwave.storage.database import Database
    from woodwave.web.hosts import hosts_to_answer
    from woodwave.web.server import sockets
    from woodwave.web.server.workers import Settings, run

    proxies, named = _proxies(proxy), _host_names(allowed_hosts)
    # A database that cannot be used is one clear error here, not one from each worker.
    Database(database).close()
    with sockets.listen(host, _USUAL_PORTS if port is None else range(port, port + 1)) as listener:
        hosts = hosts_to_answer(named, host=host, address=listener.getsockname()[0], proxied=bool(proxies))
        settings = Settings(database, workers, proxies, int(storage_gb * 10**9), access_log, hosts)
        url = sockets.url_of(listener)
        typer.echo(f"woodwave is at {url} (Ctrl+C stops it)")
        if not no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        run(listener, settings)


def _proxies(text: str) -> tuple[str, ...]:
    addresses = tuple(text.replace(",", " ").split())
    for address in addresses:
        try:
            ipaddress.ip_network(address)
        except ValueError:
            raise WoodwaveError(f"--proxy takes IP addresses or networks, not {quoted(address)}.") from None
    return addresses


def _host_names(text: str) -> list[str]:
    from woodwave.web.hosts import host_name

    names = []
    for host in text.replace(",", " ").split():
        if (name := host_name(host)) is None:
            raise WoodwaveError(
                f"--allowed-hosts takes names in ASCII, such as cards.example.org, not {quoted(host)}."
            )
        names.append(name)
    return names


def _has_screen() -> bool:
    """Without one, ``webbrowser`` would start a text browser in the server's terminal."""
    return sys.platform != "linux" or any(
        name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
