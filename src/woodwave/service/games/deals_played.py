"""Which winnable deals a player has had."""

from woodwave.play.catalogue import catalogue
from woodwave.rules.games import GAMES
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import game_lists


def in_catalogue(site: Site, player: Player) -> dict[str, list[int]]:
    """The deals of the player's stored games that are known to be winnable, for every game."""
    with site.database.connect() as connection:
        played = {slug: game_lists.deals_played(connection, player.id, slug) for slug in GAMES}
    return {slug: sorted(catalogue(game).keys() & played[slug]) for slug, game in GAMES.items()}
