"""A crowd at a move a second each, on loopback: at ease, taking hints, all at once, and in outages."""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable
from contextlib import ExitStack
from pathlib import Path

from benchmarks.harness import Figure, report
from tests.support.crowd import Player, Visitor, discrepancies
from tests.support.scripts import scripts
from tests.support.servers import HOST, Server, free_port, through
from tools import compile_solvers, pgbouncer
from tools.postgres import Postgres
from woodwave.service.clock import now_ms

PLAYERS = 2_000
TARGET_MS = 250
TARGET_MS_IN_A_RUSH = 2_000
KILLS = 20
# Enough that batches are in flight at every kill, and few enough to get through between two.
MOST_IN_CRASHES = 500
SECONDS_PAUSED = 30
TARGET_SECONDS_IN_A_PAUSE = 5
SCRIPTS_A_GAME = 100
# Not measured: the players arrive, and learn how long to pause.
ARRIVING_SECONDS = 30
RUSH_SECONDS = 1
STEADY = {"ease": "at ease", "reconnecting": "a connection a request", "hints": "a hint every ten moves"}
OUTAGES = ("crashes", "pause")


async def under_load(
    players: list[Player], meanwhile: Awaitable[None], *, arrive_within: float, reconnect: bool = False
) -> None:
    async with asyncio.TaskGroup() as tasks:
        for player in players:
            tasks.create_task(player.play(arrive_within=arrive_within, reconnect=reconnect))
        await meanwhile
        for player in players:
            player.is_stopping = True


async def steady(kind: str, site: Server, players: list[Player], seconds: float) -> list[Figure]:
    name = STEADY[kind]
    start, cpu_before = now_ms() + 1000 * ARRIVING_SECONDS, time.process_time()
    await under_load(
        players,
        asyncio.sleep(ARRIVING_SECONDS + seconds),
        arrive_within=ARRIVING_SECONDS,
        reconnect=kind == "reconnecting",
    )
    cpu_share = (time.process_time() - cpu_before) / (ARRIVING_SECONDS + seconds)
    return [
        *waiting(name, players, start, seconds, TARGET_MS),
        Figure(name, "the generator's own load", cpu_share, "cores"),
        losses(name, players, site),
    ]


async def in_a_rush(site: Server, players: list[Player], seconds: float) -> list[Figure]:
    name, start = "all at once, at a cold server", now_ms()
    await under_load(players, asyncio.sleep(seconds), arrive_within=RUSH_SECONDS)
    firsts = [player.waits[0].ms for player in players]
    return [
        *waiting(name, players, start, seconds, TARGET_MS_IN_A_RUSH),
        Figure(name, "95th percentile of first requests", statistics.quantiles(firsts, n=20)[-1], "ms"),
        losses(name, players, site),
    ]


def waiting(name: str, players: list[Player], start: int, seconds: float, target_ms: int) -> list[Figure]:
    """Of the requests that were due in so many seconds from the start."""
    waits = [wait for each in players for wait in each.waits if 0 <= wait.due_ms - start < 1000 * seconds]
    times = [wait.ms for wait in waits]
    return [
        Figure(name, f"median of {len(times):,} requests", statistics.median(times), "ms"),
        Figure(name, "95th percentile", statistics.quantiles(times, n=20)[-1], "ms", target_ms),
        Figure(
            name, "commands confirmed a second", round(sum(wait.commands for wait in waits) / seconds), ""
        ),
        Figure(name, "pause asked for, median", statistics.median(each.pause_ms for each in players), "ms"),
    ]


def losses(name: str, players: list[Player], site: Server) -> Figure:
    return Figure(
        name, "games with a command lost or doubled", discrepancies(players, site.database_url), "", 0
    )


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
        losses(name, players, site),
    ]


async def through_a_pause(site: Server, players: list[Player], postgres: Postgres) -> list[Figure]:
    name = f"database paused for {SECONDS_PAUSED} s"
    figures: list[Figure] = []

    async def pause() -> None:
        monitor = Visitor(site.port, len(players))
        await asyncio.sleep(10)
        for player in players:
            player.longest_seconds = 0
        with postgres.paused():
            paused_at, waits, statuses = time.monotonic(), [], set()
            while (asked_at := time.monotonic()) < paused_at + SECONDS_PAUSED:
                statuses.add((await monitor.request("/health"))[0])
                waits.append(time.monotonic() - asked_at)
                await asyncio.sleep(0.1)
        resumed_at = time.monotonic()
        await monitor.expect("/health")
        monitor.hang_up()
        figures.extend(
            [
                Figure(name, "replies of /health other than 503", len(statuses - {503}), "", 0),
                Figure(name, "longest wait for /health", max(waits), "s", TARGET_SECONDS_IN_A_PAUSE),
                Figure(
                    name, "until 200 again", time.monotonic() - resumed_at, "s", TARGET_SECONDS_IN_A_PAUSE
                ),
            ]
        )
        await asyncio.sleep(10)

    await under_load(players, pause(), arrive_within=5)
    longest = max(player.longest_seconds for player in players)
    commands = sum(game.confirmed for player in players for game in player.games)
    return [
        *figures,
        Figure(name, "longest wait for any reply", longest, "s", TARGET_SECONDS_IN_A_PAUSE),
        Figure(name, "commands confirmed", commands, "", at_least=len(players)),
        losses(name, players, site),
        Figure(name, "tracebacks in the log", site.log.read_text().count("Traceback"), "", 0),
    ]


def allow_a_connection_each() -> None:
    """The servers inherit it. Many systems start a process with room for only 1,024."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (65_536 if most == resource.RLIM_INFINITY else most, most))


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--players", type=int, default=PLAYERS)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=30, help="of each steady load, and of the rush")
    parser.add_argument("--only", choices=[*STEADY, "rush", *OUTAGES])
    storage = parser.add_mutually_exclusive_group()
    storage.add_argument("--pgbouncer", action="store_true", help="in front, in transaction mode")
    storage.add_argument("--sqlite", action="store_true", help="in place of PostgreSQL, with no outages")
    options = parser.parse_args()
    if options.sqlite and options.only in OUTAGES:
        parser.error(f"--only {options.only} stops PostgreSQL, so it cannot go with --sqlite")
    return options


def main() -> int:
    options = parse_options()
    allow_a_connection_each()
    compile_solvers.main()
    lines = scripts(SCRIPTS_A_GAME)
    # A pause of the generator's would be counted against the server.
    gc.disable()
    figures: list[Figure] = []
    with ExitStack() as running:
        # The system's temporary folder may be memory, where a commit waits for no disk.
        folder = running.enter_context(tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".load-"))
        if not options.sqlite:
            postgres = running.enter_context(Postgres(port := free_port(), durable=True))
        if options.pgbouncer:
            program = pgbouncer.find() or sys.exit("No PgBouncer was found.")
            running.enter_context(pgbouncer.running(program, port := free_port(), postgres.port))

        def site(workers: int, *more: str) -> Server:
            flags = ["--workers", str(workers), "--proxy", HOST, *more]
            url = None if options.sqlite else through(postgres.new_database(), port)
            return Server(Path(tempfile.mkdtemp(dir=folder), "site"), *flags, database_url=url)

        def crowd(server: Server, *, takes_hints: bool = False) -> list[Player]:
            numbers = range(options.players)
            return [Player(server.port, number, lines, takes_hints=takes_hints) for number in numbers]

        if options.only in (None, "rush"):
            with site(options.workers) as server:
                figures += asyncio.run(in_a_rush(server, crowd(server), options.seconds))
        for kind in (each for each in STEADY if options.only in (None, each)):
            with site(options.workers) as server:
                time.sleep(3)  # The other workers start.
                players = crowd(server, takes_hints=kind == "hints")
                figures += asyncio.run(steady(kind, server, players, options.seconds))
        if options.only in (None, "crashes") and not options.sqlite:
            with site(1) as doomed:
                figures += asyncio.run(through_crashes(doomed, crowd(doomed)[:MOST_IN_CRASHES], postgres))
        if options.only in (None, "pause") and not options.sqlite:
            with site(options.workers, "--access-log") as server:
                while server.log.read_text().count("startup complete") < options.workers:
                    time.sleep(0.1)
                load = through_a_pause(server, crowd(server)[:MOST_IN_CRASHES], postgres)
                figures += asyncio.run(load)
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
