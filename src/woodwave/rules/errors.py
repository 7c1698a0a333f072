"""What bad input raises. Every message names the cause."""

_LONGEST_QUOTE = 40


class WoodwaveError(ValueError):
    """The base of every error that bad input causes."""


class UnknownGameError(WoodwaveError):
    """No game has that name."""


class UnknownModeError(WoodwaveError):
    """No building mode has that name."""


class DescriptionError(WoodwaveError):
    """A file does not describe a game."""


class DealNumberError(WoodwaveError):
    """Not the number of a deal."""


class IllegalMoveError(WoodwaveError):
    """The rules refuse the move, or it is not written in move notation."""


class LayoutError(WoodwaveError):
    """The text does not describe a position."""


def quoted(value: object) -> str:
    """Someone's input as a message may repeat it: short, on one line, with no control character."""
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")
