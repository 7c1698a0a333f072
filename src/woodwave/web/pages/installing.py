"""What puts the site on a home screen: the manifest, and a service worker that carries the offline page."""

import base64
import hashlib
import json
from functools import cache

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from woodwave.rules.games import GAMES
from woodwave.web.addresses import READ
from woodwave.web.rendering.assets import static_text, static_url
from woodwave.web.rendering.templates import render

_FELT = "#0c3527"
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
            *({"name": game.title, "url": f"/{slug}"} for slug, game in GAMES.items()),
        ],
    }
    return JSONResponse(description, media_type="application/manifest+json")


@router.api_route("/service-worker.js", methods=READ)
async def service_worker() -> Response:
    """Served from the root, since a worker covers only the addresses below its own."""
    return Response(_worker_script(), media_type="text/javascript")


@cache
def _worker_script() -> str:
    """The page is part of the script, so a browser that has one has both, and updates both together."""
    style, script = static_text("install/offline.css"), static_text("install/reconnect.js")
    page = render("offline.html", style=style, script=script, icon=static_text("icon.svg"))
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    offline = json.dumps({"html": bytes(page.body).decode(), "policy": policy})
    return f"{static_text('install/service-worker.js')}\nserve({offline});\n"


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
