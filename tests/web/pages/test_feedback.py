"""A message that is sent twice is kept once."""

from concurrent.futures import ThreadPoolExecutor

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
