"""HTTP round trips on loopback: a move, a batch of moves, and move 3,000 beside move 1."""

import http.client
import itertools
import json
import random
import statistics
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import woodwave
from benchmarks.harness import Figure, report, scratch_site
from tests.support.scripts import ScriptedGame, random_script
from tests.support.servers import HOST, Server
from woodwave.rules.games import GAMES
from woodwave.service.clock import now_ms

TARGET_MS = 15
TARGET_GROWTH = 2
MOVES = 1000
MOVES_PER_DEAL = 80
BATCHES = 200
MOVES_PER_BATCH = 10
LONG_GAME = 3000
PAIRS = 200
# Wave Motion starts with empty build piles, between which one card can go to and fro for ever.
ENDLESS_GAME = "wave-motion"


class Player:
    """One visitor on one kept-alive connection, sending what the table sends."""

    def __init__(self, site: Server) -> None:
        self._connection = http.client.HTTPConnection(HOST, site.port)
        self._headers = {"Content-Type": "application/json", "Origin": site.url}
        self._connection.request("GET", f"/{ENDLESS_GAME}/1")
        page = self._connection.getresponse()
        page.read()
        self._headers["Cookie"] = page.headers["Set-Cookie"].partition(";")[0]

    def post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        self._connection.request("POST", path, json.dumps(body).encode(), self._headers)
        reply = self._connection.getresponse()
        view: dict[str, Any] = json.load(reply)
        if reply.status >= 300:
            raise RuntimeError(f"{path} answered {reply.status}: {view}")
        return view

    def close(self) -> None:
        self._connection.close()


class Table:
    def __init__(self, player: Player, game: str, deal: int) -> None:
        self._player = player
        self.view = player.post("/api/games", {"id": str(uuid.uuid4()), "game": game, "deal": deal})

    def move(self, move: str) -> float:
        """Make the move, and return the milliseconds until its view was read."""
        view = self.view
        command = {"action": "move", "move": move, "revision": view["revision"], "key": uuid.uuid4().hex}
        if not view["saved"]:
            command["start"] = {"game": view["game"], "deal": view["deal"], "auto": view["mode"]}
        started = time.perf_counter()
        self.view = self._player.post(f"/api/games/{view['id']}/commands", command)
        return (time.perf_counter() - started) * 1000


def random_play(player: Player, game: str) -> Iterator[Figure]:
    """Seeded legal moves, over deals 1, 2, 3…, each given up when stuck or after a fair try."""
    chance = random.Random(0)
    times: list[float] = []
    deal = 0
    while len(times) < MOVES:
        deal += 1
        table = Table(player, game, deal)
        while table.view["state"] == "playing" and table.view["moves"] < MOVES_PER_DEAL:
            times.append(table.move(chance.choice(table.view["legal"])))
    yield Figure(game, f"median of {len(times):,} moves", statistics.median(times), "ms")
    yield Figure(game, "95th percentile", statistics.quantiles(times, n=20)[-1], "ms", TARGET_MS)


def batches(player: Player, game: str) -> Iterator[Figure]:
    """The same kind of play, sent as the table sends it to a busy server."""
    times: list[float] = []
    deal = 0
    while len(times) < BATCHES:
        deal += 1
        played = ScriptedGame(random_script(game, deal, MOVES_PER_DEAL), now_ms() - 1000 * MOVES_PER_DEAL)
        for revision in range(MOVES_PER_BATCH, played.moves + 1, MOVES_PER_BATCH):
            body = {"sent_at": now_ms(), "batches": [played.batch(revision)]}
            started = time.perf_counter()
            (result,) = player.post("/api/batches", body)["results"]
            times.append((time.perf_counter() - started) * 1000)
            played.confirmed = result["revision"]
    slow = statistics.quantiles(times, n=20)[-1]
    yield Figure(game, f"a batch of {MOVES_PER_BATCH}, 95th percentile", slow, "ms", TARGET_MS)


def growth(player: Player) -> Iterator[Figure]:
    """First moves of new games alternate with late moves of one game, so that noise hits both alike."""
    opening = str(woodwave.deal(ENDLESS_GAME, 1).legal_moves()[0])
    here = opening.partition("-")[2]
    long_game = Table(player, ENDLESS_GAME, 1)
    long_game.move(opening)
    away = next(move for move in long_game.view["legal"] if move.startswith(f"{here}-"))
    shuffles = itertools.cycle([away, f"{away.partition('-')[2]}-{here}"])
    while long_game.view["moves"] < LONG_GAME - 1:
        long_game.move(next(shuffles))

    pairs = [
        (Table(player, ENDLESS_GAME, 1).move(opening), long_game.move(next(shuffles))) for _ in range(PAIRS)
    ]
    first, late = (statistics.median(times) for times in zip(*pairs, strict=True))
    yield Figure(ENDLESS_GAME, f"move 1, median of {PAIRS}", first, "ms")
    yield Figure(ENDLESS_GAME, f"move {LONG_GAME:,} on, median of {PAIRS}", late, "ms")
    yield Figure(ENDLESS_GAME, f"move {LONG_GAME:,} against move 1", late / first, "×", TARGET_GROWTH)


def main() -> int:
    figures: list[Figure] = []
    with scratch_site() as site:
        # A player a game, since one player would run out of new games.
        for game in GAMES:
            with closing(Player(site)) as player:
                figures += [*random_play(player, game), *batches(player, game)]
        with closing(Player(site)) as player:
            figures += growth(player)
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
