"""Takes the detours out of a winning line, so that a person can learn from it."""

from collections.abc import Iterator

from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.moves import Move
from woodwave.rules.piles import WASTE
from woodwave.solving.line import Line, Turn


def cut_detours(line: Line) -> None:
    """Cuts out loops, moves that are merely taken back, and stops on the way that serve nothing."""
    length = None
    while length != len(line.turns):
        while _shorten_journeys(line):
            pass
        length = len(line.turns)
        _cut_loops(line)


def _cut_loops(line: Line) -> None:
    positions = [line.start, *(turn.position for turn in line.turns)]
    # The piles' sizes tell nearly all positions apart, and cost far less to hash than their cards.
    if len({bytes(map(len, position.piles)) for position in positions}) == len(positions):
        return
    last_visit = {position: turn for turn, position in enumerate(positions)}
    kept: list[Turn] = []
    turn = last_visit[line.start]
    while turn < len(line.turns):
        kept.append(line.turns[turn])
        turn = last_visit[kept[-1].position]
    line.turns = kept


def _shorten_journeys(line: Line) -> bool:
    """Wherever the same cards move twice, tries one move or none in place of the two. True if any did."""
    changed_from = length = len(line.turns)
    # From the end, so that a change leaves the earlier turns as they are.
    for first, second, can_wait, can_go_at_once in sorted(_journeys(line), reverse=True):
        if second >= changed_from:
            continue
        out, *between, onward = [turn.move for turn in line.turns[first : second + 1]]
        direct = [] if out.source == onward.target else [Move(out.source, onward.target, out.count)]
        if ((can_wait or not direct) and _substitute(line, first, second, between + direct)) or (
            can_go_at_once and direct and _substitute(line, first, second, direct + between)
        ):
            changed_from = first
    return len(line.turns) < length


def _journeys(line: Line) -> Iterator[tuple[int, int, bool, bool]]:
    """Pairs of turns that move the same cards out and onward, where fewer moves might do.

    With each pair: whether the cards could have waited where they were, since nothing touched that pile in
    between; and whether they could have gone to the end at once, since nothing touched that one.
    """
    # Side effects, such as a gap that fills itself, are not tracked: the replay has the last word.
    index, turns = line.start.game.index, line.turns
    arrivals: dict[tuple[int, int], int] = {}
    touched = [-1] * len(line.start.piles)
    piles = line.start.piles
    for number, (move, automatic, position) in enumerate(turns):
        source, target = index[move.source], index[move.target]
        first = arrivals.pop((source, len(piles[source]) - move.count), None)
        if first is not None and (out := turns[first].move).count == move.count:
            can_wait, can_go_at_once = touched[index[out.source]] <= first, touched[target] < first
            if can_wait or can_go_at_once or out.source == move.target:
                yield first, number, can_wait, can_go_at_once
        if not move.uses_stock:
            arrivals[target, len(piles[target])] = touched[source] = touched[target] = number
        elif WASTE in index:
            touched[index[WASTE]] = number
        for built in automatic:
            touched[index[built.source]] = touched[index[built.target]] = number
        piles = position.piles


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
