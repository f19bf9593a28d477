"""Let a run be the child or the fork of another."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for name in ("parent", "root", "ancestors", "fork_of", "handover"):
        op.add_column("runward_runs", sa.Column(name, sa.String()))
    is_child = sa.text("root IS NOT NULL")
    op.create_index("runward_runs_root", "runward_runs", ["root"], sqlite_where=is_child, postgresql_where=is_child)
