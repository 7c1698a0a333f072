"""Finds the position to practise: the one that is named, or the one whose turn it is."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, groupby
from typing import Literal, NamedTuple

from woodwave.coaching.models import require_coach
from woodwave.coaching.practice.codes import to_code
from woodwave.coaching.practice.exercises import Exercise
from woodwave.coaching.practice.prepared import prepared
from woodwave.coaching.practice.schedule import LEARNT, Standing
from woodwave.coaching.reviews.turns import Turn, turns_of
from woodwave.coaching.themes import Theme, themes_of
from woodwave.play.playthrough import Playthrough
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.service.clock import now_ms
from woodwave.service.errors import DamagedGameError, GameNotFoundError
from woodwave.service.games import replays
from woodwave.service.player import Player
from woodwave.service.reviews.mistakes import reviewed_mistakes
from woodwave.service.site import Site
from woodwave.service.solver.help import would_help
from woodwave.storage.coaching import practice
from woodwave.storage.coaching.summaries import ReviewedMistake

# Each is replayed, to see whether its mistakes have been practised.
_MOST_GAMES = 10
# A newcomer knows no other, so these take turns with the games that the player has practised or erred in.
_FEATURED = tuple(GAMES)[:2]


class Wish(NamedTuple):
    """What the player has chosen to practise. None stands for any."""

    game: Game | None = None
    theme: Theme | None = None


class Pick(NamedTuple):
    """A position, and why it is served."""

    exercise: Exercise
    kind: Literal["mistake", "again", "prepared"]
    mistake: ReviewedMistake | None = None
    """Where to find one that is not stored yet."""
    theme: Theme | None = None
    """The one that was wished for, if the position has it."""


def at_cursor(play: Playthrough, cursor: int) -> Exercise:
    """The position from which a replay's move was made."""
    if not (turn := turns_of(play).get(cursor)):
        raise GameNotFoundError("No move was made at that point of the game.")
    if not turn.before.is_known:
        require_coach(play.game)
    return _exercise(play, turn)


def named(site: Site, player: Player, exercise_id: str) -> Exercise:
    """One that the player has tried, or a prepared one."""
    tried = (standing.exercise for standing in standings(site, player).values())
    for exercise in chain(tried, *map(prepared, GAMES)):
        if exercise.id == exercise_id:
            return exercise
    raise GameNotFoundError("There is no such position to practise.")


def standings(site: Site, player: Player) -> dict[str, Standing]:
    """What the player has tried, by id."""
    with site.database.autocommit() as connection:
        return practice.load(connection, player.id)


def next_pick(site: Site, player: Player, tried: Mapping[str, Standing], wish: Wish) -> Pick:
    """As wished, or else of any theme, or else of any game.

    One that would cost a game in play its being unaided comes last.
    """
    wishes = dict.fromkeys([wish, Wish(wish.game), Wish()])
    picks = (pick._replace(theme=each.theme) for each in wishes for pick in _picks(site, player, tried, each))
    first = next(picks)
    harmless = (pick for pick in chain([first], picks) if not would_help(site, player, dealt(pick.exercise)))
    return next(harmless, first)


def lender_of(game: Game) -> Game:
    """The game whose prepared positions serve it: a variant with none has its parent's."""
    return GAMES[game.parent] if game.parent and not prepared(game.slug) else game


def themes_on_offer(site: Site, player: Player, game: Game) -> list[Theme]:
    """Those of the game that have a prepared position, or a mistake of the player's."""
    own = {mistake.theme for mistake in reviewed_mistakes(site, player) if mistake.game == game.slug}
    return [theme for theme in themes_of(game) if theme in own or prepared(lender_of(game).slug, theme)]


def dealt(exercise: Exercise) -> Playthrough:
    """The start of the game that it came from, by which the rule on help knows the cards."""
    game = GAMES[exercise.slug]
    return Playthrough.begin(game, exercise.cards, game.default_mode)


def _picks(site: Site, player: Player, tried: Mapping[str, Standing], wish: Wish) -> Iterator[Pick]:
    game, theme = wish
    slugs = [game.slug] if game else list(GAMES)
    mistakes = [each for each in reviewed_mistakes(site, player) if each.game in slugs]
    own = set()
    for pick in _mistakes(site, player, [each for each in mistakes if not theme or each.theme == theme]):
        own.add(pick.exercise.id)
        if pick.exercise.id not in tried:
            yield pick
    lenders = [lender_of(game).slug] if game else slugs

    def is_wished(exercise: Exercise) -> bool:
        if exercise.played:
            return exercise.id in own if theme else exercise.slug in slugs
        return exercise.slug in lenders and (not theme or exercise in prepared(exercise.slug, theme))

    earlier, now = sorted(standing for standing in tried.values() if is_wished(standing.exercise)), now_ms()
    due = [standing.exercise for standing in earlier if standing.is_due(now)]
    yield from (Pick(exercise, "again") for exercise in sorted(due, key=lambda each: not each.played))
    done = Counter(standing.exercise.slug for standing in earlier if not standing.exercise.played)
    familiar = {*_FEATURED, *done, *(lender_of(GAMES[each.game]).slug for each in mistakes)}
    for slug in sorted(lenders, key=lambda each: (each not in familiar, done[each])):
        yield from (Pick(each, "prepared") for each in prepared(slug, theme) if each.id not in tried)
    # One that is waiting for its day would be served again and again, since an early answer changes nothing.
    yield from (Pick(standing.exercise, "again") for standing in earlier if standing.level == LEARNT)
    if wish == Wish():
        yield from (Pick(standing.exercise, "again") for standing in earlier if standing.level < LEARNT)


def _mistakes(site: Site, player: Player, mistakes: list[ReviewedMistake]) -> Iterator[Pick]:
    by_game = groupby(mistakes, key=lambda mistake: (mistake.game_id, mistake.line))
    for _, ((game_id, line), in_game) in zip(range(_MOST_GAMES), by_game, strict=False):
        try:
            play = replays.line_of(site, player, replays.own_game(site, player, game_id), line)
        except (GameNotFoundError, DamagedGameError):
            continue
        turns = turns_of(play)
        for mistake in in_game:
            if turn := turns.get(mistake.cursor):
                yield Pick(_exercise(play, turn), "mistake", mistake)


def _exercise(play: Playthrough, turn: Turn) -> Exercise:
    record = play.record
    return Exercise(to_code(turn.before), str(record.deal or record.dealt()), str(turn.move))
