"""A game that somebody has described in a file."""

import os
import re
from pathlib import Path

from woodwave.rules.description_files import read_description
from woodwave.rules.errors import DescriptionError, WoodwaveError
from woodwave.rules.game import Game
from woodwave.rules.games import DESCRIPTIONS
from woodwave.text_files import read_text


def load_game(path: str | os.PathLike[str]) -> Game:
    """The game in a TOML file. Its name is the file's, without ``.toml``."""
    if not isinstance(path, str | os.PathLike):
        raise WoodwaveError(f"load_game takes the path of a file, not {type(path).__name__}.")
    source = os.fsdecode(path)
    text = read_text(source, "description", DescriptionError)
    # Layout text has to hold the name as one word.
    name = re.sub(r"[^\w-]+", "-", Path(source).stem).strip("-") or "game"
    return Game(name, read_description(text, repr(source), DESCRIPTIONS))
