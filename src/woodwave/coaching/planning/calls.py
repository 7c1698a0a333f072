"""The planner as Python calls it: compiled once for each model."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from woodwave.coaching.planning.model import Rules, list_moves, waiting_move, work_left
from woodwave.coaching.planning.network import Network
from woodwave.coaching.planning.state import NO_MOVE, State, copy_state
from woodwave.coaching.planning.turns import ROOT, Tree, look_ahead, make_move, search_turn
from woodwave.solving.kernel.compiler import compiled
from woodwave.solving.kernel.words import Words


def _search(rules: Rules, network: Network, tree: Tree, state: State, positions: int) -> int:
    copy_state(tree.states[ROOT], state)
    return search_turn(rules, network, tree, positions)


def _look_ahead(rules: Rules, network: Network, tree: Tree, state: State, positions: int) -> float:
    return look_ahead(rules, network, tree, state, positions)


def _moves(rules: Rules, state: State, moves: Words) -> int:
    count = list_moves(rules, state, moves)
    moves[count] = waiting_move(rules, state)
    return count + int(moves[count] != NO_MOVE)


def _play(rules: Rules, state: State, move: int) -> int:
    """Returns how much nearer the end it brings the game."""
    before = work_left(rules, state)
    make_move(rules, state, move)
    return before - work_left(rules, state)


class Calls(NamedTuple):
    """Each takes the model's rules first."""

    search: Callable[[Rules, Network, Tree, State, int], int]
    look_ahead: Callable[[Rules, Network, Tree, State, int], float]
    moves: Callable[[Rules, State, Words], int]
    play: Callable[[Rules, State, int], int]


@cache
def calls_for(folder: Path) -> Calls:
    """For the ``folder`` of a model. Each model has a cache of its own, so they can compile side by side."""
    return Calls(*(compiled(call, folder) for call in (_search, _look_ahead, _moves, _play)))  # type: ignore[arg-type]
