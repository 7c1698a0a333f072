"""Which player a device is."""

from dataclasses import dataclass

from woodwave.service.clock import now_ms
from woodwave.service.errors import ForgottenError
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import devices


@dataclass(frozen=True, slots=True)
class Device:
    """A browser, known by the digest of its cookie."""

    digest: str
    player: Player
    merging: str | None = None
    """A player who joined this one, and whose games are not all merged yet."""

    @property
    def is_linked(self) -> bool:
        """Whether it has made or entered a code. Until then it is a player by itself."""
        return self.player.id != self.digest


def recognise(site: Site, digest: str, address: str, *, was_linked: bool) -> Device:
    """Raises ``ForgottenError`` for a device that was unlinked, or whose player was deleted."""
    standing = devices.look_up(site.database, digest, now_ms())
    if standing.is_retired or (was_linked and not standing.player):
        raise ForgottenError
    return Device(digest, Player(standing.player or digest, address), standing.merging)


def recognise_again(site: Site, device: Device) -> Device:
    """The device as it stands now."""
    return recognise(site, device.digest, device.player.address, was_linked=device.is_linked)
