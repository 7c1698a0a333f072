"""The routes that a table calls, as docs/protocol.md describes them."""

from dataclasses import asdict
from http import HTTPStatus
from uuid import UUID

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from woodwave.rules.games import find_game
from woodwave.rules.piles import Pile
from woodwave.rules.shuffle import check_deal_number
from woodwave.service import dealing, playing
from woodwave.web.bodies import ClockBody, CommandBody, NewGameBody, WhyBody
from woodwave.web.identity import KnownPlayer

router = APIRouter(prefix="/api/games")


@router.post("")
def new_game(body: NewGameBody, player: KnownPlayer) -> Response:
    """Deals a game."""
    deal = None if body.deal is None else check_deal_number(body.deal)
    leaving = None if body.leaving is None else str(body.leaving)
    game = find_game(body.game)
    return JSONResponse(
        dealing.new_game(player, str(body.id), game, deal=deal, mode=body.auto, leaving=leaving)
    )


@router.get("/{game_id}")
def current_view(game_id: UUID, player: KnownPlayer) -> Response:
    """The game as it stands."""
    return JSONResponse(playing.current_view(player, str(game_id)))


@router.post("/{game_id}/commands")
def command(game_id: UUID, body: CommandBody, player: KnownPlayer) -> Response:
    """Moves, switches mode, undoes, redoes or restarts."""
    return JSONResponse(playing.apply(player, str(game_id), body.to_command(), body.to_start()))


@router.post("/{game_id}/clock")
def clock(game_id: UUID, body: ClockBody, player: KnownPlayer) -> Response:
    """Stores the time played."""
    playing.report_clock(player, str(game_id), int(body.clock_ms))
    return Response(status_code=HTTPStatus.NO_CONTENT)


@router.post("/{game_id}/why")
def why(game_id: UUID, body: WhyBody, player: KnownPlayer) -> Response:
    """Why some cards cannot move."""
    target = Pile.named(body.target) if body.target else None
    refusal = playing.explain(
        player, str(game_id), body.to_start(), (Pile.named(body.source), body.count), target
    )
    return JSONResponse(asdict(refusal) if refusal else {"reason": None, "offer": None})
