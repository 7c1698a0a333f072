"""The counts behind the limits."""

from alembic import op
from sqlalchemy import BigInteger, Column, String

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    """Creates their table."""
    op.create_table(
        "usage",
        Column("until", BigInteger, primary_key=True),
        Column("subject", String(64), primary_key=True),
        Column("allowance", String(20), primary_key=True),
        Column("used", BigInteger, nullable=False),
    )
