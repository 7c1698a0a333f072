"""The games that this process stored last, as it stored them.

Another server may have changed one since, so it is only ever used once the row is known to match.
"""

from woodwave.play.saved_game import SavedGame

_MOST_GAMES = 4_000
_MOST_STEPS = 500

_games: dict[tuple[str, str], SavedGame] = {}


def remember(player: str, game: SavedGame) -> None:
    """Keeps the game, unless it is very long."""
    if len(_games) >= _MOST_GAMES:
        _games.clear()
    if len(game.play.record.steps) <= _MOST_STEPS:
        _games[player, game.id] = game


def recall(player: str, game_id: str) -> SavedGame | None:
    """The game as it was remembered, if it still is."""
    return _games.get((player, game_id))
