"""Devices that share a player."""

from alembic import op
from sqlalchemy import BigInteger, Column, String

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    """Adds the table. Every player so far has one device, which needs no row."""
    op.create_table(
        "devices",
        Column("digest", String(64), primary_key=True),
        Column("player", String(64), nullable=False),
        Column("name", String(40), nullable=False),
        Column("linked_at", BigInteger, nullable=False),
        Column("merging", String(64)),
        Column("code", String(64)),
        Column("code_until", BigInteger),
    )
    op.create_index("devices_by_player", "devices", ["player"])
    op.create_index("devices_by_code", "devices", ["code"], unique=True)
