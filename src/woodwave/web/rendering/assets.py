"""Serves the browser's files under a path that changes with their content, so that they cache for good."""

import hashlib
import json
from dataclasses import asdict
from functools import cache
from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import RedirectResponse

from woodwave.rules import games
from woodwave.rules.game import Game
from woodwave.web.rendering.adviser_files import ADVISER_FILES
from woodwave.web.rendering.bundler import bundle_script, bundle_style

_FOLDER = Path(__file__).parent.parent / "static"
# Stated here because some systems' own tables serve modules as plain text, which browsers refuse to run.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_PICTURES = (".png", ".svg")
_BUNDLERS = {".js": bundle_script, ".css": bundle_style}


def described(game: Game) -> dict[str, object]:
    """What the browser needs to play a game."""
    return {"slug": game.slug, "description": asdict(game.description), "parent": game.parent}


_FILES = {
    path.relative_to(_FOLDER).as_posix(): path.read_bytes()
    for path in sorted(_FOLDER.rglob("*"))
    if path.suffix in (*_MEDIA_TYPES, ".json")
}
# The browser reads the same sentences, and deals from the same catalogue, as Python.
_PACKAGE = _FOLDER.parent.parent
_FILES["../../sentences.json"] = (_PACKAGE / "sentences.json").read_bytes()
_FILES |= {
    f"catalogue/{path.parent.name}.txt": path.read_bytes()
    for path in sorted(games.FOLDER.glob("*/deals.txt"))
}
# The descriptions travel inside each script that plays, so that they cost no request.
_DESCRIBED = json.dumps([described(game) for game in games.GAMES.values()], separators=(",", ":"))
_FILES["rules/games.js"] = f"globalThis.BUILT_IN_GAMES = {_DESCRIBED};\n".encode() + _FILES["rules/games.js"]
# The service worker keeps pages too, so a change to what they are made of is a new version as well.
_TEMPLATES = [
    path.read_bytes()
    for pattern in ("web/templates/**/*.*", "games/*.toml", "games/*/*.html", "games/*/guide.json")
    for path in sorted(_PACKAGE.glob(pattern))
]
VERSION = hashlib.sha256(repr([_FILES, _TEMPLATES, ADVISER_FILES]).encode()).hexdigest()[:10]

router = APIRouter()


def static_url(name: str) -> str:
    """The address of a file in ``static/``."""
    return f"/static/{VERSION}/{name}"


def adviser_of(game: Game) -> dict[str, object]:
    """Where a page finds that game's coach and solver."""
    return {"slug": game.slug, "worker": static_url("adviser/worker.js"), "files": ADVISER_FILES[game.slug]}


@cache
def static_text(name: str) -> str:
    """The content of a file in ``static/``: a script or a style sheet comes with all that it imports."""
    return _BUNDLERS[Path(name).suffix](name, _source) if Path(name).suffix in _BUNDLERS else _source(name)


def _source(name: str) -> str:
    return _FILES[name].decode().replace("\r\n", "\n")


@router.api_route("/static/{version}/{name:path}", methods=["GET", "HEAD"])
async def static_file(version: str, name: str) -> Response:
    """A page of another release gets pictures, uncached. It gets no code: that would mix two releases."""
    suffix = Path(name).suffix
    is_allowed = suffix in _MEDIA_TYPES if version == VERSION else suffix in _PICTURES
    if name not in _FILES or not is_allowed:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    caching = "public, max-age=31536000, immutable" if version == VERSION else "no-cache"
    return Response(
        static_text(name) if suffix in _BUNDLERS else _FILES[name],
        media_type=_MEDIA_TYPES[suffix],
        headers={"Cache-Control": caching},
    )


@router.api_route("/favicon.ico", methods=["GET", "HEAD"])
async def favicon() -> Response:
    """For browsers that ask here whatever the page says."""
    return RedirectResponse(static_url("icon-180.png"))
