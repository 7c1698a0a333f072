"""Spoils a request, and sends it as the bytes that a server would pass on. A client would refuse many."""

import asyncio
import base64
import re
import zlib
from contextlib import suppress
from urllib.parse import parse_qsl, quote, unquote

from fuzz.spoiling import ODD_TEXT, as_bytes, spoiled_bytes, spoiled_text
from fuzz.targets import with_checksum
from tests.support.client import Browser

METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
QUERY_NAMES = ["id", "auto", "game", "deal", "line", "cursor", "replay", "page", "month", "part", "of"]
HEADERS = {
    "accept": "text/html",
    "accept-encoding": "gzip;q=1",
    "content-length": "100",
    "content-type": "application/json; charset=utf-16",
    "host": "localhost:8617",
    "origin": "http://testserver",
    "player-tag": "0" * 16,
    "range": "bytes=0-1",
    "sec-fetch-site": "same-origin",
    "user-agent": "Firefox on Linux",
}
COOKIES = {
    "player": ["A" * 43],
    "time_zone": ["Etc/GMT+12", "Africa/Monrovia", "Factory", "localtime", "America", "../UTC", "zone.tab"],
    "utc_offset": ["-840", "840", "999"],
}
_PACKED = re.compile(r"\beN[\w-]{20,}")


def spoiled_request(chance, sent):
    ways = [_path, _path, _query, _query, _query, _header, _cookie, _method]
    if sent.body:
        ways += [_body] * 20
    if _PACKED.search(f"{sent.path} {sent.query} {sent.body}"):
        ways += [_replay_code] * len(ways)
    for way in chance.choices(ways, k=chance.choice([1, 1, 1, 2])):
        sent = way(chance, sent)
    return sent


def _escaped(text):
    return quote(as_bytes(text), safe="")


def _method(chance, sent):
    return sent._replace(method=chance.choice(METHODS))


def _path(chance, sent):
    parts = sent.path.split("/")
    place = chance.choice([-1, chance.randrange(1, len(parts))])
    parts[place] = chance.choice([_escaped(spoiled_text(chance, parts[place]))] * 9 + [f"{parts[place]}/"])
    return sent._replace(path="/".join(parts))


def _form(chance, text):
    fields = parse_qsl(text, keep_blank_values=True)
    if not fields or chance.random() < 0.3:
        fields.insert(0, (chance.choice(QUERY_NAMES), chance.choice(ODD_TEXT)))
    else:
        name, value = fields.pop(chance.randrange(len(fields)))
        fields.append((name, spoiled_text(chance, value)))
    return "&".join(f"{name}={_escaped(value)}" for name, value in fields)


def _query(chance, sent):
    unescaped = chance.choice(["&%ff=%", "&[", "&&="]) if chance.random() < 0.1 else ""
    return sent._replace(query=_form(chance, sent.query) + unescaped)


def _header(chance, sent):
    name = chance.choice(list(HEADERS))
    return sent._replace(headers=sent.headers | {name: spoiled_text(chance, HEADERS[name])})


def _cookie(chance, sent):
    name, cookies = chance.choice(list(COOKIES)), sent.headers.get("cookie", "")
    value = chance.choice(COOKIES[name])
    choices = [f"{cookies}; {name}={each}" for each in (value, spoiled_text(chance, value))]
    return sent._replace(
        headers=sent.headers | {"cookie": chance.choice([*choices * 2, spoiled_text(chance, cookies)])}
    )


def _body(chance, sent):
    if sent.path == "/feedback":
        return sent._replace(body=_form(chance, sent.body.decode(errors="replace")).encode())
    body = spoiled_bytes(chance, sent.body)
    return sent._replace(body=with_checksum(body) if sent.path == "/api/import" else body)


def _replay_code(chance, sent):
    """A change to what the code holds, since few changes to its letters survive unpacking."""

    def repacked(code):
        with suppress(ValueError, zlib.error):
            content = spoiled_bytes(chance, zlib.decompress(base64.urlsafe_b64decode(f"{code[0]}==")))
            return base64.urlsafe_b64encode(zlib.compress(content, 9)).decode()
        return code[0]

    path, query, body = (
        _PACKED.sub(repacked, text) for text in (sent.path, sent.query, sent.body.decode("latin-1"))
    )
    return sent._replace(path=path, query=query, body=body.encode("latin-1"))


def send(app, sent):
    """The reply's status and body. What would be a 500 raises."""
    scope = {
        "type": "http",
        "http_version": "1.1",
        "scheme": "http",
        "method": sent.method,
        "path": unquote(sent.path),
        "raw_path": sent.path.encode(),
        "query_string": as_bytes(sent.query),
        # No server passes on a header with one of these bytes.
        "headers": [
            (name.encode(), re.sub(b"[\0\r\n]", b"", as_bytes(text))) for name, text in sent.headers.items()
        ],
        "client": ("127.0.0.1", 1),
        "server": ("testserver", 80),
    }
    incoming, replies = [{"type": "http.request", "body": sent.body}], []

    async def receive():
        return incoming.pop() if incoming else await asyncio.Future()

    async def reply(message):
        replies.append(message)

    Browser.event_loop.call(app, scope, receive, reply)
    start, *pieces = replies
    assert not any(re.search(b"[\0-\x1f\x7f]", value) for _, value in start["headers"])
    return start["status"], b"".join(piece.get("body", b"") for piece in pieces)
