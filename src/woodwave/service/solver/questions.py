"""A player's question to the solver or the coach, from the stored game to the stored line."""

import asyncio
from functools import partial

from woodwave.coaching.models import require_coach
from woodwave.play.commands import StaleRevisionError
from woodwave.play.playthrough import Playthrough
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.service.solver import answers, coach_answers, jobs
from woodwave.service.solver.answers import Answer, Question, ReplayAnswer
from woodwave.service.solver.coach_answers import CoachAnswer
from woodwave.service.solver.help import note_help
from woodwave.service.solver_queue import Priority
from woodwave.solving.known_wins import KnownWins
from woodwave.storage import known_wins


async def ask(
    site: Site,
    player: Player,
    game_id: str,
    start: Start | None,
    *,
    question: Question,
    revision: int,
) -> Answer | CoachAnswer:
    """The answer about the game at that revision. Asking counts as help."""

    def helped(game: SavedGame) -> SavedGame:
        if game.revision != revision:
            raise StaleRevisionError(revision, game)
        if question in coach_answers.QUESTIONS:
            require_coach(game.play.game)
        return game.helped(question)

    _, game = await asyncio.to_thread(saved_games.update, site, player, game_id, helped, start)
    await asyncio.to_thread(note_help, site, player, game.play, question)
    if question in coach_answers.QUESTIONS:
        coaching = partial(coach_answers.answer, question, game.play, revision)
        return await jobs.run(site, player, coaching, Priority.QUESTION, game_id)
    known = await asyncio.to_thread(_load_wins, site, player, game.play)
    job = partial(answers.answer, question, game.play, revision, known)
    answer, learned = await jobs.run(site, player, job, Priority.QUESTION, game_id)
    if learned != known:
        await asyncio.to_thread(_save_wins, site, player, game.play, learned)
    return answer


async def ask_about_replay(site: Site, player: Player, play: Playthrough) -> ReplayAnswer:
    """Where a replay stopped being winnable. For the player's own games of those cards, that is help."""
    await asyncio.to_thread(note_help, site, player, play, Question.TURNING_POINT)
    return await jobs.run(site, player, partial(answers.answer_for_replay, play), Priority.QUESTION)


def _load_wins(site: Site, player: Player, play: Playthrough) -> KnownWins:
    with site.database.connect() as connection:
        return known_wins.load(connection, player.id, play.game.slug)


def _save_wins(site: Site, player: Player, play: Playthrough, known: KnownWins) -> None:
    with site.database.begin() as connection:
        known_wins.save(connection, player.id, play.game.slug, known)
