"""Games, preferences and feedback."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    """Creates the first tables."""
    op.create_table(
        "games",
        Column("player", String(64), primary_key=True),
        Column("id", String(36), primary_key=True),
        Column("format", Integer, nullable=False),
        Column("game", String(40), nullable=False),
        Column("deal", BigInteger),
        Column("layout", Text),
        Column("steps", Text, nullable=False),
        Column("cursor", Integer, nullable=False),
        Column("checkpoint", Text, nullable=False),
        Column("mode", String(10), nullable=False),
        Column("moves", Integer, nullable=False),
        Column("is_won", Boolean, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("last_key", String(64), nullable=False),
        Column("created_at", BigInteger, nullable=False),
        Column("updated_at", BigInteger, nullable=False),
        Column("clock_ms", BigInteger, nullable=False),
        Column("help", Text, nullable=False),
        Column("is_open", Boolean, nullable=False),
        Column("is_damaged", Boolean, nullable=False),
        Column("outcome", String(10)),
        Column("result_at", BigInteger),
        Column("result_moves", Integer),
        Column("result_clock_ms", BigInteger),
    )
    op.create_index("games_to_resume", "games", ["player", "game", "is_open", "updated_at"])
    op.create_table(
        "preferences",
        Column("player", String(64), primary_key=True),
        Column("name", String(80), primary_key=True),
        Column("value", Text, nullable=False),
    )
    op.create_table(
        "feedback",
        Column("id", Integer, primary_key=True),
        Column("created_at", BigInteger, nullable=False),
        Column("message", Text, nullable=False),
        Column("reply_to", Text, nullable=False),
        Column("attachment", Text),
    )
