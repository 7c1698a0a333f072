"""Many players at once over real HTTP, each retrying as a table does."""

import asyncio
import gzip
import json
import random
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import select

import woodwave
from tests.support.servers import HOST
from woodwave.storage.database import Database
from woodwave.storage.tables import games

# Each game is left after a number of moves drawn from here, so that players do not all deal at once.
MOVES_PER_DEAL = range(10, 111)
PATIENCE_SECONDS = 120

View = dict[str, Any]


class Visitor:
    """One kept-alive connection, from an address of its own as a proxy would report it."""

    def __init__(self, port: int, number: int, cookie: str | None = None) -> None:
        self.port = port
        self.cookie = cookie or f"{number:043}"
        self.retries = 0
        self._forwarded_for = f"2001:db8:{number:x}::1"
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def insist(self, path: str, body: dict[str, Any] | None = None) -> tuple[int, View]:
        """Sends a request again until a server answers it."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                with suppress(OSError, asyncio.IncompleteReadError):
                    status, reply = await self._request(path, body)
                    if status != 503:
                        return status, reply
                self.hang_up()
                self.retries += 1
                await asyncio.sleep(0.25)

    async def expect(self, path: str, body: dict[str, Any] | None = None) -> View:
        status, reply = await self.insist(path, body)
        if status != 200:
            raise RuntimeError(f"{path} answered {status}: {reply}")
        return reply

    def hang_up(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None

    async def _request(self, path: str, body: dict[str, Any] | None) -> tuple[int, View]:
        reader, writer = self._streams = self._streams or await asyncio.open_connection(HOST, self.port)
        content = "" if body is None else json.dumps(body)
        writer.write(
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: {HOST}\r\n"
            f"Cookie: player={self.cookie}\r\n"
            f"X-Forwarded-For: {self._forwarded_for}\r\nContent-Type: application/json\r\n"
            f"Accept-Encoding: gzip\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        reply = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        status = int(head.split()[1])
        if status == 500:
            raise RuntimeError(f"{path} answered 500")
        return status, json.loads(gzip.decompress(reply) if b"encoding: gzip" in head else reply)


class Player(Visitor):
    """Plays seeded legal moves, and keeps its own count of what the server has confirmed."""

    def __init__(self, port: int, number: int) -> None:
        super().__init__(port, number)
        self.confirmed: dict[str, list[str]] = {}
        self.waits: list[float] = []
        self._chance = random.Random(number)
        self._game = woodwave.GAME_NAMES[number % len(woodwave.GAME_NAMES)]
        self._view: View = {}
        self._last_move = 0

    async def deal(self) -> None:
        body = {"id": str(uuid.uuid4()), "game": self._game, "deal": self._chance.randint(1, 10**6)}
        self._view = await self.expect("/api/games", body | {"leaving": self._view.get("id")})
        self.confirmed[self._view["id"]] = []
        self._last_move = self._chance.choice(MOVES_PER_DEAL)

    async def play(self, stop: asyncio.Event, *, keep_time: bool = True, reconnect: bool = False) -> None:
        """One move a second. A wait counts from when the move was due, so falling behind cannot hide it."""
        due = time.monotonic() + self._chance.random()
        while not stop.is_set():
            await asyncio.sleep(due - time.monotonic())
            view = self._view
            if not view["legal"] or view["state"] == "won" or view["moves"] >= self._last_move:
                await self.deal()
            else:
                move = self._chance.choice(view["legal"])
                self._view = await self.expect(f"/api/games/{view['id']}/commands", command(view, move))
                self.confirmed[view["id"]].append(move)
            self.waits.append(time.monotonic() - due)
            if reconnect:
                self.hang_up()
            due = due + 1 if keep_time else max(due + 1, time.monotonic())
        self.hang_up()


def command(view: View, move: str) -> dict[str, Any]:
    return {"action": "move", "move": move, "revision": view["revision"], "key": uuid.uuid4().hex}


def discrepancies(players: Sequence[Player], database_url: str) -> int:
    """How many games do not hold exactly the moves that were confirmed, in their order."""
    with Database(database_url) as database, database.connect() as connection:
        rows = connection.execute(select(games.c.id, games.c.steps)).all()
    stored = {row.id: [step.split()[0] for step in row.steps.split("\n")[1:]] for row in rows}
    return sum(
        stored.get(game, []) != moves for player in players for game, moves in player.confirmed.items()
    )
