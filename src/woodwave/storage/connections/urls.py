"""Reads the URL that names a database. A path is never put into one as text."""

import re
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from woodwave.rules.errors import quoted
from woodwave.storage.errors import DatabaseError

_FORMS = "Write sqlite:///FILE or postgresql://USER@HOST/NAME."
# Other programs' SQLite URLs end in such options, which mean nothing here.
_OPTIONS = re.compile(r"(\w+=.*)?")


def url_of(place: str | Path | None) -> URL:
    """The URL of that text, of that SQLite file, or of the file in the user's data folder."""
    if isinstance(place, str):
        return _parse(place)
    file = place or user_data_path("woodwave", appauthor=False) / "woodwave.db"
    # SQLite gives a meaning of its own to some relative names, such as ":memory:".
    return URL.create("sqlite", database=str(file.absolute()))


def _parse(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        # It is not repeated, since what cannot be parsed cannot have its password hidden.
        raise DatabaseError(f"That is not a database URL. {_FORMS}") from None
    if "%00" in text or "\0" in text:
        raise DatabaseError("The database URL has a null character.")
    if "@" in (url.host or ""):
        raise DatabaseError("The database URL has a second @. In a password, write it as %40.")
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise DatabaseError(
            f"That {quoted(url.drivername)} URL names no database that woodwave can use. {_FORMS}"
        )
    if "?" in text and not _OPTIONS.fullmatch(text.partition("?")[2]):
        raise DatabaseError("In a database URL, a ? ends the file's name. If it is part of it, write %3F.")
    file = Path(str(url.database))
    try:
        return url_of(file.expanduser())
    except RuntimeError:
        raise DatabaseError(f"The database URL begins at {file.parts[0]}, which is nobody's home.") from None
