"""Requests that are well formed and still cannot be met."""

from woodwave.rules.errors import WoodwaveError


class GameNotFoundError(WoodwaveError):
    """The player has no game with that id."""

    def __init__(self, message: str = "This game is not saved here. Reload the page to carry on.") -> None:
        super().__init__(message)


class DamagedGameError(WoodwaveError):
    """A stored game could not be read, and was set aside."""

    def __init__(self) -> None:
        super().__init__("A saved game was damaged and has been set aside. Your other games are whole.")


class ForgottenError(WoodwaveError):
    """A request belongs to a player who was deleted, or to a device that was unlinked."""

    def __init__(self) -> None:
        super().__init__(
            "Your data was deleted or this device was unlinked, so nothing more from this page is kept. "
            "Reload it to start afresh."
        )


class WrongCodeError(WoodwaveError):
    """No device is showing that code."""

    def __init__(self) -> None:
        super().__init__("That code is wrong, used or out of date. Check it, or get a new one.")


class DeviceNotFoundError(WoodwaveError):
    """The player has no device with that id."""

    def __init__(self) -> None:
        super().__init__("That device is no longer linked.")


class QuestionDroppedError(WoodwaveError):
    """A question to the solver is no longer the player's current one."""

    def __init__(self) -> None:
        super().__init__("The position changed, or another question was asked, before the solver answered.")


class SolverBusyError(WoodwaveError):
    """The solver's queue is full."""

    def __init__(self) -> None:
        super().__init__("The solver is busy with other players. Ask again in a moment.")
