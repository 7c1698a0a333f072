"""The solver's result on one position."""

import json
from collections.abc import Iterator

from woodwave.rules.automatic import Mode, build
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position
from woodwave.solving.verdicts import Result, Verdict


def as_json(position: Position, mode: Mode, result: Result) -> str:
    """One object."""
    return json.dumps(
        {
            "game": position.game.slug,
            "auto": mode,
            "verdict": result.verdict,
            "moves": list(map(str, result.moves)),
            "nodes": result.nodes,
            "seconds": round(result.seconds, 6),
        }
    )


def in_words(position: Position, mode: Mode, result: Result) -> str:
    """The verdict, and each move of a win."""
    return "\n".join(_lines(position, mode, result))


def _lines(position: Position, mode: Mode, result: Result) -> Iterator[str]:
    building = f" with automatic building set to {mode}" if position.game.has_foundations else ""
    match result.verdict:
        case Verdict.LOST:
            yield f"lost: no way of playing wins{building}."
        case Verdict.UNKNOWN:
            yield f"unknown: no win and no proof of a loss{building}. More --seconds may decide it."
        case _ if not result.moves:
            yield "winnable: the game is already won."
        case _:
            yield f"winnable in {len(result.moves)} move{'s' if result.moves[1:] else ''}{building}.\n"
            yield from _steps(position, mode, result.moves)


def _steps(position: Position, mode: Mode, moves: list[Move]) -> Iterator[str]:
    automatic = build(position, mode)[1]
    for number, move in enumerate(moves, start=1):
        after = position.play(move)
        words = describe(position, move) + _turned(position, after)
        if automatic:
            words += " (automatic)"
            automatic.pop(0)
        elif not move.is_take_back:
            automatic = build(after, mode)[1]
        yield f"{number:>3}. {move!s:<9} {words}"
        position = after


def _turned(before: Position, after: Position) -> str:
    """Names the cards that a move brings from the stock, so that a player can check their own."""
    if STOCK not in before.game.index:
        return ""
    cards = before[STOCK][len(after[STOCK]) :]
    return f": {', '.join(card.name for card in reversed(cards))}" if cards else ""
