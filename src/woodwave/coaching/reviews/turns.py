"""A game as its player saw it. A review is given nothing else, so it cannot judge with hindsight."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from woodwave.coaching.sight import Sight, has_seen_stock
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import MOST_STEPS, parse_step
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.errors import IllegalMoveError, WoodwaveError
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.position import Position
from woodwave.rules.standard_notation import read_move

_ALREADY_MADE = "Building under {mode} has already made this move. Leave out the automatic moves."


class Turn(NamedTuple):
    """One move of the player's. ``after`` is once its building is done."""

    before: Sight
    move: Move
    after: Sight

    @property
    def shows_a_card(self) -> bool:
        """Whether a hidden card came to light."""
        return len(self.after.unseen) < len(self.before.unseen)


def turns_from(
    position: Position, moves: Iterable[Move | str], mode: Mode, *, build_first: bool, stock_seen: bool
) -> list[Turn]:
    """Raises ``IllegalMoveError``, with the move's number, at the first that the rules refuse."""
    position, building = build(position, mode) if build_first else (position, [])
    seen = has_seen_stock(position, stock_seen)
    sight = Sight.of(position, mode, stock_seen=seen)
    turns: list[Turn] = []
    for number, given in enumerate(moves.split() if isinstance(moves, str) else moves, 1):
        if number > MOST_STEPS:
            raise WoodwaveError(f"A review takes at most {MOST_STEPS:,} moves.")
        try:
            move = read_move(position, given)
        except IllegalMoveError as error:
            raise IllegalMoveError(f"Move {number}: {error}") from None
        try:
            position, building = play_turn(position, move, mode)
        except IllegalMoveError as error:
            cause = _ALREADY_MADE.format(mode=mode) if move in building else error
            raise IllegalMoveError(f"Move {number}, {move}: {cause}") from None
        seen = has_seen_stock(position, seen)
        turns.append(Turn(sight, move, sight := Sight.of(position, mode, stock_seen=seen)))
    return turns


def turns_of(play: Playthrough) -> dict[int, Turn]:
    """The moves before the cursor, each under the cursor that it was made from. A switch of mode is none."""
    sights, seen = {}, False
    for moment in play.moments()[: play.record.cursor]:
        seen = has_seen_stock(moment.position, seen)
        sights[moment.cursor] = Sight.of(moment.position, moment.mode, stock_seen=seen)
    turns = {
        cursor: Turn(sights[cursor], action, sights[following])
        for cursor, following in pairwise(sights)
        if isinstance(action := parse_step(play.record.steps[cursor]).action, Move)
    }
    # The building that follows a switch of mode can finish the game.
    if turns and play.now.position.won:
        turns[max(turns)] = turns[max(turns)]._replace(after=sights[max(sights)])
    return turns
