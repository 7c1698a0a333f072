"""Splits layout text, as people type it, into labelled lines of cards."""

import re

from woodwave.rules.errors import quoted
from woodwave.rules.games import is_game_name
from woodwave.rules.layout_words import Line, numbered_lines, read_card
from woodwave.rules.piles import PILE_PATTERN

_LABELLED = re.compile(
    rf"(?P<label>game|base|{PILE_PATTERN})(?:\s*(?P<colon>[:=])|[\s,;|]|$)(?P<rest>.*)", re.IGNORECASE
)


def read_lines(text: str) -> list[Line]:
    """The labelled lines. Blank lines, comments and a title above the first label are left out."""
    lines: list[Line] = []
    for number, content in numbered_lines(text):
        match = _LABELLED.fullmatch(content)
        if match and (lines or not _could_be_title(match)):
            lines.append(Line(number, match["label"].lower(), tuple(match["rest"].split())))
        elif content and lines:
            raise Line(number, "", ()).error(f"{quoted(content)} does not start with a pile, such as 't1:'.")
    return lines


def _could_be_title(match: re.Match[str]) -> bool:
    """Without a colon, "Game 12" is a title, but "game wood" and "t1 7C" are labelled lines."""
    if match["colon"]:
        return False
    words = match["rest"].split()
    match match["label"].lower():
        case "game":
            return not is_game_name(" ".join(words))
        case "base":
            return len(words) != 1
        case _:
            return not all(map(read_card, words))
