"""Narrows a search with PostgreSQL's index of the runs of three characters in each ended run's text.

The index is made by migration 0002, from built-in parts alone, and holds only what readers may see.
A run enters it once, when it ends, so enqueuing, claiming and renewing pay nothing for it.
"""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Text, any_, literal, text
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.exc import OperationalError

from runward.store.db.tables import IS_QUEUED, IS_RUNNING, IS_SUSPENDED, runs

# A change to these two needs a new index.
SEARCHED = runs.c["shown_input", "output", "key", "user_id", "labels", "reason"]
SEARCHED_CHARS = 10_000
MAX_CANDIDATES = 20_000
_TIMED_OUT = "57014"
# A table scan would work out every run's trigrams again, and so would a bitmap that does not fit in memory.
_SETTINGS = text("""
    SELECT set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true),
        set_config('work_mem', '64MB', true), set_config('statement_timeout', :milliseconds, true)
""")
# A word of one or two characters is the start of a trigram. The cast through tsvector quotes each.
_WANTED = text("""
    SELECT string_agg(array_to_tsvector(ARRAY[part])::text || CASE WHEN length(part) < 3 THEN ':*' ELSE '' END, ' & ')
    FROM unnest(CAST(:words AS text[])) word, unnest(tsvector_to_array(runward_trigrams(word))) part
    WHERE length(part) = least(length(lower(word)), 3)
""")
# One statement, so that a run which ends meanwhile is in one part or the other.
_CANDIDATES = text(f"""
    SELECT id FROM runward_runs WHERE {IS_QUEUED}
    UNION ALL SELECT id FROM runward_runs WHERE {IS_RUNNING}
    UNION ALL SELECT id FROM runward_runs WHERE {IS_SUSPENDED}
    UNION ALL SELECT id FROM runward_runs WHERE finished_at IS NOT NULL
        AND runward_trigrams({", ".join(column.name for column in SEARCHED)}) @@ CAST(:wanted AS tsquery)
    LIMIT :most
""")


def narrowing(connection: Connection, words: Sequence[str], seconds: float) -> list[ColumnElement[bool]]:
    """A condition that every run with all these words meets, and few others. None if there is no such thing in time."""
    if connection.dialect.name != "postgresql":
        return []
    savepoint = connection.begin_nested()
    try:
        connection.execute(_SETTINGS, {"milliseconds": str(max(round(seconds * 1000), 1))})
        wanted = connection.scalar(_WANTED, {"words": list(words)})
        ids = connection.scalars(_CANDIDATES, {"wanted": wanted, "most": MAX_CANDIDATES + 1}).all()
    except OperationalError as error:
        if getattr(error.orig, "sqlstate", None) != _TIMED_OUT:
            raise
        return []
    finally:
        savepoint.rollback()  # which undoes the settings
    return [runs.c.id == any_(literal(ids, ARRAY(Text)))] if len(ids) <= MAX_CANDIDATES else []
