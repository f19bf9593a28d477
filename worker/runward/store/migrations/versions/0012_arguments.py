"""Keep the origin of each value in a write's arguments."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "runward_arguments",
        sa.Column("run_id", sa.String(), sa.ForeignKey("runward_runs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seq", sa.Integer(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("path", sa.String(), nullable=False),
        sa.Column("value", sa.String(), nullable=False),
        sa.Column("value_is_text", sa.Boolean(), nullable=False),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("source", sa.String()),
        sa.Column("untrusted", sa.Boolean(), nullable=False),
        sa.Column("source_run_id", sa.String()),
        sa.Column("calculated_from", sa.String()),
    )
