"""Takes the detours out of a winning line, so that a person can learn from it."""

from collections import defaultdict
from collections.abc import Iterator

from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.moves import Move
from woodwave.rules.piles import Pile
from woodwave.solving.line import Line, Turn


def tidy(line: Line) -> None:
    """Cuts out loops, moves that are merely taken back, and stops on the way that serve nothing."""
    length = None
    while length != len(line.turns):
        length = len(line.turns)
        _cut_loops(line)
        _shorten_journeys(line)


def _cut_loops(line: Line) -> None:
    positions = [line.start, *(turn.position for turn in line.turns)]
    # The piles' sizes tell nearly all positions apart, and cost far less to hash than their cards.
    shapes = [tuple(map(len, position.piles)) for position in positions]
    if len(set(shapes)) == len(shapes):
        return
    last_visit = {position: turn for turn, position in enumerate(positions)}
    kept: list[Turn] = []
    turn = last_visit[line.start]
    while turn < len(line.turns):
        kept.append(line.turns[turn])
        turn = last_visit[kept[-1].position]
    line.turns = kept


def _shorten_journeys(line: Line) -> None:
    """Wherever the same cards move twice, tries one move or none in place of the two."""
    # From the end, so that a change leaves the earlier turns' numbers as they are.
    for first, second in reversed(list(_journeys(line))):
        if second < len(line.turns) and _continues(line.turns[first].move, line.turns[second].move):
            any(_substitute(line, first, second, moves) for moves in _short_cuts(line, first, second))


def _continues(first: Move, second: Move) -> bool:
    return (first.target, first.count) == (second.source, second.count)


def _journeys(line: Line) -> Iterator[tuple[int, int]]:
    """Pairs of turns, of which the second lifts cards from the very place where the first put some."""
    arrivals: defaultdict[Pile, dict[int, int]] = defaultdict(dict)
    pairs = []
    for number, turn in enumerate(line.turns):
        move, before = turn.move, line.before(number)
        if not move.uses_stock:
            arrived = arrivals[move.source].pop(len(before[move.source]) - move.count, None)
            if arrived is not None:
                pairs.append((arrived, number))
            arrivals[move.target][len(before[move.target])] = number
    yield from sorted(pairs)


def _short_cuts(line: Line, first: int, second: int) -> Iterator[list[Move]]:
    out, onward = line.turns[first].move, line.turns[second].move

    def between() -> list[Move]:
        return [turn.move for turn in line.turns[first + 1 : second]]

    if out.source == onward.target:
        yield between()
        return
    # One move can do only if its source stays as it was until the end, or its target from the start.
    if _untouched(line, out.source, first + 1, second):
        yield [*between(), Move(out.source, onward.target, out.count)]
    if _untouched(line, onward.target, first, second):
        yield [Move(out.source, onward.target, out.count), *between()]


def _untouched(line: Line, pile: Pile, first: int, last: int) -> bool:
    place = line.start.game.index[pile]
    cards = line.before(first).piles[place]
    for turn in reversed(line.turns[first:last]):  # noqa: SIM110 (this loop is hot, and all() is slower)
        if turn.position.piles[place] != cards:
            return False
    return True


def _substitute(line: Line, first: int, last: int, moves: list[Move]) -> bool:
    """Puts the moves in place of those turns, if they are legal and end in the same position."""
    trial = Line(line.before(first), line.mode)
    try:
        for move in moves:
            trial.play(move)
    except IllegalMoveError:
        return False
    if trial.position != line.turns[last].position:
        return False
    line.turns[first : last + 1] = trial.turns
    return True
