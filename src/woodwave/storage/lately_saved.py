"""The games that this process stored last, as it stored them.

Another server may have changed one since, so it is only ever used once the row is known to match.
"""

import threading

from woodwave.play.saved_game import SavedGame

_MOST_GAMES = 2_000
# Shorter than any game whose replays count toward a limit, since a move from memory counts nothing.
_LONGEST_KEPT = 500

_games: dict[tuple[str, str], SavedGame] = {}
_lock = threading.Lock()


def remember(player: str, game: SavedGame) -> None:
    """Keeps the game, unless it is very long, in place of the one that has lain longest if need be."""
    with _lock:
        _games.pop((player, game.id), None)
        if len(game.play.record.steps) <= _LONGEST_KEPT:
            _games[player, game.id] = game
        if len(_games) > _MOST_GAMES:
            del _games[next(iter(_games))]


def recall(player: str, game_id: str) -> SavedGame | None:
    """The game as it was remembered, if it still is."""
    return _games.get((player, game_id))
