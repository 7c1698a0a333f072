"""The game that a command is given: a position, and the moves that were played from it."""

from typing import NamedTuple

from woodwave.cli.files.moves_file import ListedMove, read_moves
from woodwave.cli.positions import read_position
from woodwave.cli.replay_links import refuse_a_link
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import parse_step
from woodwave.rules.automatic import next_automatic_move
from woodwave.rules.cards import Cards
from woodwave.rules.errors import IllegalMoveError, WoodwaveError
from woodwave.rules.formats import freecell_pro
from woodwave.rules.formats.card_moves import CardMove
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.moving import apply
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position
from woodwave.text_files import STANDARD_INPUT

# Bounds the search through what a list leaves unsaid. Each try plays one move.
_MOST_TRIES = 50_000
FREECELL_PRO = "freecell-pro"


class PlayedGame(NamedTuple):
    """A list of moves, as far as it is legal."""

    start: Position
    building: str
    """A building mode, or ``FREECELL_PRO``."""
    listed: list[ListedMove]
    moves: list[Move]
    """The player's own, up to the first that is refused."""
    end: Position
    understood: int
    """How many of the listed moves."""
    objection: str = ""
    """Why the next one is refused."""
    switches: tuple[tuple[int, Mode], ...] = ()
    """Each later building mode of a replay, with how many moves came before it."""

    @property
    def mode(self) -> Mode:
        """The mode in which ``moves`` are legal."""
        return Mode.OFF if self.building == FREECELL_PRO else Mode(self.building)

    @property
    def won(self) -> bool:
        """Whether every move is legal, and they win."""
        return self.end.won and not self.objection

    @property
    def refusal(self) -> str:
        """The refused move by its place in the list, and the objection."""
        return f"Move {self.understood + 1}, {self.listed[self.understood]}: {self.objection}"


class _Automatic(NamedTuple):
    move: Move
    foundation: Cards
    """As the move left it."""


class _Point(NamedTuple):
    understood: int
    position: Position
    built: tuple[_Automatic, ...]
    """Automatic moves that were just made, and that the list may yet name."""


_Step = tuple[_Point, list[Move]]
"""A point, and the player's own moves that lead to it."""


def read_game(command: str, words: list[str], moves_source: str, auto: str | None) -> PlayedGame:
    """The reading that gets furthest: the player's moves alone, the automatic ones too, or other building."""
    if moves_source == STANDARD_INPUT and STANDARD_INPUT in words:
        raise WoodwaveError(
            "The layout and the moves cannot both come from standard input. Put one in a file."
        )
    refuse_a_link(words)
    start = read_position(command, words)
    game = start.game
    mode, listed = game.mode(auto), read_moves(moves_source, game)
    ways: list[tuple[str, bool]] = [(mode, False), (mode, True)]
    # Other programs' solutions move each card home when they choose to, or leave it to their own rule.
    if auto is None and game.has_standard_notation:
        ways += [(Mode.OFF, False), (FREECELL_PRO, False)]
    readings = []
    for building, with_automatic in ways:
        readings.append(_read(start, building, listed, with_automatic=with_automatic))
        if readings[-1].won:
            break
    return max(readings, key=_reach)


def as_played(play: Playthrough) -> PlayedGame:
    """A replay, all of whose moves are legal. Of the modes chosen between two moves, the last counts."""
    moves: list[Move] = []
    modes: dict[int, Mode] = {}
    for step in map(parse_step, play.record.played):
        if isinstance(step.action, Mode):
            modes[len(moves)] = step.action
        else:
            moves.append(step.action)
    first, start = modes.pop(0), play.record.dealt()
    return PlayedGame(start, first, [*moves], moves, play.now.position, len(moves), "", (*modes.items(),))


def _reach(played: PlayedGame) -> tuple[bool, int]:
    return played.won, played.understood


def _read(start: Position, building: str, listed: list[ListedMove], *, with_automatic: bool) -> PlayedGame:
    """Depth first, since a move may leave open how many cards it takes, or which of two equal ones."""
    opened, first_moves = _after_building(0, start, building)
    best = PlayedGame(start, building, listed, [], start, -1)
    moves: list[Move] = []
    waiting: list[tuple[_Point, int, list[Move]]] = [(opened, 0, first_moves)]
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
                steps = _steps(point, listed[point.understood], building, with_automatic=with_automatic)
            except IllegalMoveError as error:
                objection = str(error)
            else:
                waiting += [(after, len(moves), own) for after, own in reversed(steps)]
                continue
        ended = PlayedGame(start, building, listed, moves.copy(), point.position, point.understood, objection)
        best = max(best, ended, key=_reach)
    return best


def _steps(point: _Point, written: ListedMove, building: str, *, with_automatic: bool) -> list[_Step]:
    """Where a listed move may lead."""
    understood, position, built = point
    for place, automatic in enumerate(built if with_automatic else ()):
        if _names(written, automatic):
            return [(_Point(understood + 1, position, built[:place] + built[place + 1 :]), [])]
    steps = []
    for move in [written] if isinstance(written, Move) else written.meanings(position):
        after, own = _after_building(
            understood + 1, position.play(move), Mode.OFF if move.is_take_back else building
        )
        steps.append((after, [move, *own]))
    return steps


def _after_building(understood: int, position: Position, building: str) -> _Step:
    """No mode of ours makes FreeCell Pro's automatic moves, so they count as the player's own."""
    if building == FREECELL_PRO:
        position, moves = freecell_pro.send_home(position)
        return _Point(understood, position, ()), moves
    built = []
    while move := next_automatic_move(position, Mode(building)):
        position = apply(position, move)
        built.append(_Automatic(move, position[move.target]))
    return _Point(understood, position, tuple(built)), []


def _names(written: ListedMove, automatic: _Automatic) -> bool:
    move, (*below, card) = automatic
    if isinstance(written, Move):
        return written == move
    if isinstance(written, CardMove):
        return written.card == card and written.place in (Kind.FOUNDATION, move.target, *below[-1:])
    return written.source == move.source and written.target is None and written.count in (None, 1)
