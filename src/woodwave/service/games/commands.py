"""What a player does in a game: each command is applied exactly once, or not at all."""

from functools import partial

from woodwave.play import commands
from woodwave.play.commands import Command
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.play.view import View, view_of
from woodwave.service import limits, preferences
from woodwave.service.clock import now_ms
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site


def apply(site: Site, player: Player, game_id: str, command: Command, start: Start | None = None) -> View:
    """Applies the command, stores the game, and drops any question about the position before."""
    change = partial(_apply_within_limits, site, player, command)
    before, after = saved_games.update(site, player, game_id, change, start)
    if after.play.now.mode is not before.play.now.mode:
        preferences.save_mode(site, player, after.play.game, after.play.now.mode)
    site.solver.drop_for(player.id, game_id)
    return view_of(after)


def report_clock(site: Site, player: Player, game_id: str, clock_ms: int) -> None:
    """Stores the time played, when the player looks away between moves."""
    saved_games.update(site, player, game_id, lambda game: game.clocked(clock_ms, now_ms()))


def _apply_within_limits(site: Site, player: Player, command: Command, game: SavedGame) -> SavedGame:
    is_long = len(game.play.record.steps) > limits.FREE_STEPS
    if is_long and command.goes_back and command.revision == game.revision:
        site.limits.check(player, limits.REPLAYED_STEPS)
    changed = commands.apply(game, command, now_ms())
    limits.check_length(changed.play.record)
    if not 0 <= changed.play.checkpoint.cursor - game.play.checkpoint.cursor <= limits.FREE_STEPS:
        site.limits.spend_replay(player, changed.play.record)
    return changed
