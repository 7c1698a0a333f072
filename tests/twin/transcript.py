"""Plays by the Python rules, and writes down each question with their answer, for the twin to match."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from woodwave.play.catalogue import catalogue
from woodwave.play.commands import Action, Command, Control, Help, Rewind, apply
from woodwave.play.daily import daily_deal, daily_id
from woodwave.play.finish import finishing_moves
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import Record
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.play.view import view_of
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode, parse_mode
from woodwave.rules.moves import Move, parse_move
from woodwave.rules.objections import building_objection, objection
from woodwave.rules.piles import Pile
from woodwave.rules.position import Position
from woodwave.service.games.states import state_of
from woodwave.web.rendering.assets import described

Json = dict[str, Any]

_ANY_PILES = [Pile.named(name) for name in ("f1", "f8", "c1", "r1", "r2", "t9", "w", "s")]
_GRIPS_A_POSITION = 4


class Transcript:
    """One game at a time. Each method is a question that ``check.js`` puts to the twin."""

    game: SavedGame

    def __init__(self, seed: int, write: Callable[[Json], None]) -> None:
        self.random = Random(seed)
        self.write = write
        self.positions = 0
        self.seen: Counter[tuple[str, str]] = Counter()
        """For each game, how often each mode, state and accepted action came up."""
        self.sentences: set[str] = set()
        self._learnt: set[Game] = set()
        self._now = 1_800_000_000_000

    @property
    def position(self) -> Position:
        return self.game.play.now.position

    def learn(self, game: Game) -> None:
        """Hands the twin a description, as the server does."""
        if game not in self._learnt:
            self._learnt.add(game)
            piles = [str(pile) for pile in game.piles]
            answer = {"piles": piles, "defaultMode": game.default_mode, "hasModes": game.has_modes}
            self.write({"ask": "learn", "with": described(game), "answer": answer})

    def lay_out(self, game: Game) -> None:
        """On no screen may piles meet or leave the table."""
        self.learn(game)
        self.write({"ask": "layOut", "with": game.slug, "answer": []})

    def daily(self, game: Game, day: date, played: int | None = None) -> None:
        self.learn(game)
        attempt = self.random.randrange(300)
        question = {"game": game.slug, "day": day.isoformat(), "attempt": attempt, "played": played}
        try:
            deal = daily_deal(game, day, played=played)
        except WoodwaveError as error:
            self._refused("daily", question, error)
        else:
            answer = [deal, catalogue(game)[deal], daily_id(game, day, attempt, played=played)]
            self.write({"ask": "daily", "with": question, "answer": answer})

    def begin(self, game: Game, cards: int | str, mode: Mode | None, day: date | None = None) -> None:
        self.learn(game)
        self.game = Start(game, cards, game.mode(mode), day).begin(f"game-{self.positions}", self._now)
        self._show("begin", {**state_of(self.game), "mode": mode})

    def restore(self, record: Record | None = None) -> None:
        """Opens the game again from its state, or from that with another record of the same cards."""
        record = record or self.game.play.record
        question = {**state_of(self.game), "steps": record.steps, "cursor": record.cursor}
        try:
            self.game = replace(self.game, play=Playthrough.resume(record))
        except WoodwaveError as error:
            self._refused("restore", question, error)
        else:
            self._show("restore", question)

    def command(self, action: str, **argument: str | int) -> None:
        self._now += self.random.randrange(20)
        # As from a second tab, the clock is sometimes behind the game's.
        clock_ms = max(0, self._now - self.game.created_at - self.random.randrange(40))
        question = {"action": action, **argument, "clock_ms": clock_ms, "at": self._now}
        try:
            command = Command(_action(question), self.game.revision, str(self.positions), clock_ms)
            self.game = replace(apply(self.game, command, self._now), is_stored=True)
        except WoodwaveError as error:
            self._refused("command", question, error)
        else:
            self.seen[self.position.game.slug, action] += 1
            self._show("command", question)

    def _refused(self, ask: str, question: Json, error: WoodwaveError) -> None:
        self.sentences.add(str(error))
        kind = "damaged" if ask == "restore" else "refused"
        self.write({"ask": ask, "with": question, "answer": {kind: str(error)}})

    def _show(self, ask: str, question: Json) -> None:
        position, now, view = self.position, self.game.play.now, view_of(self.game)
        answer = {
            "layout": str(position),
            "legal": [str(move) for move in position.legal_moves()],
            "automatic": {mode: [str(move) for move in position.automatic_moves(mode)] for mode in Mode},
            "finish": [str(move) for move in finishing_moves(now)],
            "best": now.best,
            "view": view,
            "state": state_of(self.game),
        }
        self.write({"ask": ask, "with": question, "answer": answer})
        self.positions += 1
        if note := view["take_back_note"]:
            self.sentences.update(filter(None, [note["reason"]]))
        self.seen.update((view["game"], each) for each in (now.mode, view["state"]))
        if not position.game.has_modes and any(position[pile] for pile in position.game.foundations):
            self.seen[view["game"], "whole suit"] += 1
        for move in (*self._any_moves(), *self._near_misses()):
            self._ask_why(move)

    def _ask_why(self, move: Move) -> None:
        reason = objection(self.position, move)
        self.sentences.update(filter(None, [reason]))
        question = [str(move.source), str(move.target), move.count]
        self.write({"ask": "why", "with": question, "answer": reason})

    def _any_moves(self) -> list[Move]:
        piles, choice = [*self.position.game.piles * 3, *_ANY_PILES], self.random.choice
        counts = (1, 1, 1, 1, 1, 2, 2, 3, 6)
        return [Move(choice(piles), choice(piles), choice(counts)) for _ in range(_GRIPS_A_POSITION)]

    def _near_misses(self) -> list[Move]:
        """Refused moves in building order, which meet a game's own rules. Chance alone finds few."""
        position, game = self.position, self.position.game
        source = self.random.choice([pile for pile in game.piles if position[pile]])
        count = self.random.randint(1, max(2, game.column_order.run_length(position[source], position.base)))
        moves = [Move(source, target, min(count, len(position[source]))) for target in game.piles]
        missed = [
            move for move in moves if not building_objection(position, move) and objection(position, move)
        ]
        return self.random.sample(missed, min(len(missed), _GRIPS_A_POSITION))


def _action(command: Json) -> Action:
    match command["action"]:
        case "move":
            return parse_move(command["move"])
        case "mode":
            return parse_mode(command["mode"])
        case "rewind":
            return Rewind(command["cursor"])
        case "help":
            return Help(command["kind"])
        case control:
            return Control(control)
