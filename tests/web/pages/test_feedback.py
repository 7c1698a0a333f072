"""A message is kept once, with its game, or comes back as it was typed."""

import json
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from sqlalchemy import Engine, event
from sqlalchemy.exc import OperationalError

import woodwave
from woodwave.service import feedback, limits
from woodwave.service.clock import now_ms


def send(client, message="Hello", **fields):
    return client.post("/feedback", data={"message": message, **fields})


def test_every_tap_is_thanked_and_only_the_first_is_kept_or_counted(client, database):
    taps = limits.FEEDBACK.per_player + 1
    with ThreadPoolExecutor(4) as pool:
        pages = list(pool.map(lambda _: send(client), range(taps)))
    assert all("Thank you" in page.text for page in pages)
    send(client, "Hello again")
    send(client, reply_to="a@b.example")
    send(client, game="wood", deal="617")
    assert [message.text for message in feedback.read(database)] == ["Hello", "Hello again", "Hello", "Hello"]


def test_a_repeat_is_known_across_the_minute_and_forgotten_later(client, database, monkeypatch):
    minute = now_ms() // 60_000 * 60_000 + 60_000
    for after_ms, kept in [(-1, 1), (1, 1), (120_000, 2)]:
        monkeypatch.setattr(feedback, "now_ms", lambda after_ms=after_ms: minute + after_ms)
        send(client)
        assert len(feedback.read(database)) == kept


def test_a_message_that_a_browser_kept_is_known_weeks_later_by_its_key(client, database, monkeypatch):
    send(client, key="first")
    monkeypatch.setattr(feedback, "now_ms", lambda: now_ms() + 20 * 24 * 60 * 60 * 1000)
    send(client, key="first")
    assert len(feedback.read(database)) == 1
    send(client, key="second")
    assert len(feedback.read(database)) == 2


@pytest.mark.parametrize("failing", ["INSERT", ""], ids=["full disk", "no database"])
def test_what_was_typed_comes_back_when_the_database_fails(client, failing):
    def fail(_connection, _cursor, statement, *_):
        if statement.startswith(failing):
            raise OperationalError(statement, None, OSError("database or disk is full"))

    view = client.play(client.open("/wood/617"), "s")
    event.listen(Engine, "before_cursor_execute", fail)
    try:
        page = send(client, "Ten minutes of typing", reply_to="a@b.example", game="wood", id=view["id"])
    finally:
        event.remove(Engine, "before_cursor_execute", fail)
    assert page.status_code == 503
    for kept in ("Not sent", "Ten minutes of typing</textarea>", "a@b.example", view["id"]):
        assert kept in page.text


def test_a_pasted_position_is_called_one(client):
    client.get("/data")
    pasted = {"id": str(uuid4()), "game": "wood", "layout": str(woodwave.deal("wood", 617))}
    assert client.post("/api/games", json=pasted).is_success
    page = client.get("/feedback", params={"game": "wood", "id": pasted["id"]})
    assert "Wood, a pasted position, " in page.text


@pytest.mark.parametrize(("move", "attached"), [("s", ["auto:off", "s"]), ("r1-r2", ["auto:safe t5-f2"])])
def test_the_browsers_own_record_is_attached_if_it_is_legal(client, database, move, attached):
    record = {"game": "wood", "start": 78, "steps": ["auto:off", move], "cursor": 2}
    send(client, game="wood", deal="78", auto="safe", record=json.dumps(record))
    assert feedback.read(database)[0].attachment.steps == attached
