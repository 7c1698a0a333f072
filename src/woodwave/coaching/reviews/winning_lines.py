"""The wins that a review offers where no card is hidden, without a search for each move."""

from collections.abc import Sequence

from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import Move
from woodwave.rules.position import Position

_SHORTEST_IDEA, _LONGEST_IDEA = 3, 24


def ways_to_win(turns: Sequence[Turn], then: tuple[Move, ...]) -> list[tuple[Move, ...]]:
    """A win from before each turn, and from after the last, where ``then`` wins.

    Each is the player's own way there, less the moves that only came back to where they began.
    """
    ways = {turns[-1].after: then} if turns else {}
    for turn in reversed(turns):
        ways.setdefault(turn.before, (turn.move, *ways[turn.after]))
    return [*(ways[turn.before] for turn in turns), then]


def idea_of(sight: Sight, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """The first few moves of a win, and more until the empty piles that they fill are won back."""
    position, room = sight.stand_in, _room(sight.stand_in)
    for count, move in enumerate(line[:_LONGEST_IDEA], 1):
        position = play_turn(position, move, sight.mode)[0]
        if count >= _SHORTEST_IDEA and _room(position) >= room:
            return line[:count]
    return line[:_LONGEST_IDEA]


def _room(position: Position) -> int:
    return sum(not position[pile] for pile in (*position.game.cells, *position.game.columns))
