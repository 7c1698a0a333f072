"""What can still happen as reserves are cleared onto runs in suit, which can be split in too many ways.

Runs of a suit can always be joined, so all that matters is which cards have left the reserves. A card that
touches one of those in its suit costs no build pile, so it loses nothing to play it at once.
"""

from woodwave.coaching.reviews.losses.reach import Reach
from woodwave.rules.cards import SUITS, Card
from woodwave.rules.game import Game
from woodwave.rules.position import Position

_MOST_POSITIONS = 100_000
# A spare bit between the suits keeps a king from touching an ace.
_SUIT_BITS = 14


def is_right_for(game: Game) -> bool:
    """Whether each card is alone of its kind, starts in a reserve, and can only go into whole runs."""
    rules, columns = game.description, game.description.columns
    is_plain_pack = (rules.decks, rules.suits) == (1, len(SUITS)) and sum(rules.reserves.cards) == len(
        game.pack
    )
    runs_move = (columns.build, columns.gap) == ("suit", "any") and columns.lift in ("run", "suit-run", "any")
    has_other_places = bool(game.cells or rules.reserves.build or columns.refill)
    return rules.goal == "columns" and is_plain_pack and runs_move and not has_other_places


def reach(start: Position) -> Reach | None:
    """None if there are too many ways on."""
    game = start.game
    reserves = [[_bit(card) for card in start[pile]] for pile in game.reserves]
    first = sum(_bit(card) for pile in game.columns for card in start[pile])
    waiting, seen = [(first, tuple(map(len, reserves)))], {first}
    for out, sizes in waiting:
        has_room = (out & ~(out >> 1)).bit_count() < len(game.columns)
        touching = out >> 1 | (out << 1 if has_room else 0)
        tops = [(place, reserves[place][size - 1]) for place, size in enumerate(sizes) if size]
        free = [top for top in tops if top[1] & touching]
        for place, card in free[:1] or (tops if has_room else []):
            if out | card not in seen:
                seen.add(out | card)
                waiting.append((out | card, (*sizes[:place], sizes[place] - 1, *sizes[place + 1 :])))
        if len(seen) > _MOST_POSITIONS:
            return None
    unmoved = [min(sizes[place] for _, sizes in waiting) for place in range(len(reserves))]
    return Reach(unmoved + [0] * len(game.columns), max(map(int.bit_count, seen)) - first.bit_count())


def _bit(card: Card) -> int:
    return 1 << SUITS.index(card.suit) * _SUIT_BITS + card.rank
