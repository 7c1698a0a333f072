"""Making a code, joining with one, and unlinking."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TypedDict

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from woodwave.rules.errors import WoodwaveError
from woodwave.service import limits
from woodwave.service.clock import now_ms
from woodwave.service.devices import codes, leftover_rows
from woodwave.service.devices.recognition import Device
from woodwave.service.errors import DeviceNotFoundError, WrongCodeError
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import devices, player_data
from woodwave.storage.devices import StoredDevice
from woodwave.storage.errors import ContentionError
from woodwave.storage.upkeep import visits

_ID_LENGTH = 16


class DeviceView(TypedDict):
    """One of the player's devices."""

    id: str
    name: str
    linked_at: int
    is_this: bool


def listed(site: Site, device: Device) -> list[DeviceView]:
    """The player's devices, this one among them once it has made or entered a code."""
    with site.database.autocommit() as connection:
        group = devices.of_player(connection, device.player.id)
    return [
        DeviceView(
            id=_id(each), name=each.name, linked_at=each.linked_at, is_this=each.digest == device.digest
        )
        for each in group
    ]


def make_code(site: Site, device: Device, name: str) -> str:
    """A new code, in place of any that the device had."""
    code, now = codes.new_code(), now_ms()
    with _unless_overtaken(), site.limits.storing(device.player, limits.LINK_CODES) as connection:
        if not device.is_linked:
            # Under an id that no cookie leads to, so that this device too can be unlinked.
            group = secrets.token_hex(32)
            devices.add(connection, device.digest, group, name, now)
            player_data.hand_over(connection, device.digest, group)
            visits.add(connection, [group], now)
        devices.set_code(connection, device.digest, codes.digest_of(code), now + codes.LASTS_MS)
    site.games.forget_cached(device.digest)
    return code


def join(site: Site, device: Device, name: str, typed: str) -> None:
    """Makes one player of this device's and the code's, with all the games and devices of both."""
    site.limits.spend(device.player, limits.CODE_GUESSES, 1)
    code, source = codes.digest_of(typed), device.player.id
    with site.database.autocommit() as connection:
        target = devices.player_with_code(connection, code, now_ms())
    if target is None:
        raise WrongCodeError
    if target == source:
        raise WoodwaveError("That code is for these same games. Enter it on a device that is not linked yet.")
    for player in (source, target):
        _finish_earlier_join(site, Player(player, device.player.address))
    with _unless_overtaken(), site.database.begin() as connection:
        both = _lock(connection, device, target)
        if not devices.use_code(connection, code, target):
            raise WrongCodeError
        if any(each.merging for each in both):
            raise ContentionError
        if not device.is_linked:
            devices.add(connection, device.digest, target, name, now_ms())
        player_data.hand_over(connection, source, target)
        devices.begin_merging(connection, source, target)
    # They are joined. What the hour's allowance leaves unmerged is taken up by a later page.
    with suppress(limits.LimitError):
        # A right code was no guess.
        site.limits.spend(device.player, limits.CODE_GUESSES, -1)
        leftover_rows.finish_merging(
            site, Device(device.digest, Player(target, device.player.address), source)
        )


def unlink(site: Site, device: Device, device_id: str) -> None:
    """The games stay with the other devices, so there has to be one."""
    with site.database.begin() as connection:
        group = _lock(connection, device)
        leaving = [each.digest for each in group if _id(each) == device_id]
        if not leaving:
            raise DeviceNotFoundError
        if len(group) == 1:
            raise WoodwaveError("This is the only device that has these games, so it cannot be unlinked.")
        devices.retire(connection, leaving)


def _id(device: StoredDevice) -> str:
    return device.digest[:_ID_LENGTH]


def _lock(connection: Connection, device: Device, *others: str) -> list[StoredDevice]:
    locked = devices.lock(connection, device.player.id, *others)
    if device.is_linked and (device.digest, device.player.id) not in [(d.digest, d.player) for d in locked]:
        raise ContentionError
    return locked


def _finish_earlier_join(site: Site, player: Player) -> None:
    with site.database.autocommit() as connection:
        group = devices.of_player(connection, player.id)
    if waiting := next((each for each in group if each.merging), None):
        leftover_rows.finish_merging(site, Device(waiting.digest, player, waiting.merging))


@contextmanager
def _unless_overtaken() -> Iterator[None]:
    """Another request took a key first. Nothing was changed, and asking again will do."""
    try:
        yield
    except IntegrityError:
        raise ContentionError from None
