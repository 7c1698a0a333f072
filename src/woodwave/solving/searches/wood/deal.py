"""What stays the same throughout a search, and the state that it starts from."""

from typing import Any, Protocol, cast

import numpy as np

from woodwave.rules.automatic import next_automatic_move
from woodwave.rules.modes import Mode
from woodwave.rules.piles import RESERVE, STOCK, WASTE
from woodwave.rules.position import Position
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wood.columns import column_code
from woodwave.solving.searches.wood.links import BASE_LINKS, COPIES, LINKS, card_links, links_below
from woodwave.solving.searches.wood.state import COLUMNS, PILES, State, pack

RESERVE_SIZE = 10
CARDS = COPIES * LINKS

_ABOVE = [(link + 2) ^ 1 for link in range(LINKS)]
_BELOW = [links_below(link) for link in range(LINKS)]


class Deal(Protocol):
    """A NumPy record, so that compiled helpers pass it as one pointer."""

    greedy: bool
    """Whether every card that fits goes up, or only the safe ones."""
    by_hand: bool
    """Whether building is off, so that a safe card stays where it could be of use."""
    take_backs: bool
    refills: bool
    """Whether a gap is filled at once."""
    spare_columns: int
    """How many of a state's columns the game does not have."""
    counts_climbs: bool
    """Whether the test for a locked reserve, and the scoring, count the cards that reserve cards go up on."""
    counts_columns: bool
    """Whether the dead ends, and the scoring, count the columns that it takes to clear the waste."""
    talon: Words
    """The first waste from the bottom, then the stock in the order in which it is turned."""
    first_layer: int
    """How many cards of the talon have been turned at the start."""
    last_layer: int
    reserve: Words
    allowance: Words
    """For each reserve card, how many copies of it may be up while it and all above it still wait."""
    ready: Words
    """At ``COPIES * link + n``, a guess at the first layer in which the link's nth copy can go up."""
    coming_soon: Words
    """For each layer, the set of links among the next few cards of the stock."""
    still_to_come: Words
    """For each layer, the set of links in the stock."""


_RECORD = np.dtype(
    [
        ("greedy", np.int64),
        ("by_hand", np.int64),
        ("take_backs", np.int64),
        ("refills", np.int64),
        ("spare_columns", np.int64),
        ("counts_climbs", np.int64),
        ("counts_columns", np.int64),
        ("talon", np.int64, CARDS),
        ("first_layer", np.int64),
        ("last_layer", np.int64),
        ("reserve", np.int64, RESERVE_SIZE),
        ("allowance", np.int64, RESERVE_SIZE),
        ("ready", np.int64, CARDS),
        ("coming_soon", np.int64, CARDS + 1),
        ("still_to_come", np.int64, CARDS + 1),
    ],
    align=True,
)


def encode(position: Position, mode: Mode, *, refills: bool) -> tuple[Deal, State]:
    """The position as the compiled search sees it, but for what ``forecast`` adds."""
    base, links = position.base, card_links(position.base)
    talon = [links[card] for card in position[WASTE] + position[STOCK][::-1]]
    reserve = [links[card] for card in position[RESERVE]]
    record: Any = np.zeros(1, _RECORD)[0]
    record["greedy"], record["by_hand"] = mode is Mode.ALWAYS, mode is Mode.OFF
    record["take_backs"], record["refills"] = position.game.take_backs, refills
    record["spare_columns"] = COLUMNS - len(position.game.columns)
    record["counts_climbs"] = not position.game.take_backs
    record["talon"][: len(talon)] = talon
    record["first_layer"] = len(position[WASTE])
    record["last_layer"] = len(talon)
    record["reserve"][: len(reserve)] = reserve
    record["allowance"][: len(reserve)] = [_allowance(reserve, place) for place in range(len(reserve))]
    columns = [column_code(position[pile], base) for pile in position.game.columns]
    return cast("Deal", record), pack(columns, wanted_links(position), len(position[WASTE]), len(reserve))


def count_climbs(deal: Deal) -> None:
    """Sets ``counts_climbs``, which a game without take-backs has from the start."""
    cast("Any", deal)["counts_climbs"] = True


def count_columns(deal: Deal, start: Position) -> None:
    """Sets ``counts_columns`` where it is sound: in Wood, once greedy building has ruled out take-backs."""
    record: Any = deal
    if record["greedy"] and not record["refills"]:
        record["counts_columns"] = next_automatic_move(start, Mode.ALWAYS) is None


def wanted_links(position: Position) -> list[int]:
    """The link that each foundation asks for. Empty ones are shared out, so that each chain has four."""
    links, foundations = card_links(position.base), position.piles[:PILES]
    if all(foundations):
        return [_ABOVE[links[cards[-1]]] for cards in foundations]
    started = [links[cards[0]] for cards in foundations if cards]
    unstarted = [base for base in BASE_LINKS for _ in range(COPIES - started.count(base))]
    return [_ABOVE[links[cards[-1]]] if cards else unstarted.pop() for cards in foundations]


def _allowance(reserve: list[int], place: int) -> int:
    """The nth copy of a link to go up needs n copies of each lower link, and none can come from under it."""
    buried = reserve[:place]
    return COPIES - 1 - max(map(buried.count, _BELOW[reserve[place]]), default=0)
