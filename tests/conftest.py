from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings

from tests.servers import free_port
from tools.postgres import NoPostgresError, Postgres
from woodwave.storage.database import open_database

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


@pytest.fixture(params=["sqlite", "postgresql"])
def new_database_url(request, tmp_path):
    """Makes empty databases. Every test that stores anything runs on both kinds."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path / uuid4().hex}.db"


@pytest.fixture
def database_url(new_database_url):
    return new_database_url()


@pytest.fixture
def database(database_url):
    engine = open_database(database_url)
    yield engine
    engine.dispose()
