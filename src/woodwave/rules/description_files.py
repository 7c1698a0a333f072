"""Reads and writes a description as TOML."""

import json
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, asdict, fields, is_dataclass, replace
from difflib import get_close_matches
from typing import Annotated, Any, Literal, get_args, get_origin

from woodwave.rules.description import Description, Stock, faults
from woodwave.rules.errors import DescriptionError, quoted

_LONGEST_TITLE = 60


def read_description(text: str, file_name: str, parents: Mapping[str, Description]) -> Description:
    """The whole description. ``parents`` are the games that it may extend."""
    try:
        return _description(tomllib.loads(text), parents)
    except DescriptionError as error:
        raise DescriptionError(f"{file_name}: {error}.") from None
    except (ValueError, RecursionError) as error:
        raise DescriptionError(f"{file_name} is not TOML: {error}.") from None


def to_toml(description: Description) -> str:
    """Every key, defaults included."""
    lines = []
    for key, value in asdict(description).items():
        if isinstance(value, dict):
            lines += ["", f"[{key}]", *(f"{name} = {_written(each)}" for name, each in value.items())]
        else:
            lines.append(f"{key} = {_written(value)}")
    return "\n".join(lines)


def _description(keys: dict[str, Any], parents: Mapping[str, Description]) -> Description:
    name = keys.pop("extends", None)
    if name is not None and not (isinstance(name, str) and name in parents):
        raise DescriptionError(f"extends may be {_one_of(parents)}, not {_shown(name)}")
    description: Description = _table(Description, keys, parents.get(name or ""), "")
    if not any((columns := description.columns).face_down) and "face_down" not in keys.get("columns", {}):
        # The zeros of a parent say nothing, so they need not fit another number of columns.
        description = replace(description, columns=(columns := replace(columns, face_down=())))
    if not description.stock_size:
        description = replace(description, stock=Stock())
    if fault := next(faults(description), None):
        raise DescriptionError(fault)
    face_down = columns.face_down or (0,) * len(columns.cards)
    return replace(description, columns=replace(columns, face_down=face_down))


def _table(kind: Any, keys: object, parent: object, prefix: str) -> Any:
    known = {field.name: field for field in fields(kind)}
    if not isinstance(keys, dict):
        raise DescriptionError(f"{prefix[:-1]} must be a table with keys such as {next(iter(known))}")
    for key in keys:
        if key not in known:
            raise DescriptionError(_unknown(key, [*known, *([] if prefix else ["extends"])], prefix))
    values = {}
    for name, field in known.items():
        inherited = getattr(parent, name, field.default)
        if is_dataclass(field.type):
            values[name] = _table(field.type, keys.get(name, {}), inherited, f"{name}.")
        elif name in keys:
            values[name] = _value(field.type, keys[name], prefix + name)
        elif inherited is MISSING:
            raise DescriptionError(f"{prefix}{name} is missing. It may be {_allowed(field.type)}")
        else:
            values[name] = inherited
    return kind(**values)


def _unknown(key: str, known: list[str], prefix: str) -> str:
    [nearest] = get_close_matches(key[:40].lower(), known, n=1, cutoff=0)
    return f"there is no key {quoted(prefix + key)}. The nearest is {prefix}{nearest}, of {', '.join(known)}"


def _value(kind: Any, value: object, key: str) -> object:
    if not _fits(kind, value):
        raise DescriptionError(f"{key} may be {_allowed(kind)}, not {_shown(value)}")
    return tuple(value) if isinstance(value, list) else value


def _fits(kind: Any, value: object) -> bool:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is tuple:
        return isinstance(value, list) and all(_fits(arguments[0], each) for each in value)
    if origin is Literal:
        return type(value) is type(arguments[0]) and value in arguments
    if origin is Annotated:
        return type(value) is int and value in arguments[1]
    if kind is str:
        return (
            isinstance(value, str)
            and 0 < len(value.strip()) <= _LONGEST_TITLE
            and value.replace("\xa0", " ").isprintable()
        )
    return type(value) is bool


def _allowed(kind: Any) -> str:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is tuple:
        return f"a list in [ ], with each item {_allowed(arguments[0])}"
    if origin is Literal:
        return _one_of(arguments)
    if origin is Annotated:
        return f"a whole number from {arguments[1][0]} to {arguments[1][-1]}"
    return f"one line of up to {_LONGEST_TITLE} characters, in quotes" if kind is str else "true or false"


def _one_of(values: Iterable[object]) -> str:
    return " or ".join(", ".join(map(_written, values)).rsplit(", ", 1))


def _written(value: object) -> str:
    """These values are the same in JSON and in TOML."""
    return json.dumps(value, ensure_ascii=False, default=str)


def _shown(value: object) -> str:
    return quoted(_written(value))[1:-1]
