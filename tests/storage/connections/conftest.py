import pytest

from tests.support.servers import free_port
from tools import pgbouncer


@pytest.fixture(scope="session")
def pooler_port(postgres):
    if not (program := pgbouncer.find()):
        pytest.skip("No PgBouncer was found.")
    with pgbouncer.running(program, port := free_port(), postgres.port):
        yield port
