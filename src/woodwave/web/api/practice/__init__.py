"""Answers in Practice."""

import asyncio
from typing import Annotated, Self

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field, model_validator

from woodwave.coaching.practice.exercises import Exercise
from woodwave.rules.moves import parse_move
from woodwave.service.player import Player
from woodwave.service.practice import answering, choosing
from woodwave.service.site import Site
from woodwave.web.api.bodies import Body, Count, Name, ReplayBody
from woodwave.web.api.replays import replay_named
from woodwave.web.api.solver import unless_disconnected
from woodwave.web.identity import KnownPlayer, ThisSite

router = APIRouter()

_MOST_MOVES = 60


class AnswerBody(Body):
    """Names a position by its id, or as a cursor of a replay. With no moves it asks for the best."""

    id: Name | None = None
    replay: ReplayBody | None = None
    cursor: Count = 0
    moves: Annotated[list[Name], Field(max_length=_MOST_MOVES)]

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.id is None) == (self.replay is None):
            raise ValueError("give either id or replay")
        return self


@router.post("/api/practice")
async def answer(request: Request, body: AnswerBody, site: ThisSite, player: KnownPlayer) -> Response:
    """Marks the last of the moves."""
    moves = [parse_move(move) for move in body.moves]
    exercise = await asyncio.to_thread(_exercise, site, player, body)
    return JSONResponse(await unless_disconnected(request, answering.answer(site, player, exercise, moves)))


def _exercise(site: Site, player: Player, body: AnswerBody) -> Exercise:
    if body.replay:
        return choosing.at_cursor(replay_named(site, player, body.replay), body.cursor)
    return choosing.named(site, player, body.id or "")
