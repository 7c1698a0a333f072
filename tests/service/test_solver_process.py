import subprocess
import sys
from threading import Event

from woodwave.rules.games import GAMES
from woodwave.service import solver_process
from woodwave.solving.kernel.units import UNITS, Unit
from woodwave.solving.searches import solver_for


def test_the_searches_the_analyst_and_the_coach_are_compiled_ahead(monkeypatch):
    compiled = set()
    monkeypatch.setattr(Unit, "load", lambda unit: compiled.add(unit.name))
    solver_process.compile_advisers(Event())
    assert compiled >= {UNITS[solver_for(game)["search"]].name for game in GAMES.values()}
    assert compiled >= {"finding", "shortening", "analyst", "coach", "advice", "marking", "losses"}


def test_the_servers_own_process_does_not_load_the_compiler():
    source = "import sys, woodwave.web.app; assert 'numba' not in sys.modules"
    subprocess.run([sys.executable, "-c", source], check=True)
