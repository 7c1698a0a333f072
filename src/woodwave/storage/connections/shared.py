"""A SQLite connection that several pieces of work use in turn, so that one commit stores them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection


class SharedConnection(Connection):
    """Its transaction begins with the first write, and outlasts every block that borrows it."""

    failure: BaseException | None = None
    """After a failed statement, SQLite may have rolled back all that came before it."""

    def __exit__(self, *_: Any) -> None:
        """Leaves it open for the next borrower."""

    @contextmanager
    def all_or_nothing(self) -> Iterator[Connection]:
        """If the block raises, only its own writes are undone."""
        # The driver begins a transaction before a write, but not before a savepoint.
        if not self.connection.in_transaction:
            self.exec_driver_sql("BEGIN IMMEDIATE")
        # These two touch no disk, and through SQLAlchemy would cost as much as any query.
        self.connection.execute("SAVEPOINT part")
        try:
            yield self
        except BaseException:
            if not self.failure:
                self.exec_driver_sql("ROLLBACK TO part")
            raise
        finally:
            if not self.failure:
                self.connection.execute("RELEASE part")

    def raise_any_failure(self) -> None:
        """Even one that a borrower has caught."""
        if self.failure:
            raise self.failure

    def commit(self) -> None:
        """Stores every write so far, or raises."""
        self.raise_any_failure()
        super().commit()
