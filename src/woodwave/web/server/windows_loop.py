"""The event loop for Windows. The usual one stops listening for good if a visitor hangs up too soon."""

import asyncio
import time
from selectors import SelectorKey, SelectSelector

# Windows watches 512 sockets at most in one call.
_MOST_SOCKETS = 500
_SECONDS_BETWEEN_ROUNDS = 0.005


def new_loop() -> asyncio.AbstractEventLoop:
    """The kind of loop that other systems use, for any number of connections."""
    return asyncio.SelectorEventLoop(_SelectorInGroups())


class _SelectorInGroups(SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        if len(self.get_map()) <= _MOST_SOCKETS:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for start in range(0, len(keys), _MOST_SOCKETS):
            with SelectSelector() as group:
                for key in keys[start : start + _MOST_SOCKETS]:
                    group.register(key.fd, key.events, key.data)
                ready += group.select(0)
        if not ready and timeout != 0:
            time.sleep(_SECONDS_BETWEEN_ROUNDS)
        return ready
