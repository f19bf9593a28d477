"""The public SQL views. They only ever gain columns, and are made anew by every migration."""

from runward.engine.waits import FOR_A_PERSON
from runward.store.db.columns import PICO

VIEWS = {
    "run_facts": f"""
        SELECT id AS run_id, agent, agent_version, NULLIF(tenant, '') AS tenant, user_id, key, conversation,
               NULLIF(batch, '') AS batch, retry_of, labels, shown_input AS input, output, status, reason,
               rounds, tool_calls, input_tokens, output_tokens, CAST(usd AS DOUBLE PRECISION) / {PICO} AS usd,
               created_at, started_at, finished_at, detail, active_seconds, route, findings, rehearsal, parent,
               fork_of
        FROM runward_runs
    """,
    "step_facts": f"""
        SELECT s.run_id, s.seq, s.round, s.kind, s.name, s.purpose, s.attempt, s.status,
               COALESCE(s.shown_arguments, s.arguments) AS arguments, COALESCE(s.inline_result, t.content) AS result,
               s.input_tokens, s.cached_tokens, s.output_tokens, s.reasoning_tokens, s.input_price,
               s.output_price, CAST(s.usd AS DOUBLE PRECISION) / {PICO} AS usd, s.estimated, s.started_at,
               s.duration_ms, s.effect, s.inherited, l.outcome AS late_outcome
        FROM runward_steps s
        LEFT JOIN runward_texts t ON t.sha256 = COALESCE(s.shown_result_sha256, s.result_sha256)
        LEFT JOIN runward_late_outcomes l ON l.run_id = s.run_id AND l.seq = s.seq
        WHERE s.kind IN ('model', 'tool')
    """,
    "source_facts": """
        SELECT o.run_id, o.source, NULLIF(o.seq, 0) AS seq, COALESCE(o.tool, s.name) AS tool, o.parents, o.url,
               o.final_url, t.content, o.content_sha256, COALESCE(o.fetched_at, s.started_at) AS fetched_at, o.title,
               o.untrusted
        FROM runward_sources o
        LEFT JOIN runward_steps s ON s.run_id = o.run_id AND s.seq = o.seq
        LEFT JOIN runward_texts t ON t.sha256 = o.content_sha256
    """,
    "decision_facts": """
        SELECT run_id, NULLIF(seq, 0) AS seq, policy, verdict, rule, detail FROM runward_decisions
    """,
    "citation_facts": """
        SELECT run_id, claim, source, tool, raw_source, url, quote, verified, number, page, checked_by
        FROM runward_citations
    """,
    "argument_facts": """
        SELECT run_id, seq, path, value, origin, source, untrusted, number, source_run_id, calculated_from
        FROM runward_arguments
    """,
    "route_facts": """
        SELECT s.run_id, s.seq, s.name AS route, s.purpose AS decided_by, t.content AS reason
        FROM runward_steps s
        LEFT JOIN runward_texts t ON t.sha256 = COALESCE(s.shown_result_sha256, s.result_sha256)
        WHERE s.kind = 'route'
    """,
    "approval_facts": f"""
        SELECT a.id AS approval_id, a.run_id, a.seq, a.reason, s.name AS tool,
               COALESCE(a.shown_asked_arguments, s.shown_arguments, s.arguments) AS arguments, a.status, a.detail,
               a.tainted_by, a.created_at, a.expires_at, a.decided_by, a.decided_at, a.shown_note AS note,
               a.created_at < r.created_at AS inherited, a.shown_changed_arguments AS changed_arguments
        FROM runward_waits a
        JOIN runward_steps s ON s.run_id = a.run_id AND s.seq = a.seq
        JOIN runward_runs r ON r.id = a.run_id
        WHERE a.reason IN {tuple(FOR_A_PERSON)}
    """,
    "wait_facts": """
        SELECT run_id, NULLIF(seq, 0) AS seq, reason, status, detail, created_at, expires_at,
               decided_by AS resolved_by, decided_at AS resolved_at
        FROM runward_waits
    """,
    "score_facts": """
        SELECT run_id, name, value, note, scored_by, created_at FROM runward_scores
    """,
    "delivery_facts": """
        SELECT event_id, run_id, type, NULLIF(destination, '') AS webhook, status, attempts, error, created_at,
               delivered_at
        FROM runward_deliveries
    """,
}
