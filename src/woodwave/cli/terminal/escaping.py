"""Keeps other people's text from acting on the terminal."""

import unicodedata

# Controls, which carry escape sequences; and the marks that reverse the text around them.
_ACTING_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def as_text(line: str) -> str:
    """The line with every character that a terminal would obey written out instead."""
    return "".join(repr(character)[1:-1] if _acts(character) else character for character in line)


def _acts(character: str) -> bool:
    return unicodedata.category(character) in _ACTING_CATEGORIES or character in _DIRECTION_OVERRIDES
