"""How often two unlike beginners, who rate no deal, win each level: ``python -m benchmarks.levels``."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from benchmarks.harness import Figure, report
from woodwave.coaching.players.beginner import beginner, first_choice
from woodwave.coaching.players.glance import Glance
from woodwave.coaching.players.preferences import build_from_reserves, build_up, empty_a_cell, join_runs
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Ending, Player, play_out
from woodwave.play.catalogue import Level, Rating, deal_list, deals_at
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES, deal
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import STOCK, WASTE, Kind
from woodwave.rules.position import Position
from woodwave.solving.surveys.confidence_interval import winnable_interval
from woodwave.solving.verdicts import Verdict

BANDS = {Level.EASY: (75, None), Level.MEDIUM: (30, 55), Level.HARD: (None, 10)}
FREE_MOVES = (build_up, join_runs, build_from_reserves, empty_a_cell)
# The counting beginner gives up after so many moves, or passes through the stock, with no gain.
IDLE_MOVES, IDLE_PASSES = 12, 2


class Share(Figure):
    @property
    def target(self) -> str:
        return f"{self.at_least or 0:g} to {self.at_most or 100:g} %: {'MISSED' if self.missed else 'met'}"


class Counting:
    """A beginner with no preferences, who tries each move and counts what it frees. It plays one game."""

    def __init__(self) -> None:
        self._visited: set[frozenset[object]] = set()
        self._best = -sys.maxsize
        self._idle = 0

    def __call__(self, sight: Sight) -> Move | None:
        here = tally(sight)
        self._visited.add(look_of(sight))
        self._idle = 0 if here > self._best else self._idle
        self._best = max(self._best, here)
        legal = sight.legal_moves()
        # Empty piles of one kind are all alike, so one of them is tried.
        kinds = {(m.source, m.count, m.target if sight[m.target] else m.target.kind): m for m in legal[::-1]}
        tried = {
            move: after(sight, move) for move in kinds.values() if not (move.uses_stock or move.is_take_back)
        }
        tried = {move: seen for move, seen in tried.items() if look_of(seen) not in self._visited}
        tallies = {move: tally(seen) for move, seen in tried.items() if not spends_a_space(sight, move)}
        if max(tallies.values(), default=here) <= here:
            tallies = {move: tally(with_freed_cards_played(seen, sight)) for move, seen in tried.items()}
        best = max(tallies, key=tallies.__getitem__, default=None)
        if USE_STOCK in legal and not (best and tallies[best] > here):
            self._idle += not sight[STOCK]
            return USE_STOCK if self._idle <= IDLE_PASSES else None
        self._idle += 1
        return best if self._idle <= IDLE_MOVES else None


def after(sight: Sight, move: Move) -> Sight:
    return Sight.of(play_turn(sight.stand_in, move, sight.mode)[0], sight.mode)


def spends_a_space(sight: Sight, move: Move) -> bool:
    return not sight[move.target] and move.target.kind is not Kind.FOUNDATION


def with_freed_cards_played(seen: Sight, before: Sight) -> Sight:
    """Goes on until a card would be turned over, or the move would merely have been undone."""
    while len(seen.unseen) == len(before.unseen) and not seen.stand_in.won:
        move = first_choice(FREE_MOVES, seen)
        if not move or look_of(following := after(seen, move)) == look_of(before):
            break
        seen = following
    return seen


def look_of(sight: Sight) -> frozenset[object]:
    piles = zip(sight.game.piles, sight.piles, strict=True)
    return frozenset((pile.kind, cards) for pile, cards in piles if pile != STOCK)


def tally(sight: Sight) -> int:
    """Points for cards in place, for empty spaces, and for each card that is free to go somewhere."""
    glance = Glance(sight)
    game, piles = glance.game, glance.piles
    built = sum(len(piles[pile]) for pile in game.foundations)
    unplaced = sum(len(piles.get(pile, ())) for pile in (*game.reserves, WASTE, STOCK))
    unplaced -= sum(len(piles[pile]) for pile in game.reserves if pile in glance.build_piles)
    for pile in glance.build_piles:
        cards = glance.face_up(pile)
        unplaced += 2 * (len(piles[pile]) - len(cards)) + bool(cards and pile.kind is Kind.RESERVE)
        unplaced += sum(card not in glance.followers(below) for below, card in pairwise(cards))
    tops = [glance.tops.get(pile) for pile in (*game.cells, *glance.plain_reserves, WASTE)]
    free = sum(card in glance.takers for card in (*tops, *(card for card, _, _ in glance.loose_cards)))
    free += sum(card in glance.openings for pile, card in glance.tops.items() if pile not in game.foundations)
    return 6 * (built - unplaced) + 4 * len(glance.gaps) + 4 * len(glance.free_cells) + 3 * free


STYLES: dict[str, Callable[[], Player]] = {"greedy": lambda: beginner, "counting": Counting}


def cards_in_suit(start: Position, moves: list[Move]) -> int:
    """How far the moves get: to so many cards on the foundations, or face up on the next of their suit."""
    mode = start.game.default_mode
    position = build(start, mode)[0]
    for move in moves:
        position = play_turn(position, move, mode)[0]
    glance = Glance(Sight.of(position, mode))
    pairs = (pair for pile in start.game.columns for pair in pairwise(glance.face_up(pile)))
    built = sum(len(position[pile]) for pile in start.game.foundations)
    return built + sum(DOWN_IN_SUIT.allows(card, below, position.base) for below, card in pairs)


def measure(game: Game, level: Level, style: str, deals: int) -> Figure:
    """The beginner plays the first deals of the level once, in the game's default mode.

    Levels that are rated by progress have no bands, and may have no wins, so the figure is how far it gets.
    """
    numbers, won, reached = deals_at(game, level)[:deals], 0, 0
    for number in numbers:
        outcome = play_out(STYLES[style](), deal(game, number), game.default_mode)
        if outcome.ending is Ending.FAILED:
            sys.exit(f"The {style} beginner failed at {game.title} {number}: {outcome.fault}")
        won += outcome.won
        reached += cards_in_suit(deal(game, number), outcome.moves)
    low, high = winnable_interval(Counter({Verdict.WINNABLE: won, Verdict.LOST: len(numbers) - won}))
    what = f"{style}, {level}: {won:,} of {len(numbers):,} (95%: {100 * low:.1f} to {100 * high:.1f})"
    if deal_list(game).rated_by is Rating.PROGRESS:
        return Figure(game.title, what, reached / len(numbers), "cards")
    at_least, at_most = BANDS[level]
    return Share(game.title, what, 100 * won / len(numbers), "%", at_most, at_least)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.levels", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, unless some are named")
    parser.add_argument("--deals", type=int, default=100, help="how many of each level")
    parser.add_argument("--style", choices=STYLES, help="only this beginner")
    options = parser.parse_args()
    slugs = options.games or list(GAMES)
    if unknown := [slug for slug in slugs if slug not in GAMES]:
        parser.error(f"there is no game {unknown[0]!r}; the games are {', '.join(GAMES)}")
    styles = [options.style] if options.style else STYLES
    cases = [(GAMES[slug], level, style) for slug in slugs for style in styles for level in Level]
    return report([measure(*case, options.deals) for case in cases])


if __name__ == "__main__":
    sys.exit(main())
