"""What every request and reply passes through: the guards, and compression."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from woodwave.service.player_data.export_file import LARGEST_FILE
from woodwave.web.errors import RefusedError, error_response
from woodwave.web.hosts import host_refusal

LARGEST_BODY = 128 * 1024
# A batch carries its whole game.
LARGEST_BATCHES = 1024 * 1024
_LARGER_BODIES = {"/api/batches": LARGEST_BATCHES, "/api/import": LARGEST_FILE}
_SMALLEST_COMPRESSED = 500

_SECURITY_HEADERS = {
    b"content-security-policy": (
        b"default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
        b"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
        b"frame-ancestors 'none'"
    ),
    b"cross-origin-opener-policy": b"same-origin",
    b"referrer-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
}
_READING_METHODS = ("GET", "HEAD", "OPTIONS")


class Compression:
    """Leaves out the replies to moves, which are small and by far the most frequent."""

    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._compressing = GZipMiddleware(app, minimum_size=_SMALLEST_COMPRESSED, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Passes the request on."""
        has_moves = scope.get("path", "").endswith(("/api/batches", "/commands"))
        await (self._plain if has_moves else self._compressing)(scope, receive, send)


class Guards:
    """The check of the host, the same-site check, the size limit and security headers."""

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self.app = app
        self._hosts = hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Refuses another host's request, another site's write or a large body, and secures every reply."""
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message.get("headers", ())]
                if b"cache-control" not in dict(headers):
                    headers.append((b"cache-control", b"no-store"))
                if scope["scheme"] == "https":
                    headers.append((b"strict-transport-security", b"max-age=31536000"))
                headers += _SECURITY_HEADERS.items()
            await send(message)

        app, sent = self.app, Headers(scope=scope)
        largest = _LARGER_BODIES.get(scope["path"], LARGEST_BODY)
        if refusal := host_refusal(sent.getlist("host"), self._hosts):
            app = _bare_response(scope, refusal)
        elif scope["method"] not in _READING_METHODS and _is_cross_site(sent):
            refusal = RefusedError(403, "cross-site", "Another site cannot make changes here.")
            app = error_response(Request(scope), refusal)
        elif (length := sent.get("content-length", "")).isdecimal() and float(length) > largest:
            app = error_response(Request(scope), _too_large(largest))
        await app(scope, _limited(receive, largest), send_secured)


def _bare_response(scope: Scope, refusal: RefusedError) -> Response:
    """The usual error page is no use where its styles and links would be refused too."""
    if scope["path"].startswith(("/api/", "/health")):
        return error_response(Request(scope), refusal)
    return PlainTextResponse(f"{refusal.detail}\n", refusal.status_code)


def _too_large(largest: int) -> RefusedError:
    most = f"{largest // 2**20:,} MB" if largest >= 2**20 else f"{largest // 2**10:,} kB"
    return RefusedError(413, "too-large", f"That is too large: the most is {most}.")


def _is_cross_site(headers: Headers) -> bool:
    if fetch_site := headers.get("sec-fetch-site"):
        return fetch_site not in ("same-origin", "none")
    # Browsers send one of the two headers with every write. A request with neither is not a browser's.
    origin = headers.get("origin")
    try:
        return origin is not None and urlsplit(origin).netloc != headers.get("host")
    except ValueError:
        return True


def _limited(receive: Receive, largest: int) -> Receive:
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > largest:
            raise _too_large(largest)
        return message

    return receive_within_limit
