"""A player's say over what is stored: take it away, bring it here, or delete it."""

from woodwave.service import choices, export_file, limits
from woodwave.service.player import Player
from woodwave.storage import belongings, preferences


def export(player: Player) -> bytes:
    """Everything, as one file."""
    player.spend(limits.FILE_BYTES, 0)
    with player.database.connect() as connection:
        rows, stored_choices = (
            belongings.game_rows(connection, player.id),
            preferences.load(connection, player.id),
        )
    file = export_file.write(rows, stored_choices)
    player.spend(limits.FILE_BYTES, len(file))
    return file


def import_file(player: Player, file: bytes) -> dict[str, int]:
    """Merges all of a file, or nothing. A game is known by its id, so none counts twice."""
    player.spend(limits.FILE_BYTES, len(file))
    content = export_file.read(file)
    rows = [game.model_dump(mode="json") for game in content.games]
    with player.database.begin() as connection:
        player.before_storing(connection, limits.NEW_GAMES)
        added = belongings.merge_games(connection, player.id, rows)
        for name, value in content.choices.items():
            if choices.is_valid(name, value):
                preferences.save(connection, player.id, name, value)
    return {"imported": added, "already_here": len(rows) - added}


def delete(player: Player) -> None:
    """Forgets the player."""
    with player.database.begin() as connection:
        belongings.forget(connection, player.id)
