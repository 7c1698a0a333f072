"""The response times of the pages of results, for a player with 10,000 stored games."""

import hashlib
import http.client
import random
import secrets
import statistics
import sys
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from sqlalchemy import insert

from benchmarks.harness import Figure, report, scratch_site
from tests.support.servers import HOST, Server
from tests.support.winning_lines import WINNING_LINES
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import FORMAT_VERSION
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.storage.database import Database
from woodwave.storage.tables import games

TARGET_MS = 100
STORED_GAMES = 10_000
REQUESTS = 40
HOUR_MS = 3_600_000


def played(slug: str, line: Sequence[str]) -> Playthrough:
    """Some moves of the deal whose win the tests know."""
    deal, mode, _ = WINNING_LINES[slug]
    play = Playthrough.begin(GAMES[slug], deal, Mode(mode))
    for move in line:
        play = play.move(parse_move(move))
    return play


def stored_games(player: str, count: int) -> Iterator[dict[str, Any]]:
    """Rows of one game an hour up to now. Each has a whole real game as its record, and a seeded result."""
    chance, now = random.Random(0), round(time.time() * 1000)
    plays = [played(slug, line) for slug, (_, _, line) in WINNING_LINES.items()]
    records = [
        {
            "format": FORMAT_VERSION,
            "game": play.record.game,
            "deal": play.record.deal,
            "steps": "\n".join(play.record.steps),
            "cursor": play.record.cursor,
            "checkpoint": play.checkpoint.to_text(),
            "mode": play.now.mode.value,
            "moves": play.now.moves,
            "revision": play.now.moves,
        }
        for play in plays
    ]
    for hours_ago in range(count, 0, -1):
        record, at = chance.choice(records), now - hours_ago * HOUR_MS
        won, clock_ms = chance.random() < 0.6, chance.randrange(90_000, 900_000)
        yield record | {
            "player": player,
            "id": str(uuid.UUID(int=chance.getrandbits(128), version=4)),
            "is_won": won,
            "last_key": secrets.token_hex(18),
            "created_at": at - clock_ms,
            "updated_at": at,
            "clock_ms": clock_ms,
            "help": " hint" if chance.random() < 0.25 else "",
            "is_open": False,
            "is_damaged": False,
            "outcome": "won" if won else "given-up",
            "result_at": at,
            "result_moves": record["moves"],
            "result_clock_ms": clock_ms,
            "result_mode": chance.choice(list(Mode)).value,
            "daily": time.strftime("%Y-%m-%d", time.gmtime(at / 1000)) if chance.random() < 0.2 else None,
            "start_verdict": None if won else "lost" if chance.random() < 0.1 else "winnable",
        }


def response_times(site: Server, token: str, path: str) -> Iterator[float]:
    """Milliseconds until the whole page is read. The first request, which compiles it, is left out."""
    with closing(http.client.HTTPConnection(HOST, site.port)) as connection:
        for number in range(REQUESTS + 1):
            started = time.perf_counter()
            connection.request("GET", path, headers={"Cookie": f"player={token}", "Accept-Encoding": "gzip"})
            reply = connection.getresponse()
            reply.read()
            if reply.status != http.client.OK:
                raise RuntimeError(f"{path} answered {reply.status}")
            if number:
                yield (time.perf_counter() - started) * 1000


def main() -> int:
    token, figures = secrets.token_urlsafe(32), []
    rows = list(stored_games(hashlib.sha256(token.encode()).hexdigest(), STORED_GAMES))
    with scratch_site() as site:
        database = Database(site.database)
        with database.begin() as connection:
            connection.execute(insert(games), rows)
        database.close()
        time.sleep(8)  # A server that has just started is still loading the solvers.
        for path, target in {"/statistics": TARGET_MS, "/history": None, "/daily": None}.items():
            times = list(response_times(site, token, path))
            figures += [
                Figure("all", f"{path}, median of {REQUESTS}", statistics.median(times), "ms", target),
                Figure("all", f"{path}, 95th percentile", statistics.quantiles(times, n=20)[-1], "ms"),
            ]
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
