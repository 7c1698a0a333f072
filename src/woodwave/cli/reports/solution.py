"""The solver's result on one position."""

import json
from collections.abc import Iterator

from woodwave.rules.automatic import build
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position
from woodwave.solving.verdicts import Result, Verdict

_MOVES_A_LINE = 10


def as_json(position: Position, mode: Mode, result: Result, *, standard: bool = False) -> str:
    """One object."""
    return json.dumps(
        {
            "game": position.game.slug,
            "auto": mode,
            "verdict": result.verdict,
            "moves": list(_standard(position, result.moves) if standard else map(str, result.moves)),
            "nodes": result.nodes,
            "seconds": round(result.seconds, 6),
        }
    )


def in_words(position: Position, mode: Mode, result: Result, *, standard: bool = False) -> str:
    """The verdict, and each move of a win."""
    return "\n".join(_lines(position, mode, result, standard=standard))


def _lines(position: Position, mode: Mode, result: Result, *, standard: bool) -> Iterator[str]:
    building = f" with automatic building set to {mode}" if position.game.has_modes else ""
    match result.verdict:
        case Verdict.LOST:
            yield f"lost: no way of playing wins{building}."
        case Verdict.UNKNOWN:
            yield f"unknown: no win and no proof of a loss{building}. More --seconds may decide it."
        case _ if not result.moves:
            yield "winnable: the game is already won."
        case _:
            yield f"winnable in {len(result.moves)} move{'s' if result.moves[1:] else ''}{building}.\n"
            yield from _block(position, result.moves) if standard else _steps(position, mode, result.moves)


def _block(position: Position, moves: list[Move]) -> Iterator[str]:
    """As players share a solution."""
    words = list(_standard(position, moves))
    for start in range(0, len(words), _MOVES_A_LINE):
        yield " ".join(words[start : start + _MOVES_A_LINE])


def _standard(position: Position, moves: list[Move]) -> Iterator[str]:
    for move in moves:
        yield position.standard_notation(move)
        position = position.play(move)


def _steps(position: Position, mode: Mode, moves: list[Move]) -> Iterator[str]:
    automatic = build(position, mode)[1]
    for number, move in enumerate(moves, start=1):
        after = position.play(move)
        words = "; ".join([describe(position, move) + _drawn(position, after), *_effects(position, after)])
        if automatic:
            words += " (automatic)"
            automatic.pop(0)
        elif not move.is_take_back:
            automatic = build(after, mode)[1]
        yield f"{number:>3}. {move!s:<9} {words}"
        position = after


def _drawn(before: Position, after: Position) -> str:
    """Names the cards that a move brings from the stock, so that a player can check their own."""
    if STOCK not in before.game.index:
        return ""
    cards = before[STOCK][len(after[STOCK]) :]
    return f": {', '.join(card.name for card in reversed(cards))}" if cards else ""


def _effects(before: Position, after: Position) -> Iterator[str]:
    """What happens as part of a move, and so has no line of its own."""
    game = before.game
    if game.takes_suits:
        yield from ("finishes a suit" for pile in game.foundations if after[pile] and not before[pile])
    turned_up = [
        f"the {before[column][after.hidden_in(column)].name}"
        for column in game.columns
        if after.hidden_in(column) < before.hidden_in(column)
    ]
    if turned_up:
        yield f"turns up {' and '.join(turned_up)}"
