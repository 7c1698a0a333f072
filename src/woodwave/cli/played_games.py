"""The game that a command is given: a position, and the moves that were played from it."""

from typing import NamedTuple

from woodwave.cli.files.moves_file import read_moves
from woodwave.cli.files.text_file import STANDARD_INPUT
from woodwave.cli.positions import read_position
from woodwave.rules.automatic import Mode, build, play_turn
from woodwave.rules.errors import IllegalMoveError, WoodwaveError
from woodwave.rules.moves import Move
from woodwave.rules.position import Position


class PlayedGame(NamedTuple):
    """Every move is legal."""

    start: Position
    mode: Mode
    moves: list[Move]
    """The player's own."""


class _Reading(NamedTuple):
    moves: list[Move]
    understood: int
    """How many of the listed moves."""
    objection: str = ""


def read_game(command: str, words: list[str], moves_source: str, auto: str | None) -> PlayedGame:
    """The list is taken to have the automatic moves too only if it is not legal as the player's alone."""
    if moves_source == STANDARD_INPUT and STANDARD_INPUT in words:
        raise WoodwaveError(
            "The layout and the moves cannot both come from standard input. Put one in a file."
        )
    start = read_position(command, words)
    mode, listed = start.game.mode(auto), read_moves(moves_source)
    readings = [_read(start, mode, listed, with_automatic=choice) for choice in (False, True)]
    moves, understood, objection = max(readings, key=lambda reading: reading.understood)
    if objection:
        building = f" Automatic building is set to {mode}." if start.game.has_foundations else ""
        raise IllegalMoveError(f"Move {understood + 1}, {listed[understood]}: {objection}{building}")
    return PlayedGame(start, mode, moves)


def _read(start: Position, mode: Mode, listed: list[Move], *, with_automatic: bool) -> _Reading:
    position, building = build(start, mode)
    moves: list[Move] = []
    for number, move in enumerate(listed):
        if with_automatic and move in building:
            building.remove(move)
            continue
        try:
            position, building = play_turn(position, move, mode)
        except IllegalMoveError as error:
            return _Reading(moves, number, str(error))
        moves.append(move)
    return _Reading(moves, len(listed))
