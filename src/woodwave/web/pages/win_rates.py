"""The page that says how often each game can be won. ``tools/win_rates.py`` runs its surveys."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from woodwave.rules.games import GAMES
from woodwave.web.addresses import READ
from woodwave.web.pages.visitor_page import page_for

router = APIRouter()


class Published(NamedTuple):
    """Someone else's figure, as a share and as they state it."""

    share: float
    stated: str
    source: str


_BLAKE_AND_GENT = "Blake and Gent, arXiv 1906.12314"
_PUBLISHED = {
    "wave-motion": Published(0.35258, "35.258% ± 0.03", "Mark Masten, solitairewinrates.com"),
    "canfield": Published(0.71245, "71.245% ± 0.031", _BLAKE_AND_GENT),
    "freecell": Published(0.99998881, "99.998881%", _BLAKE_AND_GENT),
    "scorpion": Published(0.128, "at least 12.8%", "playsolitaire.io"),
}


@cache
def surveys() -> list[dict[str, Any]]:
    """What each ``woodwave survey --json`` printed, with its command, its game and any published figure."""
    results = json.loads(files(__package__).joinpath("win_rates.json").read_text(encoding="utf-8"))
    return [
        each | {"game": GAMES[each["game"]], "published": _PUBLISHED.get(each["game"])} for each in results
    ]


@router.api_route("/win-rates", methods=READ)
def win_rates(request: Request) -> Response:
    """A chart, and the figures behind it."""
    return page_for(request, "win_rates.html", surveys=surveys())
