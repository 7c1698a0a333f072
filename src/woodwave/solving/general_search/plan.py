"""All that one search knows beyond the rules, as a record that compiled code passes as one pointer.

A *link* is a card as the foundations see it: sixteen times its chain, plus its height. A *chain* is a suit,
or one of the two ways to alternate colours.
"""

from collections import Counter
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from woodwave.engine.encoding import MODES
from woodwave.engine.state import ALTERNATING, MOST_CARDS, MOST_PILES, SUIT_LENGTH, Rules, State
from woodwave.rules.modes import Mode
from woodwave.solving.general_search.reductions import Reductions
from woodwave.solving.general_search.weights import Weights

Plan: TypeAlias = Any
"""A record of type ``_PLAN``."""

CHAIN_STRIDE = 16
LINKS = 4 * CHAIN_STRIDE
_MOST_COPIES = 8
_SOON = 6
# A step may go round the stock once for each card that it sends up.
_LONGEST_STEP = (MOST_CARDS + 2) ** 2

_PLAN = np.dtype(
    [
        ("mode", np.int64),
        ("copies", np.int64),
        *((name, np.int64) for name in Weights._fields),
        *((name, np.bool_) for name in Reductions._fields),
        ("link_of", np.int8, 4 * SUIT_LENGTH),
        # By the size of the stock: the links that it holds, and those among its next few cards.
        ("to_come", np.int64, MOST_CARDS + 1),
        ("coming_soon", np.int64, MOST_CARDS + 1),
        # By link and copy: how far the stock must have shrunk before that copy can go up.
        ("ready_at", np.int8, (LINKS, 2 * _MOST_COPIES)),
        # By place in the first reserve: how many copies of that card can be up while those under it are not.
        ("allowance", np.int8, MOST_CARDS),
        # Scratch space.
        ("copies_ahead", np.int8, LINKS),
        *((name, np.int64) for name in ("fitting", "worth_sending", "worth_fetching", "lingering")),
        ("pile_order", np.int64, MOST_PILES),
        ("moves_played", np.int64),
        ("played", np.int32, _LONGEST_STEP),
    ],
    align=True,
)


def new_plan(rules: Rules, start: State, mode: Mode, reductions: Reductions, weights: Weights) -> Plan:
    """The plan for a search from that state."""
    alternates = rules.foundation_order == ALTERNATING
    copies = int(4 * rules.decks // (2 if alternates else rules.suits))
    plan = _blank_plan(mode, reductions, weights, alternates, copies).copy().view(np.recarray)[0]
    link_of = plan["link_of"].tolist()
    reserve, stock = (
        [link_of[card] for card in start.cards[start.starts[pile] : start.starts[pile + 1]].tolist()]
        for pile in (rules.first_reserve, rules.stock)
    )
    for place, link in enumerate(reserve):
        buried = Counter(under for under in reserve[:place] if link - link % CHAIN_STRIDE <= under < link)
        plan["allowance"][place] = copies - max(buried.values(), default=0)
    _forecast(plan, stock, copies)
    return plan


@lru_cache(maxsize=64)
def _blank_plan(mode: Mode, reductions: Reductions, weights: Weights, alternates: bool, copies: int) -> Any:
    plans = np.zeros(1, _PLAN)
    for name, value in (reductions._asdict() | weights._asdict()).items():
        plans[name] = value
    plans["mode"], plans["copies"] = MODES[mode], copies
    plans["link_of"] = [_link(card, alternates) for card in range(4 * SUIT_LENGTH)]
    return plans


def _link(card: int, alternates: bool) -> int:
    height, suit = divmod(card, 4)
    return CHAIN_STRIDE * ((height + (suit in (1, 2))) % 2 if alternates else suit) + height


def _forecast(plan: Plan, stock: list[int], copies: int) -> None:
    """``stock`` starts with its next card. Only a stock that is gone through once follows the forecast."""
    ready_at = np.full((LINKS, 2 * _MOST_COPIES), MOST_CARDS, np.int8)
    later: Counter[int] = Counter()
    bits = np.left_shift(1, np.array(stock[::-1], np.int64))
    plan.to_come[1 : len(stock) + 1] = np.bitwise_or.accumulate(bits)
    for wait in range(min(_SOON, len(stock))):
        plan.coming_soon[wait + 1 : len(stock) + 1] |= bits[: len(stock) - wait]
    for left, link in enumerate(reversed(stock)):
        later[link] += 1
        ready_at[link, copies - later[link]] = left
    by_chain = ready_at.reshape(-1, CHAIN_STRIDE, 2 * _MOST_COPIES)
    plan.ready_at = np.minimum.accumulate(by_chain, axis=1).reshape(ready_at.shape)
