"""Compresses replies."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

_SMALLEST_COMPRESSED = 500


class Compression:
    """ASGI middleware."""

    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._compressing = GZipMiddleware(app, minimum_size=_SMALLEST_COMPRESSED, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Leaves out the reply to a command, which is only about 2 kB and by far the most frequent."""
        is_command = scope.get("path", "").endswith("/commands")
        await (self._plain if is_command else self._compressing)(scope, receive, send)
