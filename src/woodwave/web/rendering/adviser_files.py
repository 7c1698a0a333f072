"""Serves the WebAssembly and the data that a game's hints need.

Each address changes with its own file alone, so an upgrade of the site fetches only what it changed.
"""

import gzip
import hashlib
import json
from functools import cache
from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

_PACKAGE = Path(__file__).parent.parent.parent
_NEEDED: dict[str, dict[str, str]] = json.loads(
    (_PACKAGE / "web/static/adviser/built/games.json").read_bytes()
)
_CONTENTS = {path: (_PACKAGE / path).read_bytes() for files in _NEEDED.values() for path in files.values()}
_ADDRESSES = {
    path: f"/adviser/{hashlib.sha256(content).hexdigest()[:10]}/{Path(path).name}"
    for path, content in _CONTENTS.items()
}
_PATHS = {address: path for path, address in _ADDRESSES.items()}

ADVISER_FILES = {
    slug: {name: _ADDRESSES[path] for name, path in files.items()} for slug, files in _NEEDED.items()
}
"""For each game, its files' addresses by name."""

router = APIRouter()


@router.api_route("/adviser/{fingerprint}/{name}", methods=["GET", "HEAD"])
def adviser_file(request: Request, fingerprint: str, name: str) -> Response:
    """One of this release's files."""
    if not (path := _PATHS.get(f"/adviser/{fingerprint}/{name}")):
        raise HTTPException(HTTPStatus.NOT_FOUND)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    media_type = "application/wasm" if name.endswith(".wasm") else "application/octet-stream"
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(_CONTENTS[path], media_type=media_type, headers=headers)
    return Response(_compressed(path), media_type=media_type, headers=headers | {"Content-Encoding": "gzip"})


# Every new visitor fetches these, and the middleware would compress them anew for each.
@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(_CONTENTS[path], mtime=0)
