"""What a player does in a game: each command is applied exactly once, or not at all."""

from collections.abc import Callable
from functools import partial

from woodwave.play import commands
from woodwave.play.commands import Command, Control
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.play.view import View, view_of
from woodwave.service import preferences
from woodwave.service.clock import now_ms
from woodwave.service.games import saved_games, waypoints
from woodwave.service.limits import LimitError
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage.game_store import Change


def apply(site: Site, player: Player, game_id: str, command: Command, start: Start | None = None) -> View:
    """Applies the command, stores the game, and drops any question about the position before."""
    if command.action is Control.UNDO:
        before, after = _undo(site, player, game_id, command, start)
    else:
        with site.limits.replaying(player) as meter:
            change = partial(_applied, command, meter.admit)
            before, after = saved_games.update(site, player, game_id, change, start)
    if after.play.now.mode is not before.play.now.mode:
        preferences.save_mode(site, player, after.play.game, after.play.now.mode)
    site.solver.drop_for(player.id, game_id)
    return view_of(after)


def report_clock(site: Site, player: Player, game_id: str, clock_ms: int) -> None:
    """Stores the time played, when the player looks away between moves."""
    saved_games.update(site, player, game_id, partial(commands.clocked, clock_ms=clock_ms))


def _undo(site: Site, player: Player, game_id: str, command: Command, start: Start | None) -> Change:
    """No limit refuses it."""
    change = partial(_applied, command, _allow)
    try:
        return saved_games.update(site, player, game_id, change, start)
    except LimitError:
        # An imported game has no checkpoint, so it is replayed once, until this write gives it one.
        if changed := site.games.update(player.id, game_id, change, _allow):
            return changed
        raise


def _applied(command: Command, before_replay: Callable[[int], None], game: SavedGame) -> SavedGame:
    if game.revision == command.revision:
        game = waypoints.approach(game, command, before_replay)
    return commands.apply(game, command, now_ms())


def _allow(_replay: object) -> None:
    pass
