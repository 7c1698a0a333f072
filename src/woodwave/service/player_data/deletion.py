"""Deleting everything that is stored for a player."""

from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import player_data


def delete(site: Site, player: Player) -> None:
    """Forgets the player."""
    with site.database.begin() as connection:
        player_data.forget(connection, player.id)
    site.games.forget_cached(player.id)
