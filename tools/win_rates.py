"""Runs the surveys behind the site's page of win rates, and keeps the figures that it is not asked for.

python -m tools.win_rates [GAME…] [--player solver|coach|beginner] [--auto MODE] [--deals N] [--jobs N]
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from tools import ROOT
from woodwave.rules.games import GAME_NAMES, GAMES
from woodwave.rules.modes import Mode
from woodwave.web.pages.win_rates import PLAYERS, hides_cards

FILE = ROOT / "src/woodwave/web/pages/win_rates.json"
PLAYERS_DEALS = 10_000


class Row(NamedTuple):
    game: str
    auto: Mode
    solver_deals: int


ROWS = (
    Row("wood", Mode.ALWAYS, 10_000),
    Row("wood", Mode.SAFE, 10_000),
    Row("wood", Mode.OFF, 10_000),
    Row("wave-motion", Mode.SAFE, 1_000_000),
    Row("flow", Mode.SAFE, 10_000),
    Row("blondes-and-brunettes", Mode.SAFE, 10_000),
    Row("canfield", Mode.OFF, 20_000),
    Row("scorpion", Mode.SAFE, 200_000),
    Row("freecell", Mode.OFF, 32_000),
)


def surveys() -> Iterator[tuple[Row, str]]:
    """Every row and player. Where no card is hidden the coach is the solver, and needs no run of its own."""
    for row in ROWS:
        for player in PLAYERS:
            if player != "coach" or hides_cards(GAMES[row.game]):
                yield row, player


def command_for(row: Row, player: str, deals: int | None) -> str:
    building = f" --auto {row.auto}" if GAMES[row.game].has_foundations else ""
    start = f"woodwave survey {row.game}{building} --deals 1-"
    if player == "solver":
        return f"{start}{deals or row.solver_deals} --seconds 2"
    return f"{start}{deals or PLAYERS_DEALS} --player {player}"


def save(result: dict[str, Any]) -> None:
    """Replaces one survey's figures. The file is read afresh, so that two runs can go on side by side."""
    results = [*json.loads(FILE.read_text(encoding="utf-8")), result]
    latest = {(each["game"], each["auto"], each.get("player", "solver")): each for each in results}
    listed = [latest[key] for row, player in surveys() if (key := (row.game, row.auto, player)) in latest]
    FILE.write_text(json.dumps(listed, indent=2) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.win_rates")
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--player", choices=PLAYERS)
    parser.add_argument("--auto", choices=[mode.value for mode in Mode])
    parser.add_argument("--deals", type=int, metavar="N")
    parser.add_argument("--jobs", metavar="N")
    asked = parser.parse_args()
    chosen = [
        (row, player)
        for row, player in surveys()
        if row.game in (asked.games or GAME_NAMES)
        and asked.player in (None, player)
        and asked.auto in (None, row.auto)
    ]
    if not chosen or set(asked.games) - set(GAME_NAMES):
        parser.error("the page has no such survey")
    for row, player in chosen:
        command = command_for(row, player, asked.deals)
        print(command, file=sys.stderr)
        jobs = ["--jobs", asked.jobs] if asked.jobs else []
        result = json.loads(
            subprocess.check_output([sys.executable, "-m", *command.split(), *jobs, "--json"])
        )
        if failures := result.pop("failures", None):
            sys.exit(f"The {player} failed, so its figure is not kept: {failures[:5]}")
        save({"command": command, **result})


if __name__ == "__main__":
    main()
