"""The coach where cards are hidden: each move's chance, from what a player sees and nothing else."""

import threading
from functools import lru_cache

from woodwave.coaching.choices import Choice
from woodwave.coaching.models import has_model, weights_file
from woodwave.coaching.planning.answers import BEST_MOVE, CHANCE_AFTER, EVERY_OPTION, answer
from woodwave.coaching.planning.memory import Coach
from woodwave.coaching.planning.weights import Weights, new_coach
from woodwave.coaching.seen import seen_state
from woodwave.coaching.sight import Sight
from woodwave.engine.encoding import engine_move, move_of, rules_of
from woodwave.engine.moves import NO_MOVE
from woodwave.rules.automatic import build
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move

# Each takes a few megabytes.
_COACHES_KEPT = 6


class _Coaches(threading.local):
    def __init__(self) -> None:
        self.coach_for = lru_cache(_COACHES_KEPT)(_load)


def _load(game: Game, mode: Mode) -> Coach:
    return new_coach(game, mode, Weights.load(weights_file(game, mode)))


_coaches = _Coaches()


def warm_up() -> None:
    """Compiles the coach, or loads it from the disk cache."""
    game = next(filter(has_model, GAMES.values()))
    best_move(Sight.of(build(deal(game, 1), game.default_mode)[0], game.default_mode))


def best_move(sight: Sight) -> Move | None:
    """The coach's move, or None if no move gets anywhere."""
    coach, count = _ask(sight, BEST_MOVE)
    return move_of(sight.game, coach["options"]["move"][0]) if count else None


def chance_after(sight: Sight, move: Move) -> float:
    """That the coach wins after a legal move, before any card that it shows is known."""
    coach, _ = _ask(sight, CHANCE_AFTER, engine_move(sight.game, move))
    return float(coach["options"]["chance"][0])


def terms_after(sight: Sight, move: Move) -> list[float]:
    """What the calibration weighs to give that chance."""
    terms: list[float] = _ask(sight, CHANCE_AFTER, engine_move(sight.game, move))[0]["terms"].tolist()
    return terms


def weigh(sight: Sight) -> list[Choice]:
    """Every legal move, the coach's first and the rest best first. Empty if no move gets anywhere."""
    (coach, count), game = _ask(sight, EVERY_OPTION), sight.game
    choices: dict[int, Choice] = {}
    for code, _, chance, same_as, start, end in coach["options"][:count].tolist():
        move = move_of(game, code)
        if same := choices.get(same_as):
            choices[same_as] = same._replace(equals=(*same.equals, move))
        else:
            line = tuple(move_of(game, each) for each in coach["lines"][start:end].tolist())
            choices[same_as] = Choice(move, chance, line)
    return sorted(choices.values(), key=lambda choice: -(choice.chance or 0.0))


def _ask(sight: Sight, question: int, move: int = NO_MOVE) -> tuple[Coach, int]:
    coach = _coaches.coach_for(sight.game, sight.mode)
    return coach, answer(rules_of(sight.game), coach, seen_state(sight), question, move)
