"""The page that says how often each game can be won. ``tools/win_rates.py`` runs its surveys."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from woodwave.coaching.sight import Sight
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES, deal
from woodwave.web.addresses import READ
from woodwave.web.pages.visitor_page import page_for

router = APIRouter()

PLAYERS = ("beginner", "coach", "solver")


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


class Row(NamedTuple):
    """One game under one building mode."""

    game: Game
    auto: str
    surveys: dict[str, dict[str, Any]]
    """By player, weakest first: what ``woodwave survey --json`` printed, and its command."""
    hides_cards: bool
    published: Published | None


def hides_cards(game: Game) -> bool:
    """If not, the coach is the solver."""
    return bool(Sight.of(deal(game, 1), game.default_mode).unseen)


@cache
def rows() -> list[Row]:
    """The page's figures."""
    grouped: dict[tuple[str, str], dict[str, dict[str, Any]]] = {}
    for each in json.loads(files(__package__).joinpath("win_rates.json").read_text(encoding="utf-8")):
        grouped.setdefault((each["game"], each["auto"]), {})[each.get("player", "solver")] = each
    return [
        Row(GAMES[slug], auto, surveys, hides_cards(GAMES[slug]), _PUBLISHED.get(slug))
        for (slug, auto), surveys in grouped.items()
    ]


@router.api_route("/win-rates", methods=READ)
def win_rates(request: Request) -> Response:
    """A chart, and the figures behind it."""
    return page_for(request, "win_rates.html", rows=rows())
