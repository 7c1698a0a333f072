"""Reads a layout's text from a file or standard input, however it was saved."""

import codecs
import re
import sys
from pathlib import Path

from woodwave.rules.errors import LayoutError
from woodwave.rules.layout import LONGEST_LAYOUT

STANDARD_INPUT = "-"

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Without a mark, wide text shows in the zero bytes around its ASCII characters.
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_layout(source: str) -> str:
    """The text of the named file, or of standard input for ``-``."""
    name = "Standard input" if source == STANDARD_INPUT else repr(source)
    try:
        data = _read_start(source)
    except IsADirectoryError:
        raise LayoutError(f"{name} is a folder, not a layout file.") from None
    except OSError as error:
        raise LayoutError(f"{name} cannot be read: {(error.strerror or str(error)).lower()}.") from None
    if len(data) > LONGEST_LAYOUT:
        raise LayoutError(f"{name} is over 1 MB, far too long to be a layout.")
    text = data.decode(_encoding(data), errors="replace")
    if _CONTROL.search(text):
        raise LayoutError(f"{name} is not a text file. Save the layout as plain text.")
    return text


def _read_start(source: str) -> bytes:
    """No more than it takes to see that there is too much: a pipe or a device may never end."""
    if source != STANDARD_INPUT:
        with Path(source).open("rb") as file:
            return file.read(LONGEST_LAYOUT + 1)
    if not sys.stdin:
        raise OSError("it is closed")
    return sys.stdin.buffer.read(LONGEST_LAYOUT + 1)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if b"\0" in data:
        for encoding in _WIDE_ENCODINGS:
            if _is_mostly_ascii(data.decode(encoding, errors="replace")):
                return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Legacy code pages agree on piles and cards. They differ only in titles and comments.
        return "cp1252"
    return "utf-8"


def _is_mostly_ascii(text: str) -> bool:
    return 3 * sum(map(str.isascii, text)) > len(text)
