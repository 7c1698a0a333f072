"""Replays: of a player's own game or of a link, and playing on from a point in one."""

from contextlib import suppress
from dataclasses import replace

from woodwave.play.playthrough import Playthrough
from woodwave.play.record import DamagedRecordError, Record
from woodwave.play.replays.code import ReplayCodeError, from_code, to_code
from woodwave.play.replays.lines import line_named
from woodwave.play.saved_game import PLAYED_ON, SavedGame
from woodwave.play.view import View, view_of
from woodwave.service.clock import now_ms
from woodwave.service.errors import GameNotFoundError
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site

_NO_SUCH_LINE = "This game has no such line of play."


def line_of(site: Site, player: Player, game: SavedGame, name: str | None = None) -> Playthrough:
    """The game's main line or the one with that name, checked from its first step to its last."""
    try:
        line = game.main_line if name is None else line_named(game, name)
        if line is None:
            raise GameNotFoundError(_NO_SUCH_LINE)
        record = game.play.record.along(line)
        site.limits.spend_replay(player, record)
        return Playthrough.resume(record)
    except DamagedRecordError:
        raise GameNotFoundError(_NO_SUCH_LINE) from None


def own_game(site: Site, player: Player, game_id: str) -> SavedGame:
    """One of the player's games, checked from its first step to its last."""
    if game := saved_games.find(site, player, game_id, verify=True):
        return game
    raise GameNotFoundError


def shared_game(site: Site, player: Player, code: str) -> Playthrough:
    """The game in a link, within the limits that any game has."""

    def check(record: Record) -> None:
        record.check_length()
        site.limits.spend_replay(player, record)

    return from_code(code, check)


def link_to(record: Record) -> str | None:
    """The address of the game's replay, unless it is too long for a link."""
    with suppress(ReplayCodeError):
        return f"/replay/{to_code(record)}"
    return None


def play_on(site: Site, player: Player, game_id: str, play: Playthrough, cursor: int) -> View:
    """A new game at that cursor, with the replay's later steps to redo. It counts in no statistic."""
    now = now_ms()
    game = SavedGame(game_id, replace(play.rewind(cursor), played=()), now, now).helped(PLAYED_ON)
    return view_of(saved_games.add(site, player, game))
