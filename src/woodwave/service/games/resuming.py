"""Which game a player finds on the table: one to resume, or a deal that is not stored yet."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from random import Random

from woodwave.play.daily import daily_id
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.service import preferences
from woodwave.service.clock import now_ms
from woodwave.service.errors import DamagedGameError, GameNotFoundError
from woodwave.service.games import saved_games
from woodwave.service.games.dealing import deals_for
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import dailies, game_lists
from woodwave.storage.game_lists import OpenGame

_NOT_HERE = (
    "This link names a game that is not saved here. It opens only for the player who dealt it: "
    "to pass a game on, use Share."
)
# A player who comes straight back sees their win; one who comes back tomorrow wants cards to play.
_WIN_SHOWN_FOR_MS = 60 * 60 * 1000


@dataclass(frozen=True, slots=True)
class TableRequest:
    """What a table's address asks for. Whatever is None is left open."""

    game: Game
    deal: int | None = None
    mode: Mode | None = None
    daily: date | None = None
    for_guide: bool = False
    """The guide always gets a new game, so that it never goes back over the player's moves."""

    def fits(self, candidate: OpenGame) -> bool:
        """Whether a stored game will do."""
        return (
            self.deal in (None, candidate.deal)
            and not (self.deal and candidate.played_on)
            and (self.mode in (None, candidate.mode) or not self.game.has_modes)
            and (self.daily is None or self.daily.isoformat() == candidate.daily)
        )


@dataclass(frozen=True, slots=True)
class OpenedGame:
    """What a table page opens with."""

    game: SavedGame
    notice: str | None
    open_games: list[OpenGame]
    """The player's games of this kind that can be resumed, the latest first."""
    is_newcomer: bool
    """Whether the player has no stored game of this kind."""


def open_named(site: Site, player: Player, game_id: str) -> OpenedGame:
    """The game with that id, of whatever kind, and never another."""
    game = saved_games.find(site, player, game_id, verify=True)
    if game is None:
        raise GameNotFoundError(_NOT_HERE)
    return OpenedGame(game, None, _open_games(site, player, game.play.game), False)


def open_table(site: Site, player: Player, wanted: TableRequest) -> OpenedGame:
    """Resumes the latest game that fits, or else deals one without storing it."""
    candidates = _open_games(site, player, wanted.game)
    with site.database.connect() as connection:
        stored = game_lists.count(connection, player.id, wanted.game.slug)
    game = notice = None
    for game_id in _fitting(site, player, wanted, candidates):
        try:
            if game := saved_games.find(site, player, game_id, verify=True):
                break
        except DamagedGameError as error:
            notice = str(error)
            candidates = [each for each in candidates if each.id != game_id]
    if game is None:
        start = _start(site, player, wanted, stored)
        game_id = _ids(site, player, _naming(player, wanted, start))[-1]
        game = start.begin(game_id, now_ms())
    return OpenedGame(game, notice, candidates, is_newcomer=not stored)


def _open_games(site: Site, player: Player, game: Game) -> list[OpenGame]:
    with site.database.connect() as connection:
        return game_lists.open_games(connection, player.id, game.slug, won_since=now_ms() - _WIN_SHOWN_FOR_MS)


def _fitting(site: Site, player: Player, wanted: TableRequest, candidates: list[OpenGame]) -> list[str]:
    """The ids of the games that will do, the best first."""
    fitting = [each for each in candidates if wanted.fits(each)]
    if wanted.daily:
        with site.database.connect() as connection:
            return [
                *dailies.wins(connection, player.id, wanted.game.slug, wanted.daily),
                *(each.id for each in fitting),
            ]
    if wanted.for_guide:
        return []
    if wanted.deal and len(fitting) > 1:
        guided = _ids(site, player, partial(_named, f"guide {wanted.game}"))
        is_under_way = any(each.revision and not each.is_won and each.id not in guided for each in fitting)
        # Neither the guide's game nor an untouched one hides the player's own.
        fitting.sort(key=lambda each: (each.id in guided, is_under_way and not each.revision))
    return [each.id for each in fitting]


def _start(site: Site, player: Player, wanted: TableRequest, stored: int) -> Start:
    """The deal follows from what is stored, so that a reload shows the same cards."""
    game = wanted.game
    if wanted.daily:
        with site.database.connect() as connection:
            played = dailies.latest_deal(connection, player.id, game.slug, wanted.daily)
        return Start.of_the_day(game, wanted.daily, played=played)
    deal = wanted.deal or Random(f"{player.id} {game} {stored}").choice(deals_for(site, player, game))
    return Start(game, deal, wanted.mode or preferences.mode_for(site, player, game))


def _naming(player: Player, wanted: TableRequest, start: Start) -> Callable[[int], str]:
    """The id of the first, second… game that begins this way. So a second tab plays the same game."""
    if start.daily:
        return partial(daily_id, start.game, start.daily, played=start.cards)
    if wanted.for_guide:
        return partial(_named, f"guide {start.game}")
    return partial(_named, f"{player.id} {start.game} {start.cards} {start.mode}")


def _named(name: str, number: int) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"{name} {number}"))


def _ids(site: Site, player: Player, naming: Callable[[int], str]) -> list[str]:
    """The ids that are taken, and then the next one."""
    ids: list[str] = []
    with site.database.connect() as connection:
        while not ids or game_lists.exists(connection, player.id, ids[-1]):
            ids.append(naming(len(ids)))
    return ids
