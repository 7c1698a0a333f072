"""What the table should show, according to the library."""

from collections import Counter

import woodwave
from woodwave.rules.cards import PACK
from woodwave.rules.games import GAMES
from woodwave.rules.position import Position


def position_after(game, deal, mode, moves=()):
    """The position after the player's moves and the automatic building that follows each."""
    position = _built(woodwave.deal(game, deal), mode)
    for move in moves:
        position = after_turn(position, move, mode)
    return position


def after_turn(position, move, mode):
    position = position.play(move)
    return position if move.startswith("f") else _built(position, mode)


def arranged(slug, given, shares):
    """A position with the given piles, and the other cards dealt across the piles of each share in turn."""
    game = GAMES[slug]
    pile_named = {str(pile): pile for pile in game.piles}
    card_named = {str(card): card for card in PACK}
    piles = {pile_named[pile]: [card_named[card] for card in cards.split()] for pile, cards in given.items()}
    used = Counter(card for cards in piles.values() for card in cards)
    rest = list((Counter(PACK * game.decks) - used).elements())[::-1]
    for names, count in shares.items():
        piles |= {
            pile_named[name]: rest[:count][n :: len(names.split())] for n, name in enumerate(names.split())
        }
        del rest[:count]
    return Position.of(game, piles)


def shown(position):
    """Each pile's cards from bottom to top, with None for one that lies face down."""
    return {
        str(pile): [card and str(card) for card in position.visible(pile)] for pile in position.game.piles
    }


def piles_after(game, deal, mode, moves=()):
    return shown(position_after(game, deal, mode, moves))


def _built(position, mode):
    for move in position.automatic_moves(mode):
        position = position.play(move)
    return position


# A game half played, with a run to move, a card to build and an empty column.
FREECELL = arranged(
    "freecell",
    {
        "f1": "AC 2C",
        "f2": "AD 2D 3D 4D 5D 6D 7D",
        "f3": "AH 2H 3H 4H 5H 6H 7H 8H",
        "f4": "AS 2S 3S 4S 5S 6S 7S",
        "t1": "KD 9H 8S",
        "t2": "TS",
        "t3": "3C",
    },
    {"t4 t5 t6 t7": 23},
)
