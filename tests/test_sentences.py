"""The catalogue and the code agree, and the table's code holds no sentence of its own."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import pytest
import tree_sitter_javascript
from tree_sitter import Language, Parser

import woodwave
from woodwave.rules.sentences import CATALOGUE, speaker

PACKAGE = Path(woodwave.__file__).parent
STATIC = PACKAGE / "web/static"
TABLE_FOLDERS = ("adviser", "board", "play", "practice", "replay", "rules", "saving", "table")
SECTIONS = CATALOGUE.keys() - {"ranks", "numbers", "suits", "piles"}
# Enums give their keys, which test_reasons.py, test_losses.py and test_themes.py compare with them.
NUMBERED = {"claims", "remarks", "themes"}
SCRIPT_SPEAKER = re.compile(r"(\w+) = speaker\(catalogue\.(\w+)\)")
PROSE = re.compile(r"^[A-Z][a-z]+(?![\w/-])|[a-z] [a-z]+\b(?![(\[-])|\} [a-z]{2,}( |$)|[a-z](?<!px) \$\{")
NOT_PROSE = re.compile(r"Arrow|report \$.*|.*[a-z]_[a-z].*")


class Call(NamedTuple):
    place: str
    section: str
    keys: list[str]
    """As patterns. There are none if a variable holds the key."""
    fields: set[str] | None
    """None, unless they are all written out."""


class Source(NamedTuple):
    sections: set[str]
    strings: set[str]
    calls: list[Call]


def descendants(node):
    yield node
    for child in node.named_children:
        yield from descendants(child)


@cache
def script_nodes(path):
    return list(
        descendants(Parser(Language(tree_sitter_javascript.language())).parse(path.read_bytes()).root_node)
    )


def script_keys(node):
    if node.type in ("string", "template_string"):
        return [re.sub(r"\$\{.*?\}", ".+", node.text.decode()[1:-1])]
    branches = {
        "ternary_expression": node.named_children[1:],
        "parenthesized_expression": node.named_children,
    }
    return [key for branch in branches.get(node.type, []) for key in script_keys(branch)]


def script_fields(given):
    parts = given[0].named_children if given else []
    if (given and given[0].type != "object") or any(part.type == "spread_element" for part in parts):
        return None
    return {(part.child_by_field_name("key") or part).text.decode() for part in parts}


def read_script(path, text):
    speakers = dict(SCRIPT_SPEAKER.findall(text))
    for alias, module in re.findall(r'import \{[^}]*\bsay\b(?: as (\w+))?[^}]*\} from "(.+)"', text):
        if section := dict(SCRIPT_SPEAKER.findall((path.parent / module).read_text(encoding="utf-8"))).get(
            "say"
        ):
            speakers[alias or "say"] = section
    nodes, calls = script_nodes(path) if speakers else [], []
    for node in nodes:
        if node.type == "call_expression" and (section := speakers.get(node.children[0].text.decode())):
            key, *given = node.child_by_field_name("arguments").named_children
            place = f"{path.name}:{node.start_point.row + 1}"
            calls.append(Call(place, section, script_keys(key), script_fields(given)))
    if not all(call.keys for call in calls):
        # A variable's key may come from a module that this one imports.
        imported = re.findall(r'^import .* from "(.+\.js)"', text, re.MULTILINE)
        nodes = nodes + [
            node for module in imported for node in script_nodes((path.parent / module).resolve())
        ]
    strings = {node.text.decode()[1:-1] for node in nodes if node.type == "string"}
    return Source(set(speakers.values()), strings, calls)


def python_keys(node):
    if isinstance(node, ast.IfExp):
        return python_keys(node.body) + python_keys(node.orelse)
    if isinstance(node, ast.JoinedStr):
        return ["".join(part.value if isinstance(part, ast.Constant) else ".+" for part in node.values)]
    return [node.value] if isinstance(node, ast.Constant) else []


def read_python(path, text):
    speakers = dict(re.findall(r'(\w+) = speaker\("(\w+)"\)', text))
    if re.search(r"sentences import .*\b(say|SENTENCES)\b", text):
        speakers |= {"say": "rules", "SENTENCES": "rules"}
    nodes, calls = list(ast.walk(ast.parse(text))) if speakers else [], []
    for node in nodes:
        if isinstance(node, ast.Call) and (section := speakers.get(getattr(node.func, "id", ""))):
            fields = {keyword.arg for keyword in node.keywords}
            place = f"{path.name}:{node.lineno}"
            calls.append(Call(place, section, python_keys(node.args[0]), None if None in fields else fields))
        elif isinstance(node, ast.Subscript) and (section := speakers.get(getattr(node.value, "id", ""))):
            calls.append(Call(f"{path.name}:{node.lineno}", section, python_keys(node.slice), set()))
    return Source(
        set(speakers.values()), {node.value for node in nodes if isinstance(node, ast.Constant)}, calls
    )


@pytest.fixture(scope="module")
def sources():
    readers = {"*.js": read_script, "*.py": read_python}
    return [
        read(path, path.read_text(encoding="utf-8"))
        for kind, read in readers.items()
        for path in PACKAGE.rglob(kind)
    ]


def matching(section, pattern):
    return {key for key in CATALOGUE[section] if re.fullmatch(f"{pattern}(_none|_one)?", key)}


def fields_of(sentence):
    return {name.lower() for _, name, _, _ in Formatter().parse(sentence) if name}


def test_every_key_is_used(sources):
    used = defaultdict(set)
    for sections, strings, calls in sources:
        for section in sections:
            patterns = [key for call in calls if call.section == section for key in call.keys]
            for pattern in {*patterns, *(strings & CATALOGUE[section].keys())}:
                used[section] |= matching(section, pattern)
    assert [
        f"{section}.{key}"
        for section in SECTIONS - NUMBERED
        for key in CATALOGUE[section]
        if key not in used[section]
    ] == []


def test_every_key_that_is_used_exists_with_the_same_fields(sources):
    faults = []
    for place, section, patterns, given in (call for source in sources for call in source.calls):
        faults += [f"{place} has no sentence {each}" for each in patterns if not matching(section, each)]
        keys = {key for pattern in patterns for key in matching(section, pattern)}
        if not keys or given is None:
            continue
        wanted = {field for key in keys for field in fields_of(CATALOGUE[section][key])}
        if any(key.endswith(("_none", "_one")) for key in keys - set(patterns)):
            wanted.add("count")
        if given != wanted:
            faults.append(f"{place} gives {sorted(given)} for {sorted(wanted)}")
    assert faults == []


def is_for_programmers(node):
    """A class name, a selector, or the message of a fault."""
    call = node.parent.parent if node.parent.type == "arguments" else None
    if call and call.type == "call_expression":
        name, arguments = call.children[0].text.decode(), node.parent.named_children
        return (name == "create" and node in arguments[:2]) or bool(
            re.search(r"(find|querySelector\w*|closest|matches|matchMedia)$", name)
        )
    return bool(call) and call.text.decode().startswith(("new Error", "new RangeError", "new TypeError"))


def test_the_code_of_the_table_holds_no_words_for_a_player():
    found = [
        f"{path.relative_to(STATIC)}: {node.text.decode()}"
        for folder in TABLE_FOLDERS
        for path in (STATIC / folder).rglob("*.js")
        for node in script_nodes(path)
        if node.type in ("string", "template_string")
        and PROSE.search(words := node.text.decode()[1:-1])
        and not NOT_PROSE.fullmatch(words)
        and not is_for_programmers(node)
    ]
    assert found == []


def test_a_count_chooses_among_the_variants_that_exist():
    say = speaker("access")
    piles = [say("pile", pile="cell 1", count=count) for count in range(3)]
    assert piles == ["cell 1, empty", "cell 1, 1 card", "cell 1, 2 cards"]
    assert say("moves", count=0) == "0 moves."
