"""All the compiled units, for whoever compiles them ahead of their use. Importing this loads Numba."""

from woodwave.coaching.marking import answers as _marking  # noqa: F401 (it imports all the coach's units)
from woodwave.rules.games import GAMES
from woodwave.solving.analyst import answering as _analyst  # noqa: F401 (and this, all the solver's)
from woodwave.solving.kernel.units import UNITS, Unit
from woodwave.solving.searches import solver_for


def every_unit() -> dict[str, Unit]:
    """By name, with the searches of the built-in games."""
    for game in GAMES.values():
        solver_for(game)
    units = (unit for unit in UNITS.values() if unit.function.__module__.startswith("woodwave."))
    return {unit.name: unit for unit in sorted(units, key=lambda unit: unit.name)}
