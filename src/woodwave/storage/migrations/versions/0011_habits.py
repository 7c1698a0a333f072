"""What each theme of error cost in a game, and the chance that was left when it stopped."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    """Adds the columns. A summary that is there already has neither until its game is reviewed again."""
    op.add_column("game_summaries", Column("habits", Text))
    op.add_column("game_summaries", Column("chance_left", Double))
