"""Reads a list of moves, as people type it or as ``woodwave solve`` prints it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from woodwave.cli.files.text_file import read_text
from woodwave.play.record import MOST_STEPS
from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.moves import Move, parse_move

_COMMENT = re.compile(r"(#|//).*")
_DASH = re.compile(r"(?<=\w) ?(?:->|[-\u2010-\u2015\u2212→>]) ?(?=[a-z])")
_COUNT = re.compile(r"(?<=\d) ?[x\u00d7] ?(?=\d)")
_NUMBERING = re.compile(r"^(?:\d+[.):]|moves?:)")
_WORD = re.compile(r"[^\s,;|]+")
_WRAPPING = "\"'“”\u2018\u2019[]()*•-.\ufeff\x1a"
_SOLVE_STEP = re.compile(r"(\d+\. \S+) (?:\w+ of \w+ .*from .* to |(?:turn|deal) the (?:stock|waste)).*")
# A title has a real word, and nothing that could be a mistyped move.
_TITLE_WORD = re.compile(r"[^\W\d]{4}")
_LIKE_A_MOVE = re.compile(
    r"\b[fcrt]\d|\b[ws]-|(?<![\w'\u2019])s\b|^\W*\d*\W*(?:stock|draw|turn|deal|undo)\W*$"
)


def read_moves(source: str) -> list[Move]:
    """The moves in the named file, or on standard input for ``-``. No rule is checked."""
    moves: list[Move] = []
    for line_number, word in _words(read_text(source, "move list", IllegalMoveError)):
        if len(moves) == MOST_STEPS:
            raise IllegalMoveError(
                f"The list has over {MOST_STEPS:,} moves, which is more than a game can have."
            )
        try:
            moves.append(parse_move(word))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"Move {len(moves) + 1}, on line {line_number}: {error}") from None
    return moves


def _words(text: str) -> Iterator[tuple[int, str]]:
    """Each word that should be a move, with the number of its line."""
    started = False
    for number, written in enumerate(_out_of_json(text).lower().splitlines(), 1):
        line = " ".join(_COMMENT.sub("", written).split())
        if not started and _TITLE_WORD.search(line) and not _LIKE_A_MOVE.search(line):
            continue
        if step := _SOLVE_STEP.fullmatch(line):
            line = step[1]
        for place, found in enumerate(_WORD.findall(_COUNT.sub("x", _DASH.sub("-", line)))):
            word = _NUMBERING.sub("", found.lstrip(_WRAPPING)).strip(_WRAPPING)
            # Within a line, a bare number might mean "so many times".
            if word and not (place == 0 and word.isdecimal()):
                started = True
                yield number, word


def _out_of_json(text: str) -> str:
    """The moves of ``woodwave solve --json``, if that is what the text is."""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"moves": list(moves)}:
                return " ".join(map(str, moves))
    return text
