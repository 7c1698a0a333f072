"""A game as data, for the browser to play on by itself."""

from typing import TypedDict

from woodwave.play.catalogue import Level, catalogue
from woodwave.play.saved_game import PLAYED_ON, Outcome, SavedGame
from woodwave.play.view import WinView, win_view


class GameState(TypedDict):
    """A game's record and history. Times are milliseconds since 1970, UTC."""

    id: str
    game: str
    deal: int | None
    layout: str | None
    daily: str | None
    level: Level | None
    steps: list[str]
    cursor: int
    revision: int
    revision_lead: int
    clock_ms: int
    created_at: int
    updated_at: int
    is_open: bool
    saved: bool
    helped: bool
    played_on: bool
    """It began in a replay, so it is not the player's own game of its deal."""
    outcome: Outcome | None
    win: WinView | None


def state_of(game: SavedGame) -> GameState:
    """All but the game's other lines, which only the server keeps."""
    record = game.play.record
    return {
        "id": game.id,
        "game": record.game,
        "deal": record.deal,
        "layout": str(record.dealt()) if record.deal is None else None,
        "daily": game.daily.isoformat() if game.daily else None,
        "level": catalogue(game.play.game).get(record.deal or 0),
        "steps": list(record.steps),
        "cursor": record.cursor,
        "revision": game.revision,
        "revision_lead": game.revision_lead,
        "clock_ms": game.clock_ms,
        "created_at": game.created_at,
        "updated_at": game.updated_at,
        "is_open": game.is_open,
        "saved": game.is_stored,
        "helped": bool(game.help),
        "played_on": PLAYED_ON in game.help,
        "outcome": game.result.outcome if game.result else None,
        "win": win_view(game),
    }
