"""Reads a list of moves, as people type it or as ``woodwave solve`` or Freecell Solver prints it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from woodwave.cli.files.freecell_solver import only_moves
from woodwave.play.record import MOST_STEPS
from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.formats.card_moves import CardMove, joined, names_a_card, parse_card_move
from woodwave.rules.game import Game
from woodwave.rules.moves import Move
from woodwave.rules.shuffle import DEAL_PREFIX
from woodwave.rules.standard_notation import StandardMove, is_standard, parse_either
from woodwave.text_files import read_text

ListedMove = Move | StandardMove | CardMove

_COMMENT = re.compile(r"(#|//).*")
_DASH = re.compile(r"(?<=\w) ?(?:->|[-\u2010-\u2015\u2212→>]) ?(?=[a-z])")
_COUNT = re.compile(r"(?<=\d) ?[x\u00d7] ?(?=\d)")
_NUMBERING = re.compile(r"^(?:\d+[.):]|(?:moves?|solution):)")
_WORD = re.compile(r"[^\s,;|]+")
_WRAPPING = "\"'“”\u2018\u2019[]()*•-.\ufeff\x1a"
_SOLVE_STEP = re.compile(r"(\d+\. \S+) (?:\w+ of \w+ .*from .* to |(?:turn|deal) the (?:stock|waste)).*")
_PACKED_PIECE = re.compile(r"..(?:v(?:1[0-3]|.))?|.")
_OWN_MOVE = re.compile(r"\b[fct]\d-[fct]\d")
# A title has a real word or a deal's name, and nothing that could be a mistyped move.
_TITLE_WORD = re.compile(rf"[^\W\d]{{4}}|\b{DEAL_PREFIX}\d")
_LIKE_A_MOVE = re.compile(
    r"\b[fcrt]\d|\b[ws]-|(?<![\w'\u2019])s\b|^\W*\d*\W*(?:stock|draw|turn|deal|undo)\W*$"
    r"|^[\W\d]*(?:\w[cdhs]|[2-9atjqk]\w) to "
)
_STOCK_IN_WORDS = re.compile(r"^([\W\d]*)(?:stock|draw|(?:turn|deal)(?: the)? stock)\W*$")


def read_moves(source: str, game: Game) -> list[ListedMove]:
    """The moves in the named file, or on standard input for ``-``. No rule is checked."""
    moves: list[ListedMove] = []
    for line_number, word in _words(read_text(source, "move list", IllegalMoveError), game):
        if len(moves) == MOST_STEPS:
            raise IllegalMoveError(
                f"The list has over {MOST_STEPS:,} moves, which is more than a game can have."
            )
        try:
            moves.append(parse_card_move(word) if names_a_card(word) else parse_either(game, word))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"Move {len(moves) + 1}, on line {line_number}: {error}") from None
    return moves


def _words(text: str, game: Game) -> Iterator[tuple[int, str]]:
    """Each word that should be a move, with the number of its line."""
    standard = game.has_standard_notation
    text = _out_of_json(only_moves(text) if standard else text)
    lines = [" ".join(_COMMENT.sub("", written).split()) for written in text.lower().splitlines()]
    lines = [joined(_without_words_of_solve(line)) for line in lines]
    if by_cards := any(map(names_a_card, lines)):
        lines = [_STOCK_IN_WORDS.sub(r"\1s", line) for line in lines]
    # In standard notation a line may start with the move 83, so only a numbered list has numbers there.
    has_bare_moves = (
        standard and not by_cards and not any(_OWN_MOVE.search(_DASH.sub("-", line)) for line in lines)
    )
    started = is_numbered = False
    for number, line in enumerate(lines, 1):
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
            yield from ((number, move) for move in (_unpacked(word) if standard else [word]))


def _without_words_of_solve(line: str) -> str:
    return step[1] if (step := _SOLVE_STEP.fullmatch(line)) else line


def _unpacked(word: str) -> list[str]:
    """The moves in a word that starts with two in standard notation, as ``3a83v44h`` does. Else the word."""
    pieces = _PACKED_PIECE.findall(word)
    return pieces if len(pieces) > 1 and all(map(is_standard, pieces[:2])) else [word]


def _is_title(line: str, maybe_standard: list[str]) -> bool:
    """A title may hold a number such as 12, which is also a move in standard notation."""
    # Digits alone may be a deal's number, however well they would split into moves.
    words = [
        move for word in maybe_standard if word for move in ([word] if word.isdecimal() else _unpacked(word))
    ]
    moves = list(filter(is_standard, words))
    is_list = len(moves) * 2 > len(words) or any(
        not move.isdecimal() and not move.isalpha() for move in moves
    )
    return bool(_TITLE_WORD.search(line)) and not (_LIKE_A_MOVE.search(line) or names_a_card(line) or is_list)


def _out_of_json(text: str) -> str:
    """The moves of ``woodwave solve --json``, if that is what the text is."""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"moves": list(moves)}:
                return " ".join(map(str, moves))
    return text
