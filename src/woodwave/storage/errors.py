"""What can go wrong with the database."""

from woodwave.rules.errors import WoodwaveError


class DatabaseError(WoodwaveError):
    """The database cannot be used."""


class ContentionError(DatabaseError):
    """Other requests kept changing a game while this one tried to."""

    def __init__(self) -> None:
        super().__init__("This game is being changed elsewhere. Try again in a moment.")
