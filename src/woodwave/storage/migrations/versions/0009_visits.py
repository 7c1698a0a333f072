"""When each player was last seen."""

import time

from alembic import op
from sqlalchemy import BigInteger, Column, String

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    """Adds the table. Everybody counts as seen now: a visit or a change of setting left no date before."""
    op.create_table(
        "visits",
        Column("player", String(64), primary_key=True),
        Column("seen_at", BigInteger, nullable=False),
    )
    tables = ("games", "preferences", "known_wins", "reviews", "game_summaries", "practice", "devices")
    everybody = " UNION ".join(f"SELECT player FROM {table}" for table in tables)
    op.execute(
        f"INSERT INTO visits (player, seen_at) SELECT player, {time.time_ns() // 1_000_000} "
        f"FROM ({everybody}) AS everybody "
        "WHERE player <> '' AND player NOT IN (SELECT merging FROM devices WHERE merging IS NOT NULL)"
    )
