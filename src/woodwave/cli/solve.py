"""``woodwave solve``."""

import json
import os
import re
from collections.abc import Iterator
from typing import Annotated

import typer

from woodwave.cli.layout_file import read_layout
from woodwave.cli.options import AsJson, BuildingMode, Seconds
from woodwave.cli.progress import load_search
from woodwave.rules.automatic import Mode, build
from woodwave.rules.errors import WoodwaveError, quoted
from woodwave.rules.games import deal, find_game, is_game_name
from woodwave.rules.layout import parse
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position
from woodwave.rules.shuffle import parse_deal_number
from woodwave.solving import solver
from woodwave.solving.budget import check_seconds
from woodwave.solving.verdicts import Result, Verdict

_USAGE = "GAME NUMBER | [GAME] FILE | [GAME] -"
_NUMBER = re.compile(r"[#+-]?[0-9][0-9,.]*")
_OPTION = re.compile(r"--?[A-Za-z].*")


def solve(
    what: Annotated[
        list[str] | None,
        typer.Argument(metavar=_USAGE, help="A numbered deal, or a layout in a file or on standard input."),
    ] = None,
    *,
    auto: BuildingMode = None,
    seconds: Seconds = solver.DEFAULT_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Say whether a deal or a layout can be won, and how."""
    check_seconds(seconds)
    position = _position(what or [])
    mode = position.game.mode(auto)
    load_search(position.game)
    result = solver.solve(position, seconds, mode)
    typer.echo(_json(position, mode, result) if as_json else "\n".join(_report(position, mode, result)))


def _position(words: list[str]) -> Position:
    for word in words:
        if _OPTION.fullmatch(word):
            raise WoodwaveError(f"No such option: {quoted(word)}.")
    match words:
        case [game, number] if _NUMBER.fullmatch(number):
            return deal(game, parse_deal_number(number))
        case [game, source]:
            slug = find_game(game).slug
            return parse(read_layout(source), slug)
        case [game] if is_game_name(game) and not os.path.lexists(game):
            raise WoodwaveError(
                f"Give a deal number or a layout file too: woodwave solve {find_game(game)} 617."
            )
        case [number] if _NUMBER.fullmatch(number) and not os.path.lexists(number):
            raise WoodwaveError(f"Name the game before the deal number: woodwave solve GAME {number}.")
        case [source]:
            return parse(read_layout(source))
    raise WoodwaveError(f"solve takes {_USAGE}, but was given {len(words)} arguments.")


def _json(position: Position, mode: Mode, result: Result) -> str:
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


def _report(position: Position, mode: Mode, result: Result) -> Iterator[str]:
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
