"""Runs the surveys behind the site's page of win rates: ``python -m tools.win_rates [GAME…]``."""

import json
import subprocess
import sys

from tools import ROOT

FILE = ROOT / "src/woodwave/web/pages/win_rates.json"
SURVEYS = (
    "wood --auto always --deals 1-1000 --seconds 2",
    "wood --auto safe --deals 1-1000 --seconds 2",
    "wood --auto off --deals 1-1000 --seconds 2",
    "wave-motion --deals 1-1000000",
    "flow --deals 1-10000 --seconds 2",
    "blondes-and-brunettes --auto safe --deals 1-1000 --seconds 2",
    "canfield --auto off --deals 1-1000 --seconds 2",
    "scorpion --deals 1-10000 --seconds 2",
    "freecell --auto off --deals 1-32000 --seconds 2",
)


def main(games: list[str]) -> None:
    results = {each["command"]: each for each in json.loads(FILE.read_text(encoding="utf-8"))}
    commands = [f"woodwave survey {arguments}" for arguments in SURVEYS]
    for command in commands:
        if not games or command.split()[2] in games:
            print(command, file=sys.stderr)
            printed = subprocess.check_output([sys.executable, "-m", *command.split(), "--json"])
            results[command] = {"command": command, **json.loads(printed)}
            listed = [results[each] for each in commands if each in results]
            FILE.write_text(json.dumps(listed, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
