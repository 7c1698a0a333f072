"""One player's visit to every route, kept as the requests that they sent and what was stored before each."""

import json
import re
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import select

import woodwave
from tests.support.client import Browser
from tests.support.tables import Table
from tests.support.winning_lines import WINNING_LINES
from woodwave.coaching.practice.prepared import prepared
from woodwave.rules.games import GAMES
from woodwave.service.reviews import backlog
from woodwave.service.solver.answers import Question
from woodwave.storage.tables import metadata
from woodwave.web.rendering.assets import adviser_of, static_url

GAME = "wave-motion"
DEAL, _, LINE = WINNING_LINES[GAME]


class Sent(NamedTuple):
    method: str
    path: str
    query: str
    headers: dict[str, str]
    body: bytes


def rows_of(database):
    with database.snapshot() as connection:
        return {table: connection.execute(select(table)).mappings().all() for table in metadata.sorted_tables}


def put_back(database, rows):
    with database.begin() as connection:
        for table in reversed(rows):
            connection.execute(table.delete())
        for table in filter(rows.get, rows):
            connection.execute(table.insert(), rows[table])


def recorded_visit(app):
    """Pairs of a request that succeeded, and the rows that it met."""
    visit, database = [], app.state.site.database
    client, other = Browser(app), Browser(app)
    client.cookies.update({"time_zone": "Pacific/Kiritimati", "utc_offset": "840"})
    lost = _with_a_past(client)

    def note(request):
        sent = Sent(
            request.method,
            request.url.path,
            request.url.query.decode(),
            dict(request.headers),
            request.read(),
        )
        visit.append((sent, rows_of(database)))

    def check(reply):
        assert reply.status_code < 400, (reply.request, reply.read())

    client.event_hooks = {"request": [note], "response": [check]}
    view = _play(client)
    _look_back(client, lost, view)
    _read(client, view)
    _move_house(client, other)
    return visit


def _with_a_past(client):
    """A reviewed loss with a line that was undone, and a win."""
    lost = client.play(client.open(f"/{GAME}/{DEAL}"), *LINE[:48])
    lost = client.play(client.do(lost, "undo"), "r7-t3")
    client.new_game(GAME, leaving=lost["id"])
    client.site.reviews_unasked = True
    try:
        backlog.catch_up(client.site, client.player).result(300)
    finally:
        client.site.reviews_unasked = False
    client.play(client.new_game(GAME, deal=DEAL), *LINE)
    return lost


def _play(client):
    daily = client.play(client.open("/wood/daily/2026-03-01"), "s")
    client.new_game("canfield", level="easy", auto="off", leaving=daily["id"])
    pasted = client.new_game("freecell", layout=str(woodwave.deal("freecell", 1)))
    code = client.post(f"/api/games/{pasted['id']}/share", json={}).json()["replay"].removeprefix("/replay/")
    client.post("/api/replays/play-on", json={"code": code, "id": str(uuid4()), "cursor": 1})
    client.do(client.do(client.new_game("wood", deal=617), "mode", mode="off"), "rewind", cursor=1)
    table = Table(client).play("s").do("mode", mode="off").play("s")
    table.flush(preferences={"theme": "light"}, levels={"wood": "hard"})
    table.do("undo", "redo").do("rewind", cursor=2).play("s").do("leave").flush()
    Table(client, "scorpion", str(woodwave.deal("scorpion", 1))).play("s").flush()
    view = client.play(client.new_game(GAME, deal=DEAL), LINE[0])
    client.play(client.open("/wood/5?auto=off"), "s")
    client.choose(theme="dark", sound=True, guides_seen=["wood"])
    for question in (Question.HINT, Question.ADVICE):
        client.ask(view, question)
    return view


def _look_back(client, lost, view):
    link = client.post(f"/api/games/{lost['id']}/share", json={}).json()["replay"]
    code = link.removeprefix("/replay/")
    line = re.search(r"\?line=([\w-]+)", client.get(f"/history/{lost['id']}").text)[1]
    client.get(f"/history/{lost['id']}?line={line}")
    client.get(link)
    for source in ({"code": code}, {"game_id": lost["id"], "line": line}):
        client.post("/api/replays/play-on", json=source | {"id": str(uuid4()), "cursor": 2})
    for source in ({"code": code}, {"game_id": lost["id"]}):
        client.post("/api/replays/solver", json=source)
        client.post("/api/replays/review", json=source)
    client.get(f"/practice?of={GAME}")
    client.get(f"/practice?replay={code}&cursor=48")
    client.get(f"/practice?game={lost['id']}&line={line}&cursor=48")
    client.post("/api/practice", json={"replay": {"game_id": lost["id"]}, "cursor": 48, "moves": ["r7-t3"]})
    client.post("/api/practice", json={"id": prepared(GAME)[0].id, "moves": ["r7-t4"]})
    about = {"game": GAME, "deal": DEAL, "auto": "off", "id": view["id"]}
    client.post("/feedback", data=about | {"message": "Hello", "reply_to": "a@b.example"})


def _read(client, view):
    for address in [
        *("/", "/robots.txt", "/favicon.ico", "/manifest.webmanifest", "/service-worker.js", "/offline"),
        *("/health", "/win-rates", "/data", "/link", "/statistics", "/daily", "/history?game=wood&page=1"),
        *("/wood/rules", "/wood/offline", "/wood/daily", "/wood/calendar?month=2026-03", "/Wood?auto=off"),
        *(f"/wood?id={view['id']}", "/wood/6?guide", "/api/deals-played", f"/api/games/{view['id']}"),
        "/api/best-wins",
        *("/offline/replay", static_url("icon.svg"), adviser_of(GAMES["wood"])["files"]["solver"]),
    ]:
        client.get(address)


def _move_house(client, other):
    file = client.get("/export?part=1").json()
    client.new_code()
    client.link_with(other)
    theirs = [device for device in client.get("/api/devices").json() if not device["is_this"]]
    client.delete(f"/api/devices/{theirs[0]['id']}")
    # Onto the same games, and then into nothing.
    client.post("/api/import", content=json.dumps(file))
    client.delete("/api/player")
    client.post("/api/import", content=json.dumps(file))
