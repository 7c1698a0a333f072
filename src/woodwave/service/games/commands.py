"""What a player does in a game: each command is applied exactly once, or not at all."""

from contextlib import suppress
from functools import partial

from woodwave.play import commands
from woodwave.play.commands import Command
from woodwave.play.playthrough import Playthrough
from woodwave.play.start import Start
from woodwave.play.view import View, view_of
from woodwave.service import limits, preferences
from woodwave.service.clock import now_ms
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site


def apply(site: Site, player: Player, game_id: str, command: Command, start: Start | None = None) -> View:
    """Applies the command, stores the game, and drops any question about the position before."""
    if command.goes_back:
        _check_replay_allowance(site, player, game_id, command.revision)
    change = partial(commands.apply, command=command, now=now_ms())
    before, after = saved_games.update(site, player, game_id, change, start)
    _count_replay(site, player, before.play, after.play)
    if after.play.now.mode is not before.play.now.mode:
        preferences.save_mode(site, player, after.play.game, after.play.now.mode)
    site.solver.drop_for(player.id, game_id)
    return view_of(after)


def report_clock(site: Site, player: Player, game_id: str, clock_ms: int) -> None:
    """Stores the time played, when the player looks away between moves."""
    saved_games.update(site, player, game_id, lambda game: game.clocked(clock_ms, now_ms()))


def _check_replay_allowance(site: Site, player: Player, game_id: str, revision: int) -> None:
    game = saved_games.find(site, player, game_id)
    if game and game.revision == revision and len(game.play.record.steps) > limits.FREE_STEPS:
        site.limits.check(player, limits.REPLAYED_STEPS)


def _count_replay(site: Site, player: Player, before: Playthrough, after: Playthrough) -> None:
    """A checkpoint that went back, or far ahead, was rebuilt by going through the game."""
    if not 0 <= after.checkpoint.cursor - before.checkpoint.cursor <= limits.FREE_STEPS:
        with suppress(limits.LimitError):
            site.limits.spend_replay(player, after.record)
