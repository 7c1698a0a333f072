"""Picks, from a game of one deal, a position that has one clearly best idea."""

import random
from collections.abc import Iterator

from woodwave.coaching import estimates
from woodwave.coaching.advice import advise
from woodwave.coaching.models import has_model
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.practice.waiting_moves import is_waiting, turn_at
from woodwave.coaching.proofs.lines import distinct_moves, glance
from woodwave.coaching.reasons import facts_on_the_table
from woodwave.coaching.reviews.judging import judge
from woodwave.coaching.sight import Sight, has_seen_stock
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import Kind
from woodwave.solving.verdicts import Verdict

MARGIN = 0.10
# Where cards are hidden there are few moves, and the hard choices are mostly between two.
FEWEST_RIVALS = {"hidden": 1, "open": 2}

_LEAST_CHANCE = 0.15


def position_from(game: Game, number: int, *, holds_back: bool) -> Sight | None:
    """With hidden cards, one whose answer is the stock if ``holds_back``, and otherwise a card.

    The beginner errs only by playing too soon, so its mistakes alone would all have the same answer.
    With no card hidden, the last that a winning line offers and the beginner gets wrong.
    """
    if has_model(game):
        line = list(_beginners_choices(game, number, holds_back=holds_back))
        random.Random(number).shuffle(line)
    else:
        line = list(_proved_line(game, number))[::-1]
    return next((sight for sight, move in line if is_clearly_best(sight, move)), None)


def is_clearly_best(sight: Sight, move: Move) -> bool:
    """It beats every other idea, it is not obvious, and the coach can say why in terms of the cards."""
    groups = distinct_moves(sight.stand_in, sight.mode)
    own = next(group for group in groups if move in group)
    fewest = FEWEST_RIVALS["hidden" if sight.unseen else "open"]
    if len(groups) <= fewest or _is_obvious(sight, own):
        return False
    if not all(_is_clearly_worse(sight, move, group[0]) for group in groups if group is not own):
        return False
    rivals = [turn_at(sight, group[0]) for group in groups if group is not own]
    rivals = [turn for turn in rivals if not is_waiting(turn)]
    if len(rivals) < fewest or is_waiting(turn_at(sight, move)):
        return False
    advice = advise(sight)
    if advice.move not in own or not any(facts_on_the_table(sight, advice.choices[0])):
        return False
    return all(judge([turn])[0].cost >= MARGIN for turn in rivals)


def _is_clearly_worse(sight: Sight, best: Move, rival: Move) -> bool:
    """A quick look, before the review's own. A waiting move is no rival."""
    turn = turn_at(sight, rival)
    if is_waiting(turn):
        return True
    if sight.unseen:
        return estimates.chance_after(sight, best) - estimates.chance_after(sight, rival) >= MARGIN
    return glance(turn.after.stand_in, sight.mode).verdict is Verdict.LOST


def _is_obvious(sight: Sight, equals: list[Move]) -> bool:
    """Whether the beginner finds it, unless it is a play that one might well hold back."""
    return beginner(sight) in equals and not (sight.unseen and _might_be_held_back(equals[0]))


def _might_be_held_back(move: Move) -> bool:
    return not move.uses_stock and move.source.kind is not Kind.RESERVE and move.target.kind is Kind.TABLEAU


def _beginners_choices(game: Game, number: int, *, holds_back: bool) -> Iterator[tuple[Sight, Move]]:
    """Where it plays a card and that matters, with the coach's move, while the game is worth playing."""
    mode = game.default_mode
    position, _ = build(deal(game, number), mode)
    seen = False
    while (sight := Sight.of(position, mode, stock_seen=seen)).unseen and (move := beginner(sight)):
        if _might_be_held_back(move) and USE_STOCK in sight.legal_moves():
            played, held = (estimates.chance_after(sight, each) for each in (move, USE_STOCK))
            if max(played, held) < _LEAST_CHANCE:
                return
            if (held - played if holds_back else played - held) >= MARGIN:
                yield sight, USE_STOCK if holds_back else move
        position, _ = play_turn(position, move, mode)
        seen = has_seen_stock(position, seen)


def _proved_line(game: Game, number: int) -> Iterator[tuple[Sight, Move]]:
    mode = game.default_mode
    position, _ = build(deal(game, number), mode)
    for move in glance(position, mode).moves:
        yield Sight.of(position, mode), move
        position, _ = play_turn(position, move, mode)
