"""What a review says of one move."""

from dataclasses import dataclass
from enum import StrEnum

from woodwave.coaching.themes import Theme
from woodwave.rules.moves import Move


class MarkGrade(StrEnum):
    """Each equals its text."""

    FINE = "fine"
    MISTAKE = "mistake"
    """With a card hidden: it lowered the chance by more than a close call."""
    LOSES = "loses"
    """With no card hidden: the game was winnable before it, and is proved lost after it."""

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True)
class Mark:
    """Chances are the coach's. With no card hidden they are 1 or 0 if proved, and otherwise None.

    They are None too while a card is hidden in a game that has no coach.
    """

    move: Move
    grade: MarkGrade
    before: float | None
    """The chance with the best move."""
    chance: float | None
    """The chance with this move, before any card that it shows is known."""
    luck: float = 0.0
    """What the cards that it showed then added to the chance. Below 0 if they were bad."""
    better: Move | None = None
    """For a move that is not fine."""
    reason: str = ""
    """What speaks for the better move."""
    why_lost: str = ""
    """Why the game cannot be won after a move that loses, or after a mistake that plainly does."""
    is_estimate: bool = False
    """Whether a card was hidden."""
    by_switch: float = 0.0
    """What a switch of the building mode, just before the move, added to the chance."""
    wins: bool = False
    """Whether the move ended the game with a win."""
    note: str = ""
    """For the summary: why the game was already lost before the move, or how to win after the last one."""
    best: Move | None = None
    """The coach's move, whatever the grade. With no card hidden, a winning move if one is known."""
    best_reason: str = ""
    """What speaks for it, rather than for the move that was made."""
    best_line: tuple[Move, ...] = ()
    """That move and those meant to follow: until a hidden card shows, or else the start of a win."""
    runs_out: tuple[Move, ...] = ()
    """After a move that loses: the player's moves of a line that comes to an end."""
    theme: Theme | None = None
    """The kind of error, if the move cost anything."""

    @property
    def cost(self) -> float:
        """How much of the chance the move gave up, as far as is known."""
        return 0.0 if self.before is None or self.chance is None else self.before - self.chance

    @property
    def after(self) -> float | None:
        """The chance once the cards that the move showed are known."""
        return None if self.chance is None else self.chance + self.luck
