"""The tables. A change here needs a migration; a test holds the two together.

JSON is kept as text, so that both databases return it exactly as it was written.
"""

from runward.store.db.tables.base import IS_PENDING, Row
from runward.store.db.tables.limits import ledgers, reservations
from runward.store.db.tables.queue import HOLDS_KEY, IN_BATCH, IS_QUEUED, IS_RARE, IS_RUNNING, agent_versions, runs
from runward.store.db.tables.trace import citations, decisions, late_outcomes, sources, steps, texts, waits

__all__ = [
    "HOLDS_KEY",
    "IN_BATCH",
    "IS_PENDING",
    "IS_QUEUED",
    "IS_RARE",
    "IS_RUNNING",
    "Row",
    "agent_versions",
    "citations",
    "decisions",
    "late_outcomes",
    "ledgers",
    "reservations",
    "runs",
    "sources",
    "steps",
    "texts",
    "waits",
]
