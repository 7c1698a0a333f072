"""Checkpoints along long games, kept in memory, so that Undo stays cheap however long a game is."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace

from woodwave.play.commands import Command
from woodwave.play.moment import Moment
from woodwave.play.record import Record
from woodwave.play.saved_game import SavedGame

SPACING = 128
# Enough for two hundred games of the greatest length.
_MOST_KEPT = 16_384

_kept: OrderedDict[bytes, Moment] = OrderedDict()
_lock = threading.Lock()


def near_destination(game: SavedGame, command: Command, before_replay: Callable[[int], None]) -> SavedGame:
    """The game with its checkpoint near where the command goes. ``before_replay`` is told how many steps."""
    play = game.play
    cursor = command.destination(play)
    if cursor is None or 0 <= cursor - play.checkpoint.cursor <= SPACING:
        return game
    return replace(game, play=replace(play, checkpoint=_last_before(play.record, cursor, before_replay)))


def _last_before(record: Record, cursor: int, before_replay: Callable[[int], None]) -> Moment:
    names = _names(record, cursor)
    with _lock:
        moment = next(filter(None, map(_kept.get, reversed(names))), None)
    moment = moment or Moment.as_dealt(record)
    before_replay(cursor - moment.cursor)
    for name in names[moment.cursor // SPACING :]:
        moment = moment.replayed(record, moment.cursor + SPACING)
        with _lock:
            _kept[name] = moment
            if len(_kept) > _MOST_KEPT:
                _kept.popitem(last=False)
    return moment


def _names(record: Record, cursor: int) -> list[bytes]:
    """For each checkpoint up to the cursor, a digest of the cards and of every step that leads there."""
    digest = hashlib.sha256(repr((record.game, record.start)).encode())
    names = []
    for end in range(SPACING, cursor + 1, SPACING):
        digest.update("\n".join(["", *record.steps[end - SPACING : end]]).encode())
        names.append(digest.digest())
    return names
