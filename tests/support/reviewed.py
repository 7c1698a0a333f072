"""Games to review: the moves of players who are worse than the coach."""

from random import Random

from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Player, play_out
from woodwave.rules.moves import Move
from woodwave.rules.position import Position


def slipping(player: Player, seed: int, share: float) -> Player:
    """The player, but making any legal move at all in that share of its turns."""
    random = Random(seed)

    def choose(sight: Sight) -> Move | str | None:
        move = player(sight)
        return random.choice(sight.legal_moves()) if move and random.random() < share else move

    return choose


def moves_of(player: Player, position: Position, mode: str | None = None) -> list[Move]:
    return play_out(player, position, position.game.mode(mode)).moves
