"""What the rules say to a player. The browser's twin of the rules reads the same file."""

import json
from functools import lru_cache
from pathlib import Path

_TEXT = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))

RANK_NAMES: list[str] = _TEXT["ranks"]
SUIT_NAMES: dict[str, str] = _TEXT["suits"]
PILE_NOUNS: dict[str, str] = _TEXT["piles"]
SENTENCES: dict[str, str] = _TEXT["templates"]
"""One that has no fields is read straight from here."""


# Listing the legal moves meets the same few objections again and again.
@lru_cache(maxsize=4096)
def say(template: str, /, **fields: str | int) -> str:
    """A sentence, or part of one, with its fields filled in."""
    return SENTENCES[template].format_map(fields)
