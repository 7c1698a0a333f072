"""Reviews, and what is kept of each finished game's."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, String, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    """Adds the tables. Earlier games are reviewed as their players come back."""
    op.create_table(
        "reviews",
        Column("player", String(64), primary_key=True),
        Column("id", String(64), primary_key=True),
        Column("created_at", BigInteger, nullable=False),
        Column("claim", String(32), nullable=False),
        Column("claimed_until", BigInteger, nullable=False),
        Column("is_awaited", Boolean, nullable=False),
        Column("has_failed", Boolean, nullable=False),
        Column("done", Integer, nullable=False),
        Column("body", Text),
    )
    op.create_index("reviews_by_age", "reviews", ["created_at"])
    op.create_table(
        "game_summaries",
        Column("player", String(64), primary_key=True),
        Column("game_id", String(36), primary_key=True),
        Column("result_at", BigInteger, nullable=False),
        Column("result_moves", Integer, nullable=False),
        Column("version", String(16), nullable=False),
        Column("cost", Double),
        Column("coach_won", Boolean),
        Column("line", String(64), nullable=False),
        Column("mistakes", Text, nullable=False),
    )
