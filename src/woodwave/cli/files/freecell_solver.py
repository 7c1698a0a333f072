"""Picks the moves out of what Freecell Solver prints."""

import re

from woodwave.rules.errors import IllegalMoveError

_SIGN = re.compile(r"^(?:(?:-=){4}|This game is solveable\.|I could not solve this game\.)", re.MULTILINE)
_FRAME = re.compile(r"[-=]+$|This game is|I could not|Total number of|This scan generated|Iterations count")
_FOUNDATIONS = re.compile(r"\bH-\w+ +C-")
_LABELLED = re.compile(r"Move: (.*)")
_SENTENCE = re.compile(
    r"Move (?:a card|(?P<count>\d\d?) cards) from (?P<source>stack [0-7]|freecell [0-3]) "
    r"to (?P<target>stack [0-7]|freecell [0-3]|the foundations)$"
)


def only_moves(text: str) -> str:
    """Its output with each line of moves in standard notation and the rest blank. Other text is unchanged."""
    if not _SIGN.search(text):
        return text
    lines = [line.strip() for line in text.splitlines()]
    if any(line.startswith(("Move:", "Move ")) for line in lines):
        # Between the moves stand the boards, whose cards could pass for moves.
        return "\n".join(_move(line) if line.startswith("Move") else "" for line in lines)
    if _FOUNDATIONS.search(text):
        raise IllegalMoveError("Freecell Solver printed boards but no moves. Run it again with -m.")
    return "\n".join("" if _FRAME.match(line) else line for line in lines)


def _move(line: str) -> str:
    if labelled := _LABELLED.match(line):
        return labelled[1]
    if sentence := _SENTENCE.match(line):
        count = f"v{sentence['count']}" if sentence["count"] else ""
        return _letter(sentence["source"]) + _letter(sentence["target"]) + count
    return line


def _letter(pile: str) -> str:
    """Its stacks and cells count from 0."""
    kind, which = pile.split()
    return "h" if which == "foundations" else ("12345678" if kind == "stack" else "abcd")[int(which)]
