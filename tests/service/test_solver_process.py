import subprocess
import sys
from threading import Event

from woodwave.coaching import estimates
from woodwave.rules.games import GAMES
from woodwave.service import solver_process


def test_every_search_is_compiled_and_then_the_coach(monkeypatch):
    compiled = []
    monkeypatch.setattr(solver_process, "shortener_for", lambda game: compiled.append(("search", game.slug)))
    monkeypatch.setattr(estimates, "warm_up", lambda: compiled.append("coach"))
    solver_process.compile_advisers(Event())
    assert compiled == [*(("search", slug) for slug in GAMES), "coach"]


def test_the_servers_own_process_does_not_load_the_compiler():
    source = "import sys, woodwave.web.app; assert 'numba' not in sys.modules"
    subprocess.run([sys.executable, "-c", source], check=True)
