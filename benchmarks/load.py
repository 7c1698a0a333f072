"""A crowd at a move a second each, on loopback: at ease, beside a full solver, and through crashes."""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import sys
import tempfile
import time
import uuid
from collections.abc import Awaitable
from pathlib import Path

from benchmarks.harness import Figure, report
from tests.support.crowd import Player, Visitor, discrepancies
from tests.support.scripts import scripts
from tests.support.servers import HOST, Server, free_port
from tools import compile_solvers
from tools.postgres import Postgres
from woodwave.service.clock import now_ms
from woodwave.service.solver.queue import MOST_WAITING, default_processes

PLAYERS = 2_000
TARGET_MS = 250
KILLS = 20
# Enough that batches are in flight at every kill, and few enough to get through between two.
MOST_IN_CRASHES = 500
SCRIPTS_A_GAME = 100
# Not measured: the players arrive, and learn how long to pause.
ARRIVING_SECONDS = 30
# This deal of Wood stays undecided, so every question about it takes the solver's whole effort.
HARD_DEAL = 18


async def under_load(
    players: list[Player], meanwhile: Awaitable[None], *, arrive_within: float, reconnect: bool = False
) -> None:
    async with asyncio.TaskGroup() as tasks:
        for player in players:
            tasks.create_task(player.play(arrive_within=arrive_within, reconnect=reconnect))
        await meanwhile
        for player in players:
            player.is_stopping = True


async def steady(
    name: str, players: list[Player], seconds: float, *, reconnect: bool = False
) -> list[Figure]:
    start, cpu_before = now_ms() + 1000 * ARRIVING_SECONDS, time.process_time()
    await under_load(
        players,
        asyncio.sleep(ARRIVING_SECONDS + seconds),
        arrive_within=ARRIVING_SECONDS,
        reconnect=reconnect,
    )
    cpu_share = (time.process_time() - cpu_before) / (ARRIVING_SECONDS + seconds)
    waits = [wait for each in players for wait in each.waits if 0 <= wait.due_ms - start < 1000 * seconds]
    times = [wait.ms for wait in waits]
    return [
        Figure(name, f"median of {len(times):,} requests", statistics.median(times), "ms"),
        Figure(name, "95th percentile", statistics.quantiles(times, n=20)[-1], "ms", TARGET_MS),
        Figure(
            name, "commands confirmed a second", round(sum(wait.commands for wait in waits) / seconds), ""
        ),
        Figure(name, "pause asked for, median", statistics.median(each.pause_ms for each in players), "ms"),
        Figure(name, "the generator's own load", cpu_share, "cores"),
    ]


async def beside_full_solver(
    site: Server, players: list[Player], seconds: float, workers: int
) -> list[Figure]:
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
    asking = [asyncio.create_task(keep_asking(Visitor(site.port, len(players) + n))) for n in range(count)]
    await asyncio.sleep(3)
    figures = await steady("full solver", players, seconds)
    for task in asking:
        task.cancel()
    return [
        *figures,
        Figure("full solver", "questions refused", refusals, "", at_least=1),
    ]


async def through_crashes(site: Server, players: list[Player], postgres: Postgres) -> list[Figure]:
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

    await under_load(players, havoc(), arrive_within=5)
    commands = sum(game.confirmed for player in players for game in player.games)
    name = f"{KILLS} kills, 1 database crash"
    return [
        Figure(name, "commands confirmed", commands, "", at_least=len(players)),
        Figure(name, "requests sent again", sum(player.retries for player in players), "", at_least=KILLS),
        Figure(name, "games with a move lost or doubled", discrepancies(players, site.database_url), "", 0),
    ]


def allow_a_connection_each() -> None:
    """The servers inherit it. Many systems start a process with room for only 1,024."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (65_536 if most == resource.RLIM_INFINITY else most, most))


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--players", type=int, default=PLAYERS)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=30, help="of each steady load")
    parser.add_argument("--only", choices=["ease", "reconnecting", "solver", "crashes"])
    options = parser.parse_args()
    allow_a_connection_each()
    compile_solvers.main()
    lines = scripts(SCRIPTS_A_GAME)
    # A pause of the generator's would be counted against the server.
    gc.disable()
    figures: list[Figure] = []
    with tempfile.TemporaryDirectory() as folder, Postgres(free_port(), durable=True) as postgres:

        def site(workers: int) -> Server:
            flags = ["--workers", str(workers), "--proxy", HOST]
            return Server(Path(folder, "site"), *flags, database_url=postgres.new_database())

        def crowd(server: Server) -> list[Player]:
            return [Player(server.port, number, lines) for number in range(options.players)]

        if options.only != "crashes":
            with site(options.workers) as server:
                time.sleep(8)  # The workers start, and the solver loads.
                if options.only in (None, "ease"):
                    figures += asyncio.run(steady("at ease", crowd(server), options.seconds))
                if options.only in (None, "reconnecting"):
                    load = steady("a connection a request", crowd(server), options.seconds, reconnect=True)
                    figures += asyncio.run(load)
                if options.only in (None, "solver"):
                    load = beside_full_solver(server, crowd(server), options.seconds, options.workers)
                    figures += asyncio.run(load)
        if options.only in (None, "crashes"):
            with site(1) as doomed:
                figures += asyncio.run(through_crashes(doomed, crowd(doomed)[:MOST_IN_CRASHES], postgres))
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
