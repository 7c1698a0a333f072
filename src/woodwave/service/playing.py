"""What a player does in a game: each command is applied exactly once, or not at all."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from woodwave.play import advice
from woodwave.play.playthrough import Playthrough
from woodwave.play.replay_code import ReplayCodeError, to_code
from woodwave.play.saved_game import SavedGame
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.piles import Pile
from woodwave.service import limits
from woodwave.service.errors import StaleRevisionError
from woodwave.service.player import Player, Start, now_ms
from woodwave.service.views import View, view_of
from woodwave.storage import games, lately_saved


@dataclass(frozen=True, slots=True)
class Command:
    """A change, with the revision on which the player made it and a key that its retries share."""

    change: Callable[[Playthrough], Playthrough]
    revision: int
    key: str
    clock_ms: int = 0
    moves_cursor: bool = False
    """Whether it may have to replay the game from its start."""
    is_move: bool = False


def current_view(player: Player, game_id: str) -> View:
    """The stored game as it stands."""
    return view_of(player.game(game_id)[0])


def apply(player: Player, game_id: str, command: Command, start: Start | None = None) -> View:
    """Applies the command and stores the game."""
    if command.is_move and (moved := _move_without_loading(player, game_id, command)):
        return view_of(moved)
    while True:
        game, stored = player.game(game_id, start)
        if game.last_key == command.key and game.revision == command.revision + 1:
            return view_of(game)
        if game.revision != command.revision:
            raise StaleRevisionError(command.revision, view_of(game, saved=stored))
        if command.moves_cursor and len(game.play.record.steps) > limits.FREE_STEPS:
            player.spend(limits.REPLAYED_STEPS, 0)
        with player.setting_aside_if_damaged(game_id):
            changed = _changed(game, command)
        play = changed.play
        if not 0 <= play.checkpoint.cursor - game.play.checkpoint.cursor <= limits.FREE_STEPS:
            player.before_replaying(play.record)
        # If another request stored this revision first, the next pass finds a retry or a stale command.
        if player.store(changed, replaces=game.revision if stored else None):
            if play.now.mode is not game.play.now.mode:
                player.remember_mode(play.game, play.now.mode)
            return view_of(changed)


def _move_without_loading(player: Player, game_id: str, command: Command) -> SavedGame | None:
    """The usual case, in one statement. A refusal, a result or any doubt is left to the stored game."""
    game = lately_saved.recall(player.id, game_id)
    if game and game.revision == command.revision and not game.result:
        with suppress(WoodwaveError):
            moved = _changed(game, command)
            if not moved.result and games.save_move(player.database, player.id, game, moved):
                lately_saved.remember(player.id, moved)
                return moved
    return None


def _changed(game: SavedGame, command: Command) -> SavedGame:
    play, now = command.change(game.play), now_ms()
    if len(play.record.steps) > limits.MOST_STEPS + 1:
        raise limits.GameTooLongError
    return game.clocked(command.clock_ms, now).advanced(play, command.key, now)


def report_clock(player: Player, game_id: str, clock_ms: int) -> None:
    """Stores the time played, when the player looks away between moves."""
    game = player.game(game_id)[0].clocked(clock_ms, now_ms())
    with player.database.begin() as connection:
        games.advance_clock(connection, player.id, game)


def explain(
    player: Player, game_id: str, start: Start | None, cards: tuple[Pile, int], target: Pile | None
) -> advice.Refusal | None:
    """Why the top so many cards of a pile cannot go to the target, or anywhere."""
    return advice.refusal(player.game(game_id, start)[0].play.now, *cards, target)


def for_sharing(player: Player, game_id: str, start: Start | None) -> dict[str, str | None]:
    """The position as layout text, and the code of the game's replay unless it is too long for a link."""
    play = player.game(game_id, start)[0].play
    code = None
    with suppress(ReplayCodeError):
        code = to_code(play.record)
    return {"layout": str(play.now.position), "replay": code and f"/replay/{code}"}
