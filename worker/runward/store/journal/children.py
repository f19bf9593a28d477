"""Stores the child runs that a run starts, and reads how they ended."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from sqlalchemy import Connection, exists, select

from runward.engine.handover import Handover
from runward.engine.outcomes import Child, Waiting
from runward.engine.steps import Attachment, ChildResult, EndedChild
from runward.engine.waits import CHILDREN, Wait
from runward.store.db.bulk import insert_missing
from runward.store.db.tables import citations, run_files, runs, steps
from runward.store.journal.conversations import load_earlier_calls
from runward.store.queries import trees
from runward.store.queue.claims import Claim
from runward.store.queue.intake import pin_agent, run_row
from runward_policies.output.rules import OutputRules


def start(connection: Connection, parent: Claim, waiting: Waiting, lease_seconds: float) -> Sequence[Wait]:
    """Queue the children. Returns the parent's waits, of which those for children now name them."""
    if not waiting.children:
        return waiting.waits
    above = connection.scalar(select(runs.c.ancestors).where(runs.c.id == parent.id))
    shared = {
        "parent": parent.id,
        "root": parent.root or parent.id,
        "ancestors": f"{above} {parent.id}" if above else parent.id,
        "rehearsal": parent.rehearsal,
        "trace_parent": parent.trace_parent,
    }
    # Like their parent, the children of a foreground run go to a worker only if its process does not take them.
    not_before = time.time() + lease_seconds if parent.foreground else 0
    ids = {child.seq: _child_id(parent.id, child.seq) for child in waiting.children}
    agents = {child.agent.version: child.agent for child in waiting.children}
    for version in sorted(agents):
        pin_agent(connection, agents[version])
    rows = [
        run_row(child.task, child.agent, batch=parent.batch, not_before=not_before, announce=parent.announce)
        | shared
        | {"id": ids[child.seq], "origin_id": ids[child.seq], "handover": _handover(child, parent)}
        for child in waiting.children
    ]
    insert_missing(connection, runs, rows)
    return [replace(wait, subject=ids[wait.seq]) if wait.reason == CHILDREN else wait for wait in waiting.waits]


def load_ended(connection: Connection, run_id: str, masking: OutputRules) -> EndedChild | None:
    """None if it has been pruned, as it can be before a retry of its parent reads it."""
    if (run := connection.execute(select(runs).where(runs.c.id == run_id)).first()) is None:
        return None
    tree = [run, *trees.below(connection, [run_id])]
    cited = connection.execute(select(citations).where(citations.c.run_id == run_id).order_by(citations.c.number)).all()
    listed = select(*run_files.c["name", "media_type", "size", "sha256"]).order_by(run_files.c.seq, run_files.c.number)
    files = connection.execute(listed.where(run_files.c.run_id == run_id, run_files.c.name.is_not(None))).all()
    result = ChildResult(
        run_id,
        tokens=sum(each.input_tokens + each.output_tokens for each in tree),
        usd=sum((each.usd for each in tree if each.usd), Decimal(0)),
        succeeded=run.status == "succeeded",
        writes=trees.writes_of(connection, steps.c.run_id.in_([each.id for each in tree])),
        calls=[call for call in load_earlier_calls(connection, run_id, masking) if call.sources] if run.output else (),
        cited=list(dict.fromkeys(citation.source for citation in cited)),
        refuted=list(dict.fromkeys(citation.claim for citation in cited if citation.verified is False)),
        files=[Attachment(*file) for file in files],
        unclear_writes=list(trees.unclear_writes(connection, [each.id for each in tree])),
    )
    read_untrusted = connection.scalar(select(exists().where(steps.c.run_id == run_id, steps.c.untrusted)))
    tainted = bool(read_untrusted or Handover.parse(run.handover).tainted_by)
    return EndedChild(run.status, run.reason, run.output, tainted, result)


def _child_id(parent_id: str, seq: int) -> str:
    """It sorts just after its parent's. So in a long queue a tree is finished before the next ones are begun."""
    return f"{int(parent_id[:13], 16) + 1:013x}{min(seq, 0xFFF):03x}{secrets.token_hex(5)[1:]}"


def _handover(child: Child, parent: Claim) -> str:
    *above, own = child.handover.ceilings
    named = own.model_copy(update={"run_id": parent.id, "attempt": parent.attempt})
    return child.handover.model_copy(
        update={"ceilings": (*above, named), "written_by": (parent.id, child.seq)}
    ).model_dump_json()
