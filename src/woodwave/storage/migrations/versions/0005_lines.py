"""The lines of a game that are not on its table."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    """Adds the columns. An earlier win's line is taken to be its game's steps."""
    op.add_column("games", Column("winning_steps", Text))
    op.add_column("games", Column("other_lines", Text, nullable=False, server_default=""))
