import pytest

from tests.web.client import Browser
from woodwave.web.app import create_app


@pytest.fixture
def new_browser(database):
    app = create_app(database)
    return lambda: Browser(app)


@pytest.fixture
def client(new_browser):
    return new_browser()
