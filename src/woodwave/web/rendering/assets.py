"""Serves the browser's files under a path that changes with their content, so that they cache for good."""

import hashlib
import posixpath
import re
from functools import cache
from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import RedirectResponse

_FOLDER = Path(__file__).parent.parent / "static"
# Stated here because some systems' own tables serve modules as plain text, which browsers refuse to run.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".png": "image/png", ".svg": "image/svg+xml"}
_IMPORT = re.compile(r'^import\s[^";]*"([^"]+)";', re.MULTILINE)
# What a table that was opened before an upgrade may fetch long after it has loaded, and where that is now.
_MOVED = {"table/settings/audio/synthesiser.js": "table/features/settings/synthesiser.js"}

_FILES = {
    path.relative_to(_FOLDER).as_posix(): path.read_bytes()
    for path in sorted(_FOLDER.rglob("*"))
    if path.suffix in _MEDIA_TYPES
}
VERSION = hashlib.sha256(b"".join(name.encode() + body for name, body in _FILES.items())).hexdigest()[:10]

router = APIRouter()


def static_url(name: str) -> str:
    """The address of a file in ``static/``."""
    return f"/static/{VERSION}/{name}"


def static_text(name: str) -> str:
    """The content of a file in ``static/``, with line ends as a browser reads them."""
    return _FILES[name].decode().replace("\r\n", "\n")


@cache
def static_modules(*entries: str) -> tuple[str, ...]:
    """The addresses of these modules and all that they import, for a page to fetch in one round trip.

    What a module fetches later, with ``import()``, is left out.
    """
    names = list(entries)
    for name in names:  # It grows on the way.
        for path in _IMPORT.findall(static_text(name)):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            if imported not in names:
                names.append(imported)
    return tuple(static_url(name) for name in names)


@router.api_route("/static/{version}/{name:path}", methods=["GET", "HEAD"])
async def static_file(version: str, name: str) -> Response:
    """A page from before an upgrade still gets its files, but they are not cached under its version."""
    name = _MOVED.get(name, name)
    if name not in _FILES:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    caching = "public, max-age=31536000, immutable" if version == VERSION else "no-cache"
    return Response(
        _FILES[name], media_type=_MEDIA_TYPES[Path(name).suffix], headers={"Cache-Control": caching}
    )


@router.api_route("/favicon.ico", methods=["GET", "HEAD"])
async def favicon() -> Response:
    """For browsers that ask here whatever the page says."""
    return RedirectResponse(static_url("icon-180.png"))
