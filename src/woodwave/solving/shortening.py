"""Spends a budget on making a winning line shorter, in any game. Every change is played by the rules."""

from collections.abc import Iterator
from random import Random

from woodwave.rules.moves import Move
from woodwave.rules.objections import objection
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.detours import cut_detours
from woodwave.solving.line import Line
from woodwave.solving.searches import shortener_for
from woodwave.solving.verdicts import Verdict

# About how many turns the rules play in the time of a search's quick budget.
_QUICK_TURNS = 4_000
# Starting a search and tidying its line cost about as much as this many turns.
_TURNS_FOR_A_SEARCH = 30
_MOST_LEFT_OUT = 4


def shorten_line(line: Line, budget: Budget) -> None:
    """Never makes it longer. It ends early if it has tried all that it knows."""
    shortener = _Shortener(line, budget)
    budget.watch(lambda: None if budget.spent else shortener.run())


class _Shortener:
    def __init__(self, line: Line, budget: Budget) -> None:
        self._line, self._budget = line, budget
        self._search = shortener_for(line.start.game)
        self._places: dict[Position, int] = {}
        self._note_places()

    def run(self) -> None:
        for found in self._search.shorter_lines(self._line, self._budget):
            self._offer(0, found)
        random = Random(0)
        tried: set[tuple[Position, Move]] = set()
        while self._line.turns and not self.is_set():
            for turn in reversed(range(len(self._line.turns))):
                if turn < len(self._line.turns) and not self._budget.spent:
                    self._leave_out(turn)
            branches = [branch for branch in self._branches() if branch not in tried]
            random.shuffle(branches)
            for position, move in branches:
                tried.add((position, move))
                if self._budget.spent or self._solve_again(position, move):
                    break
            else:
                return

    def is_set(self) -> bool:
        """Cancels the searches that this starts."""
        return self._budget.spent

    def _leave_out(self, first: int) -> None:
        """Plays on without that turn, and without a few more that then cannot be played."""
        line, left_out = self._line, 1
        trial = Line(line.before(first), line.mode)
        for turn in range(first + 1, len(line.turns)):
            self._charge(1)
            if move := _same_cards(line.before(turn), line.turns[turn].move, trial.position):
                trial.play(move)
            else:
                left_out += 1
            if trial.turns and self._joins(trial):
                self._offer(first, trial)
                return
            if left_out > _MOST_LEFT_OUT:
                return

    def _branches(self) -> Iterator[tuple[Position, Move]]:
        for turn in range(len(self._line.turns)):
            if self._budget.spent:
                return
            self._charge(2)
            position = self._line.before(turn)
            yield from ((position, move) for move in position.legal_moves())

    def _solve_again(self, position: Position, move: Move) -> bool:
        """A search from one move off the line takes another way, which may be shorter."""
        trial = Line(position, self._line.mode)
        trial.play(move)
        if not trial.position.won:
            rest = Line(trial.position, trial.mode)
            small = Budget(nodes=min(self._search.quick_nodes // 2, self._budget.nodes_left), cancel=self)
            verdict = small.watch(lambda: self._search.run(rest, small))
            self._budget.spend(small.nodes_used)
            self._charge(_TURNS_FOR_A_SEARCH + 2 * len(rest.turns))
            if verdict is not Verdict.WINNABLE:
                return False
            trial.turns += rest.turns
            trial.position = rest.position
            cut_detours(trial)
        return self._offer(self._places[position], trial)

    def _joins(self, trial: Line) -> bool:
        return trial.position in self._places or trial.position.won

    def _offer(self, first: int, trial: Line) -> bool:
        """Takes the trial's way from that turn to a win or back to the line, if that is shorter."""
        if not self._joins(trial):
            return False
        line = self._line
        onward = [] if trial.position.won else line.turns[self._places[trial.position] :]
        joined = Line(line.start, line.mode)
        joined.turns = [*line.turns[:first], *trial.turns, *onward]
        if _length(joined) >= _length(line):
            return False
        cut_detours(joined)
        if _length(joined) >= _length(line):
            return False
        line.turns, line.position = joined.turns, joined.turns[-1].position
        self._note_places()
        return True

    def _note_places(self) -> None:
        line = self._line
        self._places = {line.before(turn): turn for turn in range(len(line.turns) + 1)}
        self._charge(len(line.turns))

    def _charge(self, turns: int) -> None:
        self._budget.spend(turns * max(self._search.quick_nodes // _QUICK_TURNS, 1))


def _length(line: Line) -> tuple[int, int]:
    """All the moves, and to settle a tie, the player's."""
    return sum(1 + len(turn.automatic) for turn in line.turns), len(line.turns)


def _same_cards(before: Position, move: Move, position: Position) -> Move | None:
    """The legal move of another position that takes the same card to the same pile, if there is one."""
    game = position.game
    if move.uses_stock:
        return None if objection(position, move) else move
    card = before[move.source][-move.count]
    for source in (move.source, *game.piles[len(game.foundations) :]):
        if card in (cards := position[source]):
            like = Move(source, move.target, cards[::-1].index(card) + 1)
            if not objection(position, like):
                return like
    return None
