"""The wins that a review offers where no card is hidden, without a search for each move."""

from collections.abc import Sequence
from itertools import permutations

from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import Move
from woodwave.rules.objections import objection
from woodwave.rules.position import Position

_SHORTEST_IDEA, _LONG_IDEA = 3, 12


def ways_to_win(turns: Sequence[Turn], then: tuple[Move, ...]) -> list[tuple[Move, ...]]:
    """A win from before each turn, and from after the last, where ``then`` wins.

    Each is the player's own way there, less the moves that only came back to where they began.
    """
    ways = {turns[-1].after: then} if turns else {}
    for turn in reversed(turns):
        ways.setdefault(turn.before, (turn.move, *ways[turn.after]))
    return [*(ways[turn.before] for turn in turns), then]


def idea_of(sight: Sight, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """The start of a win, until the piles that it spends are won back or, if that takes long, one of them."""
    position, has_won_one_back = sight.stand_in, False
    room = at_first = _room(position)
    for count, move in enumerate(line, 1):
        position = play_turn(position, move, sight.mode)[0]
        earlier, room = room, _room(position)
        # A free move is an idea in itself. What is spent after it begins the next.
        if count > 1 and room < at_first <= earlier:
            return line[: count - 1]
        has_won_one_back |= earlier < min(room, at_first)
        if (count >= _SHORTEST_IDEA and room >= at_first) or (count >= _LONG_IDEA and has_won_one_back):
            return line[:count]
    return line


def _room(position: Position) -> int:
    """The piles that are empty, and the columns that could move whole onto another."""
    columns = position.game.columns
    joining = {
        source
        for source, target in permutations([column for column in columns if position[column]], 2)
        if position[source][0].rank + 1 == position[target][-1].rank
        and not objection(position, Move(source, target, len(position[source])))
    }
    return len(joining) + sum(not position[pile] for pile in (*position.game.cells, *columns))
