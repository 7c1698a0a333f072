"""The coach's advice on one position."""

import json
from collections.abc import Iterator

from woodwave.coaching.advice import Advice
from woodwave.coaching.reviews.summary import chance_in_words
from woodwave.rules.automatic import build
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
from woodwave.rules.position import Position


def as_json(position: Position, mode: Mode, advice: Advice) -> str:
    """One object."""
    return json.dumps(
        {
            "game": position.game.slug,
            "auto": mode,
            "automatic": list(map(str, build(position, mode)[1])),
            "move": advice.move and str(advice.move),
            "chance": advice.chance,
            "reason": advice.reason,
            "options": [{"move": str(move), "chance": chance} for move, chance in advice.options],
        }
    )


def in_words(position: Position, mode: Mode, advice: Advice) -> str:
    """Any building that is due, the move and its reason, the chance, and every choice."""
    return "\n".join(_lines(position, mode, advice))


def _lines(position: Position, mode: Mode, advice: Advice) -> Iterator[str]:
    for automatic in position.automatic_moves(mode):
        yield f"First, automatically: {_named(position, automatic)}"
        position = position.play(automatic)
    if advice.move:
        yield f"Play {_named(position, advice.move)}"
    yield advice.reason
    if position.won:
        return
    building = f" with automatic building set to {mode}" if position.game.has_modes else ""
    yield f"The coach's chance to win{building}: {_chance(advice, advice.chance)}."
    if advice.options[1:]:
        yield ""
        for move, chance in advice.options:
            yield f"{_chance(advice, chance):>11}  {move!s:<9} {describe(position, move)}"


def _named(position: Position, move: Move) -> str:
    return f"{move}: {describe(position, move)}."


def _chance(advice: Advice, chance: float | None) -> str:
    if chance is None:
        return "undecided"
    if not advice.is_estimate:
        return "proved win" if chance else "proved lost"
    return chance_in_words(chance)
