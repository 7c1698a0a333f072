"""The mistakes that reviews have found in a player's finished games."""

from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage.coaching import summaries
from woodwave.storage.coaching.summaries import ReviewedMistake


def reviewed_mistakes(site: Site, player: Player, most_games: int = 200) -> list[ReviewedMistake]:
    """The newest game first, and in it the costliest. ``backlog.catch_up`` has more games reviewed."""
    with site.database.autocommit() as connection:
        return summaries.mistakes(connection, player.id, most_games)
