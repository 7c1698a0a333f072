"""Export and import."""

from typing import TypedDict

from woodwave.service import limits, preferences
from woodwave.service.games import merging
from woodwave.service.player import Player
from woodwave.service.player_data import export_file
from woodwave.service.site import Site
from woodwave.storage import game_lists
from woodwave.storage import preferences as stored_preferences


class ImportCounts(TypedDict):
    """How many of a file's games brought something new, and how many did not."""

    imported: int
    already_here: int


def export(site: Site, player: Player) -> bytes:
    """Everything, as one file."""
    site.limits.check(player, limits.FILE_BYTES)
    with site.database.connect() as connection:
        rows = game_lists.game_rows(connection, player.id)
        choices = stored_preferences.load(connection, player.id)
    file = export_file.write(rows, choices)
    site.limits.spend(player, limits.FILE_BYTES, len(file))
    return file


def import_file(site: Site, player: Player, file: bytes) -> ImportCounts:
    """Merges all of a file, or nothing. A game is known by its id, so none counts twice."""
    site.limits.spend(player, limits.FILE_BYTES, len(file))
    content = export_file.read(file)
    rows = [game.model_dump(mode="json") for game in content.games]
    added = merging.merge_rows(
        site, player, [{"winning_steps": None, "other_lines": "", **row} for row in rows]
    )
    with site.limits.storing(player, limits.NEW_GAMES) as connection:
        for name, value in content.choices.items():
            if preferences.is_valid(name, value):
                stored_preferences.save(connection, player.id, name, value)
    return {"imported": added, "already_here": len(rows) - added}
