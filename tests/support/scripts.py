"""Games played ahead of time, and the batches in which a table would send them."""

import random
import uuid
from typing import Any, NamedTuple

from tests.support.winning_lines import WINNING_LINES
from woodwave.play.catalogue import catalogue
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import Steps
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move

# Each game is left after a number of moves drawn from here, so that players do not all deal at once.
MOVES_PER_DEAL = range(10, 111)
# The others are winnable deals, as the table's are by default. Giving up a random one is work for the solver.
RANDOM_DEALS = 0.1
MOVES_TO_A_HINT = 10

Json = dict[str, Any]


class Script(NamedTuple):
    """A line of play. Its first step chooses the mode, and each of the others is a move."""

    game: str
    deal: int
    steps: Steps
    wins: bool


def random_script(game: str, deal: int, moves: int) -> Script:
    """Seeded legal moves, as far as there are any."""
    chance, play = random.Random(deal), Playthrough.begin(GAMES[game], deal, GAMES[game].default_mode)
    while play.now.moves < moves and not play.now.position.won and (legal := play.now.position.legal_moves()):
        play = play.move(chance.choice(legal))
    return Script(game, deal, play.record.steps, play.now.position.won)


def winning_script(game: str) -> Script:
    deal, mode, moves = WINNING_LINES[game]
    play = Playthrough.begin(GAMES[game], deal, Mode(mode))
    for move in moves:
        play = play.move(parse_move(move))
    return Script(game, deal, play.record.steps, wins=True)


def scripts(each: int) -> list[Script]:
    """So many of every game at random, and one win of each."""
    chance = random.Random(0)

    def deal(game: str) -> int:
        is_random = chance.random() < RANDOM_DEALS
        return chance.randint(1, 10**6) if is_random else chance.choice(list(catalogue(GAMES[game])))

    drawn = [random_script(game, deal(game), chance.choice(MOVES_PER_DEAL)) for game in [*GAMES] * each]
    return [script for script in drawn if len(script.steps) > 1] + [winning_script(game) for game in GAMES]


class ScriptedGame:
    """A script as one player plays it, a move a second. The command after its last move leaves it.

    With hints, one is taken before the first move, the eleventh, and so on.
    """

    def __init__(self, script: Script, dealt_at_ms: int, *, takes_hints: bool = False) -> None:
        self.id = str(uuid.uuid4())
        self.script = script
        self.dealt_at_ms = dealt_at_ms
        self.takes_hints = takes_hints
        self.moves = len(script.steps) - 1
        self.confirmed = 0

    def time_of(self, revision: int) -> int:
        """When the command that makes that revision is given."""
        return self.dealt_at_ms + 1000 * revision

    def steps_at(self, revision: int) -> Steps:
        return self.script.steps[: revision + 1]

    def batch(self, revision: int) -> Json:
        """From what is confirmed up to that revision."""
        revisions = range(self.confirmed + 1, revision + 1)
        commands = [command for each in revisions for command in (*self._hints(each), self._command(each))]
        return {"base": self._state(self.confirmed), "commands": commands}

    def _hints(self, revision: int) -> list[Json]:
        if not self.takes_hints or revision % MOVES_TO_A_HINT != 1 or revision > self.moves:
            return []
        when = {"clock_ms": 1000 * revision, "at": self.time_of(revision)}
        return [{"action": "help", "kind": "advice", "key": f"{self.id}-{revision}-hint", **when}]

    def _command(self, revision: int) -> Json:
        command = {"key": f"{self.id}-{revision}", "clock_ms": 1000 * revision, "at": self.time_of(revision)}
        if revision > self.moves:
            return command | {"action": "leave"}
        return command | {"action": "move", "move": self.script.steps[revision].partition(" ")[0]}

    def _state(self, revision: int) -> Json:
        steps, is_won = self.steps_at(revision), self.script.wins and revision >= self.moves
        helped = self.takes_hints and revision > 0
        win = {"moves": self.moves, "clock_ms": 1000 * self.moves, "mode": "safe", "helped": helped}
        return {
            "id": self.id,
            "game": self.script.game,
            "deal": self.script.deal,
            "layout": None,
            "daily": None,
            "level": None,
            "steps": steps,
            "cursor": len(steps),
            "revision": revision,
            "clock_ms": 1000 * revision,
            "created_at": self.dealt_at_ms,
            "updated_at": self.time_of(revision),
            "is_open": True,
            "saved": revision > 0,
            "helped": helped,
            "outcome": "won" if is_won else None,
            "win": win if is_won else None,
        }
