"""Queries on how much of each allowance has been used. They are stored so that all servers share them."""

from sqlalchemy import Connection, delete

from woodwave.storage.tables import usage
from woodwave.storage.upsert import inserting


def add(connection: Connection, subject: str, allowance: str, *, until: int, amount: int) -> int:
    """Counts an amount toward the period that ends then, and returns the period's total."""
    statement = inserting(connection, usage).values(
        subject=subject, allowance=allowance, until=until, used=amount
    )
    counting = statement.on_conflict_do_update(
        index_elements=usage.primary_key.columns.keys(), set_={"used": usage.c.used + amount}
    )
    return int(connection.execute(counting.returning(usage.c.used)).scalar_one())


def forget_before(connection: Connection, now: int) -> None:
    """Deletes the periods that are over."""
    connection.execute(delete(usage).where(usage.c.until <= now))
