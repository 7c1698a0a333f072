"""Deals with rows that lie under a player's former id: those that a join left, and those that came late."""

from contextlib import suppress

from sqlalchemy.exc import DBAPIError, IntegrityError

from woodwave.service.devices import deletion
from woodwave.service.devices.recognition import Device, recognise_again
from woodwave.service.errors import ForgottenError
from woodwave.service.games.merging import merge_rows
from woodwave.service.limits import LimitError
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import devices, player_data

_ROWS_AT_A_TIME = 200


def finish_merging(site: Site, device: Device) -> None:
    """The second half of a join, if one is under way. It may be repeated, and taken up by any server."""
    if not device.merging:
        return
    _move_rows(site, device.merging, device.player)
    with site.database.autocommit() as connection:
        devices.end_merging(connection, device.merging, device.player.id)
    with suppress(ForgottenError):
        follow_up(site, device)


def finish_merging_if_free(site: Site, device: Device) -> None:
    """For a page, which goes without if the database is locked or full, or the hour's allowance used up."""
    if not device.merging:
        return
    with suppress(LimitError, DBAPIError):
        with site.database.autocommit(waits=False) as connection:
            devices.lock(connection, device.player.id)
        finish_merging(site, device)


def follow_up(site: Site, device: Device) -> None:
    """For after a write: the player may have been joined to another, or deleted, while it was under way."""
    try:
        while (latest := recognise_again(site, device)).player != device.player:
            _move_rows(site, device.player.id, latest.player)
            device = latest
    except ForgottenError:
        deletion.delete_strays(site, device.player.id)
        raise


def _move_rows(site: Site, source: str, target: Player) -> None:
    # If the target gets one of these games just now, they are merged below instead.
    with suppress(IntegrityError), site.database.begin() as connection:
        player_data.hand_over(connection, source, target.id)
    while True:
        with site.database.connect() as connection:
            rows = player_data.some_games(connection, source, _ROWS_AT_A_TIME)
        if not rows:
            break
        merge_rows(site, target, rows)
        # A game that has had a move since it was read stays for the next pass.
        with site.database.begin() as connection:
            player_data.remove_unchanged(connection, rows)
    site.games.forget_cached(source)
