"""The order in which runs are locked.

A change to one run of a tree can reach its ancestors and its descendants. So whoever waits for any run's lock first
locks its root, and roots in the order of their ids. A run that has no parent is its own root.
"""

from collections.abc import Collection

from sqlalchemy import Connection, func, select

from runward.store.db.tables import runs

_member = runs.alias("member")


def lock_roots(connection: Connection, run_ids: Collection[str]) -> None:
    if run_ids and connection.dialect.name != "sqlite":  # which has one writer at a time
        roots = select(func.coalesce(_member.c.root, _member.c.id)).where(_member.c.id.in_(run_ids))
        connection.execute(select(runs.c.id).where(runs.c.id.in_(roots)).order_by(runs.c.id).with_for_update())
