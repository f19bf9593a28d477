"""Store files once by their hash, and the page that a citation leads to."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "runward_files",
        sa.Column("sha256", sa.String(), primary_key=True),
        sa.Column("content", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "runward_run_files",
        sa.Column("run_id", sa.String(), sa.ForeignKey("runward_runs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seq", sa.Integer(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("sha256", sa.String(), nullable=False, index=True),
        sa.Column("name", sa.String()),
        sa.Column("media_type", sa.String()),
        sa.Column("size", sa.Integer()),
    )
    op.add_column("runward_citations", sa.Column("page", sa.Integer()))
