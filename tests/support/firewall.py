"""Stands between a client and a server on loopback, and forgets connections as a firewall does."""

import selectors
import socket
import struct
import threading
from contextlib import suppress

from tests.support.servers import HOST


class Firewall:
    """What is sent on a forgotten connection is swallowed, or answered with a reset."""

    def __init__(self, server_port):
        self._server_port = server_port
        self._listener = socket.create_server((HOST, 0))
        self.port = self._listener.getsockname()[1]
        self._peers = {}
        self._forgotten, self._resets = set(), False
        self._is_open = True
        self._thread = threading.Thread(target=self._relay)

    def forget_all(self, *, resets):
        self._forgotten, self._resets = set(self._peers), resets

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._is_open = False
        self._thread.join()
        for end in (self._listener, *self._peers):
            end.close()

    def _relay(self):
        with selectors.DefaultSelector() as ready:
            ready.register(self._listener, selectors.EVENT_READ)
            while self._is_open:
                for key, _ in ready.select(0.05):
                    if key.fileobj is self._listener:
                        client, _ = self._listener.accept()
                        server = socket.create_connection((HOST, self._server_port))
                        self._peers |= {client: server, server: client}
                        for end in (client, server):
                            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                            ready.register(end, selectors.EVENT_READ)
                    elif key.fileobj in self._peers and not self._passes_on(key.fileobj):
                        for end in (key.fileobj, self._peers[key.fileobj]):
                            ready.unregister(end)
                            del self._peers[end]
                            end.close()

    def _passes_on(self, end):
        """False if the connection is to be closed."""
        with suppress(ConnectionError):
            if not (sent := end.recv(65_536)):
                return False
            if end not in self._forgotten:
                self._peers[end].sendall(sent)
            elif self._resets:
                end.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                return False
            return True
        return False
