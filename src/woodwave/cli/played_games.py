"""The game that a command is given: a position, and the moves that were played from it."""

from typing import NamedTuple

from woodwave.cli.files.moves_file import ListedMove, read_moves
from woodwave.cli.files.text_file import STANDARD_INPUT
from woodwave.cli.positions import read_position
from woodwave.rules.automatic import Mode, build, play_turn
from woodwave.rules.errors import IllegalMoveError, WoodwaveError
from woodwave.rules.moves import Move
from woodwave.rules.position import Position

# Bounds the search through what a list leaves unsaid. Each try plays one move.
_MOST_TRIES = 50_000


class PlayedGame(NamedTuple):
    """A list of moves, as far as it is legal."""

    start: Position
    mode: Mode
    listed: list[ListedMove]
    moves: list[Move]
    """The player's own, up to the first that is refused."""
    end: Position
    understood: int
    """How many of the listed moves."""
    objection: str = ""
    """Why the next one is refused."""

    @property
    def won(self) -> bool:
        """Whether every move is legal, and they win."""
        return self.end.won and not self.objection

    @property
    def refusal(self) -> str:
        """The refused move by its place in the list, and the objection."""
        return f"Move {self.understood + 1}, {self.listed[self.understood]}: {self.objection}"


class _Point(NamedTuple):
    understood: int
    position: Position
    building: tuple[Move, ...]
    """Automatic moves that were just made, and that the list may yet name."""


def read_game(command: str, words: list[str], moves_source: str, auto: str | None) -> PlayedGame:
    """The reading that gets furthest: the player's moves alone, the automatic ones too, or no building."""
    if moves_source == STANDARD_INPUT and STANDARD_INPUT in words:
        raise WoodwaveError(
            "The layout and the moves cannot both come from standard input. Put one in a file."
        )
    start = read_position(command, words)
    game = start.game
    mode, listed = game.mode(auto), read_moves(moves_source, game)
    ways = [(mode, False), (mode, True)]
    # Other programs' solutions move each card home when they choose to.
    if auto is None and game.has_standard_notation:
        ways.append((Mode.OFF, False))
    readings = []
    for building, with_automatic in ways:
        readings.append(_read(start, building, listed, with_automatic=with_automatic))
        if readings[-1].won:
            break
    return max(readings, key=_reach)


def _reach(played: PlayedGame) -> tuple[bool, int]:
    return played.won, played.understood


def _read(start: Position, mode: Mode, listed: list[ListedMove], *, with_automatic: bool) -> PlayedGame:
    """Depth first, since a move to an empty column may leave open how many cards it takes."""
    opened, building = build(start, mode)
    best = PlayedGame(start, mode, listed, [], opened, -1)
    moves: list[Move] = []
    waiting: list[tuple[_Point, int, list[Move]]] = [(_Point(0, opened, tuple(building)), 0, [])]
    seen: set[_Point] = set()
    while waiting and not best.won and len(seen) < _MOST_TRIES:
        point, kept, made = waiting.pop()
        if point in seen:
            continue
        seen.add(point)
        moves[kept:] = made
        objection = ""
        if point.understood < len(listed):
            try:
                steps = _steps(point, listed[point.understood], mode, with_automatic=with_automatic)
            except IllegalMoveError as error:
                objection = str(error)
            else:
                waiting += [(after, len(moves), own) for after, own in reversed(steps)]
                continue
        ended = PlayedGame(start, mode, listed, moves.copy(), point.position, point.understood, objection)
        best = max(best, ended, key=_reach)
    return best


def _steps(
    point: _Point, written: ListedMove, mode: Mode, *, with_automatic: bool
) -> list[tuple[_Point, list[Move]]]:
    """Where a listed move may lead, each time with the player's own move if it is one."""
    understood, position, building = point
    for place, automatic in enumerate(building if with_automatic else ()):
        if _names(written, automatic):
            return [(_Point(understood + 1, position, building[:place] + building[place + 1 :]), [])]
    steps = []
    for move in [written] if isinstance(written, Move) else written.meanings(position):
        after, built = play_turn(position, move, mode)
        steps.append((_Point(understood + 1, after, tuple(built)), [move]))
    return steps


def _names(written: ListedMove, automatic: Move) -> bool:
    if isinstance(written, Move):
        return written == automatic
    return written.source == automatic.source and written.target is None and written.count in (None, 1)
