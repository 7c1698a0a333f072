"""Answers in Practice."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field, ValidationError

from woodwave.coaching.practice.exercises import Exercise
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.moves import parse_move
from woodwave.service.player import Player
from woodwave.service.practice import answering, choosing, noting
from woodwave.service.site import Site
from woodwave.web.api.batch_bodies import BatchesBody, MarkedAnswerBody, by_server_clock
from woodwave.web.api.bodies import ExerciseBody, Name
from woodwave.web.api.replays import replay_named
from woodwave.web.api.solver import unless_disconnected
from woodwave.web.identity import KnownPlayer, ThisSite

router = APIRouter()

# An answer may have to win a whole game before its build pile is back.
_MOST_MOVES = 300


class AnswerBody(ExerciseBody):
    """With no moves it asks for the best."""

    moves: Annotated[list[Name], Field(max_length=_MOST_MOVES)]


@router.post("/api/practice")
async def answer(request: Request, body: AnswerBody, site: ThisSite, player: KnownPlayer) -> Response:
    """Marks the last of the moves."""
    moves = [parse_move(move) for move in body.moves]
    exercise = await asyncio.to_thread(_exercise, site, player, body)
    return JSONResponse(await unless_disconnected(request, answering.answer(site, player, exercise, moves)))


def note_marked_answers(site: Site, player: Player, body: BatchesBody, now: int) -> None:
    """Notes those that came with some batches. One that is faulty, or whose game is gone, is passed over."""
    for sent in body.practice:
        with suppress(WoodwaveError, ValidationError):
            marked = MarkedAnswerBody.model_validate(sent)
            exercise, at = _exercise(site, player, marked), by_server_clock(marked.at, body.sent_at, now)
            noting.note_as_help(site, player, exercise, at)
            if marked.is_right is not None:
                noting.reschedule(site, player, exercise, at, is_right=marked.is_right)


def _exercise(site: Site, player: Player, body: ExerciseBody) -> Exercise:
    if body.replay:
        return choosing.at_cursor(replay_named(site, player, body.replay), body.cursor)
    return choosing.named(site, player, body.id or "")
