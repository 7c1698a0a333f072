"""The coach's model of Blondes and Brunettes: Wood's, with gaps that fill themselves."""

from pathlib import Path

from woodwave.coaching.models.wood import WoodModel
from woodwave.coaching.planning.model import Effort
from woodwave.rules.games import FOLDER
from woodwave.rules.modes import Mode


class BlondesModel(WoodModel):
    """One network serves every mode, which is among its features."""

    refills = True

    def weights_file(self, mode: Mode) -> Path:
        """The same for all."""
        return FOLDER / "blondes-and-brunettes" / "coach.npz"

    def effort(self, mode: Mode) -> Effort:
        """The same for all."""
        return Effort(turn=60, reply=10, practice=16, contenders=3)


MODEL = BlondesModel()
