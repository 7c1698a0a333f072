"""Many tables that send at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import Engine, event, func, select

from tests.support.client import Browser
from tests.support.scripts import ScriptedGame, random_script
from tests.support.tables import send
from woodwave.service import limits
from woodwave.service.clock import now_ms
from woodwave.storage.database import Database
from woodwave.storage.tables import games, visits


def first_batch(**options):
    return ScriptedGame(random_script("wood", 617, 12), now_ms() - 60_000, **options).batch(12)


def test_newcomers_share_a_commit_and_one_who_is_refused_spoils_nothing(new_app, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "NEW_GAMES", limits.NEW_GAMES._replace(per_address=4))
    with Database(tmp_path / "games.db") as database, ThreadPoolExecutor(5) as pool:
        app, commits = new_app(database), []
        group_commit, arrived = app.state.site.group_commit, threading.Semaphore(0)
        submit, has_begun = group_commit.submit, threading.Event()

        def wait_for_all():
            has_begun.set()
            for _ in range(5):
                arrived.acquire(timeout=60)

        submit(wait_for_all)
        has_begun.wait()
        monkeypatch.setattr(group_commit, "submit", lambda job: (submit(job), arrived.release())[0])
        event.listen(database._transactional, "commit", commits.append)
        browsers = [Browser(app, cookies={"player": f"{number:043}"}) for number in range(5)]
        results = list(pool.map(lambda each: send(each, first_batch(takes_hints=True))[0], browsers))
        with database.connect() as connection:
            stored = connection.execute(select(games.c.revision, games.c.help)).all()
            assert connection.scalar(select(func.count()).select_from(visits)) == 4
    assert sorted(result.get("error", "") for result in results) == ["", "", "", "", "limit"]
    assert (stored, len(commits)) == ([(12, "advice")] * 4, 1)


def test_a_newcomers_first_batch_costs_few_statements(app, database):
    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    send(Browser(app, cookies={"player": "a" * 43}), first_batch())
    statements = []
    event.listen(Engine, "before_cursor_execute", note)
    try:
        send(Browser(app, cookies={"player": "b" * 43}), first_batch())
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    kinds = [statement.split()[0] for statement in statements]
    assert (kinds.count("INSERT"), kinds.count("DELETE")) == (4, 0)
    assert sum("FROM preferences" in statement for statement in statements) == 1
