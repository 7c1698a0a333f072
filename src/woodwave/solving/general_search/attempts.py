"""The searches that one position gets, in turn.

Take-backs can undo automatic building, which then spoils most reductions. So wins are sought as if these
held, and losses are proved in a *kinder* game: one that allows every line of the real one, and more.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from woodwave.rules.description import Description
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.solving.general_search.reductions import Reductions, reductions_for

# A search that goes astray early takes very long, so short looks with varied weights come first.
_SHORT_LOOKS, _SHORT_LOOK = range(8), 2_000
_LONG_LOOKS, _LONG_LOOK = range(8, 16), 8_000
_LOOK_BY_ONES = 100_000
MOST_ATTEMPTS = len(_SHORT_LOOKS) + len(_LONG_LOOKS) + 4


class Attempt(NamedTuple):
    """One search, and which of its outcomes is a verdict."""

    game: Game
    mode: Mode
    reductions: Reductions
    proves_win: bool = True
    proves_loss: bool = True
    most_positions: int | None = None
    """If it comes to so many, the next attempt takes over."""
    variation: int = 0
    """Of the weights."""


def attempts_for(game: Game, mode: Mode) -> Iterator[Attempt]:
    """The last is exact."""
    mode, free = mode if game.has_modes else Mode.OFF, reductions_for(game, Mode.OFF)
    if free.holds_take_backs:
        hasty = Attempt(game, mode, _hasty(game.description, mode, free), proves_loss=False)
        yield from (hasty._replace(most_positions=_SHORT_LOOK, variation=look) for look in _SHORT_LOOKS)
        if free.roams_stock and game.description.stock.turn > 1:
            yield _kinder(_turning_one(game))._replace(most_positions=_LOOK_BY_ONES)
        yield from (hasty._replace(most_positions=_LONG_LOOK, variation=look) for look in _LONG_LOOKS)
        if mode is not Mode.OFF or _can_rotate(game.description):
            yield _kinder(game)._replace(variation=1)
            yield hasty._replace(variation=1)
    yield Attempt(game, mode, reductions_for(game, mode))


def _hasty(game: Description, mode: Mode, free: Reductions) -> Reductions:
    """These may lose a win, but every step that they make is legal in the mode."""
    crosses = free.forgets_hosts or _can_rotate(game)
    return free._replace(sends_safe_cards=mode is Mode.SAFE, keeps_runs_whole=crosses, forgets_hosts=crosses)


def _kinder(game: Game) -> Attempt:
    """Whatever automatic building does, a player could do under ``off``."""
    reductions = reductions_for(game, Mode.OFF)
    if _can_rotate(game.description):
        reductions = reductions._replace(keeps_runs_whole=True, forgets_hosts=True, rotates_groups=True)
    return Attempt(game, Mode.OFF, reductions, proves_win=False)


def _can_rotate(game: Description) -> bool:
    """Any group moves, each card has two hosts, and all cards are in the columns or up."""
    is_only_way_out = not (game.cells.count or game.reserves.cards or game.stock_size)
    return (game.columns.lift, game.columns.build) == ("any", "alternating") and is_only_way_out


def _turning_one(game: Game) -> Game:
    """A stock that comes round then offers every card."""
    described = game.description
    return Game(str(game), replace(described, stock=replace(described.stock, turn=1)))
