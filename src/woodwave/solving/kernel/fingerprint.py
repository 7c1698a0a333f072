"""A name for the state of the sources that go into a compiled function."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]


@cache
def fingerprint(folder: Path) -> str:
    """A hash of the modules in that folder, and of all that they import from woodwave, however indirectly.

    Helpers are compiled into their callers, and so are constants, such as those of the rules.
    """
    sources = sorted(folder.glob("*.py"))
    for source in sources:
        sources += [each for each in _imported_by(source) if each not in sources]
    digests = (hashlib.sha256(source.read_bytes()).digest() for source in sources)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:12]


@cache
def _imported_by(source: Path) -> list[Path]:
    modules = (name.split(".") for name in _imported_names(source))
    places = (_PACKAGE.joinpath(*rest) for top, *rest in modules if top == _PACKAGE.name)
    files = (file for place in places for file in (place.with_suffix(".py"), place / "__init__.py"))
    return [file for file in dict.fromkeys(files) if file.is_file()]


def _imported_names(source: Path) -> Iterator[str]:
    """Compiled code sees only a module's globals, so an import inside a function is no part of it."""
    for statement in ast.parse(source.read_bytes()).body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            yield statement.module
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)
