"""The coach's advice: an estimate where cards are hidden, and a proof where none is."""

from dataclasses import dataclass, field
from functools import cached_property

from woodwave.coaching import proofs
from woodwave.coaching.choices import Choice
from woodwave.coaching.grades import Grade
from woodwave.coaching.reasons.facts import in_words
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import build
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.moves import Move
from woodwave.rules.position import Position


@dataclass(frozen=True)
class Advice:
    """What the coach makes of one position. ``options`` are worked out when first read."""

    move: Move | None
    """The player's next move. None once the game is won, or if no move gets anywhere."""
    chance: float | None
    """That the coach wins from here. With no card hidden: 1 or 0 if proved, else None."""
    reason: str
    """Why that move, in one sentence."""
    _sight: Sight = field(repr=False)

    @property
    def is_estimate(self) -> bool:
        """Whether cards are hidden, so that the chances are estimated and not proved."""
        return not self._sight.is_known

    @cached_property
    def choices(self) -> list[Choice]:
        """Every distinct choice, the coach's first; none if it has no move."""
        from woodwave.coaching import estimates

        return estimates.weigh(self._sight) if self.is_estimate else proofs.weigh(self._sight)

    @property
    def options(self) -> list[tuple[Move, float | None]]:
        """Each distinct move and the chance after it, best first."""
        return [(choice.move, choice.chance) for choice in self.choices]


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


# These import the compiled code late, since importing the library must not load Numba.


def advise(sight: Sight) -> Advice:
    """The advice in a position where it is the player's turn."""
    from woodwave.coaching import advising, options
    from woodwave.coaching.reasons.asking import facts_in

    found = advising.ask(sight, advising.BEST_CHOICE)
    choices = options.choices_of(sight.game, found["options"])
    reason = in_words(facts_in(found["case"], sight)[0], sight.game)
    return Advice(choices[0].move if choices else None, options.chance_of(found), reason, sight)


def chance_to_win(sight: Sight) -> float | None:
    """The chance that ``advise`` gives, at less cost."""
    from woodwave.coaching import advising, options

    return options.chance_of(advising.ask(sight, advising.CHANCE))


def next_move(sight: Sight) -> Move | None:
    """The move that ``advise`` gives, at less cost."""
    from woodwave.coaching import estimates

    return proofs.best_move(sight) if sight.is_known else estimates.best_move(sight)


def grade_moves(sight: Sight) -> tuple[float | None, dict[Move, Grade]]:
    """The chance, and how each legal move compares with the coach's. None has a grade if it has no move."""
    from woodwave.coaching import advising, options
    from woodwave.engine.encoding import move_of

    found = advising.ask(sight, advising.EVERY_CHOICE)
    moves = found["options"]["each"]["move"][: found["options"]["count"]].tolist()
    grades = {move_of(sight.game, move): [*Grade][found["grades"][place]] for place, move in enumerate(moves)}
    return options.chance_of(found), grades
