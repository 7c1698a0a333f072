"""Why a move is good, in one sentence that is true of the position."""

from collections.abc import Sequence
from itertools import chain

from woodwave.coaching.choices import Choice
from woodwave.coaching.reasons.facts import Fact, in_words
from woodwave.coaching.sight import Sight
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position


def reason_for_line(position: Position, mode: Mode, moves: Sequence[Move]) -> str:
    """The reason for the solver's hint: the first of the player's moves in a winning line.

    It may name a card of the stock, so it must be shown as coming from one who sees every card.
    """
    choice = Choice(moves[0], 1.0, tuple(moves))
    return in_words(_facts(_with_open_stock(position, mode), choice, is_proved=True)[0], position.game)


def facts_on_the_table(sight: Sight, choice: Choice) -> list[Fact]:
    """Everything on the table that speaks for the choice, the most telling first."""
    return _facts(sight, choice)[:-1]


def warm_up() -> None:
    """Compiles the code that finds the facts, which is one for all games, or loads it from the disk cache."""
    _facts(Sight.of(deal(next(iter(GAMES)), 1), Mode.OFF), None)


def _facts(sight: Sight, choice: Choice | None, *, is_proved: bool = False) -> list[Fact]:
    """The last of them needs nothing on the table."""
    # It loads Numba, which importing the library must not.
    from woodwave.coaching.reasons.asking import ask

    return ask(sight, choice, is_proved=is_proved)


def _with_open_stock(position: Position, mode: Mode) -> Sight:
    """Other hidden cards stay so: turning one up is a reason in itself."""
    game = position.game
    piles = tuple(position[pile] if pile == STOCK else position.visible(pile) for pile in game.piles)
    pairs = zip(chain(*position.piles), chain(*piles), strict=True)
    return Sight(game, position.base, mode, piles, tuple(sorted(card for card, seen in pairs if not seen)))
