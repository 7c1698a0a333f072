"""Who is asking."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Player:
    """An anonymous player."""

    id: str
    address: str = ""
    """Where this request came from. Limits count by it too."""
