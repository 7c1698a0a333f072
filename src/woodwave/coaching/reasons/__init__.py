"""Why a move is good, in one sentence that is true of the position."""

from collections.abc import Iterator, Sequence
from itertools import chain

from woodwave.coaching.choices import Choice
from woodwave.coaching.proofs.lines import finish
from woodwave.coaching.reasons.cards import facts_for_card
from woodwave.coaching.reasons.facts import Claim, Fact, in_words
from woodwave.coaching.reasons.stock import facts_for_stock
from woodwave.coaching.reasons.trace import trace
from woodwave.coaching.sight import Sight
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position

_CLOSE_POINTS = 3


def reason_for(sight: Sight, choice: Choice, choices: Sequence[Choice]) -> str:
    """The reason for one of the choices, from only what the player sees.

    With no card hidden the other choices have no say, so they need not be searched for this.
    """
    return in_words(fact_for(sight, choice, choices), sight.stand_in)


def reason_for_line(position: Position, mode: Mode, moves: Sequence[Move]) -> str:
    """The reason for the solver's hint: the first of the player's moves in a winning line.

    It may name a card of the stock, so it must be shown as coming from one who sees every card.
    """
    choice = Choice(moves[0], 1.0, tuple(moves))
    fact = next(facts_on_the_table(_with_open_stock(position, mode), choice), Fact(Claim.KEEPS_WIN))
    return in_words(fact, position)


def reason_for_no_move(sight: Sight) -> str:
    """Why the coach has no move."""
    claim = Claim.WON if sight.stand_in.won else Claim.NO_PROGRESS if sight.legal_moves() else Claim.NO_MOVE
    return in_words(Fact(claim), sight.stand_in)


def fact_for(sight: Sight, choice: Choice, choices: Sequence[Choice]) -> Fact:
    """What ``reason_for`` says."""
    return next(facts_on_the_table(sight, choice), None) or _rating(sight, choice, choices)


def facts_on_the_table(sight: Sight, choice: Choice) -> Iterator[Fact]:
    """Everything on the table that speaks for the choice, the most telling first."""
    move, steps = choice.move, trace(sight, choice.plan)
    if any(step.after.won and not step.shows for step in steps if step.turn == 1):
        yield Fact(Claim.WINS)
    elif not sight.unseen and (move.uses_stock or steps[0].goes_up):
        obvious = finish(sight.stand_in, sight.mode)
        if obvious[:1] == (move,):
            yield Fact(Claim.FINISHES, number=len(obvious))
    if steps[0].clears_suit and not steps[0].shows:
        yield Fact(Claim.CLEARS_SUIT)
    yield from (facts_for_stock if move.uses_stock else facts_for_card)(sight, steps)


def _with_open_stock(position: Position, mode: Mode) -> Sight:
    """Other hidden cards stay so: turning one up is a reason in itself."""
    game = position.game
    piles = tuple(position[pile] if pile == STOCK else position.visible(pile) for pile in game.piles)
    pairs = zip(chain(*position.piles), chain(*piles), strict=True)
    return Sight(game, position.base, mode, piles, tuple(sorted(card for card, seen in pairs if not seen)))


def _rating(sight: Sight, choice: Choice, choices: Sequence[Choice]) -> Fact:
    """All that can be said where nothing on the table explains the choice."""
    if set(sight.legal_moves()) <= {choice.move, *choice.equals}:
        return Fact(Claim.ONLY_CHOICE)
    if choice.chance is None:
        return Fact(Claim.UNDECIDED)
    if sight.is_known:
        return Fact(Claim.KEEPS_WIN if choice.chance else Claim.PROVED_LOST)
    rival = max((other.chance or 0 for other in choices if other.move != choice.move), default=0)
    lead = 100 * (choice.chance - rival)
    if lead <= -_CLOSE_POINTS:
        return Fact(Claim.RATED_LOWER)
    if lead < _CLOSE_POINTS:
        return Fact(Claim.CLOSE, number=_CLOSE_POINTS)
    return Fact(Claim.RATED_HIGHER, number=round(lead))
