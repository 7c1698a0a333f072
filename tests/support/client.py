"""Plays through the routes as a table does."""

import hashlib
import json
import re
from datetime import date
from uuid import uuid4

from fastapi.testclient import TestClient
from sqlalchemy import select

from tests.support.tables import send
from woodwave.play.record import parse_step
from woodwave.play.start import Start
from woodwave.play.view import view_of
from woodwave.rules.games import GAMES
from woodwave.service.clock import now_ms
from woodwave.service.games import saved_games
from woodwave.service.games.states import state_of
from woodwave.service.player import Player
from woodwave.storage import devices
from woodwave.storage.tables import metadata, retired, usage
from woodwave.web.api.batch_bodies import MOST_COMMANDS

_MOST_SINGLE_MOVES = 10


class Browser(TestClient):
    event_loop = None
    """Shared by all. Without it each request starts a loop and threads of its own."""

    def __init__(self, app, **options):
        super().__init__(app, **options)
        self.portal = self.event_loop

    @property
    def player(self):
        digest = hashlib.sha256(self.cookies["player"].encode()).hexdigest()
        return Player(devices.look_up(self.site.database, digest).player or digest)

    @property
    def site(self):
        return self.app.state.site

    def open(self, path):
        """The view of the game that a table page opens with."""
        page = self.get(path)
        assert page.status_code == 200, page.text
        state = state_in(page.text)
        if state["saved"]:
            return self.get(f"/api/games/{state['id']}").json()
        return unsaved_view(state)

    def command(self, view, action, **fields):
        body = {"action": action, "revision": view["revision"], "key": uuid4().hex, **start_of(view)}
        return self.post(f"/api/games/{view['id']}/commands", json=body | fields)

    def do(self, view, action, **fields):
        reply = self.command(view, action, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def play(self, view, *moves):
        """The view after the last move. The middle of a long line goes in batches, which cost far less."""
        if len(moves) > _MOST_SINGLE_MOVES:
            first, *middle, last = moves
            view = self.play(view, first)
            for start in range(0, len(middle), MOST_COMMANDS):
                view = view | {
                    "revision": self._send_batch(view["id"], middle[start : start + MOST_COMMANDS])
                }
            return self.play(view, last)
        for move in moves:
            view = self.do(view, "move", move=move)
        return view

    def _send_batch(self, game_id, moves):
        """Returns the revision that it leads to."""
        base, now = state_of(saved_games.get(self.site, self.player, game_id)), now_ms()
        commands = [{"action": "move", "move": move, "key": uuid4().hex, "at": now} for move in moves]
        (result,) = send(self, {"base": base, "commands": commands})
        assert result.get("revision") == base["revision"] + len(moves), result
        return result["revision"]

    def question(self, view, question):
        body = {"question": question, "revision": view["revision"], **start_of(view)}
        return self.post(f"/api/games/{view['id']}/solver", json=body)

    def ask(self, view, question):
        reply = self.question(view, question)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def choose(self, **settings):
        return self.post("/api/batches", json={"sent_at": now_ms(), "batches": [], "preferences": settings})

    def new_code(self):
        self.get("/data")
        reply = self.post("/api/devices/code")
        assert reply.status_code == 200, reply.text
        return reply.json()["code"]

    def enter(self, code):
        self.get("/data")
        return self.post("/api/devices", json={"code": code})

    def link_with(self, other):
        """Enters the other's code. They must not be linked already."""
        reply = self.enter(other.new_code())
        assert reply.status_code == 204, reply.text

    def new_game(self, game, **fields):
        reply = self.post("/api/games", json={"id": str(uuid4()), "game": game} | fields)
        assert reply.status_code == 200, reply.text
        return reply.json()


def state_in(page):
    return json.loads(re.search(r'<script type="application/json" id="state">(.*?)</script>', page)[1])


def unsaved_view(state):
    """The server keeps nothing of a game until its first command."""
    mode, daily = parse_step(state["steps"][0]).action, state["daily"] and date.fromisoformat(state["daily"])
    start = Start(GAMES[state["game"]], state["deal"], mode, daily)
    return json.loads(json.dumps(view_of(start.begin(state["id"], 0))))


def start_of(view):
    return (
        {}
        if view["saved"]
        else {
            "start": {
                "game": view["game"],
                "deal": view["deal"],
                "auto": view["mode"],
                "daily": view["daily"],
            }
        }
    )


def everything_stored(database):
    """All but the counts of use, the record of deleted cookies, and the solver's later verdicts."""
    queries = [
        select(*(column for column in table.c if column.name != "start_verdict")).order_by(*table.primary_key)
        for table in metadata.sorted_tables
        if table not in (usage, retired)
    ]
    with database.connect() as connection:
        return [row for query in queries for row in connection.execute(query)]


def at_rest(view):
    """A view without what only tells how it was reached."""
    return view | {"played": []}
