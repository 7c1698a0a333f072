"""200 players at a move a second each, on loopback: at ease, beside a full solver, and through crashes."""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import time
import uuid
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

from benchmarks.harness import Figure, report
from tests.support.crowd import Player, Visitor, discrepancies
from tests.support.servers import HOST, Server, free_port
from tools import compile_solvers
from tools.postgres import Postgres
from woodwave.service.solver.queue import MOST_WAITING, default_processes

PLAYERS = 200
TARGET_MS = 100
KILLS = 20
# This deal of Wood stays undecided, so every question about it takes the solver's whole effort.
HARD_DEAL = 7


async def under_load(
    site: Server, meanwhile: Callable[[], Awaitable[None]], *, keep_time: bool = True, reconnect: bool = False
) -> list[Player]:
    players = [Player(site.port, number) for number in range(PLAYERS)]
    for player in players:
        await player.deal()
    stop = asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        for player in players:
            tasks.create_task(player.play(stop, keep_time=keep_time, reconnect=reconnect))
        await meanwhile()
        stop.set()
    return players


def waits(name: str, players: list[Player]) -> Iterator[Figure]:
    times = [1000 * wait for player in players for wait in player.waits]
    yield Figure(name, f"median of {len(times):,} requests", statistics.median(times), "ms")
    yield Figure(name, "95th percentile", statistics.quantiles(times, n=20)[-1], "ms", TARGET_MS)


async def beside_full_solver(site: Server, seconds: float, workers: int) -> list[Figure]:
    refusals = 0

    async def keep_asking(asker: Visitor) -> None:
        nonlocal refusals
        view = await asker.expect("/api/games", {"id": str(uuid.uuid4()), "game": "wood", "deal": HARD_DEAL})
        try:
            while True:
                status, _ = await asker.insist(
                    f"/api/games/{view['id']}/solver", {"question": "hint", "revision": 0}
                )
                refusals += status == 429
                await asyncio.sleep(2)
        finally:
            asker.hang_up()

    count = workers * (MOST_WAITING + 4) + default_processes()
    asking = [asyncio.create_task(keep_asking(Visitor(site.port, PLAYERS + n))) for n in range(count)]
    await asyncio.sleep(3)
    players = await under_load(site, lambda: asyncio.sleep(seconds))
    for task in asking:
        task.cancel()
    return [
        *waits("full solver", players),
        Figure("full solver", "questions refused", refusals, "", at_least=1),
    ]


async def through_crashes(site: Server, postgres: Postgres) -> list[Figure]:
    async def havoc() -> None:
        chance = random.Random(0)
        for kill in range(KILLS):
            await asyncio.sleep(1 + chance.random())
            await asyncio.to_thread(site.kill)
            await asyncio.to_thread(site.start)
            if kill == KILLS // 2:
                await asyncio.sleep(1)
                await asyncio.to_thread(postgres.crash)
                await asyncio.to_thread(postgres.start)

    players = await under_load(site, havoc, keep_time=False)
    moves = sum(len(each) for player in players for each in player.confirmed.values())
    name = f"{KILLS} kills, 1 database crash"
    return [
        Figure(name, "moves confirmed", moves, "", at_least=PLAYERS),
        Figure(name, "requests sent again", sum(player.retries for player in players), "", at_least=KILLS),
        Figure(name, "games with a move lost or doubled", discrepancies(players, site.database_url), "", 0),
    ]


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=20, help="of each steady load")
    parser.add_argument("--only", choices=["steady", "crashes"])
    options = parser.parse_args()
    compile_solvers.main()
    figures: list[Figure] = []
    with tempfile.TemporaryDirectory() as folder, Postgres(free_port(), durable=True) as postgres:

        def site(workers: int) -> Server:
            flags = ["--workers", str(workers), "--proxy", HOST]
            return Server(Path(folder, "site"), *flags, database_url=postgres.new_database())

        if options.only != "crashes":
            with site(options.workers) as steady:
                time.sleep(8)  # The workers start, and the solver loads.
                for name, reconnect in (("at ease", False), ("a connection a move", True)):
                    load = under_load(steady, lambda: asyncio.sleep(options.seconds), reconnect=reconnect)
                    figures += waits(name, asyncio.run(load))
                figures += asyncio.run(beside_full_solver(steady, options.seconds, options.workers))
        if options.only != "steady":
            with site(1) as doomed:
                figures += asyncio.run(through_crashes(doomed, postgres))
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
