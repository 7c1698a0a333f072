"""Which player a device is."""

from dataclasses import dataclass
from enum import Enum, auto

from woodwave.service.clock import now_ms
from woodwave.service.errors import ForgottenError
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import devices
from woodwave.storage.upkeep import visits


@dataclass(frozen=True, slots=True)
class Device:
    """A browser, known by the digest of its cookie."""

    digest: str
    player: Player
    merging: str | None = None
    """A player who joined this one, and whose games are not all merged yet."""

    @property
    def tag(self) -> str:
        """Tells its cookie from the browser's earlier and later ones, without giving it away."""
        return devices.tag_of(self.digest)

    @property
    def is_linked(self) -> bool:
        """Whether it has made or entered a code. Until then it is a player by itself."""
        return self.player.id != self.digest


class When(Enum):
    """The point in a request at which a device is looked up."""

    READING = auto()
    BEFORE_WRITING = auto()
    AFTER_WRITING = auto()


def recognise(site: Site, digest: str, address: str, when: When) -> Device:
    """Notes the visit. Raises ``ForgottenError`` for a device that was unlinked, or its player deleted.

    Only the record of that counts. A missing row may as well mean a restored backup, or pruning.
    """
    while True:
        standing = devices.look_up(site.database, digest)
        if standing.is_retired:
            raise ForgottenError
        player = standing.player or digest
        device = Device(digest, Player(player, address), standing.merging)
        # Nothing is stored for a visitor who only looks, so a first visit is noted after the first write.
        if standing.seen_at is None and (
            when is When.BEFORE_WRITING or not visits.has_rows(site.database, player)
        ):
            return device
        # Pruning may have come between the two, and then the device stands differently.
        if visits.note(site.database, player, standing.seen_at, now_ms(), waits=when is not When.READING):
            return device


def recognise_again(site: Site, device: Device) -> Device:
    """The device as it stands now."""
    return recognise(site, device.digest, device.player.address, When.AFTER_WRITING)


def is_retired(site: Site, tag: str) -> bool:
    """Whether the tag is that of a cookie that was deleted or unlinked."""
    with site.database.autocommit() as connection:
        return devices.is_retired(connection, tag)
