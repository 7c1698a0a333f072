"""Splits layout text, as people type it, into labelled lines of cards."""

import re
from dataclasses import replace

from woodwave.rules.errors import LayoutError, quoted
from woodwave.rules.games import is_game_name
from woodwave.rules.layout_words import Line, is_prose, read_card, say, split_words, tidy_lines
from woodwave.rules.piles import PILE_PATTERN

_LABELLED = re.compile(
    rf"(?P<label>game|base|{PILE_PATTERN})(?:\s*(?P<colon>[:=])|[\s,;|]|$)(?P<rest>.*)", re.IGNORECASE
)
_DEAL = re.compile(r"deal|(?:ms)?[0-9]+", re.IGNORECASE)


def read_lines(text: str) -> list[Line]:
    """The labelled lines. Blank lines, comments, a title above them and a note below are left out."""
    lines: list[Line] = []
    strays: list[tuple[int, str]] = []
    contents = [(number, " ".join(split_words(written))) for number, written in tidy_lines(text)]
    names_piles = any(_names_a_pile(content) for _, content in contents)
    for number, content in contents:
        match = _LABELLED.fullmatch(content) if names_piles or not _starts_with_a_card(content) else None
        if match and not (_could_be_title(match) and (not lines or is_prose(content.split()[1:]))):
            if strays:
                raise _stray(*strays[0])
            lines.append(Line(number, match["label"].lower(), tuple(match["rest"].split())))
        elif content and lines:
            strays.append((number, content))
    # Below a game's name alone, they may be a board in some other notation.
    if any(line.label != "game" for line in lines):
        for number, content in strays:
            if not is_prose(content.split()):
                raise _stray(number, content)
    return [_without_deal(line) for line in lines if not _is_deal_title(line)]


def _starts_with_a_card(content: str) -> bool:
    """With the suit first, the four of clubs looks like the label of the fourth cell."""
    return bool(read_card(content.partition(" ")[0]))


def _names_a_pile(content: str) -> bool:
    """Whether the line has the label of a pile, beyond doubt."""
    match = _LABELLED.fullmatch(content)
    if not match or match["label"].lower() in ("game", "base"):
        return False
    return not _could_be_title(match) and not _starts_with_a_card(content)


def _stray(number: int, content: str) -> LayoutError:
    return Line(number, "", ()).error(say("stray_line", text=quoted(content)))


def _is_deal_title(line: Line) -> bool:
    """As in "Game: 617", or "Game: #617" once the comment is gone."""
    return line.label == "game" and not _without_deal(line).words


def _without_deal(line: Line) -> Line:
    """The game's name may have the deal after it: "game: FreeCell 617"."""
    if line.label != "game":
        return line
    return replace(line, words=tuple(word for word in line.words if not _DEAL.fullmatch(word)))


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
