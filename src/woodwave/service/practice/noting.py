"""What an answer in Practice changes, whoever marked it: the schedule, and games of the same cards."""

from woodwave.coaching.practice.exercises import Exercise
from woodwave.coaching.practice.schedule import after_answer
from woodwave.service import limits
from woodwave.service.player import Player
from woodwave.service.practice.choosing import dealt
from woodwave.service.site import Site
from woodwave.service.solver.answers import Question
from woodwave.service.solver.help import note_help
from woodwave.storage.coaching import practice


def note_as_help(site: Site, player: Player, exercise: Exercise, at: int) -> None:
    """For a game of those cards, any answer is help."""
    note_help(site, player, dealt(exercise), Question.ADVICE, at)


def reschedule(site: Site, player: Player, exercise: Exercise, at: int, *, is_right: bool) -> None:
    """Notes when the position should come back."""
    with site.limits.storing(player, limits.ANSWERS) as connection:
        before = practice.load(connection, player.id).get(exercise.id)
        practice.merge(connection, player.id, [after_answer(before, exercise, is_right=is_right, now=at)])
