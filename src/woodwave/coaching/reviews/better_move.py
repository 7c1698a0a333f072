"""What speaks for a better move, as against the move that was made."""

from collections.abc import Sequence

from woodwave.coaching.choices import Choice
from woodwave.coaching.reasons import fact_for, facts_on_the_table
from woodwave.coaching.reasons.facts import Fact, in_words
from woodwave.coaching.reviews.turns import Turn
from woodwave.rules.piles import Kind


def reason_instead(turn: Turn, choices: Sequence[Choice]) -> str:
    """For the first of the choices. What is just as true of the player's move would teach nothing."""
    sight, better = turn.before, choices[0]
    alone = Choice(turn.move, None, (turn.move,))
    played = next((choice for choice in choices if choice.move == turn.move), alone)
    shared = {(fact.claim, fact.card) for fact in facts_on_the_table(sight, played)}
    facts = [fact for fact in facts_on_the_table(sight, better) if (fact.claim, fact.card) not in shared]

    def warns_of_the_move(fact: Fact) -> bool:
        source, target = turn.move.source, turn.move.target
        moved = (source, len(sight[source]) - turn.move.count)
        covered = target if sight[target] and target.kind is not Kind.FOUNDATION else None
        return (
            fact.card is not None and fact.card[1:] == moved and (fact.other and fact.other.pile) == covered
        )

    if better.move.uses_stock:
        facts.sort(key=warns_of_the_move, reverse=True)
    return in_words(facts[0] if facts else fact_for(sight, better, choices), sight.game)
