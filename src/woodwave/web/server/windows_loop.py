"""The event loop for Windows. The usual one stops listening for good if a visitor hangs up too soon."""

import asyncio
import errno
import time
from selectors import SelectorKey, SelectSelector
from typing import Any

# Windows watches 512 sockets at most in one call.
_MOST_SOCKETS = 500
_SECONDS_BETWEEN_ROUNDS = 0.005


def new_loop() -> asyncio.AbstractEventLoop:
    """The kind of loop that other systems use, for any number of connections."""
    loop = asyncio.SelectorEventLoop(_SelectorInGroups())
    loop.set_exception_handler(_log_unless_hung_up)
    return loop


def _log_unless_hung_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Windows fails to accept a connection that was reset while it waited. Nothing is wrong here."""
    if getattr(context.get("exception"), "errno", None) not in (errno.ECONNRESET, errno.ENOTCONN):
        loop.default_exception_handler(context)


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
