"""Has an answer marked in the solver's processes, and notes when the position should come back."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import TypedDict

from woodwave.coaching.practice.exercises import Exercise
from woodwave.coaching.practice.marking import Finding, mark_answer, show_answer
from woodwave.coaching.sight import Sight
from woodwave.rules.moves import Move, parse_move
from woodwave.service.clock import now_ms
from woodwave.service.player import Player
from woodwave.service.practice.noting import note_as_help, reschedule
from woodwave.service.site import Site
from woodwave.service.solver import jobs
from woodwave.service.solver.answers import WordedMove, worded
from woodwave.service.solver_queue import Priority
from woodwave.solving.budget import Cancel


class PracticeAnswer(TypedDict):
    """What came of an answer in Practice. `best` is null unless it was asked for.

    `line` is the idea that `best` begins, or how play runs out after a wrong answer. A right answer that is
    not `is_best` is about as good, and one that `goes_on` has a build pile still to win back.
    """

    finding: Finding
    reason: str
    best: WordedMove | None
    line: list[str]
    is_best: bool
    goes_on: bool


async def answer(site: Site, player: Player, exercise: Exercise, moves: Sequence[Move]) -> PracticeAnswer:
    """With no moves, the best is shown, which is a miss. For a game of those cards, either is help."""
    await asyncio.to_thread(note_as_help, site, player, exercise, now_ms())
    # The job is given no start, and so cannot know a hidden card.
    job = partial(_marked, Exercise(exercise.code, "", exercise.played), moves)
    marked = await jobs.run(site, player, job, Priority.QUESTION)
    is_right = marked["finding"] is Finding.RIGHT and not marked["goes_on"]
    if is_right or marked["best"] or marked["finding"] is Finding.WRONG:
        await asyncio.to_thread(reschedule, site, player, exercise, now_ms(), is_right=is_right)
    return marked


def answer_at(sight: Sight, moves: Sequence[Move], played: Move | None) -> PracticeAnswer:
    """What the browser works out too. ``played`` is the move that was made there in the game."""
    marked = mark_answer(sight, moves, played) if moves else show_answer(sight, played)
    return {
        "finding": marked.finding,
        "reason": marked.reason,
        "best": worded(sight.stand_in, marked.best) if marked.best else None,
        "line": [*map(str, marked.line)],
        "is_best": marked.is_best,
        "goes_on": marked.goes_on,
    }


def _marked(exercise: Exercise, moves: Sequence[Move], _cancel: Cancel) -> PracticeAnswer:
    return answer_at(exercise.sight, moves, parse_move(exercise.played) if exercise.played else None)
