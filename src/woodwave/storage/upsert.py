"""Insert or update, in one statement."""

from sqlalchemy import Connection, Table
from sqlalchemy.dialects.sqlite import insert


def upsert(connection: Connection, table: Table, **values: object) -> None:
    """Writes the row, in place of any with the same primary key."""
    keys = table.primary_key.columns.keys()
    changes = {name: value for name, value in values.items() if name not in keys}
    connection.execute(insert(table).values(values).on_conflict_do_update(index_elements=keys, set_=changes))
