"""Which game a player finds on the table: one to resume, or a new deal."""

import secrets
import uuid
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Literal

from woodwave.rules.automatic import Mode
from woodwave.rules.game import Game
from woodwave.service.errors import DamagedGameError
from woodwave.service.player import Player, Start, now_ms
from woodwave.service.views import View, view_of
from woodwave.solving.catalogue import Level, deals_at
from woodwave.storage import games
from woodwave.storage.games import OpenGame

DealChoice = Level | Literal["random"]

# Chance deals keep to numbers that are easy to read out.
_LAST_CHANCE_DEAL = 1_000_000
_MOST_OTHER_GAMES = 5
# A player who comes straight back sees their win; one who comes back tomorrow wants cards to play.
_WIN_SHOWN_FOR_MS = 60 * 60 * 1000


@dataclass(frozen=True, slots=True)
class Table:
    """What a table page opens with."""

    view: View
    notice: str | None
    other_games: list[OpenGame]
    """The player's other unfinished games of this kind."""


def open_table(player: Player, game: Game, deal: int | None, mode: Mode | None) -> Table:
    """Resumes the latest game that fits the deal and mode asked for, or deals one without storing it."""
    with player.database.connect() as connection:
        candidates = games.open_games(
            connection, player.id, game.slug, won_since=now_ms() - _WIN_SHOWN_FOR_MS
        )
    view = notice = None
    for candidate in [each for each in candidates if _fits(game, each, deal, mode)]:
        try:
            saved = player.find(candidate.id, verify=True)
        except DamagedGameError as error:
            saved, notice = None, str(error)
        candidates.remove(candidate)
        if saved:
            view = view_of(saved)
            break
    unfinished = [each for each in candidates if each.moves and not each.is_won]
    return Table(view or _unsaved_view(player, game, deal, mode), notice, unfinished[:_MOST_OTHER_GAMES])


def _unsaved_view(player: Player, game: Game, deal: int | None, mode: Mode | None) -> View:
    """The deal and the id follow from what is stored, so a reload or a second tab shows the same game."""
    mode, level = mode or player.mode_for(game), player.level_for(game)
    with player.database.connect() as connection:
        random = Random(f"{player.id} {game} {games.count(connection, player.id, game.slug)}")
        deal = deal or random.choice(deals_at(game, level))
        ids = (str(uuid.uuid5(uuid.NAMESPACE_OID, f"{player.id} {game} {deal} {mode} {n}")) for n in count())
        game_id = next(each for each in ids if not games.exists(connection, player.id, each))
    return view_of(Start(game, deal, mode).begin(game_id), saved=False)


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
    dealt = Start(game, number, mode or player.mode_for(game)).begin(game_id)
    if leaving is not None and leaving != game_id:
        _leave(player, leaving)
    return view_of(dealt if player.store(dealt, replaces=None) else player.game(game_id)[0])


def _draw_deal(player: Player, game: Game, choice: DealChoice | None) -> int:
    if isinstance(choice, Level):
        player.remember_level(game, choice)
    elif choice == "random":
        return secrets.randbelow(_LAST_CHANCE_DEAL) + 1
    winnable = deals_at(game, choice or player.level_for(game))
    with player.database.connect() as connection:
        played = games.deals_played(connection, player.id, game.slug)
    return secrets.choice([number for number in winnable if number not in played] or winnable)


def _fits(game: Game, candidate: OpenGame, deal: int | None, mode: Mode | None) -> bool:
    return deal in (None, candidate.deal) and (mode in (None, candidate.mode) or not game.has_foundations)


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
