"""Joins a script or a style sheet with all that it imports, so that a page needs one request for each.

Real parsers read the files, so only comments, spare space and punctuation, and the length of private
names are lost. A ready-made bundler would need Node.js on every machine that serves the site.
"""

import json
import posixpath
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import tinycss2
import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

Read = Callable[[str], str]
"""Gives a file's text, by its path."""

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_LITERALS = {"string", "string_fragment", "regex"}
_ENDED_BY_A_BLOCK = {"class_declaration", "function_declaration", "method_definition", "if_statement"}
_NEEDS_NO_BREAK_AFTER = ";,{([=?:&|"
_NEEDS_NO_BREAK_BEFORE = ")]}?:&|"
_NEEDS_NO_SPACE = "(){}[],;:=?|&<>*!"


class BundleError(Exception):
    """A file cannot be parsed, or imports or exports in a way that cannot be joined."""


class _Import(NamedTuple):
    path: str
    patterns: list[str]
    """What it is bound to, as the left side of a ``const``."""
    members: list[str | None]
    """Of a JSON file, the member that each use names, or None for a use of the whole."""


class _Module(NamedTuple):
    imports: list[_Import]
    code: str
    exports: list[str]


def bundle_script(entry: str, read: Read) -> str:
    """One module. Each imported file keeps its own scope, and runs once, before those that import it.

    A JSON file brings only the members that are named, unless some script takes it whole. Each comes just
    before the first script that names it, where its keys compress well.
    """
    names: dict[str, str] = {}
    unsent: dict[str, dict[str, object]] = {}
    parts: list[str] = []

    def linked(path: str, importers: tuple[str, ...]) -> tuple[str, list[str]]:
        module, bindings = _parse(path, read(path)), []
        for each in module.imports:
            name = include(each.path, (*importers, path))
            bindings += [f"{pattern}={name}" for pattern in each.patterns]
        for each in module.imports:
            members = unsent.get(each.path, {})
            if wanted := [key for key in members if key in each.members or None in each.members]:
                sent = _as_json({key: members.pop(key) for key in wanted})
                parts.append(f"Object.assign({names[each.path]},{sent});\n")
        return (f"let {','.join(bindings)};" if bindings else "") + module.code, module.exports

    def include(path: str, importers: tuple[str, ...]) -> str:
        if path in importers:
            raise BundleError(f"These import one another: {', '.join(importers)}")
        if path not in names:
            if not path.endswith(".json"):
                code, exports = linked(path, importers)
                value = f"(()=>{{{code}return{{{','.join(exports)}}}}})()"
            elif isinstance(data := json.loads(read(path)), dict):
                value, unsent[path] = "{}", data
            else:
                value = _as_json(data)
            names[path] = f"${len(names)}"
            parts.append(f"let {names[path]}={value};\n")
        return names[path]

    own, _ = linked(entry, ())
    return "".join([*parts, own])


def _as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def bundle_style(entry: str, read: Read) -> str:
    """One style sheet, with each import in its place."""
    parts = []
    for rule in tinycss2.parse_stylesheet(read(entry), skip_comments=True, skip_whitespace=True):
        if rule.type == "at-rule" and rule.lower_at_keyword == "import":
            address = tinycss2.parse_one_component_value(rule.prelude)
            if address.type != "string":
                raise BundleError(f"{entry} cannot be bundled, because of: {rule.serialize()}")
            parts.append(bundle_style(_beside(entry, address.value), read))
        else:
            # A string is written back on one line, so no indent is part of one.
            parts += [f"{line.lstrip()}\n" for line in rule.serialize().split("\n") if line.strip()]
    return "".join(parts)


# Most files are in several bundles.
@cache
def _parse(path: str, text: str) -> _Module:
    source = text.encode()
    program = Parser(_JAVASCRIPT).parse(source).root_node
    if program.has_error:
        raise BundleError(f"{path} is not valid JavaScript.")
    imports, statements, exports = [], [], []
    for statement in program.children:
        if statement.type == "import_statement":
            address = _text(statement.child_by_field_name("source"))[1:-1]
            patterns = list(_patterns(statement))
            members = list(_members(program, patterns)) if address.endswith(".json") else []
            imports.append(_Import(_beside(path, address), patterns, members))
        elif statement.type != "export_statement":
            statements.append(statement)
        elif _text(statement) != "export {};":
            exports += _exported_names(path, statement)
            statements += statement.children_by_field_name("declaration")
    return _Module(imports, _shortened(path, source, statements), exports)


def _patterns(node: Node) -> Iterator[str]:
    """A default import is a JSON file's whole value, since no script here has a default export."""
    for part in node.named_children:
        if part.type == "identifier":
            yield _text(part)
        elif part.type == "named_imports":
            wanted = [each.named_children for each in part.children if each.type == "import_specifier"]
            yield f"{{{','.join(':'.join(map(_text, names)) for names in wanted)}}}"
        elif part.type in ("import_clause", "namespace_import"):
            yield from _patterns(part)


def _members(node: Node, names: list[str]) -> Iterator[str | None]:
    """For each use of one of these names, what follows its dot, if anything does."""
    for part in node.named_children:
        if part.type in ("identifier", "shorthand_property_identifier") and _text(part) in names:
            yield _text(node.child_by_field_name("property")) if node.type == "member_expression" else None
        elif part.type != "import_statement":
            yield from _members(part, names)


def _exported_names(path: str, statement: Node) -> list[str]:
    """Only of a function, a class or plain constants: an importer gets a copy, and would miss a change."""
    declaration = statement.children[1]
    is_constant = _text(declaration).startswith("const ")
    declared = declaration.named_children if is_constant else [declaration]
    names = [each.child_by_field_name("name") for each in declared if each.type != "comment"]
    if not all(name and name.type == "identifier" for name in names):
        raise _refusal(path, statement)
    return [_text(name) for name in names]


def _shortened(path: str, source: bytes, statements: list[Node]) -> str:
    """A line break stays wherever it could end a statement."""
    pieces: list[str] = []
    private: dict[str, str] = {}
    last = None
    for token in _tokens(path, statements):
        if last and (gap := source[last.end_byte : token.start_byte]):
            pieces.append(_space_between(last, token, gap))
        if token.type == "private_property_identifier":
            pieces.append(private.setdefault(_text(token), f"#_{len(private):x}"))
        else:
            pieces.append("let" if token.type == "const" else _text(token))
        last = token
    return "".join([*pieces, "\n"])


def _tokens(path: str, statements: list[Node]) -> Iterator[Node]:
    """All but comments, the comma after a list's last item, and the semicolon that ends a block."""
    waiting = statements[::-1]
    while waiting:
        node = waiting.pop()
        if node.child_count and node.type not in _LITERALS:
            if node.type == "import":
                raise _refusal(path, node.parent or node)
            parts = node.children
            ends_block = parts[-1].type == ";" and waiting and waiting[-1].type == "}"
            if len(parts) > 1 and ends_block:
                parts = parts[:-1]
            elif (
                len(parts) > 2
                and parts[-2].type == ","
                and parts[-3].is_named
                and parts[-3].type != "comment"
                and not parts[-1].is_named
            ):
                parts = [*parts[:-2], parts[-1]]
            waiting += reversed(parts)
        elif node.type != "comment":
            yield node


def _space_between(last: Node, token: Node, gap: bytes) -> str:
    before, after = _text(last)[-1], _text(token)[0]
    if b"\n" not in gap or before in _NEEDS_NO_BREAK_AFTER or after in _NEEDS_NO_BREAK_BEFORE:
        return "" if before in _NEEDS_NO_SPACE or after in _NEEDS_NO_SPACE else " "
    if last.type == "}" and (owner := last.parent and last.parent.parent) and owner.type in _ENDED_BY_A_BLOCK:
        return ""
    return "" if token.type == "." and last.type != "number" else "\n"


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _refusal(path: str, node: Node) -> BundleError:
    return BundleError(f"{path} cannot be bundled, because of: {_text(node).splitlines()[0]}")


def _beside(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))
