"""Why a game cannot be won after a move, in terms of the cards. Each claim is proved."""

from collections.abc import Iterator

from woodwave.coaching.reviews.losses import locked_reserve, runs_in_suit
from woodwave.coaching.reviews.losses.reach import Reach, reach_by_the_rules
from woodwave.coaching.reviews.losses.short_lines import line_that_runs_out
from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.sight import Sight
from woodwave.rules.cards import SUIT_LENGTH, Card, height
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import STOCK, Kind, Pile
from woodwave.rules.position import Position

UNEXPLAINED = "The solver has tried every way on from here, and none wins. They are too many to show."


def why_lost(turn: Turn) -> str:
    """For a move that is proved to lose."""
    covered = turn.move.target if turn.before[turn.move.target] else None
    depth = len(turn.before[turn.move.target])
    return " ".join([*_room_spent(turn), what_stops_a_win(turn.after, (covered, depth)) or UNEXPLAINED])


def what_stops_a_win(sight: Sight, put_down: tuple[Pile | None, int] = (None, 0)) -> str:
    """For a position that is proved lost; empty if no short answer is found.

    ``put_down`` is the pile that has just been covered, and how many cards it had.
    """
    position, mode = sight.stand_in, sight.mode
    if not position.legal_moves():
        return "No move is left."
    if locked := deadlock(sight):
        return locked
    only_runs = runs_in_suit.is_right_for(sight.game)
    if not (reach := runs_in_suit.reach(position) if only_runs else reach_by_the_rules(position, mode)):
        return ""
    never = _stuck_card(position, reach, *put_down) or _never_joined(position, reach)
    line = line_that_runs_out(position, mode)
    claims = ", and ".join(filter(None, [never, "" if line else _most_gained(position, reach)]))
    sentences = [f"However you play on, {claims}."] if claims else []
    return " ".join([*sentences, _in_words(line)] if line else sentences)


def deadlock(sight: Sight) -> str:
    """What rules out a win however the hidden cards lie, if that is plain to see; or else nothing."""
    return locked_reserve.deadlock(sight.stand_in, sight.mode)


def _room_spent(turn: Turn) -> Iterator[str]:
    before, after, target = turn.before.stand_in, turn.after.stand_in, turn.move.target
    if target.kind not in (Kind.CELL, Kind.TABLEAU) or before[target]:
        return
    piles = before.game.piles_of(target.kind)
    had, left = (sum(not position[pile] for pile in piles) for position in (before, after))
    if left < had:
        noun = before.game.column_noun if target.kind is Kind.TABLEAU else "cell"
        yield f"This fills an empty {noun}, leaving {left}." if left else f"This fills the last empty {noun}."


def _most_gained(position: Position, reach: Reach) -> str:
    game, most = position.game, reach.most_gained
    if game.takes_suits:
        suits = most // SUIT_LENGTH
        counted = f"at most {suits} more suit{'s' * (suits > 1)}" if suits else "no more suits"
        return f"{counted} can be finished"
    if game.has_foundations:
        return f"at most {most} more card{'s' * (most > 1)} can go up" if most else "no more cards can go up"
    if (left := sum(len(position[pile]) for pile in game.reserves)) > max(most, 1):
        return f"the reserves always keep at least {left - most} of their {left} cards"
    return ""


def _stuck_card(position: Position, reach: Reach, covered: Pile | None, depth: int) -> str:
    """The card that has just been put down, if it is stuck; or else the one that holds up most."""
    game = position.game
    to_clear = game.piles[len(game.foundations) :] if game.has_foundations else game.reserves
    stuck = {pile: position[pile][: reach.unmoved[game.index[pile]]] for pile in to_clear if pile != STOCK}
    stuck = {pile: cards for pile, cards in stuck.items() if cards}
    if not stuck:
        return ""

    def level(card: Card) -> int:
        return height(card, position.base)

    def weight(pile: Pile) -> tuple[int, ...]:
        under = stuck[pile][:-1]
        just_covered = pile == covered and len(under) >= depth
        lowest = min(map(level, stuck[pile])) if game.has_modes else 0
        return just_covered, pile.kind is not Kind.TABLEAU and bool(under), -lowest, len(under)

    pile = max(stuck, key=weight)
    *under, card = stuck[pile]
    words = f"the {card.name} can never leave {game.pile_name(pile)}"
    if game.has_modes and under and level(needed := min(under, key=level)) < level(card):
        return f"{words}, where it buries the {needed.name}"
    if under[1:]:
        return f"{words}, where it buries {len(under)} cards"
    return f"{words}, where it buries the {under[0].name}" if under else words


def _never_joined(position: Position, reach: Reach) -> str:
    """Where the goal is to gather whole suits in the columns."""
    game = position.game
    if game.description.goal != "suits":
        return ""
    apart = [
        (below, card, pile)
        for pile in game.columns
        for below in position[pile]
        for card in DOWN_IN_SUIT.followers(below, position.base)
        if (below, card) not in reach.pairs
    ]
    if not apart:
        return ""
    # A card that lies over the one that it needs is the easiest knot to see.
    below, card, pile = max(apart, key=lambda pair: pair[1] in position[pair[2]])
    return f"the {card.name} can never get onto the {below.name} in {game.pile_name(pile)}"


def _in_words(line: list[tuple[Position, Move]]) -> str:
    moves = "; ".join(describe(position, move) for position, move in line)
    if not line[1:]:
        return f"Play runs out after one more move, such as {moves}."
    return f"Play runs out within {len(line)} moves, such as these: {moves}."
