"""A game as a replay shows it, and playing on from a point in it."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import Record, parse_step
from woodwave.play.replay_code import from_code
from woodwave.play.saved_game import SavedGame
from woodwave.rules.automatic import Mode
from woodwave.rules.narration import describe
from woodwave.service.errors import GameNotFoundError
from woodwave.service.limits import MOST_STEPS, GameTooLongError
from woodwave.service.player import Player, now_ms
from woodwave.service.views import View, pile_view, view_of

_PLAYED_ON = "played-on"


def own_game(player: Player, game_id: str) -> SavedGame:
    """One of the player's games, checked from its first step to its last."""
    if game := player.find(game_id, verify=True):
        return game
    raise GameNotFoundError


def shared_game(player: Player, code: str) -> Playthrough:
    """The game in a link, within the limits that any game has."""

    def check(record: Record) -> None:
        if len(record.steps) > MOST_STEPS + 1:
            raise GameTooLongError
        player.before_replaying(record)

    return from_code(code, check)


def replay_of(play: Playthrough) -> dict[str, Any]:
    """JSON: the table before the first move, then for each later step the piles that it changed."""
    whole = play.rewind(len(play.record.steps))
    moments = whole.moments()[whole.restart().record.cursor - 1 :]
    first = moments[0]
    return {
        "game": play.game.slug,
        "deal": play.record.deal,
        "mode": first.mode if play.game.has_foundations else None,
        "won": whole.now.position.won,
        "cursor": first.cursor,
        "piles": [pile_view(first.position, pile) for pile in play.game.piles],
        "steps": [
            _step(before, after, play.record.steps[before.cursor]) for before, after in pairwise(moments)
        ],
    }


def play_on(player: Player, game_id: str, play: Playthrough, cursor: int) -> View:
    """A new game at that cursor, with the replay's later steps to redo. It does not count as unaided."""
    now = now_ms()
    game = SavedGame(game_id, replace(play.rewind(cursor), played=()), now, now, help=frozenset([_PLAYED_ON]))
    return view_of(player.store_new(game))


def _step(before: Moment, after: Moment, text: str) -> dict[str, Any]:
    step, game = parse_step(text), after.position.game
    is_switch = isinstance(step.action, Mode)
    return {
        "cursor": after.cursor,
        "moves": after.moves,
        "text": f"automatic building switched to {after.mode.title()}"
        if is_switch
        else describe(before.position, step.moves[0]),
        "played": [str(move) for move in step.moves],
        "piles": [
            pile_view(after.position, pile)
            for pile in game.piles
            if after.position[pile] != before.position[pile]
        ],
    }
