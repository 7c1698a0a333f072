"""Reads text from a file or standard input."""

import re
import sys
from pathlib import Path

from woodwave.rules.errors import WoodwaveError
from woodwave.rules.layout_text import LONGEST_LAYOUT

STANDARD_INPUT = "-"

# Legacy code pages agree on piles and cards, and differ only in titles and comments, so one stands for all.
_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_text(source: str, what: str, refusal: type[WoodwaveError]) -> str:
    """The text of the named file, or of standard input for ``-``. ``what`` names its content in errors."""
    import chardet

    name = "Standard input" if source == STANDARD_INPUT else repr(source)
    try:
        data = _read_start(source)
    except IsADirectoryError:
        raise refusal(f"{name} is a folder, not a {what} file.") from None
    except ValueError:
        raise refusal(f"{name} cannot be the name of a file.") from None
    except OSError as error:
        raise refusal(f"{name} cannot be read: {error.strerror or error}.") from None
    if len(data) > LONGEST_LAYOUT:
        raise refusal(f"{name} is over 1 MB, far too long to be a {what}.")
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=LONGEST_LAYOUT)["encoding"]
    if encoding is None or _CONTROL.search(text := data.decode(encoding, errors="replace")):
        raise refusal(
            f"{name} is not a text file, or is UTF-16 with no byte-order mark. Save the {what} as UTF-8 text."
        )
    return text


def _read_start(source: str) -> bytes:
    """No more than it takes to see that there is too much: a pipe or a device may never end."""
    if source != STANDARD_INPUT:
        with Path(source).open("rb") as file:
            return file.read(LONGEST_LAYOUT + 1)
    if not sys.stdin:
        raise OSError("it is closed")
    return sys.stdin.buffer.read(LONGEST_LAYOUT + 1)
