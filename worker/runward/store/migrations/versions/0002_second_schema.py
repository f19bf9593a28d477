"""The second schema: waits, run trees, files, provider batches, one limiter, and the viewer's search index."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.types import TypeEngine

revision = "0002"
down_revision = "0001"

_Type = TypeEngine[Any] | type[TypeEngine[Any]]
_TIME = sa.DateTime(timezone=True)
# What starts at each character, up to three long and up to a space. `substr` would take quadratic time on UTF-8.
_TRIGRAMS = """
    CREATE FUNCTION runward_trigrams(VARIADIC texts text[]) RETURNS tsvector
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE COST 10000 AS $$
    DECLARE
        letters text[] := string_to_array(
            (SELECT string_agg(lower(left(one, 10000)), ' ') FROM unnest(texts) one) || '  ', NULL);
    BEGIN
        RETURN array_to_tsvector(ARRAY(
            SELECT CASE WHEN b = ' ' THEN a WHEN c = ' ' THEN a || b ELSE a || b || c END
            FROM (SELECT unnest(letters) a, unnest(letters[2:]) b, unnest(letters[3:]) c) shifted
            WHERE a <> ' '));
    END $$
"""
# Every search reads the list of pending entries whole, and one commit merges it, so it is kept short.
_SEARCH_INDEX = """
    CREATE INDEX runward_runs_text ON runward_runs
    USING gin (runward_trigrams(shown_input, output, key, user_id, labels, reason))
    WITH (gin_pending_list_limit = 128) WHERE finished_at IS NOT NULL
"""


def upgrade() -> None:
    _merge_caps_and_rate_limits()
    _make_approvals_a_kind_of_wait()
    _add_run_trees()
    _add_workers_and_outages()
    _add_files()
    _add_provider_batches()
    _add_origins_and_scores()
    _store_steps_in_less_space()
    if op.get_bind().dialect.name == "postgresql":
        _add_search_index()
        _gather_statistics()


def _merge_caps_and_rate_limits() -> None:
    _add_columns(
        "runward_ledgers",
        *_required(sa.BigInteger, "refused_tokens", "refused_usd", default="0"),
        *_required(sa.Double, "batches_wait_until", default="0"),
    )
    op.execute("""
        UPDATE runward_ledgers SET refused_tokens = refusal.tokens, refused_usd = refusal.usd
        FROM runward_ledgers AS refusal WHERE refusal.scope = runward_ledgers.scope || ' refused'
    """)
    op.execute("DELETE FROM runward_ledgers WHERE scope LIKE '% refused'")
    # The ledgers include the open reservations, which so stay charged in full, like any call whose worker is gone.
    op.drop_table("runward_reservations")
    op.create_table(
        "runward_reservations",
        *_required(sa.String, "id", "scope", "run_id"),
        *_required(sa.Integer, "run_attempt"),
        *_required(sa.BigInteger, "tokens", "usd"),
        *_required(sa.Boolean, "settled"),
        *_optional(sa.Double, "expires_at"),
        *_optional(sa.BigInteger, "slice_tokens", "slice_usd"),
        sa.PrimaryKeyConstraint("id", "scope"),
        sa.ForeignKeyConstraint(["scope"], ["runward_ledgers.scope"], ondelete="CASCADE"),
    )
    _index("runward_reservations", "scope", "scope")
    copy = sa.text("""
        INSERT INTO runward_reservations (id, scope, run_id, run_attempt, tokens, usd, settled, expires_at)
        SELECT id, :scope, run_id, run_attempt, tokens, 0, NOT is_open, taken_at + 61
        FROM runward_model_turns WHERE model = :model
    """)
    connection = op.get_bind()
    for model in connection.scalars(sa.text("SELECT DISTINCT model FROM runward_model_turns")).all():
        names = {"model": model, "scope": json.dumps(["model", model], ensure_ascii=False, separators=(",", ":"))}
        connection.execute(sa.text("INSERT INTO runward_ledgers (scope, tokens, usd) VALUES (:scope, 0, 0)"), names)
        connection.execute(copy, names)
    op.drop_table("runward_model_turns")
    op.drop_table("runward_model_gates")


def _make_approvals_a_kind_of_wait() -> None:
    op.drop_index("runward_approvals_pending")
    op.rename_table("runward_approvals", "runward_waits")
    _add_columns(
        "runward_waits",
        *_optional(sa.String, "subject", "payload_sha256", "held_call", "changes"),
        *_optional(sa.String, "shown_asked_arguments", "shown_changed_arguments"),
    )
    _index("runward_waits", "pending", "expires_at", where="status = 'pending'")
    _index("runward_waits", "subject", "reason", "subject", where="status = 'pending'")
    _index("runward_waits", "payload", "payload_sha256", where="payload_sha256 IS NOT NULL")
    op.drop_index("runward_runs_queue")
    _index("runward_runs", "queue", "lane", "id", "not_before", where="status = 'queued' AND reason IS NULL")
    is_suspended = "reason IS NOT NULL AND finished_at IS NULL"
    _index("runward_runs", "suspended", "status", "rehearsal", "lane", where=is_suspended)
    op.create_table(
        "runward_kept_signals",
        *_required(sa.String, "id", "tenant", "subject", "payload", "sent_by"),
        *_required(_TIME, "created_at"),
        sa.PrimaryKeyConstraint("id"),
    )
    _index("runward_kept_signals", "subject", "subject", "id")
    _index("runward_kept_signals", "age", "created_at")


def _add_run_trees() -> None:
    _add_columns("runward_runs", *_optional(sa.String, "parent", "root", "ancestors", "fork_of", "handover"))
    _index("runward_runs", "root", "root", where="root IS NOT NULL")


def _add_workers_and_outages() -> None:
    op.create_table(
        "runward_workers",
        *_required(sa.String, "id", "secrets"),
        *_required(sa.Double, "alive_until"),
        sa.PrimaryKeyConstraint("id"),
    )
    _add_columns(
        "runward_runs",
        *_required(sa.String, "declined_by", default=""),
        *_required(sa.Double, "declined_at", default="0"),
    )
    op.create_table(
        "runward_declined_messages",
        *_required(sa.String, "id", "queue", "sent", "declined_by"),
        *_required(sa.Double, "not_before", "declined_at"),
        *_optional(sa.String, "trace_parent"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "runward_model_health",
        *_required(sa.String, "model"),
        *_optional(sa.String, "outage"),
        *_required(sa.Integer, "failed_probes"),
        *_required(sa.Double, "probe_at", "worked_at"),
        sa.PrimaryKeyConstraint("model"),
    )


def _add_files() -> None:
    op.create_table(
        "runward_files",
        *_required(sa.String, "sha256"),
        *_required(sa.LargeBinary, "content"),
        sa.PrimaryKeyConstraint("sha256"),
    )
    op.create_table(
        "runward_run_files",
        _run_id(),
        *_required(sa.Integer, "seq", "number"),
        *_required(sa.String, "sha256"),
        *_optional(sa.String, "name", "media_type"),
        *_optional(sa.Integer, "size"),
        sa.PrimaryKeyConstraint("run_id", "seq", "number"),
    )
    _index("runward_run_files", "sha256", "sha256")


def _add_provider_batches() -> None:
    _add_columns("runward_batches", *_optional(sa.Boolean, "provider_batch"))
    op.create_table(
        "runward_provider_batches",
        *_required(sa.String, "id", "tenant", "batch", "model", "phase"),
        *_required(sa.Integer, "size", "attempt", "refusals"),
        *_required(sa.Double, "created_at", "due_at"),
        *_optional(sa.Double, "sent_at", "failing_since"),
        *_optional(sa.String, "remote_id"),
        *_required(sa.Boolean, "is_held_back"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "runward_batch_calls",
        _run_id(),
        *_required(sa.String, "id", "tenant", "batch", "model", "scopes"),
        *_required(sa.Integer, "seq", "size", "max_output_tokens"),
        *_required(sa.BigInteger, "tokens", "usd"),
        *_required(sa.Double, "created_at"),
        *_required(sa.Boolean, "abandoned"),
        *_optional(sa.String, "provider_batch"),
        *_optional(sa.Integer, "status"),
        *_required(sa.String, "request"),
        *_optional(sa.String, "response"),
        sa.PrimaryKeyConstraint("id"),
    )
    _index("runward_batch_calls", "run", "run_id")
    _index("runward_batch_calls", "sent", "provider_batch")
    _index("runward_batch_calls", "out", "tenant", where="status IS NULL")


def _add_origins_and_scores() -> None:
    _add_columns("runward_sources", *_optional(sa.String, "tool"), *_optional(_TIME, "fetched_at"))
    _add_columns(
        "runward_citations", *_optional(sa.Integer, "page"), *_required(sa.String, "checked_by", default="text")
    )
    op.create_table(
        "runward_arguments",
        _run_id(),
        *_required(sa.Integer, "seq", "number"),
        *_required(sa.String, "path", "value", "origin"),
        *_required(sa.Boolean, "value_is_text", "untrusted"),
        *_optional(sa.String, "source", "source_run_id", "calculated_from"),
        sa.PrimaryKeyConstraint("run_id", "seq", "number"),
    )
    op.create_table(
        "runward_scores",
        _run_id(),
        *_required(sa.String, "name", "scored_by"),
        *_required(sa.Double, "value"),
        *_optional(sa.String, "note"),
        *_required(_TIME, "created_at"),
        sa.PrimaryKeyConstraint("run_id", "name", "scored_by"),
    )
    _index("runward_scores", "value", "name", "value", "run_id")


def _store_steps_in_less_space() -> None:
    _add_columns("runward_steps", *_optional(sa.String, "inline_result"))
    op.drop_index("runward_steps_result")
    _index("runward_steps", "result", sa.text("substr(result_sha256, 1, 7)"))
    op.drop_index("runward_sources_content")
    _index("runward_sources", "content", sa.text("substr(content_sha256, 1, 7)"))


def _add_search_index() -> None:
    """pg_trgm needs the right to create extensions, and cannot look up two characters, as most Chinese words are."""
    op.execute(_TRIGRAMS)
    op.execute(_SEARCH_INDEX)
    # Or each ANALYZE would work out the trigrams of 30,000 runs.
    op.execute("ALTER INDEX runward_runs_text ALTER COLUMN 1 SET STATISTICS 0")


def _gather_statistics() -> None:
    """Autovacuum would leave the new columns and indexes without any, until a tenth of the rows has changed."""
    if op.get_bind().scalar(sa.text("SELECT EXISTS (SELECT FROM runward_runs)")):  # or plans would expect no rows
        op.execute("ANALYZE runward_runs, runward_steps, runward_sources, runward_waits")


def _required(kind: _Type, *names: str, default: str | None = None) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, server_default=default) for name in names]


def _optional(kind: _Type, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]


def _run_id() -> sa.Column[str]:
    return sa.Column("run_id", sa.String, sa.ForeignKey("runward_runs.id", ondelete="CASCADE"), nullable=False)


def _add_columns(table: str, *columns: sa.Column[Any]) -> None:
    for column in columns:
        op.add_column(table, column)


def _index(table: str, name: str, *columns: str | sa.TextClause, where: str | None = None) -> None:
    condition = sa.text(where) if where else None
    op.create_index(f"{table}_{name}", table, columns, sqlite_where=condition, postgresql_where=condition)
