"""Keep signals and an approver's changes, and take suspended runs out of the queue's index."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for name in ("payload_sha256", "held_call", "changes", "shown_asked_arguments", "shown_changed_arguments"):
        op.add_column("runward_waits", sa.Column(name, sa.String()))
    op.drop_index("runward_runs_queue")
    for table, name, columns, condition in (
        ("runward_waits", "payload", ["payload_sha256"], "payload_sha256 IS NOT NULL"),
        ("runward_runs", "queue", ["lane", "id", "not_before"], "status = 'queued' AND reason IS NULL"),
        ("runward_runs", "suspended", ["status", "rehearsal", "lane"], "reason IS NOT NULL AND finished_at IS NULL"),
    ):
        where = sa.text(condition)
        op.create_index(f"{table}_{name}", table, columns, sqlite_where=where, postgresql_where=where)
    op.create_table(
        "runward_kept_signals",
        sa.Column("id", sa.String(), primary_key=True),
        *(sa.Column(name, sa.String(), nullable=False) for name in ("tenant", "subject", "payload", "sent_by")),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("runward_kept_signals_subject", "runward_kept_signals", ["subject", "id"])
    op.create_index("runward_kept_signals_age", "runward_kept_signals", ["created_at"])
