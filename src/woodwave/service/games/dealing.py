"""New games: a deal by number, by level or by chance, or a position that was pasted in."""

import secrets
from collections.abc import Container
from contextlib import suppress
from typing import Literal

from woodwave.play.catalogue import Level, deals_at
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.play.view import View, view_of
from woodwave.rules.game import Game
from woodwave.rules.layout_text import names_its_game, parse
from woodwave.rules.modes import Mode
from woodwave.service import preferences
from woodwave.service.clock import now_ms
from woodwave.service.errors import DamagedGameError, GameNotFoundError
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import game_lists

DealChoice = Level | Literal["random"]

# Chance deals keep to numbers that are easy to read out.
LAST_CHANCE_DEAL = 1_000_000


def new_game(
    site: Site,
    player: Player,
    game_id: str,
    game: Game,
    *,
    deal: int | DealChoice | None,
    mode: Mode | None,
    leaving: str | None,
) -> View:
    """Deals and stores a game, and closes the one that it replaces. A retry returns the same game."""
    number = deal if isinstance(deal, int) else _draw_deal(site, player, game, deal)
    start = Start(game, number, mode or preferences.mode_for(site, player, game))
    dealt = saved_games.add(site, player, start.begin(game_id, now_ms()))
    if isinstance(deal, Level):
        preferences.save_level(site, player, game, deal)
    if leaving is not None and leaving != game_id:
        _leave(site, player, leaving)
    return view_of(dealt)


def from_layout(site: Site, player: Player, game_id: str, table: Game, text: str, mode: Mode | None) -> View:
    """Stores a game that starts from layout text: of the game that it names, or else of this table's."""
    position = parse(text, None if names_its_game(text) else table.slug)
    start = Start(position.game, str(position), mode or preferences.mode_for(site, player, position.game))
    return view_of(saved_games.add(site, player, start.begin(game_id, now_ms())))


def deals_for(site: Site, player: Player, game: Game, level: Level | None = None) -> list[int]:
    """The deals that the player's next game is drawn from. The level defaults to their usual one."""
    level = level or preferences.level_for(site, player, game)
    with site.database.autocommit() as connection:
        return deals_to_draw(game, level, game_lists.deals_played(connection, player.id, game.slug))


def deals_to_draw(game: Game, level: Level, played: Container[int | None]) -> list[int]:
    """The deals of a level that were not played, or all of them once none is left."""
    winnable = deals_at(game, level)
    return [number for number in winnable if number not in played] or list(winnable)


def _draw_deal(site: Site, player: Player, game: Game, choice: DealChoice | None) -> int:
    if choice == "random":
        return secrets.randbelow(LAST_CHANCE_DEAL) + 1
    return secrets.choice(deals_for(site, player, game, Level(choice) if choice else None))


def _leave(site: Site, player: Player, game_id: str) -> None:
    """Gives up a game that has moves, and forgets one that has had neither a move nor help."""

    def close(game: SavedGame) -> SavedGame:
        return game.closed(now_ms()) if game.is_open and game.was_played else game

    with suppress(DamagedGameError, GameNotFoundError):
        _, left = saved_games.update(site, player, game_id, close)
        if left.is_open and not left.help:
            site.games.remove(player.id, left)
