"""Say whether the text checks or a judge gave a citation its verdict."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("runward_citations", sa.Column("checked_by", sa.String(), nullable=False, server_default="text"))
