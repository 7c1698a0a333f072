"""The coach's advice: an estimate where cards are hidden, and a proof where none is."""

from dataclasses import dataclass, field
from functools import cached_property

from woodwave.coaching import proofs
from woodwave.coaching.choices import Choice
from woodwave.coaching.reasons import reason_for, reason_for_no_move
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import build
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.moves import Move
from woodwave.rules.position import Position


@dataclass(frozen=True)
class Advice:
    """What the coach makes of one position. ``options`` and ``reason`` are worked out when first read."""

    move: Move | None
    """The player's next move. None once the game is won, or if no move gets anywhere."""
    chance: float | None
    """That the coach wins from here. With no card hidden: 1 or 0 if proved, else None."""
    _sight: Sight = field(repr=False)
    _weighed: list[Choice] = field(repr=False, compare=False)
    """Best first. With no card hidden only the first, since each of the others takes a search."""

    @property
    def is_estimate(self) -> bool:
        """Whether cards are hidden, so that the chances are estimated and not proved."""
        return not self._sight.is_known

    @cached_property
    def choices(self) -> list[Choice]:
        """Every distinct choice, the coach's first; none if it has no move."""
        return self._weighed if self.is_estimate or not self.move else proofs.weigh(self._sight)

    @property
    def options(self) -> list[tuple[Move, float | None]]:
        """Each distinct move and the chance after it, best first."""
        return [(choice.move, choice.chance) for choice in self.choices]

    @cached_property
    def reason(self) -> str:
        """Why that move, in one sentence."""
        if not self._weighed:
            return reason_for_no_move(self._sight)
        return reason_for(self._sight, self._weighed[0], self._weighed)


def coach(
    position: Position, auto: str | None = None, *, build_first: bool = True, stock_seen: bool = False
) -> Advice:
    """The next move, the chance to win and the reason, from only what a player sees.

    Automatic moves that are due come first. Straight after a take-back none are: say ``build_first=False``.
    Say ``stock_seen=True`` once a stock that comes round again has been gone through.
    """
    if not isinstance(position, Position):
        raise WoodwaveError(f"coach takes a position from deal or parse, not {type(position).__name__}.")
    mode = position.game.mode(auto)
    start = build(position, mode)[0] if build_first else position
    return advise(Sight.of(start, mode, stock_seen=stock_seen))


def advise(sight: Sight) -> Advice:
    """The advice in a position where it is the player's turn."""
    if not sight.is_known:
        from woodwave.coaching import estimates

        choices = estimates.weigh(sight)
        return Advice(choices[0].move, choices[0].chance, sight, choices) if choices else _no_move(sight, 0.0)
    best = proofs.best_choice(sight)
    return Advice(best.move, best.chance, sight, [best]) if best else _no_move(sight, proofs.chance(sight))


def next_move(sight: Sight) -> Move | None:
    """The move that ``advise`` gives, at less cost."""
    if not sight.is_known:
        from woodwave.coaching import estimates

        return estimates.best_move(sight)
    return proofs.best_move(sight)


def _no_move(sight: Sight, chance: float | None) -> Advice:
    return Advice(None, chance, sight, [])
