"""Queries on the positions that a player has practised."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, select

from woodwave.coaching.practice.exercises import Exercise
from woodwave.coaching.practice.schedule import Standing, merged
from woodwave.storage.tables import practice
from woodwave.storage.upsert import upsert


def load(connection: Connection, player: str) -> dict[str, Standing]:
    """All of them, by id."""
    rows = connection.execute(select(practice).where(practice.c.player == player))
    return {
        row.id: Standing(row.tried_at, row.level, Exercise(row.code, row.start, row.played)) for row in rows
    }


def merge(connection: Connection, player: str, standings: Iterable[Standing]) -> None:
    """The one way to write: for an answer, an import and a joining device alike."""
    stored = load(connection, player)
    kept = {standing.exercise.id: standing for standing in merged([*stored.values(), *standings])}
    # In one order, so that two merges at once cannot each wait for the other.
    for key, (tried_at, level, exercise) in sorted(kept.items() - stored.items()):
        fields = {"code": exercise.code, "start": exercise.start, "played": exercise.played}
        upsert(connection, practice, player=player, id=key, tried_at=tried_at, level=level, **fields)
    if dropped := stored.keys() - kept.keys():
        connection.execute(delete(practice).where(practice.c.player == player, practice.c.id.in_(dropped)))
