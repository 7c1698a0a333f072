"""The modes of automatic building."""

from enum import StrEnum

from woodwave.rules.errors import UnknownModeError, quoted
from woodwave.rules.sentences import say


class Mode(StrEnum):
    """What goes up: every card that fits, only those that nothing could still need, or none."""

    ALWAYS = "always"
    SAFE = "safe"
    OFF = "off"


def parse_mode(name: str) -> Mode:
    """The mode of that name."""
    try:
        return Mode(str(name).strip().lower())
    except ValueError:
        raise UnknownModeError(say("not_a_mode", text=quoted(name))) from None
