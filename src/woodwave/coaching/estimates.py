"""The coach where cards are hidden: each move's chance, from what a player sees and nothing else."""

import math
import threading
from collections.abc import Iterable
from functools import cache

from woodwave.coaching.choices import Choice
from woodwave.coaching.models import has_model, model_for
from woodwave.coaching.planning.planner import Planner
from woodwave.coaching.planning.state import steps_of
from woodwave.coaching.planning.weights import Weights, calibration_terms
from woodwave.coaching.reserve_deadlock import reserve_deadlock
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import build, next_automatic_move, play_turn
from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.objections import legal_moves
from woodwave.rules.position import Position

_load = cache(Weights.load)


class _Planners(threading.local):
    def __init__(self) -> None:
        self.made: dict[tuple[Game, Mode], Planner] = {}


_planners = _Planners()


def serves(game: Game) -> bool:
    """Whether the game has a model."""
    return has_model(game)


def warm_up(game: Game) -> None:
    """Compiles the game's model, or loads it from the disk cache."""
    sight = Sight.of(build(deal(game, 1), game.default_mode)[0], game.default_mode)
    planner_for(game, sight.mode).warm_up(_state(sight))


def planner_for(game: Game, mode: Mode) -> Planner:
    """This thread's."""
    if (game, mode) not in _planners.made:
        model = model_for(game)
        _planners.made[game, mode] = Planner(model, mode, _load(model.weights_file(mode)))
    return _planners.made[game, mode]


def best_move(sight: Sight) -> Move | None:
    """The coach's move, or None if no move gets anywhere."""
    position = sight.stand_in
    planner = planner_for(sight.game, sight.mode)
    if sight.mode is Mode.OFF and (safe := next_automatic_move(position, Mode.SAFE)):
        return safe
    move = planner.choose(_state(sight))
    return None if move is None else _legal_move(position, steps_of(move)[0])


def chance_after(sight: Sight, move: Move) -> float:
    """That the coach wins after a legal move, before any card that it shows is known."""
    return _chance(sight, score_after(sight, move))


def score_after(sight: Sight, move: Move) -> float:
    """The network's log-odds, from which that chance is worked out."""
    planner, step = planner_for(sight.game, sight.mode), model_for(sight.game).step(sight.stand_in, move)
    return planner.plan(planner.play(_state(sight), step)[0]).score


def weigh(sight: Sight) -> list[Choice]:
    """Every legal move, the coach's first and the rest best first. Empty if no move gets anywhere."""
    if (best := best_move(sight)) is None:
        return []
    position, model = sight.stand_in, model_for(sight.game)
    planner, state = planner_for(sight.game, sight.mode), _state(sight)
    alike: dict[bytes, list[Move]] = {}
    for move in sorted(position.legal_moves(), key=lambda move: move != best):
        alike.setdefault(planner.play(state, model.step(position, move))[0], []).append(move)
    choices: list[Choice] = []
    for after, (move, *equals) in alike.items():
        plan = planner.plan(after, quickly=bool(choices))
        chance = _chance(sight, plan.score)
        # The coach's own move got the closer look, so a rival that seems better is taken to be as good.
        chance = min(chance, choices[0].chance or 0.0) if choices else chance
        steps = [step for each in plan.moves for step in steps_of(each)]
        choices.append(Choice(move, chance, _line(sight, move, steps), tuple(equals)))
    return sorted(choices, key=lambda choice: -(choice.chance or 0.0))


def terms_of(sight: Sight, score: float) -> tuple[float, ...]:
    """What the calibration weighs."""
    can_take_back = sight.game.take_backs and sight.mode is not Mode.ALWAYS
    needs_take_back = can_take_back and reserve_deadlock(sight.stand_in) is not None
    return calibration_terms(score, len(sight.unseen), needs_take_back)


def _chance(sight: Sight, score: float) -> float:
    return planner_for(sight.game, sight.mode).chance(terms_of(sight, score)) if score > -math.inf else 0.0


def _state(sight: Sight) -> bytes:
    return bytes(model_for(sight.game).encode(sight))


def _legal_move(position: Position, step: int) -> Move:
    model = model_for(position.game)
    if USE_STOCK.source in position.game.index and step == model.step(position, USE_STOCK):
        return USE_STOCK
    return next(move for move in legal_moves(position) if model.step(position, move) == step)


def _line(sight: Sight, first: Move, steps: Iterable[int]) -> tuple[Move, ...]:
    """A plan in real moves. Under ``off`` it has the safe moves between them too, which the coach makes."""
    position, line = sight.stand_in, [first]
    mode = Mode.SAFE if sight.mode is Mode.OFF else sight.mode
    for step in steps:
        position, building = play_turn(position, line[-1], mode)
        line += building if sight.mode is Mode.OFF else []
        line.append(_legal_move(position, step))
    return tuple(line)
