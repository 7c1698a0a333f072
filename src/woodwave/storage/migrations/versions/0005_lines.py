"""The lines of a game that are not on its table, and what merging needs to know."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    """Adds the columns. An earlier win's line is taken to be its game's steps."""
    op.add_column("games", Column("winning_steps", Text))
    op.add_column("games", Column("other_lines", Text, nullable=False, server_default=""))
    op.add_column("games", Column("revision_lead", Integer, nullable=False, server_default="0"))
