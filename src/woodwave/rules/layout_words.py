"""What every way of writing a layout shares: numbered lines, their words, and cards as people type them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from woodwave.rules.cards import PACK, RANKS, Card, rank_letter
from woodwave.rules.errors import LayoutError, quoted
from woodwave.rules.sentences import speaker

say = speaker("layout_text")

_SUIT_SYMBOLS = dict(zip("♣♧♦♢♥♡♠♤", "CCDDHHSS", strict=True))
# Byte-order marks, zero-width spaces and the marks that turn a suit symbol into an emoji.
_INVISIBLE = dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f\x1a")
_QUOTES = dict.fromkeys("\"'“”‘’`", " ")
_TIDY = str.maketrans(_SUIT_SYMBOLS | _INVISIBLE | _QUOTES)

_COMMENT = re.compile(r"#|//")
_SEPARATORS = re.compile(r"[\s,;|]+")
_RANK_WORDS = {"10": "T", "ACE": "A", "JACK": "J", "QUEEN": "Q", "KING": "K"}
# No rank shares a letter with a suit, so either may come first.
_SPELLINGS = {
    spelling: card
    for card in PACK
    for rank in (rank_letter(card.rank), str(card.rank), str(card.rank).replace("10", "0"))
    for spelling in (rank + card.suit, card.suit + rank)
}


@dataclass(frozen=True, slots=True)
class Line:
    """One line that says something: its number in the text, its label in lower case, and the rest."""

    number: int
    label: str
    words: tuple[str, ...]
    word_numbers: tuple[int, ...] = ()
    """The line that each word is on, for a column that is written downwards."""

    def at(self, place: int) -> "Line":
        """The line to name when the word at this place is at fault."""
        return Line(self.word_numbers[place], self.label, self.words) if self.word_numbers else self

    def error(self, cause: str) -> LayoutError:
        """An error that names this line."""
        return LayoutError(say("at_line", line=self.number, cause=cause))

    def card(self, word: str) -> Card:
        """The card that a word on this line stands for."""
        if card := read_card(word):
            return card
        raise self.error(say("not_a_card", text=quoted(word)))

    def rank(self) -> int:
        """The one rank that this line gives."""
        word = " ".join(self.words).upper()
        letter = _RANK_WORDS.get(word, word)
        if len(letter) != 1 or letter not in RANKS:
            raise self.error(say("not_a_rank", text=quoted(word)))
        return RANKS.index(letter) + 1


def is_face_down(word: str) -> bool:
    """Whether a card is written like ``<7C>``."""
    return word.startswith("<") and word.endswith(">")


def read_card(word: str) -> Card | None:
    """The card or None, in any letter case, and like ``QH``, ``12H``, ``H12``, or ``0H`` for a ten."""
    return _SPELLINGS.get((word[1:-1] if is_face_down(word) else word).upper())


def is_prose(words: Sequence[str]) -> bool:
    """Whether these could be a title or a note, in which a word such as "as" is a card only by chance."""
    cards = sum(1 for word in words if read_card(word))
    return not cards or cards * 2 < len(words)


def tidy_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line's number, and its text with the spacing kept and no comment."""
    tidy = unicodedata.normalize("NFKC", text).translate(_TIDY)
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", tidy), start=1):
        yield number, _COMMENT.split(raw)[0]


def split_words(text: str) -> list[str]:
    """The words, whatever parts them."""
    return [word for word in _SEPARATORS.split(text) if word]
