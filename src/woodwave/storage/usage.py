"""Queries on how much of each allowance has been used. They are stored so that all servers share them."""

from sqlalchemy import Connection, delete, select

from woodwave.storage.tables import usage
from woodwave.storage.upsert import on_conflict

_COUNT = on_conflict(usage, ["used = usage.used + excluded.used"], returning="used").columns(usage.c.used)


def add(connection: Connection, subject: str, allowance: str, *, until: int, amount: int) -> int:
    """Counts an amount toward the period that ends then, and returns the period's total."""
    row = {"subject": subject, "allowance": allowance, "until": until, "used": amount}
    return int(connection.execute(_COUNT, row).scalar_one())


def total(connection: Connection, subject: str, allowance: str, *, until: int) -> int:
    """How much has been counted in the period that ends then."""
    query = select(usage.c.used).filter_by(until=until, subject=subject, allowance=allowance)
    return connection.scalar(query) or 0


def forget_before(connection: Connection, now: int) -> None:
    """Deletes the periods that are over."""
    connection.execute(delete(usage).where(usage.c.until <= now))
