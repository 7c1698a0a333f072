"""Export and import. Neither holds more than a chunk of games in memory."""

import os
from collections.abc import Iterator
from typing import IO, NamedTuple, TypedDict

from woodwave.rules.errors import WoodwaveError
from woodwave.service import limits, preferences
from woodwave.service.games import merging
from woodwave.service.player import Player
from woodwave.service.player_data import export_file, parts
from woodwave.service.player_data.chunks import in_chunks
from woodwave.service.site import Site
from woodwave.storage import preferences as stored_preferences
from woodwave.storage.coaching import practice


class ImportCounts(TypedDict):
    """How many of a file's games brought something new, and how many did not."""

    imported: int
    already_here: int


class Export(NamedTuple):
    """One file, which is read from the database as it is sent, and how many there are in all."""

    content: Iterator[bytes]
    parts: int


class NoSuchPartError(WoodwaveError):
    """An export has fewer parts than that."""


def export_parts(site: Site, player: Player) -> int:
    """How many files the player's history takes: one, unless it has hundreds of thousands of games."""
    return len(parts.sizes(site, player))


def export(site: Site, player: Player, part: int = 1) -> Export:
    """One of the player's files. It is paid for in advance, so that no limit cuts it short."""
    site.limits.check(player, limits.FILE_BYTES)
    sizes = parts.sizes(site, player)
    if not 1 <= part <= len(sizes):
        raise NoSuchPartError(f"Your export has no such part: the last is part {len(sizes)}.")
    site.limits.spend(player, limits.FILE_BYTES, sizes[part - 1])
    with site.database.connect() as connection:
        stored = stored_preferences.load(connection, player.id)
        practised = practice.load(connection, player.id).values()
    choices = {name: value for name, value in stored.items() if preferences.is_valid(name, value)}
    pieces = export_file.write(
        parts.rows(site, player, part, len(sizes)), choices, part, len(sizes), practised
    )
    return Export(map(b"".join, in_chunks((piece, len(piece)) for piece in pieces)), len(sizes))


def import_file(site: Site, player: Player, file: IO[bytes]) -> ImportCounts:
    """Checks all of a file, then merges it a chunk at a time, so that other players' moves go between."""
    site.limits.spend(player, limits.FILE_BYTES, file.seek(0, os.SEEK_END))
    merged = imported = 0
    with export_file.read(file) as content:
        with site.limits.storing(player, limits.NEW_GAMES) as connection:
            for name, value in content.choices.items():
                if preferences.is_valid(name, value):
                    stored_preferences.save(connection, player.id, name, value)
            practice.merge(connection, player.id, content.practice)
        try:
            for rows in in_chunks(content.rows):
                site.limits.check_import(player)
                imported += merging.merge_rows(site, player, rows)
                merged += len(rows)
        except limits.LimitError as error:
            error.args = (f"The import stopped part of the way, and what it added is kept. {error}",)
            raise
    return {"imported": imported, "already_here": merged - imported}
