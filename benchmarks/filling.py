"""A PostgreSQL database full of made-up runs, for the benchmarks that read them.

    with filled_database(100_000) as url:
        ...

The server is RUNWARD_TEST_POSTGRESQL_URL, as for the tests. No model is involved: the rows are written in bulk SQL.
"""

import os
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import psycopg

from runward.settings.agent import Agent
from runward.store.db import schema
from runward.store.db.database import Database

SERVER_URL = os.environ.get("RUNWARD_TEST_POSTGRESQL_URL", "postgresql://postgres@127.0.0.1:5432/postgres")
STEPS_PER_RUN = 10  # four model calls, with two parallel tool calls after each but the last
DAYS = 29
AGENT = Agent(instructions="Help.", tools=("query_order_status",))

_RUNS = f"""
    INSERT INTO runward_runs (
        id, origin_id, task, agent, agent_version, tenant, batch, user_id, conversation, key, labels, shown_input,
        input_is_text, rehearsal, announce, status, reason, output, output_is_text, lane, not_before, attempt,
        lost_leases, crashes, held_tokens, held_usd, rounds, tool_calls, input_tokens, output_tokens, usd,
        active_seconds, created_at, started_at, finished_at)
    SELECT id, id, json_build_object('agent', agent, 'input', input), agent, '{AGENT.version}', tenant,
           CASE WHEN n % 10 = 0 THEN 'batch-' || n / 3000 ELSE '' END, 'u' || n % 977,
           CASE WHEN n % 2 = 1 THEN 'chat-' || n / 18 END,
           'ticket-' || n, '{{}}', input, true, false, false, status,
           CASE status WHEN 'failed' THEN 'model_error' WHEN 'stopped' THEN 'budget_rounds' END,
           CASE WHEN status <> 'failed' THEN 'Order A' || n || ' is packed and ships on Monday [S1].' END,
           true, tenant, 0, 1, 0, 0, 0, 0, 4, 6, tokens, 400, (tokens + 800) * 1000000::bigint, seconds,
           at, at, at + seconds * interval '1 second'
    FROM (
        SELECT n, 1 + floor(power(random(), 1.8) * 4)::int AS kind, random() AS luck, random() AS size,
               -- More by day than by night, and more each week.
               now() - (day + sin(2 * pi() * day) / 8 + sin(2 * pi() * day / 7) / 3) * interval '1 day' AS at
        FROM generate_series(1, {{runs}}) n,
             LATERAL (SELECT 0.002 + {DAYS - 1} * power(1 - n::float / {{runs}}, 1.15) AS day) age
    ) drawn, LATERAL (
        SELECT to_hex((extract(epoch FROM at) * 1000000)::bigint) || left(md5(n::text), 12) AS id,
               (ARRAY['support', 'research', 'triage', 'invoices'])[kind] AS agent,
               (ARRAY['acme', 'globex', 'initech'])[1 + n % 3] AS tenant,
               (ARRAY['Where is my order A', 'Can I still return order A', 'Why was I charged twice for A',
                      'Is there a new delivery date for A', 'Does the warranty cover A'])[1 + n % 5]
                   || n || '?' AS input,
               CASE WHEN luck < 0.01 * kind THEN 'failed' WHEN luck > 0.97 THEN 'stopped' ELSE 'succeeded' END
                   AS status,
               4 * floor((ARRAY[500, 2400, 250, 900])[kind] * (1 + size))::int AS tokens,
               (ARRAY[3, 11, 1.2, 6])[kind] * (0.7 + 2 * power(size, 3)) AS seconds
    ) made
    ORDER BY id
"""
# Each run has two texts of its own: what its tools returned, and the model's reply.
_TEXTS = """
    INSERT INTO runward_texts (sha256, content)
    SELECT md5(id) || md5(kind), CASE kind
        WHEN 'tool' THEN json_build_object('order', key, 'status', 'packed', 'ships', 'Monday')::text
        ELSE json_build_object('text', COALESCE(output, ''), 'calls', '[]'::json, 'finish', 'stop')::text END
    FROM runward_runs, unnest(ARRAY['tool', 'model']) kind
"""
_STEPS = f"""
    INSERT INTO runward_steps (
        run_id, seq, round, call, substep, attempt, kind, name, purpose, effect, status, arguments, result_sha256,
        result_is_text, detail, input_tokens, cached_tokens, output_tokens, reasoning_tokens, estimated, input_price,
        output_price, usd, started_at, duration_ms, untrusted, inherited)
    SELECT r.id, seq, round, call, 0, 1, kind, name, purpose, effect, 'ok', arguments, md5(r.id) || md5(kind),
           false, s.detail, asks * r.input_tokens / 4, 0, asks * 100, 0, false, NULLIF(asks, 0), NULLIF(2 * asks, 0),
           asks * r.usd / 4, r.started_at + r.active_seconds * (2 * round - 1 - asks) / 7 * interval '1 second',
           r.active_seconds * 1000 / 7 / GREATEST(call, 1), false, false
    FROM runward_runs r, (
        SELECT n + 1 AS seq, n / 3 + 1 AS round, n % 3 AS call, k.*,
               json_build_object('fingerprint', md5(n::text))::text AS detail,
               CASE asks WHEN 1 THEN '{{"tools":["query_order_status"]}}' ELSE '{{"order_id":"A' || n || '"}}' END
                   AS arguments
        FROM generate_series(0, {STEPS_PER_RUN - 1}) n
        JOIN (VALUES (1, 'model', 'default', 'loop', NULL), (0, 'tool', 'query_order_status', NULL, 'read'))
            k (asks, kind, name, purpose, effect) ON asks = (n % 3 = 0)::int
        OFFSET 0
    ) s
"""
_SOURCES = """
    INSERT INTO runward_sources (run_id, source, seq, untrusted, content_sha256)
    SELECT id, 'S' || n, n + 1, false, md5(id) || md5('tool') FROM runward_runs, generate_series(1, 2) n
"""
_CITATIONS = """
    INSERT INTO runward_citations (run_id, number, claim, source, tool, raw_source, quote, verified)
    SELECT id, 1, replace(output, ' [S1].', ''), 'S1', 'query_order_status', 'S1', '"ships" : "Monday"', true
    FROM runward_runs WHERE output IS NOT NULL
"""


def fill(url: str, runs: int) -> None:
    """Migrate an empty database, and give it so many ended runs from the last DAYS days, of STEPS_PER_RUN steps."""
    with closing(Database(url)) as database:
        schema.migrate(database)
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("SELECT setseed(0.5)")
        connection.execute(
            "INSERT INTO runward_agent_versions (version, definition) VALUES (%s, %s)",
            (AGENT.version, AGENT.model_dump_json(exclude_defaults=True)),
        )
        for statement in (_RUNS.replace("{runs}", str(runs)), _TEXTS, _STEPS, _SOURCES, _CITATIONS, "VACUUM ANALYZE"):
            connection.execute(statement)


@contextmanager
def filled_database(runs: int) -> Iterator[str]:
    """The URL of a new database with so many runs, which is dropped afterwards."""
    name = f"runward_benchmark_{uuid.uuid4().hex[:12]}"
    with psycopg.connect(SERVER_URL, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING 'UTF8'")
        try:
            url = urlsplit(SERVER_URL)._replace(path=f"/{name}").geturl()
            fill(url, runs)
            yield url
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
