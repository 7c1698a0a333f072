"""Finds an error's theme, from what the move spent or else from what the better line gains."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from woodwave.coaching.sight import Sight
from woodwave.coaching.themes.build_piles import theme_of_spending
from woodwave.coaching.themes.names import Theme, themes_of
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import Move
from woodwave.rules.objections import objection
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position


def theme_of(sight: Sight, played: Move, best_line: Sequence[Move]) -> Theme | None:
    """For a move that was worse than the line's first. It is one of ``themes_of`` the game, or None."""
    if not best_line or played == best_line[0]:
        return None
    themes = themes_of(sight.game)
    return next((theme for theme in _fitting(sight, played, best_line) if theme in themes), None)


def _fitting(sight: Sight, played: Move, best_line: Sequence[Move]) -> Iterator[Theme]:
    """Each theme that is true of the error, the most telling first."""
    before, best, target = sight.stand_in, best_line[0], played.target
    if target.kind is Kind.FOUNDATION:
        yield Theme.EARLY_FOUNDATION
    if target.kind is Kind.CELL:
        yield Theme.EARLY_CELL
    if target.kind is Kind.TABLEAU and not before[target]:
        yield theme_of_spending(before, played)
        yield Theme.EARLY_GAP
    if _mixes_suits(before, played) and not _mixes_suits(before, best):
        yield Theme.OUT_OF_SUIT
    if played.uses_stock and sight.game.description.stock.to == "columns":
        yield Theme.EARLY_STOCK
    yield from _gains_passed_up(sight, played, [best])
    if _empties_a_column(before, best) and not _empties_a_column(before, played):
        yield Theme.MISSED_GAP
    if played.uses_stock:
        yield Theme.EARLY_STOCK
    if played.source.kind is target.kind is Kind.TABLEAU:
        if _needs_what_it_covers(played, best_line):
            yield Theme.BURIED_CARD
        yield Theme.EARLY_MOVE
    if target.kind in (Kind.TABLEAU, Kind.RESERVE):
        yield Theme.BURIED_CARD
    # Nearly every line turns a card over in the end, so that says least.
    yield from _gains_passed_up(sight, played, best_line)


def _needs_what_it_covers(played: Move, best_line: Sequence[Move]) -> bool:
    """Whether the line builds the same cards elsewhere, or has another use for the pile that they went to."""
    best = best_line[0]
    if (best.source, best.count, best.target.kind) == (played.source, played.count, Kind.TABLEAU):
        return True
    # A use that shows only after the stock is turned is a reason to wait.
    at_once = takewhile(lambda move: move != played and not move.uses_stock, best_line)
    return any(played.target in (move.source, move.target) for move in at_once)


def _gains_passed_up(sight: Sight, played: Move, line: Sequence[Move]) -> Iterator[Theme]:
    after, better = _after(sight, [played]), _after(sight, line)
    if sum(better.hidden) < sum(after.hidden):
        yield Theme.HIDDEN_CARDS
    if _in_reserve(better) < _in_reserve(after):
        yield Theme.WAITING_RESERVE


def _after(sight: Sight, line: Sequence[Move]) -> Position:
    """Building is left out once a hidden card shows, since the stand-in has the wrong one there."""
    position = sight.stand_in
    for move in line:
        if objection(position, move):
            break
        moved = position.play(move)
        if moved.hidden != position.hidden or (move.uses_stock and None in sight[move.source]):
            return moved
        position = play_turn(position, move, sight.mode)[0]
    return position


def _mixes_suits(position: Position, move: Move) -> bool:
    if move.target.kind is not Kind.TABLEAU or not position[move.target]:
        return False
    return position[move.source][-move.count].suit != position[move.target][-1].suit


def _empties_a_column(position: Position, move: Move) -> bool:
    fills_another = move.target.kind is Kind.TABLEAU and not position[move.target]
    return move.source.kind is Kind.TABLEAU and move.count == len(position[move.source]) and not fills_another


def _in_reserve(position: Position) -> int:
    return sum(len(position[reserve]) for reserve in position.game.reserves)
