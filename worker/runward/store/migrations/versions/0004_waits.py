"""Make approvals one kind of wait, and let a source stand without a step of its own run."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.drop_index("runward_approvals_pending")
    op.rename_table("runward_approvals", "runward_waits")
    op.add_column("runward_waits", sa.Column("subject", sa.String()))
    pending = sa.text("status = 'pending'")
    for name, columns in (("pending", ["expires_at"]), ("subject", ["reason", "subject"])):
        op.create_index(
            f"runward_waits_{name}", "runward_waits", columns, sqlite_where=pending, postgresql_where=pending
        )
    op.add_column("runward_sources", sa.Column("tool", sa.String()))
    op.add_column("runward_sources", sa.Column("fetched_at", sa.DateTime(timezone=True)))
