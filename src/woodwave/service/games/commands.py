"""What a player does in a game: each command is applied exactly once, or not at all."""

from functools import partial

from woodwave.play import commands
from woodwave.play.commands import Command, Control
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.play.view import View, view_of
from woodwave.service import preferences
from woodwave.service.clock import now_ms
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site


def apply(site: Site, player: Player, game_id: str, command: Command, start: Start | None = None) -> View:
    """Applies the command, stores the game, and drops any question about the position before."""
    with site.limits.replaying(player) as meter:

        def change(game: SavedGame) -> SavedGame:
            if game.revision == command.revision and command.action is not Control.UNDO:
                meter.admit(command.steps_to_replay(game.play))
            return commands.apply(game, command, now_ms())

        before, after = saved_games.update(site, player, game_id, change, start)
    if after.play.now.mode is not before.play.now.mode:
        preferences.save_mode(site, player, after.play.game, after.play.now.mode)
    site.solver.drop_for(player.id, game_id)
    return view_of(after)


def report_clock(site: Site, player: Player, game_id: str, clock_ms: int) -> None:
    """Stores the time played, when the player looks away between moves."""
    saved_games.update(site, player, game_id, partial(commands.clocked, clock_ms=clock_ms))
