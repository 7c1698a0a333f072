"""Reads ``sentences.json``, the catalogue of all that a player is told. The browser reads the same file."""

import json
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

CATALOGUE = json.loads((Path(__file__).parents[1] / "sentences.json").read_text(encoding="utf-8"))

RANK_NAMES: list[str] = CATALOGUE["ranks"]
SUIT_NAMES: dict[str, str] = CATALOGUE["suits"]
PILE_NOUNS: dict[str, str] = CATALOGUE["piles"]
SENTENCES: dict[str, str] = CATALOGUE["rules"]
"""The rules' own. One that has no fields is read straight from here."""

_ENDINGS: dict[object, str] = {0: "_none", 1: "_one"}


def speaker(section: str) -> Callable[..., str]:
    """A function that gives a sentence of that section by its key, with its fields filled in.

    With a ``count`` of 0 or 1, it takes the key that ends in ``_none`` or ``_one``, if there is one.
    """
    sentences: dict[str, str] = CATALOGUE[section]

    def say(key: str, /, **fields: str | int) -> str:
        variant = key + _ENDINGS.get(fields.get("count"), "")
        return sentences[variant if variant in sentences else key].format_map(fields)

    return say


# Listing the legal moves meets the same few objections again and again.
say: Callable[..., str] = lru_cache(maxsize=4096)(speaker("rules"))
