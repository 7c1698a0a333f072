"""Splits layout text, as people type it, into labelled lines of cards."""

import re
import unicodedata
from dataclasses import dataclass

from woodwave.rules.cards import CARDS_BY_CODE, RANKS, Card
from woodwave.rules.errors import LayoutError, quoted
from woodwave.rules.games import is_game_name
from woodwave.rules.piles import PILE_PATTERN

_SUIT_SYMBOLS = dict(zip("♣♧♦♢♥♡♠♤", "CCDDHHSS", strict=True))
# Byte-order marks, zero-width spaces and the marks that turn a suit symbol into an emoji.
_INVISIBLE = dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f\x1a")
_QUOTES = dict.fromkeys("\"'“”‘’`", " ")
_TIDY = str.maketrans(_SUIT_SYMBOLS | _INVISIBLE | _QUOTES)

_COMMENT = re.compile(r"#|//")
_SEPARATORS = re.compile(r"[\s,;|]+")
_LABELLED = re.compile(
    rf"(?P<label>game|base|{PILE_PATTERN})(?:\s*(?P<colon>[:=])|[\s,;|]|$)(?P<rest>.*)", re.IGNORECASE
)
_RANK_WORDS = {"10": "T", "ACE": "A", "JACK": "J", "QUEEN": "Q", "KING": "K"}


@dataclass(frozen=True, slots=True)
class Line:
    """One line that says something: its number in the text, its label in lower case, and the rest."""

    number: int
    label: str
    words: tuple[str, ...]

    def error(self, cause: str) -> LayoutError:
        """An error that names this line."""
        return LayoutError(f"Line {self.number}: {cause}")

    def card(self, word: str) -> Card:
        """The card that a word on this line stands for."""
        if card := read_card(word):
            return card
        raise self.error(f"{quoted(word)} is not a card. Write a rank and a suit, like 7C, TH or 10H.")

    def rank(self) -> int:
        """The one rank that this line gives."""
        word = " ".join(self.words).upper()
        letter = _RANK_WORDS.get(word, word)
        if len(letter) != 1 or letter not in RANKS:
            raise self.error(f"{quoted(word)} is not a rank. Write one of A, 2 to 10, J, Q and K.")
        return RANKS.index(letter) + 1


def is_face_down(word: str) -> bool:
    """Whether a card is written like ``<7C>``."""
    return word.startswith("<") and word.endswith(">")


def read_card(word: str) -> Card | None:
    """The card, in any letter case and with ``10`` or ``T``, or None."""
    return CARDS_BY_CODE.get((word[1:-1] if is_face_down(word) else word).upper().replace("10", "T"))


def read_lines(text: str) -> list[Line]:
    """The labelled lines. Blank lines, comments and a title above the first label are left out."""
    lines: list[Line] = []
    tidy = unicodedata.normalize("NFKC", text).translate(_TIDY)
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", tidy), start=1):
        content = " ".join(_words(_COMMENT.split(raw)[0]))
        match = _LABELLED.fullmatch(content)
        if match and (lines or not _could_be_title(match)):
            lines.append(Line(number, match["label"].lower(), _words(match["rest"])))
        elif content and lines:
            raise Line(number, "", ()).error(f"{quoted(content)} does not start with a pile, such as 't1:'.")
    return lines


def _words(text: str) -> tuple[str, ...]:
    return tuple(word for word in _SEPARATORS.split(text) if word)


def _could_be_title(match: re.Match[str]) -> bool:
    """Without a colon, "Game 12" is a title, but "game wood" and "t1 7C" are labelled lines."""
    if match["colon"]:
        return False
    words = _words(match["rest"])
    match match["label"].lower():
        case "game":
            return not is_game_name(" ".join(words))
        case "base":
            return len(words) != 1
        case _:
            return not all(map(read_card, words))
