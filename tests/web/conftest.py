from contextlib import closing

import pytest
from anyio.from_thread import start_blocking_portal

from tests.web.client import Browser
from woodwave.service.solver_queue import SolverQueue
from woodwave.web.app import create_app


@pytest.fixture(scope="session", autouse=True)
def _event_loop():
    with start_blocking_portal() as Browser.event_loop:
        yield


@pytest.fixture(scope="session")
def solver():
    with closing(SolverQueue()) as queue:
        yield queue


@pytest.fixture(scope="session")
def app(shared_database, solver):
    return create_app(shared_database, solver)


@pytest.fixture
def new_browser(app, database):
    return lambda: Browser(app)


@pytest.fixture
def client(new_browser):
    return new_browser()
