"""Reads a layout's text."""

from woodwave.rules.errors import LayoutError
from woodwave.text_files import read_text


def read_layout(source: str) -> str:
    """The text of the named file, or of standard input for ``-``."""
    return read_text(source, "layout", LayoutError)
