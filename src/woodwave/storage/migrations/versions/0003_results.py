"""What statistics and daily deals need to know about a game."""

from alembic import op
from sqlalchemy import Column, String

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Adds the columns. Earlier results count under the mode in which their game was left."""
    for name in ("daily", "result_mode", "start_verdict"):
        op.add_column("games", Column(name, String(10)))
    op.execute("UPDATE games SET result_mode = mode WHERE outcome IS NOT NULL")
    op.create_index("games_by_time", "games", ["player", "updated_at"])
    results = [
        "result_at",
        "game",
        "result_mode",
        "outcome",
        "start_verdict",
        "result_moves",
        "result_clock_ms",
    ]
    op.create_index(
        "games_by_result", "games", ["player", *results, "help", "deal", "daily", "is_damaged", "id"]
    )
