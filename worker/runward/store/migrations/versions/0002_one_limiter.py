"""Keep caps and rate limits in one pair of tables."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for name, kind in (
        ("refused_tokens", sa.BigInteger),
        ("refused_usd", sa.BigInteger),
        ("batches_wait_until", sa.Double),
    ):
        op.add_column("runward_ledgers", sa.Column(name, kind(), nullable=False, server_default="0"))
    op.execute("""
        UPDATE runward_ledgers SET refused_tokens = refusal.tokens, refused_usd = refusal.usd
        FROM runward_ledgers AS refusal WHERE refusal.scope = runward_ledgers.scope || ' refused'
    """)
    op.execute("DELETE FROM runward_ledgers WHERE scope LIKE '% refused'")
    # The ledgers include the open reservations, which so stay charged in full, like any call whose worker is gone.
    op.drop_table("runward_reservations")
    op.create_table(
        "runward_reservations",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column(
            "scope",
            sa.String(),
            sa.ForeignKey("runward_ledgers.scope", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("run_attempt", sa.Integer(), nullable=False),
        sa.Column("tokens", sa.BigInteger(), nullable=False),
        sa.Column("usd", sa.BigInteger(), nullable=False),
        sa.Column("settled", sa.Boolean(), nullable=False),
        sa.Column("expires_at", sa.Double()),
    )
    connection = op.get_bind()
    for model in connection.scalars(sa.text("SELECT DISTINCT model FROM runward_model_turns")).all():
        names = {"model": model, "scope": json.dumps(["model", model], ensure_ascii=False, separators=(",", ":"))}
        connection.execute(sa.text("INSERT INTO runward_ledgers (scope, tokens, usd) VALUES (:scope, 0, 0)"), names)
        copy = """
            INSERT INTO runward_reservations
            SELECT id, :scope, run_id, run_attempt, tokens, 0, NOT is_open, taken_at + 61
            FROM runward_model_turns WHERE model = :model
        """
        connection.execute(sa.text(copy), names)
    op.drop_table("runward_model_turns")
    op.drop_table("runward_model_gates")
