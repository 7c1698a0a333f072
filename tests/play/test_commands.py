import pickle

import pytest

from woodwave.play.commands import Command, Control, Rewind, StaleRevisionError, apply
from woodwave.play.start import Start
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK

DEALT = Start(GAMES["wood"], 617, Mode.OFF).begin("game", now=0)


def test_a_log_of_commands_is_data_that_replays_to_the_same_game():
    actions = [USE_STOCK, USE_STOCK, Control.UNDO, Control.REDO, Mode.SAFE, Control.RESTART, Rewind(3)]
    log = [Command(action, revision, f"key {revision}") for revision, action in enumerate(actions)]
    game, cursors = DEALT, []
    for command in pickle.loads(pickle.dumps(log)):
        game = apply(game, command, now=1)
        cursors.append(game.play.record.cursor)
    assert cursors == [2, 3, 2, 3, 4, 1, 3]
    assert (game.revision, game.play.record.steps[:3]) == (7, ("auto:off", "s", "s"))


def test_a_retry_changes_nothing_and_another_command_on_that_revision_is_stale():
    command = Command(USE_STOCK, 0, "key")
    moved = apply(DEALT, command, now=1)
    assert apply(moved, command, now=2) is moved
    with pytest.raises(StaleRevisionError):
        apply(moved, Command(USE_STOCK, 0, "another key"), now=2)
