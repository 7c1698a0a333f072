"""The peak memory of a real server that imports a long history, exports it, and refuses hostile files.

With no argument the file has 120,000 games; with `full` it is as large as a file may be. Linux only.
"""

import re
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from pathlib import Path
from uuid import uuid4

import httpx2

from benchmarks.harness import Figure, report, scratch_site
from tests.support.servers import Server
from tests.support.winning_lines import WINNING_LINES
from woodwave.play.playthrough import Playthrough
from woodwave.play.saved_game import SavedGame
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.service.player_data import export_file
from woodwave.storage.game_rows import Row, to_row

MOST_MEGABYTES = 300
GAME_COUNT = 120_000
HOSTILE = ((b'{"games":["', b"a"), (b'{"games":', b"["), (b'{"games":[{', b'"a":[],'), (b"{", b" "))


def won_games() -> Iterator[Row]:
    deal, mode, line = WINNING_LINES["freecell"]
    now = time.time_ns() // 10**6
    game = SavedGame("", Playthrough.begin(GAMES["freecell"], deal, Mode(mode)), now, now)
    for move in line:
        game = game.advanced(game.play.move(parse_move(move)), "", now)
    return ({**row, "id": str(uuid4())} for row in repeat(to_row(game)))


def peak_megabytes(server: Server) -> float:
    assert server._process
    status = Path(f"/proc/{server._process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def slowest_write(server: Server, waits: list[float], done: threading.Event) -> None:
    with httpx2.Client(base_url=server.url, timeout=None, trust_env=False) as other:
        other.get("/data")
        game = other.post("/api/games", json={"id": str(uuid4()), "game": "wood", "deal": 617}).json()
        while not done.wait(0.1):
            action = {"action": "undo"} if game["can_undo"] else {"action": "move", "move": "s"}
            command = {**action, "revision": game["revision"], "key": uuid4().hex}
            started = time.monotonic()
            game = other.post(f"/api/games/{game['id']}/commands", json=command).raise_for_status().json()
            waits.append(1000 * (time.monotonic() - started))


def measure(server: Server, client: httpx2.Client, file: Iterable[bytes]) -> Iterator[Figure]:
    client.get("/data")
    yield Figure("", "at rest", peak_megabytes(server), "MB")
    waits: list[float] = []
    done = threading.Event()
    other = threading.Thread(target=slowest_write, args=(server, waits, done))
    other.start()
    started = time.monotonic()
    try:
        counts = client.post("/api/import", content=file).raise_for_status().json()
    finally:
        done.set()
        other.join()
    yield Figure("", f"import of {counts['imported']:,} games", time.monotonic() - started, "s")
    yield Figure("", "another player's slowest move meanwhile", max(waits), "ms")
    yield Figure("", "peak after the import", peak_megabytes(server), "MB", MOST_MEGABYTES)
    started, part, parts = time.monotonic(), 0, 1
    while (part := part + 1) <= parts:
        with client.stream("GET", f"/export?part={part}") as reply:
            size = sum(map(len, reply.raise_for_status().iter_bytes()))
        parts = max(map(int, re.findall(r"-of-(\d+)", reply.headers["content-disposition"])), default=1)
        yield Figure("", f"export, part {part}", size / 2**20, "MB", export_file.LARGEST_FILE / 2**20)
    yield Figure("", "export", time.monotonic() - started, "s")
    yield Figure("", "peak after the export", peak_megabytes(server), "MB", MOST_MEGABYTES)
    for start, filling in HOSTILE:
        body = chain([start], repeat(filling * (2**20 // len(filling)), 100))
        reply = client.post("/api/import", content=body)
        assert reply.status_code == 422, reply.text
    yield Figure("", "peak after hostile files", peak_megabytes(server), "MB", MOST_MEGABYTES)


def main() -> int:
    one_game = len(list(export_file.write(islice(won_games(), 1), {}))[2]) + 1
    count = export_file.LARGEST_FILE // one_game - 1 if sys.argv[1:] == ["full"] else GAME_COUNT
    with tempfile.TemporaryFile() as file, scratch_site() as server:
        file.writelines(export_file.write(islice(won_games(), count), {}))
        size = Figure("", "the file", file.tell() / 2**20, "MB")
        file.seek(0)
        with httpx2.Client(base_url=server.url, timeout=None, trust_env=False) as client:
            return report([size, *measure(server, client, iter(lambda: file.read(2**16), b""))])


if __name__ == "__main__":
    sys.exit(main())
