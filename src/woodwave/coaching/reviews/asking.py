"""Puts questions to the compiled judge, and words its answers. It loads Numba, so it is imported late."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.choices import Choice
from woodwave.coaching.marking.answers import mark
from woodwave.coaching.marking.losses import LOSS, explain_loss
from woodwave.coaching.marking.record import MARKING, MOST_GIVEN, SPEAK_FOR_LINE, Marking
from woodwave.coaching.marking.remarks import Remark, Remarks
from woodwave.coaching.reasons.asking import ask as facts_of
from woodwave.coaching.reasons.asking import facts_in
from woodwave.coaching.reasons.facts import in_words, the_card
from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.sight import Sight
from woodwave.coaching.sight_record import write_sight
from woodwave.engine.encoding import MODES, encode, engine_move, move_of, rules_of
from woodwave.engine.moves import NO_MOVE
from woodwave.rules.cards import SUITS, Card, rank_at
from woodwave.rules.moves import Move
from woodwave.rules.sentences import speaker

_say = speaker("remarks")


def ask(sight: Sight, question: int, played: Move | None, moves: Sequence[Move] = ()) -> Marking:
    """The record, with its answer."""
    game, marking = sight.game, np.zeros(1, MARKING)[0]
    write_sight(marking["sight"], sight)
    marking["question"], marking["played"] = question, engine_move(game, played) if played else NO_MOVE
    marking["count"], marking["moves"][: len(moves)] = len(moves), [engine_move(game, move) for move in moves]
    mark(marking)
    return marking


def best_in(marking: Marking, sight: Sight) -> Move | None:
    """The better move, or the one that is shown."""
    return None if marking["best"] == NO_MOVE else move_of(sight.game, marking["best"])


def best_line_in(marking: Marking, sight: Sight) -> tuple[Move, ...]:
    """The best move and those meant to follow it."""
    if marking["best"] == NO_MOVE:
        return ()
    options = marking["advice"]["options"]
    first = options["each"][0]
    return _moves_of(sight, options["lines"][first["line_start"] : first["line_end"]])


def _moves_of(sight: Sight, codes: NDArray[np.int32]) -> tuple[Move, ...]:
    return tuple(move_of(sight.game, code) for code in codes.tolist())


def reason_in(marking: Marking, sight: Sight) -> str:
    """``sight`` is the one in which the marked move was made."""
    return (
        in_words(facts_in(marking["advice"]["case"], sight)[0], sight.game) if marking["has_reason"] else ""
    )


def remarks_in_words(remarks: Remarks, sight: Sight) -> str:
    """Their sentences, one after another."""
    game, sentences = sight.game, []
    for key, *cards, pile, number, most in remarks["each"][: remarks["count"]].tolist():
        card, other, third = (
            the_card(Card(rank_at(each >> 2, sight.base), SUITS[each & 3])) for each in cards
        )
        fields = {"card": card, "other": other, "third": third, "number": number, "most": most}
        sentences.append(_say(Remark(key).name.lower(), pile=game.pile_name(game.piles[pile]), **fields))
    return " ".join(sentences)


def reason_instead(turn: Turn, winning_line: Sequence[Move]) -> str:
    """What speaks for the line's first move, and not for the move that was made."""
    return reason_in(ask(turn.before, SPEAK_FOR_LINE, turn.move, winning_line[:MOST_GIVEN]), turn.before)


def reason_for(sight: Sight, winning_line: Sequence[Move]) -> str:
    """What speaks for the line's first move."""
    choice = Choice(winning_line[0], 1.0, tuple(winning_line))
    return in_words(facts_of(sight, choice, 0.0, is_proved=True)[0], sight.game)


def why_lost(sight: Sight, move: Move | None = None) -> str:
    """For a move that is proved to lose. With none, the sight is proved lost, and there may be no answer."""
    return remarks_in_words(_loss(sight, move), sight)


def how_it_loses(turn: Turn) -> tuple[str, tuple[Move, ...]]:
    """For a move that is proved to lose: why, and the player's moves of a try after it that runs out."""
    remarks = _loss(turn.before, turn.move)
    line = _moves_of(turn.before, remarks["line"][: remarks["line_length"]])
    return remarks_in_words(remarks, turn.before), line


def _loss(sight: Sight, move: Move | None) -> Remarks:
    game, loss = sight.game, np.zeros(1, LOSS)[0]
    loss["rules"], loss["mode"], loss["state"] = rules_of(game), MODES[sight.mode], encode(sight.stand_in)
    loss["move"], loss["is_proved"] = engine_move(game, move) if move else NO_MOVE, True
    explain_loss(loss)
    return loss["remarks"]


def warm_up() -> None:
    """Compiles the judge, or loads it from the disk cache."""
    mark.load()
    explain_loss.load()
