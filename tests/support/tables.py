"""A table that plays by itself, and sends batches when a test says so."""

import copy
from uuid import uuid4

from woodwave.play import commands
from woodwave.play.start import Start
from woodwave.rules.games import GAMES
from woodwave.service.clock import now_ms
from woodwave.service.games import saved_games
from woodwave.service.games.states import state_of
from woodwave.web.api.batch_bodies import MOST_COMMANDS
from woodwave.web.api.bodies import ActionBody


def send(browser, *batches, **fields):
    """The result of each batch."""
    reply = browser.post("/api/batches", json={"sent_at": now_ms(), "batches": batches} | fields)
    assert reply.status_code == 200, reply.text
    return reply.json()["results"]


class Table:
    """Gives a command a second, from `dealt_at` by its device's clock."""

    def __init__(self, browser, game="wood", cards=617, mode=None, *, dealt_at=None, daily=None):
        if "player" not in browser.cookies:
            browser.get("/data")
        self.browser = browser
        start = Start(GAMES[game], cards, GAMES[game].mode(mode), daily)
        self.game = start.begin(str(uuid4()), dealt_at or now_ms() - 3_600_000)
        self.states = [state_of(self.game)]
        self.commands = []
        self.sent = 0

    def do(self, *actions, **fields):
        for action in actions:
            times = {"clock_ms": self.game.clock_ms + 1000, "at": self.game.updated_at + 1000}
            command = {"action": action, "key": uuid4().hex} | times | fields
            made = ActionBody(**{name: value for name, value in command.items() if name != "at"})
            self.game = commands.apply(self.game, made.to_command(self.game.revision), command["at"])
            self.commands.append(command)
            self.states.append(state_of(self.game))
        return self

    def play(self, *moves):
        for move in moves:
            self.do("move", move=move)
        return self

    def batch(self, start=None, end=None):
        """Of those commands, or else of all that are unsent."""
        start = self.sent if start is None else start
        return copy.deepcopy({"base": self.states[start], "commands": self.commands[start:end]})

    def skip(self):
        """Takes the commands so far as sent."""
        self.sent = len(self.commands)
        return self

    def flush(self, **fields):
        """Sends what is unsent, and returns the last result."""
        starts = range(self.sent, len(self.commands), MOST_COMMANDS) or [self.sent]
        batches = [self.batch(start, start + MOST_COMMANDS) for start in starts]
        self.skip()
        return send(self.browser, *batches, **fields)[-1]

    def other_tab(self):
        tab = copy.copy(self)
        tab.states, tab.commands = [*self.states], [*self.commands]
        return tab

    def stored(self):
        return saved_games.find(self.browser.site, self.browser.player, self.game.id, verify=True)
