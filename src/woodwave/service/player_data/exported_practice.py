"""A practised position as an export file holds it: one string, so that the whole list is one small value."""

import re

from woodwave.coaching.practice.exercises import Exercise
from woodwave.coaching.practice.schedule import LEARNT, Standing
from woodwave.play.playthrough import Playthrough
from woodwave.rules.moves import parse_move

_FORM = re.compile(
    r"(?P<tried_at>\d{1,15}) (?P<level>\d) (?P<code>\S{1,200}) (?P<played>\S{1,16}) "
    r"(?P<start>[ -~\n]{1,600})",
    re.ASCII,
)
_NO_MOVE = "-"


def to_text(standing: Standing) -> str:
    """The start comes last, since a layout has spaces."""
    tried_at, level, exercise = standing
    return f"{tried_at} {level} {exercise.code} {exercise.played or _NO_MOVE} {exercise.start}"


def from_text(text: str) -> Standing:
    """Raises ``ValueError`` unless it can be served and marked."""
    found = _FORM.fullmatch(text)
    if not found or int(found["level"]) > LEARNT:
        raise ValueError("this is not a practised position")
    exercise = Exercise(found["code"], found["start"], "" if found["played"] == _NO_MOVE else found["played"])
    sight = exercise.sight
    Playthrough.begin(sight.game, exercise.cards, sight.mode)
    if exercise.played:
        sight.stand_in.play(parse_move(exercise.played))
    return Standing(int(found["tried_at"]), int(found["level"]), exercise)
