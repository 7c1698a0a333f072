"""The coach where cards are hidden: each move's chance, from what a player sees and nothing else."""

import threading
from functools import lru_cache

from woodwave.coaching.choices import Choice
from woodwave.coaching.models import weights_file
from woodwave.coaching.options import choices_of
from woodwave.coaching.planning.answers import BEST_MOVE, CHANCE_AFTER, EVERY_OPTION, answer
from woodwave.coaching.planning.memory import Coach
from woodwave.coaching.planning.weights import LoadedCoach, Weights, new_coach
from woodwave.coaching.seen import seen_state
from woodwave.coaching.sight import Sight
from woodwave.engine.encoding import engine_move, move_of
from woodwave.engine.moves import NO_MOVE
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move

# Each takes a few megabytes.
_COACHES_KEPT = 6


class _Coaches(threading.local):
    def __init__(self) -> None:
        self.coach_for = lru_cache(_COACHES_KEPT)(_load)


def _load(game: Game, mode: Mode) -> LoadedCoach:
    return new_coach(game, mode, Weights.load(weights_file(game, mode)))


_coaches = _Coaches()


def warm_up() -> None:
    """Compiles the coach, or loads it from the disk cache."""
    answer.load()


def coach_for(game: Game, mode: Mode) -> LoadedCoach:
    """This thread's coach. It lasts until several others have been asked for."""
    return _coaches.coach_for(game, mode)


def best_move(sight: Sight) -> Move | None:
    """The coach's move, or None if no move gets anywhere."""
    options = _ask(sight, BEST_MOVE)["options"]
    return move_of(sight.game, options["each"]["move"][0]) if options["count"] else None


def chance_after(sight: Sight, move: Move) -> float:
    """That the coach wins after a legal move, taken as its own, before any card that it shows is known."""
    return float(_ask(sight, CHANCE_AFTER, engine_move(sight.game, move))["options"]["each"]["chance"][0])


def real_share(sight: Sight) -> float:
    """How much is real of an estimated drop from the coach's move to another."""
    return float(coach_for(sight.game, sight.mode).record["real_share"])


def terms_after(sight: Sight, move: Move) -> list[float]:
    """What the calibration weighs to give that chance."""
    terms: list[float] = _ask(sight, CHANCE_AFTER, engine_move(sight.game, move))["terms"].tolist()
    return terms


def weigh(sight: Sight) -> list[Choice]:
    """Every legal move, the coach's first and the rest best first. Empty if no move gets anywhere."""
    return choices_of(sight.game, _ask(sight, EVERY_OPTION)["options"])


def _ask(sight: Sight, question: int, move: int = NO_MOVE) -> Coach:
    coach = coach_for(sight.game, sight.mode).record
    coach["asked"], coach["question"], coach["move"] = seen_state(sight), question, move
    answer(coach)
    return coach
