"""The positions that each player has practised."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, String, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    """Adds the table."""
    op.create_table(
        "practice",
        Column("player", String(64), primary_key=True),
        Column("id", String(16), primary_key=True),
        Column("code", Text, nullable=False),
        Column("start", Text, nullable=False),
        Column("played", String(16), nullable=False),
        Column("tried_at", BigInteger, nullable=False),
        Column("level", Integer, nullable=False),
    )
