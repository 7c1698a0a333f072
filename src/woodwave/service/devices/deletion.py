"""Deleting everything that is stored for a player, on all their devices."""

from collections.abc import Collection

from woodwave.service import limits
from woodwave.service.devices.recognition import Device
from woodwave.service.site import Site
from woodwave.storage import devices, player_data
from woodwave.storage.errors import ContentionError


def delete(site: Site, device: Device) -> None:
    """Forgets the device's player, and retires the cookie of every device that they had."""
    site.limits.spend(device.player, limits.DELETIONS, 1)
    with site.database.begin() as connection:
        group = devices.lock(connection, device.player.id)
        digests = {each.digest for each in group}
        if device.is_linked and device.digest not in digests:
            raise ContentionError
        digests.add(device.digest)
        # A join that was cut short leaves rows under earlier ids.
        players = {device.player.id, *digests, *(each.merging for each in group if each.merging)}
        removed = len(group) + player_data.forget(connection, players)
        devices.retire(connection, digests)
    _clear_up(site, players, removed)


def delete_strays(site: Site, player: str) -> None:
    """Removes what a request stored while its player was being deleted. An unlinked device's games stay."""
    with site.database.begin() as connection:
        if devices.is_in_use(connection, player):
            return
        removed = player_data.forget(connection, [player])
    _clear_up(site, [player], removed)


def _clear_up(site: Site, players: Collection[str], removed_rows: int) -> None:
    for player in players:
        site.solver.drop_all_for(player)
        site.games.forget_cached(player)
    if removed_rows:
        site.database.erase_deleted()
