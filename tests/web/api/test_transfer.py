"""What an export carries, and that one of any size gets out and in again."""

import asyncio
import io
import json
import tracemalloc
from uuid import UUID

import pytest
from sqlalchemy import select, update

from tests.support.exports import checksum, with_games
from tests.support.winning_lines import WINNING_LINES
from woodwave.play.lines import MOST_KEPT_STEPS, Lines
from woodwave.play.record import MOST_STEPS
from woodwave.service import limits
from woodwave.service.games import merging
from woodwave.service.player_data import chunks, export_file, parts, transfer
from woodwave.storage import preferences
from woodwave.storage.game_rows import HISTORY
from woodwave.storage.tables import games
from woodwave.web.api import transfer as routes
from woodwave.web.errors import RefusedError

DEAL, _, WINNING_MOVES = WINNING_LINES["freecell"]


@pytest.fixture
def other(new_browser):
    browser = new_browser()
    browser.get("/data")
    return browser


def stored(browser):
    query = select(*(games.c[name] for name in HISTORY)).where(games.c.player == browser.player.id)
    with browser.site.database.connect() as connection:
        return connection.execute(query.order_by(games.c.id)).all()


def send(browser, file):
    reply = browser.post("/api/import", content=file)
    assert reply.status_code == 200, reply.text
    return reply.json()


def history_of(client, count):
    """A file of that many games, which the client then has too."""
    client.play(client.open("/wood/617"), "s")
    ids = [str(UUID(int=number)) for number in range(count - 1)]
    file = with_games(client.get("/export").content, lambda one: one + [one[0] | {"id": id_} for id_ in ids])
    send(client, file)
    return file


@pytest.mark.parametrize("moves", [[], ["t1-c1"], ["t1-c1", "t2-c2"]])
def test_a_won_games_steps_are_its_winning_line_whatever_followed(client, other, moves):
    view = client.play(client.open(f"/freecell/{DEAL}"), *WINNING_MOVES)
    [won] = client.get("/export").json()["games"]
    view = client.play(client.do(view, "restart"), *moves)
    if len(moves) > 1:
        client.play(client.do(view, "undo"), "t3-c2")
    file = client.get("/export")
    [game] = file.json()["games"]
    fields = ("steps", "cursor", "mode", "moves", "is_won")
    assert [game[name] for name in fields] == [won[name] for name in fields]
    assert (won["table"], game["table"]["moves"], game["table"]["is_won"]) == (None, len(moves), False)
    assert bool(game["other_lines"]) == (len(moves) > 1)
    send(other, file.content)
    assert stored(other) == stored(client)
    assert other.get("/export").content == file.content


def test_the_checksum_is_the_documented_one(client):
    history_of(client, 3)
    file = client.get("/export").json()
    assert file["checksum"] == checksum({name: file[name] for name in ("choices", "games")})


def longest_lines():
    step = "t10-t11x13 t10-f4"
    lines = [(f"t{first}-t1", *[step] * (MOST_STEPS - 1)) for first in range(MOST_KEPT_STEPS // MOST_STEPS)]
    line = "\n".join(["auto:off", *[step] * MOST_STEPS])
    return {"steps": line, "other_lines": Lines.of(lines).text}


RESULT = {"result_at": 5, "result_mode": "off", "result_moves": 1, "result_clock_ms": 5}


@pytest.mark.parametrize(
    ("values", "is_exact"),
    [
        ({"outcome": "stuck", **RESULT}, True),
        ({"outcome": "won", "winning_steps": "auto:off\ns\ns", **RESULT}, True),
        (longest_lines(), True),
        ({"revision": 2**30, "updated_at": 2**60, "clock_ms": -1}, False),
        ({"help": "é " * 300}, False),
        ({"steps": "♥", "other_lines": "nonsense", "is_damaged": True}, False),
    ],
    ids=["stuck", "won", "longest", "numbers", "help", "damaged"],
)
def test_an_odd_game_is_exported_and_imported(client, other, database, values, is_exact):
    client.play(client.open("/wood/617"), "s")
    with database.begin() as connection:
        connection.execute(update(games).values(values))
        preferences.save(connection, client.player.id, "table:theme", '"light"' + " " * 500)
    file = client.get("/export").content
    assert send(other, file)["imported"] == 1
    assert (stored(other) == stored(client)) == is_exact
    assert other.get("/export").content == file
    assert len(file) <= parts.sizes(client.site, client.player)[0]


def test_a_long_history_goes_in_parts_that_each_import(client, other, monkeypatch):
    history_of(client, 150)
    assert transfer.export_parts(client.site, client.player) == 1
    monkeypatch.setattr(export_file, "LARGEST_FILE", 60_000)
    monkeypatch.setattr(parts, "_PAGE", 7)
    count = transfer.export_parts(client.site, client.player)
    for part in range(1, count + 1):
        file = client.get(f"/export?part={part}")
        assert len(file.content) <= export_file.LARGEST_FILE
        assert f"part-{part}-of-{count}.json" in file.headers["content-disposition"]
        assert send(other, file.content)["already_here"] == 0
    assert stored(other) == stored(client)
    assert [client.get(f"/export?part={part}").status_code for part in (0, count + 1)] == [422, 422]


def test_an_hour_allows_the_largest_file_out_and_in():
    assert min(limits.FILE_BYTES.per_player, limits.FILE_BYTES.per_address) >= 2 * export_file.LARGEST_FILE


def test_a_paused_download_holds_no_connection(client, database, monkeypatch):
    history_of(client, 20)
    monkeypatch.setattr(chunks, "_CHUNK_BYTES", 2_000)
    content = transfer.export(client.site, client.player).content
    start = next(content)
    assert database._transactional.pool.checkedout() == 0
    assert len(start) < 4_000
    assert len(json.loads(start + b"".join(content))["games"]) == 20


def test_an_import_stops_when_the_storage_fills_and_can_be_taken_up_again(client, other, monkeypatch):
    file = history_of(client, 20)
    monkeypatch.setattr(chunks, "_CHUNK_BYTES", 2_000)
    with monkeypatch.context() as filling:
        filling.setattr(other.site.limits, "_most_bytes", 10)
        filling.setattr(other.site.database, "size_in_bytes", lambda: len(stored(other)))
        reply = other.post("/api/import", content=file)
    kept = len(stored(other))
    assert (reply.status_code, 0 < kept < 20) == (429, True)
    assert "what it added is kept" in reply.json()["message"]
    assert send(other, file) == {"imported": 20 - kept, "already_here": kept}


def test_a_fault_in_the_last_game_is_found_before_the_first_is_merged(client, other, monkeypatch):
    file = with_games(history_of(client, 20), lambda all_: [*all_[:-1], all_[-1] | {"cursor": -1}])
    monkeypatch.setattr(chunks, "_CHUNK_BYTES", 2_000)
    monkeypatch.setattr(merging, "merge_rows", None)
    assert "games.19.cursor" in other.post("/api/import", content=file).json()["message"]


@pytest.mark.parametrize(
    ("start", "filling"),
    [
        (b'{"games":["', b"a"),
        (b'{"kind":"', b"a"),
        (b'{"', b"a"),
        (b'{"games":[', b"1"),
        (b'{"games":', b"["),
        (b'{"choices":{', b'"a":[],'),
        (b'{"games":[[', b"{},"),
    ],
)
def test_a_hostile_file_is_refused_in_little_memory(start, filling):
    file = io.BytesIO(start + filling * (40 * 2**20 // len(filling)))
    tracemalloc.start()
    try:
        with pytest.raises(export_file.ImportFileError, match="too large"), export_file.read(file):
            pass
        assert tracemalloc.get_traced_memory()[1] < 20 * 2**20
    finally:
        tracemalloc.stop()


class Upload:
    def __init__(self, chunk):
        self._chunk = chunk

    async def stream(self):
        for _ in range(8):
            await asyncio.sleep(0.1)
            yield self._chunk


def test_an_upload_has_as_long_as_it_keeps_coming_but_may_not_trickle(monkeypatch):
    monkeypatch.setattr(routes, "_SECONDS_TO_SEND", 0.6)
    asyncio.run(routes._receive(Upload(b" " * 50_000), io.BytesIO()))
    with pytest.raises(RefusedError, match="too long"):
        asyncio.run(routes._receive(Upload(b" "), io.BytesIO()))
