"""Reads a layout's text."""

from woodwave.cli.files.text_file import read_text
from woodwave.rules.errors import LayoutError


def read_layout(source: str) -> str:
    """The text of the named file, or of standard input for ``-``."""
    return read_text(source, "layout", LayoutError)
