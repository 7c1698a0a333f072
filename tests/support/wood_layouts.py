"""Random positions for Wood and for Blondes and Brunettes."""

import woodwave
from woodwave.rules.cards import PACK, SUIT_LENGTH, height
from woodwave.rules.piles import RESERVE, STOCK, WASTE
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.solver import find_line

AMPLE_NODES = 5_000_000


def decide(position, mode, nodes=AMPLE_NODES):
    """The verdict with the player to move. ``find_line`` replays every win through the rules."""
    return find_line(position, mode, Budget(nodes=nodes))[0]


def started(game, random, heights):
    """A base rank, foundations of these heights, and the other cards in no order."""
    base = random.randint(1, SUIT_LENGTH)
    copies = {}
    for card in random.sample(PACK * 2, 2 * len(PACK)):
        copies.setdefault((height(card, base), card.red), []).append(card)
    piles = {
        pile: [copies[level, (level + number) % 2 == 0].pop() for level in range(size)]
        for number, (pile, size) in enumerate(zip(game.foundations, heights, strict=True))
    }
    cards = [card for same in copies.values() for card in same]
    random.shuffle(cards)
    return base, piles, cards


def finished(game, base, piles, cards, in_reserve, in_stock):
    """The position once the reserve and the stock have had their cards. The waste takes the rest."""
    rest = cards[in_reserve:]
    piles |= {RESERVE: cards[:in_reserve], STOCK: rest[:in_stock], WASTE: rest[in_stock:]}
    return woodwave.parse(str(Position.of(game, piles, base)), game)
