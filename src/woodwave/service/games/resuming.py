"""Which game a player finds on the table: one to resume, or a deal that is not stored yet."""

import uuid
from dataclasses import dataclass
from datetime import date
from itertools import count
from random import Random

from woodwave.play.catalogue import deals_at
from woodwave.play.start import Start
from woodwave.play.view import View, view_of
from woodwave.rules.automatic import Mode
from woodwave.rules.game import Game
from woodwave.service import preferences
from woodwave.service.clock import now_ms
from woodwave.service.errors import DamagedGameError
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import game_lists
from woodwave.storage.game_lists import OpenGame

_MOST_OTHER_GAMES = 5
# A player who comes straight back sees their win; one who comes back tomorrow wants cards to play.
_WIN_SHOWN_FOR_MS = 60 * 60 * 1000


@dataclass(frozen=True, slots=True)
class TableRequest:
    """What a table's address asks for. Whatever is None is left open."""

    game: Game
    deal: int | None = None
    mode: Mode | None = None
    daily: date | None = None
    id: str | None = None

    def fits(self, candidate: OpenGame) -> bool:
        """Whether a stored game will do."""
        return (
            self.deal in (None, candidate.deal)
            and (self.mode in (None, candidate.mode) or not self.game.has_foundations)
            and (self.daily is None or self.daily.isoformat() == candidate.daily)
        )


@dataclass(frozen=True, slots=True)
class Table:
    """What a table page opens with."""

    view: View
    notice: str | None
    other_games: list[OpenGame]
    """The player's other unfinished games of this kind."""
    is_newcomer: bool
    """Whether the player has no stored game of this kind."""


def open_table(site: Site, player: Player, wanted: TableRequest) -> Table:
    """Resumes the game with that id, or else the latest that fits, or else deals one without storing it."""
    slug = wanted.game.slug
    with site.database.connect() as connection:
        candidates = game_lists.open_games(
            connection, player.id, slug, won_since=now_ms() - _WIN_SHOWN_FOR_MS
        )
        stored = game_lists.count(connection, player.id, slug)
    view = notice = None
    tried = set()
    for game_id in filter(None, [wanted.id, *(each.id for each in candidates if wanted.fits(each))]):
        tried.add(game_id)
        try:
            saved = saved_games.find(site, player, game_id, verify=True)
        except DamagedGameError as error:
            saved, notice = None, str(error)
        if saved and saved.play.game == wanted.game:
            view = view_of(saved)
            break
    unfinished = [each for each in candidates if each.moves and not each.is_won and each.id not in tried]
    view = view or _unsaved_view(site, player, _start(site, player, wanted, stored))
    return Table(view, notice, unfinished[:_MOST_OTHER_GAMES], is_newcomer=not stored)


def _start(site: Site, player: Player, wanted: TableRequest, stored: int) -> Start:
    """The deal follows from what is stored, so that a reload shows the same cards."""
    game = wanted.game
    if wanted.daily:
        return Start.of_the_day(game, wanted.daily)
    deal = wanted.deal or Random(f"{player.id} {game} {stored}").choice(
        deals_at(game, preferences.level_for(site, player, game))
    )
    return Start(game, deal, wanted.mode or preferences.mode_for(site, player, game))


def _unsaved_view(site: Site, player: Player, start: Start) -> View:
    """So does the id, so that a second tab plays the same game."""
    name = f"{player.id} {start.game} {start.cards} {start.mode} {start.daily}"
    ids = (str(uuid.uuid5(uuid.NAMESPACE_OID, f"{name} {number}")) for number in count())
    with site.database.connect() as connection:
        game_id = next(each for each in ids if not game_lists.exists(connection, player.id, each))
    return view_of(start.begin(game_id, now_ms()))
