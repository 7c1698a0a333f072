"""What puts the site on a home screen: the manifest, the service worker, and the pages that it keeps."""

import json

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from woodwave.rules.games import GAMES
from woodwave.web.addresses import READ, game_at
from woodwave.web.rendering.assets import VERSION, static_text, static_url
from woodwave.web.rendering.families import MAIN_GAMES
from woodwave.web.rendering.templates import render

_FELT = "#0c3527"
# Chromium reads no more, and complains of the rest.
_MOST_SHORTCUTS = 10
_ICONS = (("icon-192.png", 192, "any"), ("icon-512.png", 512, "any"), ("icon-maskable.png", 512, "maskable"))

router = APIRouter()


@router.api_route("/manifest.webmanifest", methods=READ)
async def manifest() -> Response:
    """How the installed site is named, drawn and opened."""
    description = {
        "id": "/",
        "name": "Woodwave Solitaire",
        "short_name": "Woodwave",
        "description": "Free solitaire, with no signup and no adverts.",
        "lang": "en",
        "categories": ["games"],
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": _FELT,
        "background_color": _FELT,
        "icons": [
            {"src": static_url(name), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size, purpose in _ICONS
        ],
        "shortcuts": [
            {"name": "Daily deals", "url": "/daily"},
            *({"name": game.title, "url": f"/{game}"} for game in MAIN_GAMES),
        ][:_MOST_SHORTCUTS],
    }
    return JSONResponse(description, media_type="application/manifest+json")


@router.api_route("/service-worker.js", methods=READ)
async def service_worker() -> Response:
    """Served from the root, since a worker covers only the addresses below its own."""
    release = json.dumps({"version": VERSION, "games": list(GAMES)})
    script = f"self.RELEASE = {release};\n{static_text('install/service-worker.js')}"
    return Response(script, media_type="text/javascript")


@router.api_route("/offline", methods=READ)
async def apology() -> Response:
    """What stands in for a page that needs the server."""
    return render("offline.html")


@router.api_route("/{name}/offline", methods=READ)
async def table_without_a_game(name: str) -> Response:
    """The table as the service worker keeps it. It knows no player, and the browser finds the game."""
    nothing = dict.fromkeys(("state", "habits", "notice", "open_games", "is_newcomer"))
    return render("table.html", game=game_at(name), **nothing)
