"""A server that has just started gives the processor to its players."""

import asyncio
import threading

import pytest

from woodwave.service.solver_queue import SolverQueue
from woodwave.web.server import workers


@pytest.mark.parametrize(("delay", "compiles"), [(3600, False), (0, True)])
def test_the_solver_is_compiled_only_after_the_first_rush(tmp_path, monkeypatch, delay, compiles):
    async def start_and_stop(app):
        async with app.router.lifespan_context(app):
            if compiles:
                warmed_up.wait(60)

    warmed_up = threading.Event()
    monkeypatch.setattr(SolverQueue, "warm_up", lambda _: warmed_up.set())
    monkeypatch.setattr(workers, "_SECONDS_BEFORE_COMPILING", delay)
    for setting in ("freeze", "set_threshold"):
        monkeypatch.setattr(workers.gc, setting, lambda *_: None)
    settings = workers.Settings(f"sqlite:///{tmp_path / 'games.db'}", 1, (), 10**9, False, frozenset())
    asyncio.run(start_and_stop(workers._start_worker(settings, None)))
    assert warmed_up.is_set() == compiles
