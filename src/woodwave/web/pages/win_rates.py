"""The page that says how often each game can be won. ``tools/win_rates.py`` runs its surveys."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from woodwave.rules.game import Game
from woodwave.rules.games import FOLDER, GAMES
from woodwave.web.addresses import READ
from woodwave.web.pages.visitor_page import page_for

router = APIRouter()

PLAYERS = ("beginner", "coach", "solver")


class Row(NamedTuple):
    """One game under one building mode."""

    game: Game
    auto: str
    surveys: dict[str, dict[str, Any]]
    """By player, weakest first: what ``woodwave survey --json`` printed, and its command."""
    published: dict[str, Any] | None
    """Someone else's figure: its ``share``, how it is ``stated``, and its ``source``."""


def figures_file(game: Game) -> Path:
    """Where a game's figures are kept."""
    return FOLDER / game.slug / "win_rates.json"


def figures_of(game: Game) -> dict[str, Any]:
    """A game's ``surveys``, by mode and then by player, and any ``published`` figure."""
    path = figures_file(game)
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {"surveys": {}}


@cache
def rows() -> list[Row]:
    """The page's figures."""
    figures = {game: figures_of(game) for game in GAMES.values()}
    return [
        Row(game, auto, surveys, known.get("published"))
        for game, known in figures.items()
        for auto, surveys in known["surveys"].items()
    ]


@router.api_route("/win-rates", methods=READ)
def win_rates(request: Request) -> Response:
    """A chart, and the figures behind it."""
    return page_for(request, "win_rates.html", rows=rows())
