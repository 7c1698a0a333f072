"""What every request is served with."""

from woodwave.service.limits import Limits
from woodwave.service.solver_queue import SolverQueue
from woodwave.storage.database import Database
from woodwave.storage.game_store import GameStore
from woodwave.storage.group_commit import GroupCommit
from woodwave.storage.probe import WriteProbe


class Site:
    """One worker's view of the site. With ``most_bytes`` in the database, nothing new is stored."""

    def __init__(
        self,
        database: Database,
        solver: SolverQueue,
        most_bytes: int | None = None,
        *,
        reviews_unasked: bool = True,
    ) -> None:
        self.database = database
        self.games = GameStore(database)
        self.group_commit = GroupCommit(database) if database.is_sqlite else None
        self.limits = Limits(database, most_bytes)
        self.write_probe = WriteProbe(database)
        self.solver = solver
        self.reviews_unasked = reviews_unasked
