"""Commands that a table has already played, stored a batch at a time. Any batch may come again, or late."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from woodwave.play import commands
from woodwave.play.commands import Command
from woodwave.play.merge import absorb
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.modes import Mode
from woodwave.service import preferences
from woodwave.service.clock import now_ms
from woodwave.service.errors import DamagedGameError, GameNotFoundError
from woodwave.service.games import checkpoint_cache, saved_games
from woodwave.service.games.claimed_game import ClaimedGame
from woodwave.service.games.merging import merge_rows
from woodwave.service.limits import ReplayMeter
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import game_lists
from woodwave.storage.game_rows import to_row
from woodwave.storage.game_store import Change


class Dated(NamedTuple):
    """A command, and when it was made by the server's clock."""

    command: Command
    at: int


@dataclass(frozen=True, slots=True)
class Batch:
    """Commands that follow one another from a base."""

    base: ClaimedGame
    commands: Sequence[Dated]


class Receipt(NamedTuple):
    """What became of a batch."""

    game: SavedGame
    is_news: bool
    """Whether the table has to be told the game: it is not as the batch alone left it, or it was won."""
    added_rows: bool
    was_left: bool


class _Stored(NamedTuple):
    before: SavedGame
    after: SavedGame
    is_as_played: bool = True
    is_new: bool = False


class _DivergedError(WoodwaveError):
    """The stored game is nowhere on the batch's way."""

    def __init__(self, game: SavedGame) -> None:
        self.game = game


def apply(site: Site, player: Player, batch: Batch) -> Receipt:
    """Stores all of the batch in one write, or raises and stores none of it."""
    with site.limits.replaying(player) as meter:
        try:
            before, after, is_as_played, is_new = _store(site, player, batch, meter)
        except DamagedGameError:
            before, after, is_as_played, is_new = _repair(site, player, batch, meter)
    if _is_forgettable(after) and after.is_stored:
        site.games.remove(player.id, after)
    elif after.help and after.result and not after.was_played:
        # It is kept only for its help. Without a move, nothing was given up.
        _, after = saved_games.update(site, player, after.id, partial(replace, result=None))
    chose_mode = _follow_up(site, player, Change(before, after), batch.commands)
    # The base decides too, since the reply to the try that stored the win may have been lost.
    won = after.is_won and not (before.is_won and batch.base.has_win)
    was_left = (
        after.revision != before.revision and not after.is_open and after.was_played and not after.is_won
    )
    return Receipt(after, won or not is_as_played, is_new or chose_mode, was_left)


def apply_one(site: Site, player: Player, game_id: str, command: Command, start: Start | None) -> SavedGame:
    """A batch of one, whose base is the stored game. With no record to merge, a stale command is refused."""
    made = [Dated(command, now_ms())]
    with site.limits.replaying(player) as meter:
        change = saved_games.update(site, player, game_id, partial(_after, made=made, meter=meter), start)
    _follow_up(site, player, change, made)
    return change.after


def _follow_up(site: Site, player: Player, change: Change, made: Sequence[Dated]) -> bool:
    """Drops any question about the position before. Returns whether a choice of mode was stored."""
    before, after = change
    if after.revision == before.revision:
        return False
    site.solver.drop_for(player.id, after.id)
    mode = after.play.now.mode
    chose_mode = mode is not before.play.now.mode or any(
        isinstance(each.command.action, Mode) for each in made
    )
    if chose_mode:
        preferences.save_mode(site, player, after.play.game, mode)
    return chose_mode


def _store(site: Site, player: Player, batch: Batch, meter: ReplayMeter) -> _Stored:
    base = batch.base
    while True:
        try:
            before, after = saved_games.update(site, player, base.id, partial(_continued, batch, meter))
            return _Stored(before, after, bool(batch.commands) or base.is_state_of(after))
        except _DivergedError as diverged:
            _, alone = _played_alone(batch, meter, diverged.game)
            with suppress(GameNotFoundError):
                before, after = saved_games.update(site, player, base.id, partial(_merged, alone))
                is_as_played = (after.revision, after.play.record) == (alone.revision, alone.play.record)
                return _Stored(before, after, is_as_played)
        except GameNotFoundError:
            rebuilt, alone = _played_alone(batch, meter, None)
            if _is_forgettable(alone):
                return _Stored(rebuilt, alone)
            # If another request stores it first, the next pass finds it.
            if (added := saved_games.add(site, player, alone)) == replace(alone, is_stored=True):
                return _Stored(rebuilt, added, is_new=True)


def _continued(batch: Batch, meter: ReplayMeter, stored: SavedGame) -> SavedGame:
    """The stored game after the commands that it has not had."""
    base = batch.base
    if not base.is_of(stored):
        raise WoodwaveError("Another game is saved under this game's id.")
    if not batch.commands:
        return commands.clocked(stored, base.clock_ms)
    is_retry = any(
        (command.revision + 1, command.key) == (stored.revision, stored.last_key)
        for command, _ in batch.commands
    )
    if not (is_retry or base.is_state_of(stored)):
        raise _DivergedError(stored)
    rest = [each for each in batch.commands if each.command.revision >= stored.revision]
    return _after(base.with_its_help(commands.clocked(stored, base.clock_ms)), rest, meter)


def _played_alone(batch: Batch, meter: ReplayMeter, stored: SavedGame | None) -> tuple[SavedGame, SavedGame]:
    """The base, and the game that the commands make of it."""
    meter.admit(len(batch.base.record.steps))
    rebuilt = batch.base.rebuilt(stored, batch.commands[0].at if batch.commands else now_ms())
    return rebuilt, _after(rebuilt, batch.commands, meter)


def _after(game: SavedGame, made: Sequence[Dated], meter: ReplayMeter) -> SavedGame:
    last = max((command.revision for command, _ in made if command.makes_revision), default=0)
    for command, at in made:
        if game.revision == command.revision:
            game = checkpoint_cache.near_destination(game, command, meter.admit)
        game = commands.apply(game, command, max(at, game.created_at), is_followed=command.revision < last)
    return game


def _merged(alone: SavedGame, stored: SavedGame) -> SavedGame:
    # Leaving a deal untouched in one tab does not give up what was played in another.
    if _is_forgettable(alone) and stored.was_played:
        return stored
    # Each try's times are corrected a little differently, which must not make a result look new.
    if alone.result and stored.result and replace(alone.result, at=stored.result.at) == stored.result:
        alone = replace(alone, result=stored.result)
    # Help may have come since the base was rebuilt.
    return absorb(stored, replace(alone, help=alone.help | stored.help))


def _repair(site: Site, player: Player, batch: Batch, meter: ReplayMeter) -> _Stored:
    rebuilt, alone = _played_alone(batch, meter, None)
    with site.database.autocommit() as connection:
        rows = game_lists.game_rows(connection, player.id, [alone.id])
    alone = replace(alone, help=alone.help.union(*(row["help"].split() for row in rows)))
    if _is_forgettable(alone):
        return _Stored(rebuilt, alone)
    if not merge_rows(site, player, [to_row(alone)]):
        raise DamagedGameError
    return _Stored(rebuilt, replace(alone, is_stored=True), is_new=True)


def _is_forgettable(game: SavedGame) -> bool:
    return not (game.is_open or game.was_played or game.help)
