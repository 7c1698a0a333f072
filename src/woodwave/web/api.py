"""The routes that a table calls, as docs/protocol.md describes them. Commands are in commands.py."""

from dataclasses import asdict
from http import HTTPStatus
from uuid import UUID

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.background import BackgroundTask

from woodwave.rules.games import find_game
from woodwave.rules.piles import Pile
from woodwave.service import asking, choices, dealing, examining, playing
from woodwave.service.choices import TableChoices
from woodwave.web.bodies import ClockBody, GameBody, NewGameBody, QuestionBody, WhyBody
from woodwave.web.hang_ups import unless_hung_up
from woodwave.web.identity import KnownPlayer

router = APIRouter(prefix="/api")


@router.post("/games")
def new_game(request: Request, body: NewGameBody, player: KnownPlayer) -> Response:
    """Deals a game."""
    game, game_id, deal = find_game(body.game), str(body.id), body.to_choice()
    if body.layout is not None:
        return JSONResponse(dealing.from_layout(player, game_id, game, body.layout, body.auto))
    leaving = None if body.leaving is None else str(body.leaving)
    view = dealing.new_game(player, game_id, game, deal=deal, mode=body.auto, leaving=leaving)
    afterwards = BackgroundTask(examining.examine_if_possible, request.app.state.solver, player)
    return JSONResponse(view, background=afterwards)


@router.get("/games/{game_id}")
def current_view(game_id: UUID, player: KnownPlayer) -> Response:
    """The game as it stands."""
    return JSONResponse(playing.current_view(player, str(game_id)))


@router.post("/games/{game_id}/clock")
def clock(game_id: UUID, body: ClockBody, player: KnownPlayer) -> Response:
    """Stores the time played."""
    playing.report_clock(player, str(game_id), int(body.clock_ms))
    return Response(status_code=HTTPStatus.NO_CONTENT)


@router.post("/games/{game_id}/why")
def why(game_id: UUID, body: WhyBody, player: KnownPlayer) -> Response:
    """Why some cards cannot move."""
    target = Pile.named(body.target) if body.target else None
    refusal = playing.explain(
        player, str(game_id), body.to_start(), (Pile.named(body.source), body.count), target
    )
    return JSONResponse(asdict(refusal) if refusal else {"reason": None, "offer": None})


@router.post("/games/{game_id}/solver")
async def ask_solver(request: Request, game_id: UUID, body: QuestionBody, player: KnownPlayer) -> Response:
    """Answers when the search ends, and stops it if the player hangs up first."""
    solver, start = request.app.state.solver, body.to_start()
    answer = asking.ask(solver, player, str(game_id), start, question=body.question, revision=body.revision)
    return JSONResponse(await unless_hung_up(request, answer))


@router.post("/games/{game_id}/share")
def share(game_id: UUID, body: GameBody, player: KnownPlayer) -> Response:
    """The position as text, and a link to the replay."""
    return JSONResponse(playing.for_sharing(player, str(game_id), body.to_start()))


@router.post("/preferences")
def remember(changes: TableChoices, player: KnownPlayer) -> Response:
    """Remembers some of the player's choices."""
    choices.save(player, changes)
    return Response(status_code=HTTPStatus.NO_CONTENT)
