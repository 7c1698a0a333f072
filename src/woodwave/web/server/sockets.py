"""The sockets that the site listens on."""

import errno
import socket
import sys
from functools import partial

from woodwave.rules.errors import WoodwaveError, quoted


def listen(host: str, ports: range) -> socket.socket:
    """On the first free port. Listening before the server runs lets a browser connect at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            return _listener((host.encode("idna").decode(), port), family)
        except (OSError, UnicodeError) as error:
            # Windows forbids the ports that it has set aside, which differ from one start to the next.
            is_set_aside = isinstance(error, PermissionError) and port != ports[-1]
            if getattr(error, "errno", None) != errno.EADDRINUSE and not is_set_aside:
                raise WoodwaveError(f"Cannot listen on {quoted(host)}, port {port}: {error}.") from None
    raise WoodwaveError(f"Port {ports[0]} is in use. Choose another with --port.")


def for_workers(listener: socket.socket) -> socket.socket:
    """What to hand to each worker. From one shared socket, one of them would take nearly every connection."""
    return _PortToShare(fileno=listener.detach()) if sys.platform == "linux" else listener


class _PortToShare(socket.socket):
    """Arrives in each worker as a listener of its own. Linux deals connections evenly among them."""

    def __init__(self, fileno: int) -> None:
        super().__init__(fileno=fileno)
        self._open_another = partial(_listener, self.getsockname(), self.family, reuse_port=True)
        self.close()

    def __reduce__(self) -> tuple[partial[socket.socket], tuple[()]]:
        return self._open_another, ()


def url_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds it."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _listener(address: tuple[str, int], family: int, *, reuse_port: bool = False) -> socket.socket:
    listener = socket.create_server(address, family=family, reuse_port=reuse_port)
    # Connections inherit this. Without it a reply's body waits up to 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
