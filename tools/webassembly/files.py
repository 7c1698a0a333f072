"""The data that the browser reads beside the units: where each field lies, and each game's part."""

import json
from enum import IntEnum
from importlib import import_module
from typing import Any

import numpy as np

from woodwave.coaching import models, seen
from woodwave.coaching.grades import Grade
from woodwave.coaching.marking.remarks import Remark
from woodwave.coaching.planning.weights import NETWORK
from woodwave.coaching.reasons.claims import Claim
from woodwave.engine.encoding import MODES
from woodwave.engine.state import MOST_PILES
from woodwave.rules.game import Game
from woodwave.rules.games import FOLDER, GAMES
from woodwave.rules.modes import Mode
from woodwave.solving.job import SOLVER
from woodwave.solving.kernel.budget import VERDICTS
from woodwave.solving.kernel.units import ALIGNMENT, UNITS, Unit
from woodwave.solving.searches import solver_for

PACKAGE = FOLDER.parent
BUILT = PACKAGE / "web/static/adviser/built"
# The module that defines each one's record.
_ASKED_BY_THE_BROWSER = {
    "advice": "woodwave.coaching.advising",
    "analyst": "woodwave.solving.analyst.case",
    "coach": "woodwave.coaching.planning.memory",
    "marking": "woodwave.coaching.marking.record",
    "reasons": "woodwave.coaching.reasons.finding.case",
}


def is_search(unit: Unit) -> bool:
    return unit.name.startswith("search-")


def data_files(first_free_byte: int) -> dict[str, bytes]:
    """By name. Every unit must have been imported."""
    files = {f"{slug}.solver": solver_for(game).tobytes() for slug, game in GAMES.items()}
    files["games.json"] = _json({slug: _files_of(game) for slug, game in GAMES.items()})
    files["contract.json"] = _json(_contract(first_free_byte))
    return files


def _files_of(game: Game) -> dict[str, str]:
    search = UNITS[int(solver_for(game)["search"])]
    names = sorted(unit.name for unit in UNITS.values() if unit is search or not is_search(unit))
    paths = {name: BUILT / f"{name}.wasm" for name in names if name != "coach" or game.hides_cards}
    paths["solver"] = BUILT / f"{game.slug}.solver"
    if game.hides_cards:
        paths["network"] = models.weights_file(game, Mode.SAFE)
        if models.weights_file(game, Mode.ALWAYS) != paths["network"]:
            paths["network-always"] = models.weights_file(game, Mode.ALWAYS)
    return {name: path.relative_to(PACKAGE).as_posix() for name, path in paths.items()}


def _contract(first_free_byte: int) -> dict[str, object]:
    asked = [unit for name in _ASKED_BY_THE_BROWSER for unit in UNITS.values() if unit.name == name]
    records = {unit.name: unit.record_type for unit in asked}
    records |= {"network": NETWORK, "solver": SOLVER}
    types: list[object] = []
    return {
        "firstFreeByte": first_free_byte,
        "alignment": ALIGNMENT,
        "units": dict(sorted((unit.name, unit.number) for unit in UNITS.values())),
        "records": {name: _describe(records[name], types) for name in sorted(records)},
        "types": types,
        "modes": sorted(MODES, key=MODES.__getitem__),
        "verdicts": VERDICTS,
        "grades": list(Grade),
        "claims": {claim.value: claim.name.lower() for claim in Claim},
        "remarks": {remark.value: remark.name.lower() for remark in Remark},
        "mostPiles": MOST_PILES,
        "unknownCard": seen.UNKNOWN,
        "constants": {unit.name: _constants(unit) for unit in asked},
    }


def _constants(unit: Unit) -> dict[str, object]:
    """The public numbers and enumerations that its module and its record's module know."""
    found: dict[str, object] = {}
    known = unit.function.__globals__ | vars(import_module(_ASKED_BY_THE_BROWSER[unit.name]))
    for name, value in sorted(known.items()):
        if name[0].isupper() and isinstance(value, int | float):
            found[name] = value
        elif isinstance(value, type) and issubclass(value, IntEnum) and len(value):
            found[name] = {member.value: member.name.lower() for member in value}
    return found


def _describe(dtype: np.dtype[Any], types: list[object]) -> int:
    """Adds a type, with those of its parts, and returns its place. Arrays are flattened."""
    described: dict[str, object] = {"size": dtype.itemsize}
    if dtype.fields:
        fields = dtype.fields.items()
        described["fields"] = {name: [field[1], _describe(field[0], types)] for name, field in fields}
    elif dtype.subdtype:
        described["item"] = _describe(dtype.base, types)
    else:
        described["number"] = dtype.name
    if described not in types:
        types.append(described)
    return types.index(described)


def _json(value: dict[str, Any]) -> bytes:
    """A line for each key."""
    lines = (f"{json.dumps(key)}:{json.dumps(value[key], separators=(',', ':'))}" for key in value)
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
