"""A player's question to the solver, from the stored game to the stored line."""

import asyncio
from functools import partial
from typing import Any

from woodwave.play.analysis import Analyst
from woodwave.play.playthrough import Playthrough
from woodwave.service import answers
from woodwave.service.answers import Answer, Question, answer
from woodwave.service.errors import StaleRevisionError
from woodwave.service.player import Player, Start
from woodwave.service.solver_process import Job
from woodwave.service.solver_queue import SolverQueue
from woodwave.service.solver_time import submit
from woodwave.service.views import view_of
from woodwave.solving.known_wins import KnownWins
from woodwave.storage import games, known_wins


async def ask(
    solver: SolverQueue,
    player: Player,
    game_id: str,
    start: Start | None,
    *,
    question: Question,
    revision: int,
) -> Answer:
    """Waits for the answer without holding a thread. Cancelling the wait stops the search."""
    play, known = await asyncio.to_thread(_load, player, game_id, start, question, revision)
    job = partial(answer, question, play, known)
    if question in (Question.VERDICT, Question.HINT) and Analyst(known).knows_win(play.now):
        reply, learned = job()
    else:
        reply, learned = await _run(solver, player, game_id, job)
    if learned != known:
        await asyncio.to_thread(_remember, player, play, learned)
    return {"revision": revision, **reply}


async def review(solver: SolverQueue, player: Player, play: Playthrough, game_id: str | None) -> Answer:
    """Where a replay stopped being winnable. For a game of the player's own, that is help."""
    if game_id:
        await asyncio.to_thread(_note_review, player, game_id)
    found: Answer = await _run(solver, player, "", partial(answers.review, play))
    return found


async def _run(solver: SolverQueue, player: Player, game_id: str, job: Job) -> Any:
    ticket = await asyncio.to_thread(submit, solver, player, game_id, job)
    # Not ``wrap_future``, which would cancel the ticket's future behind the queue's back.
    loop, done = asyncio.get_running_loop(), asyncio.Event()
    ticket.outcome.add_done_callback(lambda _: loop.call_soon_threadsafe(done.set))
    try:
        await done.wait()
        return ticket.outcome.result()
    finally:
        solver.drop(ticket)


def _note_review(player: Player, game_id: str) -> None:
    game, _ = player.game(game_id)
    if Question.TURNING_POINT not in game.help:
        with player.database.begin() as connection:
            games.note_help(connection, player.id, game_id, Question.TURNING_POINT)


def _load(
    player: Player, game_id: str, start: Start | None, question: Question, revision: int
) -> tuple[Playthrough, KnownWins]:
    game, stored = player.game(game_id, start)
    if game.revision != revision:
        raise StaleRevisionError(revision, view_of(game, saved=stored))
    if not stored:
        player.store(game, replaces=None)
    with player.database.begin() as connection:
        if question not in game.help:
            games.note_help(connection, player.id, game_id, question)
        return game.play, known_wins.load(connection, player.id, game.play.game.slug)


def _remember(player: Player, play: Playthrough, known: KnownWins) -> None:
    with player.database.begin() as connection:
        known_wins.save(connection, player.id, play.game.slug, known)
