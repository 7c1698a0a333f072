"""Explains a reserve that can never be cleared."""

from woodwave.coaching.reserve_deadlock import reserve_deadlock
from woodwave.rules.automatic import next_automatic_move
from woodwave.rules.cards import Card
from woodwave.rules.modes import Mode
from woodwave.rules.position import Position


def deadlock(position: Position, mode: Mode) -> str:
    """Empty if none is proved."""
    game = position.game
    # Cards that are up must stay up. Once building has run under ``always``, none can come down.
    if game.take_backs and (mode is not Mode.ALWAYS or next_automatic_move(position, mode)):
        return ""
    found = reserve_deadlock(position)
    return _in_words(*found, because_of_mode=game.take_backs) if found else ""


def _in_words(card: Card, buried: list[Card], *, because_of_mode: bool) -> str:
    needed = " or ".join(f"the {name}" for name in dict.fromkeys(under.name for under in buried))
    opening = "With automatic building set to always, the" if because_of_mode else "The"
    return (
        f"{opening} {card.name} can never leave the reserve: "
        f"any foundation that is left for it first needs {needed}, which lies under it."
    )
