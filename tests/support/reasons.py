"""The reason for any choice, which the product gives only for the coach's or the solver's."""

from woodwave.coaching.reasons.asking import ask
from woodwave.coaching.reasons.facts import in_words


def fact_for(sight, choice, choices):
    rival = max((other.chance or 0.0 for other in choices if other.move != choice.move), default=0.0)
    return ask(sight, choice, rival, is_proved=sight.is_known)[0]


def reason_for(sight, choice, choices):
    return in_words(fact_for(sight, choice, choices), sight.game)


def reason_for_no_move(sight):
    return in_words(ask(sight, None)[0], sight.game)
