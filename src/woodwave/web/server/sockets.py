"""The sockets that the site listens on."""

import errno
import socket

from woodwave.rules.errors import WoodwaveError, quoted


def listen(host: str, ports: range) -> socket.socket:
    """On the first free port. Listening before the server runs lets a browser connect at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            return _listener((host, port), family)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise WoodwaveError(f"Cannot listen on {quoted(host)}, port {port}: {error}.") from None
    raise WoodwaveError(f"Port {ports[0]} is in use. Choose another with --port.")


def url_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds it."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _listener(address: tuple[str, int], family: int) -> socket.socket:
    listener = socket.create_server(address, family=family)
    # Connections inherit this. Without it a reply's body waits up to 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
