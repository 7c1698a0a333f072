"""What can go wrong with the database."""

from woodwave.rules.errors import WoodwaveError


class DatabaseError(WoodwaveError):
    """The database cannot be used."""


class CannotOpenError(DatabaseError):
    """The database cannot be reached, or is not one that this release can use."""

    def __init__(self, name: object, cause: str) -> None:
        super().__init__(f"Cannot open the database {name}: {cause}.")
        self.cause = cause


class CannotWriteError(DatabaseError):
    """The database answers, but takes no write."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"The database cannot be written: {cause}.")


class ContentionError(DatabaseError):
    """Other requests kept changing a game while this one tried to."""

    def __init__(self) -> None:
        super().__init__("This game is being changed elsewhere. Try again in a moment.")
