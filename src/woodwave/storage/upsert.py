"""Insert or update, in one statement, on either database."""

from collections.abc import Iterable
from functools import cache

from sqlalchemy import Connection, Table, TextClause, text


def upsert(connection: Connection, table: Table, **values: object) -> None:
    """Writes the row, in place of any with the same primary key."""
    connection.execute(_replacing(table), values)


def on_conflict(table: Table, changes: Iterable[str], *, returning: str = "") -> TextClause:
    """Both databases read this form. SQLAlchemy's own construct would be compiled anew for every row."""
    names, keys = table.columns.keys(), table.primary_key.columns.keys()
    return text(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join(f':{name}' for name in names)}) "
        f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {', '.join(changes)}"
        + (returning and f" RETURNING {returning}")
    )


@cache
def _replacing(table: Table) -> TextClause:
    return on_conflict(table, (f"{c.name} = excluded.{c.name}" for c in table.columns if not c.primary_key))
