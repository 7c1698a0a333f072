import asyncio
import gc
from contextlib import closing

import pytest
from anyio.from_thread import start_blocking_portal
from hypothesis import HealthCheck, settings

from tests.support.client import Browser
from tests.support.servers import free_port, url_of_file
from tools.postgres import NoPostgresError, Postgres
from woodwave.service.site import Site
from woodwave.service.solver_queue import SolverQueue
from woodwave.storage.database import Database
from woodwave.storage.tables import metadata
from woodwave.web.app import create_app

# The same examples on every run, and no deadline: a busy machine must not fail a test.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# The tests make millions of small objects, and the collector would look through them every 700.
gc.set_threshold(50_000)


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "postgresql_once: its cases differ in nothing that a database sees, so one runs on both"
    )


def pytest_collection_modifyitems(items):
    on_postgresql = set()

    def is_needless(item):
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if parameters.get("new_database_url") != "postgresql" or not item.get_closest_marker(
            "postgresql_once"
        ):
            return False
        is_repeat = item.function in on_postgresql
        on_postgresql.add(item.function)
        return is_repeat

    items[:] = [item for item in items if not is_needless(item)]


@pytest.fixture(autouse=True)
def _no_running_loop(request):
    """Playwright leaves its loop marked as running, which would fail `asyncio.run` in any later test."""
    playwrights = asyncio._get_running_loop()
    if playwrights is None or request.path.is_relative_to(request.config.rootpath / "tests/browser"):
        yield
        return
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(playwrights)


@pytest.fixture(scope="session")
def postgres():
    try:
        server = Postgres(free_port())
    except NoPostgresError as missing:
        pytest.skip(str(missing))
    with server:
        yield server


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database_url(request, tmp_path_factory):
    """Makes empty databases. Every test that stores anything runs on both kinds."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: url_of_file(tmp_path_factory.mktemp("database") / "games.db")


@pytest.fixture(scope="session")
def shared_database(new_database_url):
    with Database(new_database_url()) as database:
        yield database


@pytest.fixture
def database(shared_database):
    """Emptied rather than made anew, which would take longer than most tests."""
    with shared_database.begin() as connection:
        for table in metadata.sorted_tables:
            connection.execute(table.delete())
    return shared_database


@pytest.fixture
def database_url(database):
    return str(database.url)


@pytest.fixture(scope="session")
def solver():
    with closing(SolverQueue()) as queue:
        yield queue


@pytest.fixture(scope="session")
def new_app(solver):
    """Each app is a server of its own, with its own cache."""
    with start_blocking_portal() as Browser.event_loop:
        # Reviews in the background would cost seconds for every game that a test finishes.
        usual = {"solver": solver, "reviews_unasked": False}
        yield lambda database, **options: create_app(Site(database, **usual | options), hosts=["testserver"])


@pytest.fixture(scope="session")
def app(shared_database, new_app):
    return new_app(shared_database)


@pytest.fixture
def new_browser(app, database):
    return lambda: Browser(app)


@pytest.fixture
def client(new_browser):
    return new_browser()


@pytest.fixture
def elsewhere(client, database, new_app):
    """Makes a browser with the client's cookie, at a server that has just started."""
    return lambda: Browser(new_app(database), cookies=client.cookies)
