"""Record the live workers, and which of them have declined a run or a message."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "runward_workers",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("alive_until", sa.Double(), nullable=False),
        sa.Column("secrets", sa.String(), nullable=False),
    )
    op.create_table(
        "runward_declined_messages",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("queue", sa.String(), nullable=False),
        sa.Column("sent", sa.String(), nullable=False),
        sa.Column("not_before", sa.Double(), nullable=False),
        sa.Column("trace_parent", sa.String()),
    )
    for table in ("runward_runs", "runward_declined_messages"):
        op.add_column(table, sa.Column("declined_by", sa.String(), nullable=False, server_default=""))
        op.add_column(table, sa.Column("declined_at", sa.Double(), nullable=False, server_default="0"))
