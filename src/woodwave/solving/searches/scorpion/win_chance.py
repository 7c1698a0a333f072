"""How likely a person is to win a deal at the first try."""

from woodwave.solving.kernel.bits import count_bits, lowest_bit, mix
from woodwave.solving.kernel.compiler import compiled, helper
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.scorpion.board import Board, Links, deal_stock, lying_on, shift, survey
from woodwave.solving.searches.scorpion.moves import movable, targets

_GAMES = 200


@compiled
def chance_of_winning(board: Board, face_down: int, stock: Words, links: Links) -> float:
    """The share of wins for a player who turns a card when they can, and deals only when they must."""
    wins = 0
    for game in range(_GAMES):
        wins += _wins(board.copy(), face_down, stock, links, game)
    return wins / _GAMES


@helper
def _wins(board: Board, face_down: int, stock: Words, links: Links, seed: int) -> bool:
    stock_waits = len(stock) > 0
    while True:
        view = survey(board, links)
        face_down &= ~view.uncovered
        cards = movable(view, links, face_down)
        if cards:
            seed = mix(seed, view.placed)
            card = _any_of(lying_on(face_down, cards, links) or cards, seed)
            shift(board, card, lowest_bit(targets(card, view, links, stock_waits)), links)
        elif stock_waits:
            deal_stock(board, stock, links)
            stock_waits = False
        else:
            return not view.loose | face_down


@helper
def _any_of(cards: int, seed: int) -> int:
    for _ in range(seed % count_bits(cards)):
        cards &= cards - 1
    return lowest_bit(cards)
