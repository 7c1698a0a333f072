"""Seats a player at a game that starts from any position."""

import hashlib
import secrets
import uuid

from tests.browser.support.driver import Table
from woodwave.play.playthrough import Playthrough
from woodwave.play.saved_game import SavedGame
from woodwave.rules.modes import Mode
from woodwave.service.clock import now_ms
from woodwave.storage.game_store import GameStore


def stage(page, site_url, database, position, mode="off"):
    """Store the game under a new cookie, and open its table in the page."""
    token = secrets.token_urlsafe(32)
    play = Playthrough.begin(position.game, str(position), Mode(mode))
    game = SavedGame(str(uuid.uuid4()), play, now_ms(), now_ms())
    with database.begin() as connection:
        GameStore(database).add(connection, hashlib.sha256(token.encode()).hexdigest(), game)
    page.context.add_cookies([{"name": "player", "value": token, "url": site_url}])
    return Table(page, f"/{position.game}")
