"""Brings a database's schema up to date. Each change to it is a file in ``versions/``."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from woodwave.storage.errors import DatabaseError

# Any number will do, so long as every release uses the same one.
_MIGRATION_LOCK = int.from_bytes(b"woodwave")


def migrate(connection: Connection) -> None:
    """Runs the migrations that are due, or raises ``DatabaseError`` and changes nothing."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    config.attributes["connection"] = connection
    # The lock makes a migration all or nothing, and makes servers that start together take turns.
    is_file = connection.dialect.name == "sqlite"
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if is_file else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    )
    current, *others = MigrationContext.configure(connection).get_current_heads() or [None]
    if others:
        raise DatabaseError("its record of migrations is damaged")
    if current is None and is_file and inspect(connection).get_table_names():
        raise DatabaseError("it holds another program's tables")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if current is not None and current not in known:
        raise DatabaseError("it was written by a newer release of woodwave, so upgrade to use it")
    command.upgrade(config, "head")
    connection.commit()
