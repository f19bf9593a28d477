"""On PostgreSQL, index the text of ended runs for the viewer's search.

pg_trgm would need the right to create extensions, and cannot look up a word of two characters, as most Chinese are.
"""

from alembic import op

revision = "0014"
down_revision = "0013"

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
_INDEX = """
    CREATE INDEX runward_runs_text ON runward_runs
    USING gin (runward_trigrams(shown_input, output, key, user_id, labels, reason))
    WITH (gin_pending_list_limit = 128) WHERE finished_at IS NOT NULL
"""


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute(_TRIGRAMS)
        op.execute(_INDEX)
        # Or each ANALYZE would work out the trigrams of 30,000 runs.
        op.execute("ALTER INDEX runward_runs_text ALTER COLUMN 1 SET STATISTICS 0")
