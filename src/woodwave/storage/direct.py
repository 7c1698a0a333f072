"""Runs an update on the driver itself, at half the cost of going through SQLAlchemy."""

from collections.abc import Mapping
from contextlib import closing
from functools import lru_cache

from sqlalchemy import Dialect, Engine, Update
from sqlalchemy.exc import DBAPIError

from woodwave.storage.database import without_transactions


def updated_one_row(database: Engine, statement: Update, values: Mapping[str, int | str]) -> bool:
    """False on a broken connection too, and then the row may have changed: the caller has to look."""
    engine = without_transactions(database)
    failure = engine.dialect.loaded_dbapi.Error
    with engine.connect() as connection:
        driver = connection.connection
        try:
            with closing(driver.cursor()) as cursor:
                cursor.execute(_sql(statement, engine.dialect, tuple(values)), values)
                return cursor.rowcount == 1
        except failure as error:
            if not engine.dialect.is_disconnect(error, driver, None):
                raise DBAPIError.instance(None, None, error, failure) from error
            connection.invalidate()
            return False


@lru_cache(maxsize=8)
def _sql(statement: Update, dialect: Dialect, names: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=dialect, column_keys=list(names)))
