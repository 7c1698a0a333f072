"""What the replay page is told about a game."""

from itertools import pairwise
from typing import TypedDict

from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import parse_step
from woodwave.play.view import PileView, pile_view
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
from woodwave.rules.position import Position
from woodwave.rules.sentences import speaker

_say = speaker("steps")


class StepView(TypedDict):
    """One step, with only the piles that it changed."""

    cursor: int
    moves: int
    text: str
    played: list[str]
    piles: list[PileView]


class ReplayView(TypedDict):
    """The table before the first move, and each later step."""

    game: str
    deal: int | None
    mode: Mode | None
    won: bool
    cursor: int
    piles: list[PileView]
    steps: list[StepView]


def replay_of(play: Playthrough) -> ReplayView:
    """The game from its first move to its cursor."""
    moments = play.moments()[play.restart().record.cursor - 1 : play.record.cursor]
    first = moments[0]
    return {
        "game": play.game.slug,
        "deal": play.record.deal,
        "mode": first.mode if play.game.has_modes else None,
        "won": play.now.position.won,
        "cursor": first.cursor,
        "piles": [pile_view(first.position, pile) for pile in play.game.piles],
        "steps": [
            _step(before, after, play.record.steps[before.cursor]) for before, after in pairwise(moments)
        ],
    }


def _step(before: Moment, after: Moment, text: str) -> StepView:
    step, game = parse_step(text), after.position.game
    return {
        "cursor": after.cursor,
        "moves": after.moves,
        "text": _in_words(step.action, before.position, after.position),
        "played": [str(move) for move in step.moves],
        "piles": [
            pile_view(after.position, pile)
            for pile in game.piles
            if after.position[pile] != before.position[pile]
        ],
    }


def _in_words(action: Move | Mode, before: Position, after: Position) -> str:
    if isinstance(action, Mode):
        return _say(f"switch_to_{action}")
    game, words = before.game, describe(before, action)
    finishes_a_suit = game.takes_suits and any(after[pile] != before[pile] for pile in game.foundations)
    return _say("finishes_suit", move=words) if finishes_a_suit else words
