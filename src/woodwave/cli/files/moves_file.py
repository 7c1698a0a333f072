"""Reads a list of moves, as people type it or as ``woodwave solve`` or Freecell Solver prints it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from woodwave.cli.files.freecell_solver import only_moves
from woodwave.cli.files.text_file import read_text
from woodwave.play.record import MOST_STEPS
from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.formats.standard_notation import StandardMove, is_standard, parse_either
from woodwave.rules.game import Game
from woodwave.rules.moves import Move
from woodwave.rules.shuffle import DEAL_PREFIX

ListedMove = Move | StandardMove

_COMMENT = re.compile(r"(#|//).*")
_DASH = re.compile(r"(?<=\w) ?(?:->|[-\u2010-\u2015\u2212→>]) ?(?=[a-z])")
_COUNT = re.compile(r"(?<=\d) ?[x\u00d7] ?(?=\d)")
_NUMBERING = re.compile(r"^(?:\d+[.):]|(?:moves?|solution):)")
_WORD = re.compile(r"[^\s,;|]+")
_WRAPPING = "\"'“”\u2018\u2019[]()*•-.\ufeff\x1a"
_SOLVE_STEP = re.compile(r"(\d+\. \S+) (?:\w+ of \w+ .*from .* to |(?:turn|deal) the (?:stock|waste)).*")
_OWN_MOVE = re.compile(r"\b[fct]\d-[fct]\d")
# A title has a real word or a deal's name, and nothing that could be a mistyped move.
_TITLE_WORD = re.compile(rf"[^\W\d]{{4}}|\b{DEAL_PREFIX}\d")
_LIKE_A_MOVE = re.compile(
    r"\b[fcrt]\d|\b[ws]-|(?<![\w'\u2019])s\b|^\W*\d*\W*(?:stock|draw|turn|deal|undo)\W*$"
)


def read_moves(source: str, game: Game) -> list[ListedMove]:
    """The moves in the named file, or on standard input for ``-``. No rule is checked."""
    moves: list[ListedMove] = []
    for line_number, word in _words(read_text(source, "move list", IllegalMoveError), game):
        if len(moves) == MOST_STEPS:
            raise IllegalMoveError(
                f"The list has over {MOST_STEPS:,} moves, which is more than a game can have."
            )
        try:
            moves.append(parse_either(game, word))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"Move {len(moves) + 1}, on line {line_number}: {error}") from None
    return moves


def _words(text: str, game: Game) -> Iterator[tuple[int, str]]:
    """Each word that should be a move, with the number of its line."""
    standard = game.has_standard_notation
    text = _out_of_json(only_moves(text) if standard else text).lower()
    lines = [" ".join(_COMMENT.sub("", written).split()) for written in text.splitlines()]
    # In standard notation a line may start with the move 83, so only a numbered list has numbers there.
    has_bare_moves = standard and not any(_OWN_MOVE.search(_DASH.sub("-", line)) for line in lines)
    started = is_numbered = False
    for number, written in enumerate(lines, 1):
        line = step[1] if (step := _SOLVE_STEP.fullmatch(written)) else written
        found = _WORD.findall(_COUNT.sub("x", _DASH.sub("-", line)))
        words = [_NUMBERING.sub("", word.lstrip(_WRAPPING)).strip(_WRAPPING) for word in found]
        if standard and found[1:] and is_standard(last := found[-1].strip(_WRAPPING)):
            words[-1] = last
        if not started and _is_title(line, words if standard else []):
            continue
        # Within a line, a bare number might mean "so many times".
        if words and words[0].isdecimal():
            is_move = standard and is_standard(words[0])
            is_first = not started and not is_move
            is_numbered = is_numbered or (is_first and len(words) > 1 and words[0].lstrip("0") in ("", "1"))
            # Two digits before other moves are more likely a mistyped move.
            is_deal = is_first and (len(words) == 1 or len(words[0]) > len("83"))
            if is_numbered or is_deal or not (has_bare_moves or (is_move and len(words) == 1)):
                del words[0]
        for word in filter(None, words):
            started = True
            yield number, word


def _is_title(line: str, maybe_standard: list[str]) -> bool:
    """A title may hold a number such as 12, which is also a move in standard notation."""
    words = list(filter(None, maybe_standard))
    moves = list(filter(is_standard, words))
    is_list = len(moves) * 2 > len(words) or any(
        not move.isdecimal() and not move.isalpha() for move in moves
    )
    return bool(_TITLE_WORD.search(line)) and not _LIKE_A_MOVE.search(line) and not is_list


def _out_of_json(text: str) -> str:
    """The moves of ``woodwave solve --json``, if that is what the text is."""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"moves": list(moves)}:
                return " ".join(map(str, moves))
    return text
