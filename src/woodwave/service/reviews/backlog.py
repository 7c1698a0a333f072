"""Reviews a player's finished games in the background, the newest first, for Progress and Practice."""

import json
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from woodwave.play.catalogue import catalogue
from woodwave.play.playthrough import Playthrough
from woodwave.play.replays.lines import name_of
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.games import GAMES
from woodwave.service.clock import now_ms
from woodwave.service.errors import DamagedGameError, GameNotFoundError
from woodwave.service.games import replays, saved_games
from woodwave.service.player import Player
from woodwave.service.reviews import claims, findings, work
from woodwave.service.reviews.versions import coach_version, review_id
from woodwave.service.reviews.views import Review
from woodwave.service.site import Site
from woodwave.service.solver import jobs, start_verdicts
from woodwave.service.solver_process import SolverFailedError
from woodwave.service.solver_queue import Priority
from woodwave.solving.budget import Cancel
from woodwave.solving.verdicts import Verdict
from woodwave.storage.coaching import reviews, summaries
from woodwave.storage.coaching.reviews import Key
from woodwave.storage.coaching.summaries import FinishedGame, Summary

GAMES_AT_A_TIME = 20
MOST_MOVES = 1_000


class _TakenUpElsewhereError(WoodwaveError):
    """Another request or worker is at the same game, or the job was dropped."""


def after_leaving_a_game(site: Site, player: Player) -> None:
    """All that follows in the background. Nobody waits to be told that the database is down."""
    with suppress(SQLAlchemyError):
        start_verdicts.fill_in(site, player)
    catch_up(site, player)


def catch_up(site: Site, player: Player) -> Future[None]:
    """Starts on the latest games that lack a review. Any that are skipped are taken up next time."""
    ended: Future[None] = Future()

    def run() -> None:
        try:
            # A limit, a full queue or a dropped job.
            with suppress(WoodwaveError, SQLAlchemyError):
                _review_latest(site, player)
        finally:
            ended.set_result(None)

    if site.reviews_unasked and not _should_wait(site, player):
        threading.Thread(target=run, daemon=True).start()
    else:
        ended.set_result(None)
    return ended


def _should_wait(site: Site, player: Player) -> bool:
    return site.limits.pacing.is_busy or site.solver.has_job(player.id, Priority.BACKLOG)


def _review_latest(site: Site, player: Player) -> None:
    tried: set[str] = set()
    # The list is read afresh each time, so that a game finished meanwhile goes first.
    while len(tried) < GAMES_AT_A_TIME and not _should_wait(site, player):
        with site.database.autocommit() as connection:
            due = summaries.to_review(connection, player.id, coach_version(), GAMES_AT_A_TIME)
        if not (game := next((each for each in due if each.id not in tried), None)):
            return
        tried.add(game.id)
        with suppress(SolverFailedError, DamagedGameError):
            summary = _summary(site, player, game)
            with site.database.begin() as connection:
                summaries.save(connection, player.id, game, summary)


def _summary(site: Site, player: Player, game: FinishedGame) -> Summary:
    if game.moves > MOST_MOVES:
        return Summary(coach_version())
    try:
        play = replays.line_of(site, player, saved_games.get(site, player, game.id))
    except GameNotFoundError:
        return Summary(coach_version())
    review = _review(site, player, game, play)
    return Summary(
        coach_version(),
        line=name_of(play.record.played),
        mistakes=findings.to_practise(review),
        habits=findings.cost_by_theme(review),
        cost=review["cost"],
        chance_left=review["chance_left"],
        coach_won=_coach_wins(site, player, game),
    )


def _review(site: Site, player: Player, game: FinishedGame, play: Playthrough) -> Review:
    key = Key(player.id, review_id(play.record))
    if review := _stored(site, key):
        return review
    if not (ended := claims.begin(site, player, key, play, Priority.BACKLOG)):
        raise _TakenUpElsewhereError
    # A deletion that came before the claim would have missed it.
    if not saved_games.find(site, player, game.id):
        with site.database.autocommit() as connection:
            reviews.remove(connection, key)
    ended.result()
    if review := _stored(site, key):
        return review
    raise _TakenUpElsewhereError


def _stored(site: Site, key: Key) -> Review | None:
    with site.database.autocommit() as connection:
        own, linked = (reviews.find(connection, each) for each in (key, key._replace(player=reviews.NOBODY)))
    body = (own and own.body) or (linked and linked.body)
    if not body and own and own.has_failed and own.claimed_until > now_ms():
        raise SolverFailedError("A review broke off.")
    return json.loads(body) if body else None


def _coach_wins(site: Site, player: Player, game: FinishedGame) -> bool | None:
    """Where no card is hidden the coach is the solver, so a verdict is enough."""
    if game.start_verdict == Verdict.LOST and not game.won:
        return False
    play: Callable[[str, int, str, Cancel], bool | None]
    if GAMES[game.game].hides_cards:
        play = work.coach_wins
    elif game.won or game.start_verdict == Verdict.WINNABLE or game.deal in catalogue(GAMES[game.game]):
        return True
    else:
        play = work.solver_wins
    job = partial(play, game.game, game.deal, game.mode)
    return jobs.submit(site, player, job, Priority.BACKLOG).outcome.result()
