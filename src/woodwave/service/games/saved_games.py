"""Finds, adds and changes a player's games, within their limits, and sets aside any that is damaged."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from sqlalchemy.exc import IntegrityError

from woodwave.play.record import DamagedRecordError
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.service import limits
from woodwave.service.clock import now_ms
from woodwave.service.errors import DamagedGameError, GameNotFoundError
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import dailies
from woodwave.storage.game_store import Change


def find(site: Site, player: Player, game_id: str, *, verify: bool = False) -> SavedGame | None:
    """The stored game, if there is one. ``verify`` replays the whole record, trusting no checkpoint."""
    with _setting_aside_if_damaged(site, player, game_id):
        return site.games.load(player.id, game_id, partial(site.limits.spend_replay, player), verify=verify)


def get(site: Site, player: Player, game_id: str, start: Start | None = None) -> SavedGame:
    """The stored game, or else the one that begins at ``start``."""
    return find(site, player, game_id) or _begin(game_id, start)


def add(site: Site, player: Player, game: SavedGame) -> SavedGame:
    """Stores a new game. A retry of the same request gets the one that is already stored."""
    return _insert(site, player, game) or get(site, player, game.id)


def update(
    site: Site,
    player: Player,
    game_id: str,
    change: Callable[[SavedGame], SavedGame],
    start: Start | None = None,
) -> Change:
    """Changes the stored game, or else stores the one that begins at ``start``, changed."""
    before_replay = partial(site.limits.spend_replay, player)
    while True:
        with _setting_aside_if_damaged(site, player, game_id):
            if changed := site.games.update(player.id, game_id, change, before_replay):
                return changed
        dealt = _begin(game_id, start)
        # If another request stores it first, the next pass finds it.
        if added := _insert(site, player, change(dealt)):
            return Change(dealt, added)


def _begin(game_id: str, start: Start | None) -> SavedGame:
    if start is None:
        raise GameNotFoundError
    return start.begin(game_id, now_ms())


def _insert(site: Site, player: Player, game: SavedGame) -> SavedGame | None:
    try:
        with site.limits.storing(player, limits.NEW_GAMES) as connection:
            if game.daily:
                # Leaving a daily deal for a second try does not unsee what the solver showed.
                record = game.play.record
                earlier = dailies.help_had(connection, player.id, record.game, game.daily, record.deal)
                game = replace(game, help=game.help | earlier)
            return site.games.add(connection, player.id, game)
    except IntegrityError:
        return None


@contextmanager
def _setting_aside_if_damaged(site: Site, player: Player, game_id: str) -> Iterator[None]:
    """Keeps one game that does not replay from standing in the way of the others."""
    try:
        yield
    except DamagedRecordError as error:
        site.games.set_aside(player.id, game_id)
        raise DamagedGameError from error
