"""Chooses a move from a state alone: the best exit of the turn, after a look at the next card."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from woodwave.coaching.planning.calls import calls_for
from woodwave.coaching.planning.model import Model
from woodwave.coaching.planning.network import SURE, new_network
from woodwave.coaching.planning.state import DRAWS, HIDDEN, MOST_MOVES, State, steps_of
from woodwave.coaching.planning.turns import MOVE, NO_EXIT, PARENT, ROOT, STEP_COST, STEPS, new_tree
from woodwave.coaching.planning.weights import Weights
from woodwave.rules.modes import Mode

# An exit that the network puts this far behind the best, in log-odds, is not worth a look ahead.
_OUT_OF_CONTENTION = 0.6
_REMEMBERED = 1024


class Plan(NamedTuple):
    """The way through a turn."""

    score: float
    """The log-odds of a win, less the cost of the steps. Minus infinity if no exit was found."""
    moves: tuple[int, ...]


_NOWHERE = Plan(-math.inf, ())


class _Exit(NamedTuple):
    state: bytes
    log_odds: float
    steps: int
    moves: tuple[int, ...]


class Planner:
    """For one game, mode and thread. What it remembers only saves time: no answer depends on it."""

    def __init__(self, model: Model, mode: Mode, weights: Weights) -> None:
        self._rules, self._effort, self._calls = model.rules, model.effort(mode), calls_for(model.folder)
        self._network, self._tree = new_network(weights.first, weights.second, weights.output), new_tree()
        self._calibration = weights.calibration[int(mode is Mode.ALWAYS)].tolist()
        self._listed = np.zeros(MOST_MOVES + 1, np.int64)
        self._exits = lru_cache(_REMEMBERED)(self._search)
        self._closer_look = lru_cache(_REMEMBERED)(self._look_ahead)

    def warm_up(self, state: bytes) -> None:
        """Makes each compiled call once, from a state in which the stock can be used."""
        self._search(state)
        self._look_ahead(self.play(state, self.moves(state)[-1])[0])

    def choose(self, state: bytes) -> int | None:
        """The coach's move. Following it cannot circle, though each search sees only so far.

        A move either gains for good, or leads to a better score. A move with a lead-in stays on offer along
        the way and gets cheaper, so it is picked by what follows it, which is the same at each step.
        """
        exits = self._exits(state)
        if exits and len({each.moves[:1] for each in exits}) == 1:
            moves = exits[0].moves
        else:
            moves = self.plan(state).moves
        if moves and len(steps_of(moves[0])) == 1:
            after, gains = self.play(state, moves[0])
            if gains or self.plan(after).score > self.plan(state).score:
                return moves[0]
        scores = {}
        for move in self.moves(state):
            after, gains = self.play(state, move)
            if gains:
                steps = len(steps_of(move))
                scores[move] = (self.plan(after).score - STEP_COST * steps, -steps)
        return max(scores, key=scores.__getitem__, default=None)

    def plan(self, state: bytes, *, quickly: bool = False) -> Plan:
        """The best way to the next hidden card. ``quickly`` trusts the network to say which that is."""
        exits = self._exits(state)[: 1 if quickly else None]
        plans = [Plan(self._worth(each) - STEP_COST * each.steps, each.moves) for each in exits]
        return max(plans, key=lambda plan: plan.score, default=_NOWHERE)

    def chance(self, terms: tuple[float, ...]) -> float:
        """That the coach wins, from the ``calibration_terms`` of a plan's score."""
        return 1 / (1 + math.exp(-sum(map(float.__mul__, self._calibration, terms))))

    def moves(self, state: bytes) -> list[int]:
        """The moves that the model thinks worth a search."""
        count = self._calls.moves(self._rules, _array(state), self._listed)
        listed: list[int] = self._listed[:count].tolist()
        return listed

    def play(self, state: bytes, move: int) -> tuple[bytes, bool]:
        """The state after a move, and whether the move gains something that cannot be undone."""
        after = _array(state)
        work_done = self._calls.play(self._rules, after, move)
        return after.tobytes(), work_done > 0 or bool(after[DRAWS])

    def _search(self, state: bytes) -> list[_Exit]:
        """The exits in contention, best first."""
        tree = self._tree
        best = self._calls.search(self._rules, self._network, tree, _array(state), self._effort.turn)
        if best == NO_EXIT:
            return []
        nodes = [best]
        if state[HIDDEN]:
            found = np.flatnonzero(tree.states[: tree.counts[0], DRAWS])
            scores = tree.values[found] - STEP_COST * tree.nodes[found, STEPS]
            order = np.argsort(-scores, kind="stable")[: self._effort.contenders].tolist()
            nodes = [found[each] for each in order if scores[each] > scores[order[0]] - _OUT_OF_CONTENTION]
        return [self._exit(node) for node in nodes]

    def _exit(self, node: int) -> _Exit:
        tree, moves, place = self._tree, [], node
        while place != ROOT:
            moves.append(int(tree.nodes[place, MOVE]))
            place = tree.nodes[place, PARENT]
        steps = int(tree.nodes[node, STEPS])
        return _Exit(tree.states[node].tobytes(), float(tree.values[node]), steps, tuple(moves[::-1]))

    def _worth(self, way_out: _Exit) -> float:
        """Several cards at once have too many outcomes to go through, so there the network's word stands."""
        return self._closer_look(way_out.state) if way_out.state[DRAWS] == 1 else way_out.log_odds

    def _look_ahead(self, state: bytes) -> float:
        chance = self._calls.look_ahead(
            self._rules, self._network, self._tree, _array(state), self._effort.reply
        )
        return min(math.log(chance / (1 - chance)), SURE) if chance else -SURE


def _array(state: bytes) -> State:
    return np.frombuffer(bytearray(state), np.uint8)
