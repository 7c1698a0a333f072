"""Joins a script or a style sheet with all that it imports, so that a page needs one request for each.

It is no parser. It reads only the plain, formatted forms that this project writes, and refuses any other.
"""

import json
import posixpath
import re
from collections.abc import Callable

Read = Callable[[str], str]
"""Gives a file's text, by its path."""

_SCRIPT_IMPORT = re.compile(
    r'^import (?:(\{[^}]*\}|\* as \w+|\w+) from )?"([^"]+)"(?: with \{ type: "json" \})?;\n', re.MULTILINE
)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)
_UNREADABLE = re.compile(r"^(?:import|export)\b.*|.*\bimport\(.*", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";\n', re.MULTILINE)
# Only comments that start a line, since any other could be part of a string.
_COMMENT = re.compile(r"^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)$", re.MULTILINE)
_INDENT_OR_BLANK_LINES = re.compile(r"^\s+", re.MULTILINE)


class BundleError(Exception):
    """A file imports or exports in a way that cannot be joined."""


def bundle_script(entry: str, read: Read) -> str:
    """One module. Each imported file keeps its own scope, and runs once, before those that import it."""
    names: dict[str, str] = {}
    parts: list[str] = []

    def linked(path: str, importers: tuple[str, ...]) -> str:
        def binding(match: re.Match[str]) -> str:
            wanted, name = match[1], include(_beside(path, match[2]), (*importers, path))
            return f"const {wanted.removeprefix('* as ').replace(' as ', ': ')} = {name};\n" if wanted else ""

        source = _SCRIPT_IMPORT.sub(binding, _COMMENT.sub("", read(path)).replace("export {};", ""))
        if fault := _UNREADABLE.search(_EXPORT.sub(r"\1", source)):
            raise BundleError(f"{path} cannot be bundled, because of: {fault[0]}")
        return source

    def include(path: str, importers: tuple[str, ...]) -> str:
        if path in importers:
            raise BundleError(f"These import one another: {', '.join(importers)}")
        if path not in names:
            is_data = path.endswith(".json")
            value = json.dumps(json.loads(read(path))) if is_data else _scoped(linked(path, importers))
            names[path] = f"${len(names)}"
            parts.append(f"const {names[path]} = {value}; // {path}\n")
        return names[path]

    own = linked(entry, ())
    return _INDENT_OR_BLANK_LINES.sub("", "".join([*parts, own]))


def bundle_style(entry: str, read: Read) -> str:
    """One style sheet, with each import in its place."""
    source = _INDENT_OR_BLANK_LINES.sub("", _COMMENT.sub("", read(entry)))
    return _STYLE_IMPORT.sub(lambda match: bundle_style(_beside(entry, match[1]), read), source)


def _scoped(source: str) -> str:
    exported = ", ".join(match[2] for match in _EXPORT.finditer(source))
    body = _EXPORT.sub(r"\1", source)
    return f"(() => {{\n{body}return {{ {exported} }};\n}})()"


def _beside(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))
