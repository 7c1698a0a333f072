"""No request gets a 500: real ones are spoiled, and sent to the site as it stood when they were made."""

import traceback
from collections import Counter

import pytest

from fuzz.rounds import rounds
from tests.web.any_request.requests import send, spoiled_request
from tests.web.any_request.visit import put_back, recorded_visit, rows_of
from woodwave.storage.database import Database
from woodwave.storage.tables import games
from woodwave.web.app import ROUTERS

ROUTES = [route for router in ROUTERS for route in router.routes]
PAGES = ["/history", "/daily", "/practice", "/export", "/statistics"]


@pytest.fixture(scope="module")
def site(new_database_url, new_app):
    """An app with a database of its own, and the visit that it has had."""
    with Database(new_database_url()) as database:
        app = new_app(database)
        yield app, recorded_visit(app)


def route_of(sent):
    return next(
        route for route in ROUTES if sent.method in route.methods and route.path_regex.match(sent.path)
    )


def pages_that_show(before, after):
    """Those that show what a request has stored."""
    changed = [row for row in after[games] if row not in before[games]][:2]
    own = [(f"/{row['game']}", f"id={row['id']}") for row in changed]
    own += [(f"/history/{row['id']}", "") for row in changed]
    return [(path, "") for path in PAGES] + own


def test_the_visit_takes_in_every_route(site):
    _, visit = site
    visited = {(sent.method, route_of(sent).path) for sent, _ in visit}
    wanted = {(method, route.path) for route in ROUTES for method in route.methods - {"HEAD"}}
    assert wanted - visited == set(), "Add a request for each of these to visit.py."


def test_no_request_fails_or_stores_what_makes_a_page_fail(site):
    app, visit = site
    database, statuses, faults = app.state.site.database, Counter(), {}

    def status_of(sent, cause):
        try:
            status, body = send(app, sent)
            assert status < 500, body
        except Exception as error:  # noqa: BLE001
            # One example of each fault, so that a long run reports them all.
            place = traceback.extract_tb(error.__traceback__)[-1][:2]
            faults.setdefault(
                place, f"{sent.method} {sent.path[:80]} after {cause!r:.3000}\n{traceback.format_exc(-6)}"
            )
            status = 500
        statuses[int(status)] += 1
        return status

    for place, (real, rows) in enumerate(visit):
        put_back(database, rows)
        for chance in rounds(10 if real.body else 2, (database.url.drivername, place)):
            sent = spoiled_request(chance, real)
            if status_of(sent, sent) < 400 and sent.method not in ("GET", "HEAD"):
                path, query = chance.choice(pages_that_show(rows, rows_of(database)))
                status_of(real._replace(method="GET", path=path, query=query, body=b""), sent)
                put_back(database, rows)
    print(f"{statuses.total():,} requests: {dict(sorted(statuses.items()))}")
    assert not faults, "\n\n".join(faults.values())
    assert statuses.keys() >= {200, 404, 405, 422}
