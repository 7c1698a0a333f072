import pytest
from hypothesis import HealthCheck, settings

from tests.servers import free_port
from tools.postgres import NoPostgresError, Postgres
from woodwave.storage.database import open_database
from woodwave.storage.tables import metadata

# The same examples on every run, and no deadline: a busy machine must not fail a test.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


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
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'games.db'}"


@pytest.fixture(scope="session")
def shared_database(new_database_url):
    engine = open_database(new_database_url())
    yield engine
    engine.dispose()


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
