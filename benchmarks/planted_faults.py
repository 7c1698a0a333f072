"""Players with one bad habit each. A habit is written from its plain idea, and uses no code of the themes."""

from collections.abc import Callable
from random import Random

from woodwave.coaching import estimates, proofs
from woodwave.coaching.advice import next_move
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Player
from woodwave.rules.cards import KING
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import STOCK, WASTE

NOISE = 0.005
"""The share of turns in which a player makes any legal move at all."""

Habit = Callable[[Sight, Move], list[Move]]
"""Given the coach's move, the moves that the habit would make instead, if any."""


def with_habit(habit: Habit, share: float, seed: int) -> Player:
    """The coach, giving in to the habit in that share of its chances. It stops once it cannot win."""
    random, tried = Random(seed), set[Sight]()

    def choose(sight: Sight) -> Move | None:
        if (sight.is_known and proofs.chance(sight) == 0) or not (move := next_move(sight)):
            return None
        # Giving in twice in one position could go on for ever.
        if sight in tried:
            return move
        tried.add(sight)
        if random.random() < NOISE:
            return random.choice(sight.legal_moves())
        tempting = habit(sight, move) if random.random() < share else []
        return random.choice(tempting) if tempting and move not in tempting else move

    return choose


def hurries_through_the_stock(sight: Sight, _: Move) -> list[Move]:
    return [USE_STOCK] if sight[STOCK] else []


def fills_every_gap(sight: Sight, _: Move) -> list[Move]:
    return [move for move in _onto_columns(sight) if not sight[move.target]]


def builds_whatever_fits(sight: Sight, advised: Move) -> list[Move]:
    """It still turns a hidden card over first, or it would have two faults."""
    if _uncovers(sight, advised):
        return []
    return [move for move in _onto_columns(sight) if sight[move.target] and move.source == WASTE]


def joins_columns_at_once(sight: Sight, advised: Move) -> list[Move]:
    """It moves all that shows of a column onto another as soon as that fits."""
    if _uncovers(sight, advised):
        return []
    builds = [move for move in _onto_columns(sight) if sight[move.target] and move.source != WASTE]
    return [move for move in builds if not any(sight[move.source][: -move.count])]


def sends_everything_up(sight: Sight, _: Move) -> list[Move]:
    return [move for move in sight.legal_moves() if move.target in sight.game.foundations]


def leaves_a_last_card(sight: Sight, advised: Move) -> list[Move]:
    """It does not think of moving a card that lies alone in its column."""
    return _overlooking(
        sight, advised, lambda move: move.source in sight.game.columns and len(sight[move.source]) == 1
    )


def forgets_the_hidden_cards(sight: Sight, advised: Move) -> list[Move]:
    """It does not think of moving a card that lies on a face-down one."""
    return _overlooking(sight, advised, lambda move: _uncovers(sight, move))


def starts_piles_with_kings(sight: Sight, advised: Move) -> list[Move]:
    return [move for move in _new_piles(sight, advised) if sight.stand_in[move.source][-1].rank == KING]


def starts_any_run_in_sight(sight: Sight, advised: Move) -> list[Move]:
    """It starts a pile with a card as soon as it sees the next one of that suit."""
    tops = {cards[-1] for reserve in sight.game.reserves if (cards := sight.stand_in[reserve])}
    followed = {(card.rank + 1, card.suit) for card in tops}
    starts = {move: sight.stand_in[move.source][-1] for move in _new_piles(sight, advised)}
    return [move for move, card in starts.items() if (card.rank, card.suit) in followed]


def digs_in_the_tallest_reserve(sight: Sight, advised: Move) -> list[Move]:
    tallest = max(len(sight[reserve]) for reserve in sight.game.reserves)
    return [move for move in _new_piles(sight, advised) if len(sight[move.source]) == tallest]


def _uncovers(sight: Sight, move: Move) -> bool:
    return not move.uses_stock and sight[move.source][: -move.count][-1:] == (None,)


def _onto_columns(sight: Sight) -> list[Move]:
    return [
        move for move in sight.legal_moves() if move.target in sight.game.columns and not move.is_take_back
    ]


def _new_piles(sight: Sight, advised: Move) -> list[Move]:
    """There are none while the coach has a free move."""
    if sight[advised.target]:
        return []
    return [Move(reserve, advised.target) for reserve in sight.game.reserves if sight[reserve]]


def _overlooking(sight: Sight, advised: Move, is_overlooked: Callable[[Move], bool]) -> list[Move]:
    """The coach's best choice among the plans that have no such move first."""
    if sight.is_known or not is_overlooked(advised):
        return []
    return [choice.move for choice in estimates.weigh(sight) if not is_overlooked(choice.move)][:1]
