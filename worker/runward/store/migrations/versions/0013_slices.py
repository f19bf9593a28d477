"""Let a reservation be a slice of a cap, and index only the start of each hash that pruning looks up."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for name in ("slice_tokens", "slice_usd"):
        op.add_column("runward_reservations", sa.Column(name, sa.BigInteger()))
    for index, table, column, where in (
        ("runward_steps_result", "runward_steps", "result_sha256", sa.text("result_sha256 IS NOT NULL")),
        ("runward_sources_content", "runward_sources", "content_sha256", None),
    ):
        op.drop_index(index, table)
        op.create_index(index, table, [sa.text(f"substr({column}, 1, 7)")], sqlite_where=where, postgresql_where=where)
