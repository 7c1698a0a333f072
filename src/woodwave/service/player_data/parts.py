"""Shares a history out among files that are each small enough to import.

A game's part follows from its id alone, so play between two downloads cannot slip one between the files.
"""

import hashlib
from collections.abc import Iterator

from woodwave.service.player import Player
from woodwave.service.player_data import export_file
from woodwave.service.player_data.chunks import in_chunks
from woodwave.service.site import Site
from woodwave.storage import game_lists
from woodwave.storage.coaching import practice
from woodwave.storage.game_rows import Row

_PAGE = 2_000
# The most that a game takes besides its text, a practised position, and a file besides those.
_GAME_BYTES = 800
_PRACTICE_BYTES = 900
_HEAD_BYTES = 32_000


def sizes(site: Site, player: Player) -> list[int]:
    """For each part, a number of bytes that it will not exceed."""
    with site.database.connect() as connection:
        head = _HEAD_BYTES + _PRACTICE_BYTES * len(practice.load(connection, player.id))
    room = export_file.LARGEST_FILE - head
    count = 1
    while True:
        totals = [0] * count
        for game_id, size in _games(site, player):
            totals[_part_of(game_id, count) - 1] += min(size, room)
        if max(totals) <= room:
            return [head + total for total in totals]
        count = max(count + 1, sum(totals) // room + 1)


def rows(site: Site, player: Player, part: int, count: int) -> Iterator[Row]:
    """The games of one part. No connection is held between chunks, however slow the download."""
    for ids in in_chunks(game for game in _games(site, player) if _part_of(game[0], count) == part):
        with site.database.connect() as connection:
            found = game_lists.game_rows(connection, player.id, ids)
        yield from found


def _games(site: Site, player: Player) -> Iterator[tuple[str, int]]:
    after = ""
    while True:
        with site.database.connect() as connection:
            page = game_lists.text_lengths(connection, player.id, after=after, count=_PAGE)
        # In JSON a character can take two.
        yield from ((game_id, _GAME_BYTES + 2 * length) for game_id, length in page)
        if len(page) < _PAGE:
            return
        after = page[-1][0]


def _part_of(game_id: str, count: int) -> int:
    return 1 + int.from_bytes(hashlib.sha256(game_id.encode()).digest()[:8]) % count
