"""Let a batch's model calls go through a provider's batch API."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("runward_batches", sa.Column("provider_batch", sa.Boolean()))
    op.create_table(
        "runward_provider_batches",
        sa.Column("id", sa.String(), primary_key=True),
        *(sa.Column(name, sa.String(), nullable=False) for name in ("tenant", "batch", "model", "phase")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("size", "attempt", "refusals")),
        *(sa.Column(name, sa.Double(), nullable=False) for name in ("created_at", "due_at")),
        *(sa.Column(name, sa.Double()) for name in ("sent_at", "failing_since")),
        sa.Column("remote_id", sa.String()),
        sa.Column("is_held_back", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "runward_batch_calls",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("run_id", sa.String(), sa.ForeignKey("runward_runs.id", ondelete="CASCADE"), nullable=False),
        *(sa.Column(name, sa.String(), nullable=False) for name in ("tenant", "batch", "model", "scopes")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("seq", "size", "max_output_tokens")),
        *(sa.Column(name, sa.BigInteger(), nullable=False) for name in ("tokens", "usd")),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("abandoned", sa.Boolean(), nullable=False),
        sa.Column("provider_batch", sa.String()),
        sa.Column("status", sa.Integer()),
        sa.Column("request", sa.String(), nullable=False),
        sa.Column("response", sa.String()),
    )
    op.create_index("runward_batch_calls_run", "runward_batch_calls", ["run_id"])
    op.create_index("runward_batch_calls_sent", "runward_batch_calls", ["provider_batch"])
    is_out = sa.text("status IS NULL")
    op.create_index(
        "runward_batch_calls_out", "runward_batch_calls", ["tenant"], sqlite_where=is_out, postgresql_where=is_out
    )
