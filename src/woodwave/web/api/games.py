"""Dealing a game, and what a table asks about one. Moves are in moves.py."""

from typing import TypedDict
from uuid import UUID

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from starlette.background import BackgroundTask

from woodwave.play.view import view_of
from woodwave.rules.games import find_game
from woodwave.service.games import best_wins, dealing, deals_played, replays, saved_games
from woodwave.service.reviews import backlog
from woodwave.web.api.bodies import GameBody, NewGameBody
from woodwave.web.identity import KnownPlayer, ThisSite

router = APIRouter(prefix="/api")


class Share(TypedDict):
    """The position as layout text, and the replay's address unless the game is too long for a link."""

    layout: str
    replay: str | None


@router.post("/games")
def new_game(body: NewGameBody, site: ThisSite, player: KnownPlayer) -> Response:
    """Deals a game."""
    game, game_id, deal = find_game(body.game), str(body.id), body.to_choice()
    if body.layout is not None:
        return JSONResponse(dealing.from_layout(site, player, game_id, game, body.layout, body.auto))
    leaving = None if body.leaving is None else str(body.leaving)
    view = dealing.new_game(site, player, game_id, game, deal=deal, mode=body.auto, leaving=leaving)
    return JSONResponse(view, background=BackgroundTask(backlog.after_leaving_a_game, site, player))


@router.get("/deals-played")
def winnable_deals_played(site: ThisSite, player: KnownPlayer) -> Response:
    """For the table to deal by level without repeats."""
    return JSONResponse(deals_played.in_catalogue(site, player))


@router.get("/best-wins")
def wins_that_were_a_best(site: ThisSite, player: KnownPlayer) -> Response:
    """For the table to compare a win with, offline too."""
    return JSONResponse(best_wins.by_game(site, player))


@router.get("/games/{game_id}")
def current_view(game_id: UUID, site: ThisSite, player: KnownPlayer) -> Response:
    """The game as it stands."""
    return JSONResponse(view_of(saved_games.get(site, player, str(game_id))))


@router.post("/games/{game_id}/share")
def share(game_id: UUID, body: GameBody, site: ThisSite, player: KnownPlayer) -> Response:
    """The position as text, and a link to the replay."""
    game = saved_games.get(site, player, str(game_id), body.to_start())
    link = replays.link_to(game.play.record.along(game.main_line))
    return JSONResponse(Share(layout=str(game.play.now.position), replay=link))
