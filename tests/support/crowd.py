"""Many players at once over real HTTP, each retrying as a table does."""

import asyncio
import gzip
import json
import random
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import select

from tests.support.scripts import MOVES_TO_A_HINT, Script, ScriptedGame
from tests.support.servers import HOST
from woodwave.service.clock import now_ms
from woodwave.storage.database import Database
from woodwave.storage.tables import games
from woodwave.web.api.batch_bodies import MOST_BATCHES, MOST_COMMANDS

PATIENCE_SECONDS = 120

View = dict[str, Any]


class Visitor:
    """One kept-alive connection, from an address of its own as a proxy would report it."""

    def __init__(self, port: int, number: int, cookie: str | None = None) -> None:
        self.port = port
        self.cookie = cookie or f"{number:043}"
        self.retries = 0
        self.longest_seconds = 0.0
        self._forwarded_for = f"2001:db8:{number:x}::1"
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def insist(self, path: str, body: dict[str, Any] | None = None) -> tuple[int, View]:
        """Sends a request again until a server answers it."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                with suppress(OSError, asyncio.IncompleteReadError):
                    status, reply = await self.request(path, body)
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

    async def request(self, path: str, body: dict[str, Any] | None = None) -> tuple[int, View]:
        """One try."""
        began = time.monotonic()
        reader, writer = self._streams = self._streams or await asyncio.open_connection(HOST, self.port)
        # A retry is sent later than the first try.
        if body and "sent_at" in body:
            body["sent_at"] = now_ms()
        content = "" if body is None else json.dumps(body)
        writer.write(
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: {HOST}\r\n"
            f"Cookie: player={self.cookie}\r\n"
            f"X-Forwarded-For: {self._forwarded_for}\r\nContent-Type: application/json\r\n"
            f"Accept-Encoding: gzip\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        reply = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        self.longest_seconds = max(self.longest_seconds, time.monotonic() - began)
        status = int(head.split()[1])
        if status == 500:
            raise RuntimeError(f"{path} answered 500")
        return status, json.loads(gzip.decompress(reply) if b"encoding: gzip" in head else reply)


class Wait(NamedTuple):
    """From when a request was due until it was confirmed."""

    due_ms: int
    ms: int
    commands: int


class Player(Visitor):
    """Makes a move a second, whatever the server does, and sends them as a table does."""

    def __init__(
        self, port: int, number: int, scripts: Sequence[Script], *, takes_hints: bool = False
    ) -> None:
        super().__init__(port, number)
        self.games: list[ScriptedGame] = []
        self.waits: list[Wait] = []
        self.pause_ms = 0
        self.is_stopping = False
        self._chance = random.Random(number)
        self._scripts = scripts
        self._takes_hints = takes_hints
        self._most_moves = MOST_COMMANDS - (MOST_COMMANDS // MOVES_TO_A_HINT if takes_hints else 0)
        self._unconfirmed: list[ScriptedGame] = []

    async def play(self, *, arrive_within: float = 1, reconnect: bool = False) -> None:
        """Until `is_stopping`. A wait counts from when a batch was due, so falling behind cannot hide it."""
        due = now_ms() + int(1000 * arrive_within * self._chance.random())
        # The first game is cut short, so that from the start players leave as often as they will later.
        first = self._chance.choice(self._scripts)
        self._deal(
            first._replace(steps=first.steps[: self._chance.randint(2, len(first.steps))], wins=False), due
        )
        while not self.is_stopping:
            await asyncio.sleep((due - now_ms()) / 1000)
            commands = await self._send(max(due, now_ms()))
            self.waits.append(Wait(due, now_ms() - due, commands))
            if reconnect:
                self.hang_up()
            due = self._next_due()
        self.hang_up()

    def _deal(self, script: Script, at_ms: int) -> None:
        self.games.append(ScriptedGame(script, at_ms, takes_hints=self._takes_hints))
        self._unconfirmed.append(self.games[-1])

    def _next_due(self) -> int:
        """A win or a leave goes at once. Other commands wait for the pause to end."""
        game = self._unconfirmed[0]
        urgent = game.moves if game.script.wins and game.confirmed < game.moves else game.moves + 1
        return min(game.time_of(urgent), max(game.time_of(game.confirmed + 1), now_ms() + self.pause_ms))

    async def _send(self, now: int) -> int:
        """Sends what has been played by now, and returns how many commands were confirmed."""
        while (left_at := self.games[-1].time_of(self.games[-1].moves + 1)) <= now:
            self._deal(self._chance.choice(self._scripts), left_at)
        reached = {
            game: min((now - game.dealt_at_ms) // 1000, game.moves + 1, game.confirmed + self._most_moves)
            for game in self._unconfirmed[:MOST_BATCHES]
        }
        body = {"sent_at": now, "batches": [game.batch(revision) for game, revision in reached.items()]}
        reply = await self.expect("/api/batches", body)
        self.pause_ms = reply["pause_ms"]
        commands = 0
        for (game, revision), result in zip(reached.items(), reply["results"], strict=True):
            if result.get("error") == "unavailable":
                self.retries += 1
            elif result.get("revision") == revision:
                commands += revision - game.confirmed
                game.confirmed = revision
            else:
                raise RuntimeError(f"A batch up to revision {revision} was answered with {result}")
        self._unconfirmed = [game for game in self._unconfirmed if game.confirmed <= game.moves]
        return commands


def discrepancies(players: Sequence[Player], database_url: str) -> int:
    """How many games do not hold exactly the commands that were confirmed, each once and in order."""
    query = select(games.c.id, games.c.revision, games.c.steps, games.c.other_lines, games.c.help != "")
    with Database(database_url) as database, database.connect() as connection:
        stored = {row.id: tuple(row[1:]) for row in connection.execute(query)}
    return sum(
        stored.get(game.id)
        != (game.confirmed, "\n".join(game.steps_at(game.confirmed)), "", game.takes_hints)
        for player in players
        for game in player.games
        if game.confirmed
    )
