"""Insert or update, in one statement, on either database."""

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def inserting(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that has ``on_conflict_do_update``."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def upsert(connection: Connection, table: Table, **values: object) -> None:
    """Writes the row, in place of any with the same primary key."""
    keys = table.primary_key.columns.keys()
    changes = {name: value for name, value in values.items() if name not in keys}
    connection.execute(
        inserting(connection, table).values(values).on_conflict_do_update(index_elements=keys, set_=changes)
    )
