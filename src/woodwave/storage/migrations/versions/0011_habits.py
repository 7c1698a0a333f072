"""What each theme of error cost in a game."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    """Adds the column. A summary that is there already has none until its game is reviewed again."""
    op.add_column("game_summaries", Column("habits", Text))
