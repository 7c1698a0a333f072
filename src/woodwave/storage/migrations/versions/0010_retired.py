"""A lasting record of the cookies that were deleted or unlinked."""

from alembic import op
from sqlalchemy import Column, String

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    """Adds the table, with the marks that lay among the hour's counts. A pruned device needs none now."""
    op.create_table("retired", Column("tag", String(64), primary_key=True))
    op.execute("INSERT INTO retired (tag) SELECT DISTINCT subject FROM usage WHERE allowance = 'retired'")
    op.execute("DELETE FROM usage WHERE allowance IN ('retired', 'released')")
