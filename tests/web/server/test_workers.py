"""Real server processes, on both databases."""

import asyncio
import http.client
import os
import re
import signal
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.support.crowd import Player, Visitor, discrepancies
from tests.support.scripts import scripts
from tests.support.servers import HOST, PATIENCE_SECONDS, Server, free_port
from tools.postgres import Postgres


def fetch(site, path, **headers):
    with closing(http.client.HTTPConnection(HOST, site.port, timeout=60)) as connection:
        connection.request(
            "GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()}
        )
        reply = connection.getresponse()
        reply.read()
        return reply


def command(view, move):
    return {"action": "move", "move": move, "revision": view["revision"], "key": uuid.uuid4().hex}


def test_two_servers_that_start_together_apply_each_revision_once(tmp_path, new_database_url):
    async def race(ports):
        tabs = [Visitor(port, 1) for port in ports * 2]
        view = await tabs[0].expect("/api/games", {"id": str(uuid.uuid4()), "game": "wood", "deal": 617})
        for revision in range(1, 21):
            path = f"/api/games/{view['id']}/commands"
            replies = await asyncio.gather(*(tab.insist(path, command(view, "s")) for tab in tabs))
            assert sorted(status for status, _ in replies) == [200, 409, 409, 409]
            view = await tabs[1].expect(f"/api/games/{view['id']}")
            assert view["revision"] == view["moves"] == revision
        for tab in tabs:
            tab.hang_up()

    database_url = new_database_url()
    sites = [Server(tmp_path / name, database_url=database_url, warm_up=False) for name in "ab"]
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        list(pool.map(stack.enter_context, sites))
        asyncio.run(race([site.port for site in sites]))


@pytest.mark.usefixtures("postgres")
def test_killing_the_workers_and_crashing_the_database_loses_and_doubles_no_move(tmp_path):
    async def play_through(site, postgres):
        async def more_moves(workers_started):
            # A worker that is still starting when the database crashes takes a minute to be replaced.
            while site.log.read_text().count("startup complete") < workers_started:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            sent = {player: len(player.waits) for player in players}
            while not all(any(wait.commands for wait in each.waits[sent[each] :]) for each in players):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

        lines = scripts(1)
        players = [Player(site.port, number, lines) for number in range(14)]
        async with asyncio.TaskGroup() as tasks:
            for player in players:
                tasks.create_task(player.play())
            await more_moves(2)
            await asyncio.to_thread(site.kill)
            await asyncio.to_thread(site.start)
            await more_moves(4)
            await asyncio.to_thread(postgres.crash)
            assert (await asyncio.to_thread(fetch, site, "/health")).status == 503
            await asyncio.to_thread(postgres.start)
            await more_moves(4)
            for player in players:
                player.is_stopping = True
        return players

    with Postgres(free_port()) as postgres:
        url = postgres.new_database()
        with Server(tmp_path / "site", "--workers", "2", "--access-log", database_url=url) as site:
            players = asyncio.run(play_through(site, postgres))
        assert all(player.retries for player in players)
        assert discrepancies(players, url) == 0
        players[0].games[0].confirmed += 1
        assert discrepancies(players, url) == 1
    assert site.exit_code == 0
    assert "Traceback" not in site.log.read_text()


@pytest.mark.parametrize(("proxy", "trusted"), [(HOST, True), ("127.0.0.2", False)])
def test_forwarded_headers_count_only_from_the_named_proxy(tmp_path, monkeypatch, proxy, trusted):
    monkeypatch.setenv("WOODWAVE_PROXY", proxy)
    with Server(tmp_path / "site.db", "--access-log") as site:
        forwarded = {"x_forwarded_proto": "https", "x_forwarded_for": "192.0.2.7"}
        cookie = fetch(site, "/wood", **forwarded).headers["set-cookie"]
        assert fetch(site, "/health", cookie=cookie.partition(";")[0]).status == 200
    log = site.log.read_text()
    assert ("Secure" in cookie, "192.0.2.7" in log) == (trusted, trusted)
    assert "GET /health" in log
    assert cookie.partition(";")[0].removeprefix("player=") not in log
    assert site.exit_code == 0


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_dead_worker_is_replaced_by_one_that_leaves_ctrl_c_to_the_supervisor(tmp_path):
    def workers():
        command = ["pgrep", "--parent", str(site._process.pid), "--full", "spawn_main"]
        return set(subprocess.run(command, capture_output=True, text=True, check=False).stdout.split())

    with Server(tmp_path / "site.db", "--workers", "2") as site:
        first, deadline = workers(), time.monotonic() + PATIENCE_SECONDS
        os.kill(int(min(first)), signal.SIGKILL)
        while not (new := workers() - first):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        blocked = re.search(r"SigBlk:\s*(\w+)", Path(f"/proc/{new.pop()}/status").read_text())[1]
    assert int(blocked, 16) & 1 << signal.SIGINT - 1
    assert (site.exit_code, "Traceback" in site.log.read_text()) == (0, False)
