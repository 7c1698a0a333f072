"""The winning lines that hints follow."""

from alembic import op
from sqlalchemy import Column, String, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Creates their table."""
    op.create_table(
        "known_wins",
        Column("player", String(64), primary_key=True),
        Column("game", String(40), primary_key=True),
        Column("moves", Text, nullable=False),
    )
