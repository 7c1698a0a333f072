"""Runs the surveys behind the site's page of win rates, and keeps the figures that it is not asked for.

python -m tools.win_rates [GAME…] [--player solver|coach|beginner] [--auto MODE] [--deals N] [--jobs N]

A survey is run in the modes and on as many deals as last time. Name a game and a mode to give it a new row.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

from woodwave.coaching.models import has_model
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.web.pages.win_rates import PLAYERS, figures_file, figures_of

FIRST_DEALS = 1_000


def surveys(asked: argparse.Namespace) -> Iterator[tuple[Game, str, str, int]]:
    """Each game, mode, player and number of deals. A coach with no model is the solver, or is not there."""
    for game in (GAMES[slug] for slug in asked.games or GAMES):
        known = figures_of(game)["surveys"] or {game.default_mode.value: {}}
        if asked.auto:
            is_wanted = asked.auto in known or (asked.games and game.has_modes)
            known = {asked.auto: known.get(asked.auto, {})} if is_wanted else {}
        for mode, before in known.items():
            for player in [asked.player] if asked.player else PLAYERS:
                if player != "coach" or has_model(game):
                    yield game, mode, player, asked.deals or before.get(player, {}).get("deals", FIRST_DEALS)


def command_for(game: Game, mode: str, player: str, deals: int) -> str:
    building = f" --auto {mode}" if game.has_modes else ""
    method = "--seconds 2" if player == "solver" else f"--player {player}"
    return f"woodwave survey {game}{building} --deals 1-{deals} {method}"


def save(game: Game, mode: str, player: str, result: dict[str, Any]) -> None:
    """Replaces one survey's figures. The file is read afresh, so that two runs can go on side by side."""
    figures = figures_of(game)
    row = figures["surveys"].get(mode, {}) | {player: result}
    figures["surveys"][mode] = {each: row[each] for each in PLAYERS if each in row}
    figures_file(game).write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.win_rates")
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--player", choices=PLAYERS)
    parser.add_argument("--auto", choices=[mode.value for mode in Mode])
    parser.add_argument("--deals", type=int, metavar="N")
    parser.add_argument("--jobs", metavar="N")
    asked = parser.parse_args()
    if set(asked.games) - set(GAMES) or not (chosen := list(surveys(asked))):
        parser.error("the page has no such survey")
    for game, mode, player, deals in chosen:
        command = command_for(game, mode, player, deals)
        print(command, file=sys.stderr)
        jobs = ["--jobs", asked.jobs] if asked.jobs else []
        result = json.loads(
            subprocess.check_output([sys.executable, "-m", *command.split(), *jobs, "--json"])
        )
        if failures := result.pop("failures", None):
            sys.exit(f"The {player} failed, so its figure is not kept: {failures[:5]}")
        # Where the figures are kept says the rest.
        counts = {key: value for key, value in result.items() if key not in ("game", "auto", "player")}
        save(game, mode, player, {"command": command, **counts})


if __name__ == "__main__":
    main()
