"""Chooses a game's prepared positions, as evenly over its themes as the deals allow."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from tools.practice_positions.examining import Decision, confirmed, examine
from tools.practice_positions.playing import decisions_in
from woodwave.coaching.practice.codes import to_code
from woodwave.coaching.practice.exercises import Exercise
from woodwave.coaching.practice.prepared import Puzzle
from woodwave.coaching.themes import Theme
from woodwave.rules.game import Game
from woodwave.rules.moves import Move


def still_sound(puzzle: Puzzle) -> Puzzle | None:
    """The same position with today's answer, if it still has one clearly best idea."""
    decision = examine(puzzle.exercise.sight)
    if not decision or not (decision := confirmed(decision)):
        return None
    moves = [puzzle.tempting] if puzzle.tempting in decision.wrong else []
    renewed = (Puzzle(puzzle.exercise, move, decision.answer) for move in moves + decision.tempting)
    return next((each for each in renewed if each.theme), None)


def filled_up(kept: list[Puzzle], game: Game, deals: Iterable[int], count: int) -> list[Puzzle]:
    """Each new one is of the theme that has fewest: one that the beginner gets wrong, then the clearest."""
    waiting: dict[Theme, list[tuple[Decision, Puzzle]]] = defaultdict(list)
    for number in deals:
        for decision in decisions_in(game, number):
            for move in decision.tempting:
                if theme := (puzzle := _puzzle(number, decision, move)).theme:
                    waiting[theme].append((decision, puzzle))
    for found in waiting.values():
        found.sort(key=lambda each: (bool(each[0].beginners_error), each[0].margin))
    chosen, counts = list(kept), Counter(puzzle.theme for puzzle in kept)
    met = {_gist(puzzle) for puzzle in kept}
    while len(chosen) < count and any(waiting.values()):
        theme = min((each for each in waiting if waiting[each]), key=counts.__getitem__)
        decision, puzzle = waiting[theme].pop()
        sound = None if _gist(puzzle) in met else confirmed(decision)
        met.add(_gist(puzzle))
        if sound and (puzzle := puzzle._replace(answer=sound.answer)).theme:
            chosen.append(puzzle)
            counts[puzzle.theme] += 1
    return chosen


def _puzzle(number: int, decision: Decision, tempting: Move) -> Puzzle:
    return Puzzle(Exercise(to_code(decision.sight), str(number)), tempting, decision.answer)


def _gist(puzzle: Puzzle) -> tuple[str, Move]:
    """A stock that comes round can put the same question twice."""
    return puzzle.exercise.start, puzzle.answer[0]
