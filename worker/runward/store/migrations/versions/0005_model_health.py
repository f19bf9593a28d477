"""Let workers share which models are down."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "runward_model_health",
        sa.Column("model", sa.String(), primary_key=True),
        sa.Column("outage", sa.String()),
        sa.Column("failed_probes", sa.Integer(), nullable=False),
        sa.Column("probe_at", sa.Double(), nullable=False),
        sa.Column("worked_at", sa.Double(), nullable=False),
    )
