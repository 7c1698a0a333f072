"""Turns good input into input that is nearly right."""

import json
import re
from contextlib import suppress
from random import Random
from typing import Any

ODD_CHARACTERS = "\0\t\n\r\x1b\x7f\x85\xa0 \"'%&+,-./:;<=>?#\\{}²١１ſİßé♠\u2028\u202e\ufeff\udcff\ud800🂡"
ODD_NUMBERS = [-1, 0, 1, 2, 53, 2**30 - 1, 2**31 - 1, 2**31, 2**33, 2**53 - 1, 2**63, -(2**63) - 1, 10**400]
ODD_DATES = ["0001-01-01", "1969-12-31", "2026-02-30", "2026-W01-1", "9999-12-31", "0001-01", "9999-12"]
ODD_TEXT = [
    *("", " ", "\0", "a\0b", "\ud800", "\udcff", "\x1b[2J", "<script>", "' OR 1=1 --", "%", "%ff", "../.."),
    *("x" * 5000, "9" * 5000, "[" * 3000, "1e999", "nan", "inf", "-0", "1_0", "١٢", "²", "null"),
    *("wave-motion", "s", "t1", "t99", "t1-t2x999", "f1-f1", "off", "auto:off", "won", "0" * 32),
    *map(str, ODD_NUMBERS),
    *ODD_DATES,
]
_ODD_FLOATS = [0.5, -0.0, 1e308, -1e308, float("inf"), float("nan")]
_ODD_SHAPES: list[object] = [None, True, False, [], [[]], [None], {}, {"": None}, {"\ud800": "\0"}]
# Python cannot write these as JSON, so a name stands for each until the rest is written.
_RAW_JSON = {
    "(nested)": "[" * 250 + "]" * 250,
    "(nested to the limit)": "[" * 940 + "]" * 940,
    "(nested too deep)": '{"a":' * 5000 + "1" + "}" * 5000,
    "(long number)": "9" * 5000,
    "(large exponent)": "1e99999999999999999999",
}
_ODD_VALUES = [*ODD_TEXT, *ODD_NUMBERS, *_ODD_FLOATS, *_ODD_SHAPES * 2, *_RAW_JSON]


def spoiled_text(chance: Random, text: str) -> str:
    """The text with one character, word or line changed, or else something else altogether."""
    parts = re.findall(chance.choice([r"(?s).", r"\w+|\W", r"[0-9]+|[^0-9]+", r".*\n|.+"]), text)
    if not parts or chance.random() < 0.2:
        return chance.choice(ODD_TEXT)
    place, other = chance.randrange(len(parts)), chance.randrange(len(parts))
    match chance.randrange(8):
        case 0:
            del parts[place]
        case 1:
            del parts[place:]
        case 2:
            parts[place] *= chance.choice([2, 2, 100])
        case 3:
            parts[place], parts[other] = parts[other], parts[place]
        case 4:
            parts.insert(place, chance.choice(ODD_CHARACTERS))
        case 5:
            parts[place] = chance.choice(ODD_CHARACTERS)
        case 6:
            # A parser skips a comment, but the text may be kept.
            parts.append(" # " + chance.choice(["\0", "\ud800", "é" * 2000]))
        case _:
            parts[place] = chance.choice(ODD_TEXT)
    return "".join(parts)


def spoiled(chance: Random, value: Any) -> Any:
    """The JSON value with one part, at any depth, changed, added or left out."""
    roll = chance.random()
    if isinstance(value, list) and value and roll < 0.95:
        place = chance.randrange(len(value))
        new = [spoiled(chance, value[place])] if roll < 0.8 else [value[place]] * chance.choice([0, 2, 70])
        return [*value[:place], *new, *value[place + 1 :]]
    if isinstance(value, dict) and value and roll < 0.95:
        name = chance.choice(list(value))
        if roll < 0.85:
            return value | {name: spoiled(chance, value[name])}
        rest = {each: value[each] for each in value if each != name}
        return rest if roll < 0.9 else value | {spoiled_text(chance, name): value[name]}
    if isinstance(value, str) and roll < 0.6:
        return spoiled_text(chance, value)
    if type(value) is int and roll < 0.6:
        return chance.choice([value - 1, value + 1, *ODD_NUMBERS])
    return chance.choice(_ODD_VALUES)


def as_json(value: Any) -> str:
    """The text of a spoiled value."""
    text = json.dumps(value)
    for name, raw in _RAW_JSON.items():
        text = text.replace(f'"{name}"', raw)
    return text


def spoiled_bytes(chance: Random, data: bytes) -> bytes:
    """JSON mostly stays JSON, so that it gets past the first check."""
    if data.startswith((b"{", b"[")) and chance.random() < 0.9:
        with suppress(ValueError, RecursionError):
            return as_json(spoiled(chance, json.loads(data))).encode()
    return as_bytes(spoiled_text(chance, as_text(data)))


def as_text(data: bytes) -> str:
    """Any bytes as text, lone surrogates and all."""
    try:
        return data.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return data.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    """A lone surrogate becomes bytes that are not UTF-8."""
    return text.encode(errors="surrogatepass")
