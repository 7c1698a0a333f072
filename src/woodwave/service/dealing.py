"""New games: a deal by number, by level or by chance, or a position that was pasted in."""

import secrets
from contextlib import suppress
from typing import Literal

from woodwave.rules.automatic import Mode
from woodwave.rules.game import Game
from woodwave.rules.layout import names_its_game, parse
from woodwave.service.errors import DamagedGameError
from woodwave.service.player import Player, Start, now_ms
from woodwave.service.views import View, view_of
from woodwave.solving.catalogue import Level, deals_at
from woodwave.storage import games

DealChoice = Level | Literal["random"]

# Chance deals keep to numbers that are easy to read out.
_LAST_CHANCE_DEAL = 1_000_000


def new_game(
    player: Player,
    game_id: str,
    game: Game,
    *,
    deal: int | DealChoice | None,
    mode: Mode | None,
    leaving: str | None,
) -> View:
    """Deals and stores a game, and closes the one that it replaces. A retry returns the same game."""
    number = deal if isinstance(deal, int) else _draw_deal(player, game, deal)
    dealt = player.store_new(Start(game, number, mode or player.mode_for(game)).begin(game_id))
    if isinstance(deal, Level):
        player.remember_level(game, deal)
    if leaving is not None and leaving != game_id:
        _leave(player, leaving)
    return view_of(dealt)


def from_layout(player: Player, game_id: str, table: Game, text: str, mode: Mode | None) -> View:
    """Stores a game that starts from layout text: of the game that it names, or else of this table's."""
    position = parse(text, None if names_its_game(text) else table.slug)
    start = Start(position.game, str(position), mode or player.mode_for(position.game))
    return view_of(player.store_new(start.begin(game_id)))


def _draw_deal(player: Player, game: Game, choice: DealChoice | None) -> int:
    if choice == "random":
        return secrets.randbelow(_LAST_CHANCE_DEAL) + 1
    winnable = deals_at(game, Level(choice or player.level_for(game)))
    with player.statement_by_statement() as connection:
        played = games.deals_played(connection, player.id, game.slug)
    return secrets.choice([number for number in winnable if number not in played] or winnable)


def _leave(player: Player, game_id: str) -> None:
    with suppress(DamagedGameError):
        game = player.find(game_id)
        if game is None or not game.is_open:
            return
        if game.play.record.has_moves:
            player.store(game.closed(now_ms()), replaces=game.revision)
        else:
            with player.database.begin() as connection:
                games.remove(connection, player.id, game)
