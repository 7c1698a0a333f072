"""Puts questions to the compiled judge, and words its answers. It loads Numba, so it is imported late."""

from collections.abc import Sequence

import numpy as np

from woodwave.coaching.marking.answers import mark
from woodwave.coaching.marking.losses import LOSS, explain_loss
from woodwave.coaching.marking.record import MARKING, MOST_GIVEN, SPEAK_FOR_LINE, Marking
from woodwave.coaching.marking.remarks import Remark, Remarks
from woodwave.coaching.reasons.asking import facts_in
from woodwave.coaching.reasons.facts import in_words, the_card
from woodwave.coaching.reviews.turns import Turn
from woodwave.coaching.sight import Sight
from woodwave.coaching.sight_record import write_sight
from woodwave.engine.encoding import MODES, decode, encode, engine_move, move_of, rules_of
from woodwave.engine.moves import NO_MOVE
from woodwave.rules.cards import SUITS, Card, rank_at
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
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


def reason_in(marking: Marking, sight: Sight) -> str:
    """``sight`` is the one in which the marked move was made."""
    return (
        in_words(facts_in(marking["advice"]["case"], sight)[0], sight.game) if marking["has_reason"] else ""
    )


def remarks_in_words(remarks: Remarks, sight: Sight) -> str:
    """Their sentences, one after another."""
    game, count = sight.game, remarks["line_length"]
    steps = zip(remarks["line_states"][:count], remarks["line"][:count], strict=True)
    line = "; ".join(describe(decode(game, state), move_of(game, move)) for state, move in steps)
    sentences = []
    for key, *cards, pile, number, most in remarks["each"][: remarks["count"]].tolist():
        card, other, third = (
            the_card(Card(rank_at(each >> 2, sight.base), SUITS[each & 3])) for each in cards
        )
        fields = {"card": card, "other": other, "third": third, "number": number, "most": most, "line": line}
        sentences.append(_say(Remark(key).name.lower(), pile=game.pile_name(game.piles[pile]), **fields))
    return " ".join(sentences)


def reason_instead(turn: Turn, winning_line: Sequence[Move]) -> str:
    """What speaks for the line's first move, and not for the move that was made."""
    return reason_in(ask(turn.before, SPEAK_FOR_LINE, turn.move, winning_line[:MOST_GIVEN]), turn.before)


def why_lost(sight: Sight, move: Move | None = None) -> str:
    """For a move that is proved to lose. With none, the sight is proved lost, and there may be no answer."""
    game, loss = sight.game, np.zeros(1, LOSS)[0]
    loss["rules"], loss["mode"], loss["state"] = rules_of(game), MODES[sight.mode], encode(sight.stand_in)
    loss["move"], loss["is_proved"] = engine_move(game, move) if move else NO_MOVE, True
    explain_loss(loss)
    return remarks_in_words(loss["remarks"], sight)


def warm_up() -> None:
    """Compiles the judge, or loads it from the disk cache."""
    mark.load()
    explain_loss.load()
