"""Retries, forks and backtests: new runs that begin with the steps of an earlier one."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from sqlalchemy import ColumnElement, Connection, Table, select, update

from runward.contract import Task
from runward.engine.handover import Backtest, Handover
from runward.engine.steps import ModelStep, RouteStep, Step, ToolStep, inheritable
from runward.engine.waits import CHILDREN, MODEL_UNAVAILABLE
from runward.errors import ConflictError, InvalidArgumentError
from runward.settings.agent import Agent
from runward.store.db.bulk import Rows, insert_if_new, insert_missing
from runward.store.db.columns import new_id, now
from runward.store.db.database import AnyRow
from runward.store.db.step_rows import load_steps
from runward.store.db.tables import arguments, late_outcomes, run_files, runs, sources, steps, waits
from runward.store.db.texts import store_texts
from runward.store.journal.rows import RowMaker
from runward.store.queries import trees
from runward.store.queries.agents import pinned_agent
from runward.store.queue.control import lock_run
from runward.store.queue.intake import pin_agent, run_row
from runward_policies.output.rules import OutputRules
from runward_policies.policy import hiding_all

Latest = Callable[[Task], Agent]  # the task's agent as its file is today
_TASK_COLUMNS = (
    *("task", "agent", "agent_version", "tenant", "batch", "user_id", "key", "conversation", "labels"),
    *("shown_input", "input_is_text", "origin_id", "lane", "rehearsal", "webhook", "announce", "handover"),
)
_FREE = dict.fromkeys(("input_tokens", "cached_tokens", "output_tokens", "reasoning_tokens"), 0) | {"usd": Decimal(0)}
_NOT_FORKED = dict.fromkeys(("key", "conversation", "webhook", "not_before"))


def retry(connection: Connection, run_id: str, latest: Latest | None = None) -> str:
    """The id of the one run that continues this one."""
    old = lock_run(connection, run_id)
    if old.retried_by:
        return str(old.retried_by)
    if old.status not in ("failed", "stopped"):
        raise ConflictError(f"Only a failed or stopped run can be retried, and the status of {run_id} is {old.status}.")
    if old.root:
        raise ConflictError(f"Run {run_id} is a child, whose parent has been told how it ended. Retry run {old.root}.")
    _require_valid(old)
    inherited = inheritable(load_steps(connection, run_id))
    row = {name: old._mapping[name] for name in _TASK_COLUMNS}
    masking = None
    if latest:
        task = Task.model_validate_json(old.task)
        agent, masking = _todays_agent(connection, old, latest(task), inherited)
        today = run_row(task, agent)
        row |= {name: today[name] for name in ("agent_version", "labels", "shown_input")}
    retry_id = new_id()
    connection.execute(update(runs).where(runs.c.id == run_id).values(retried_by=retry_id))  # frees the key
    row |= {"id": retry_id, "retry_of": run_id, "status": "queued", "not_before": 0, "usd": 0, "created_at": now()}
    connection.execute(runs.insert(), row)
    _inherit(connection, run_id, retry_id, inherited, masking)
    return retry_id


def is_retried(connection: Connection, run_id: str) -> bool:
    return bool(connection.scalar(select(runs.c.retried_by).where(runs.c.id == run_id)))


def fork(connection: Connection, run_id: str, at: int, live: bool, latest: Latest | None = None) -> str:
    """The id of a new run that has this one's steps before `at`."""
    old = lock_run(connection, run_id)
    _require_valid(old)
    recorded = load_steps(connection, run_id)
    inherited = _before(recorded, at, run_id)
    task = Task.model_validate_json(old.task).model_copy(update=_NOT_FORKED)
    agent, masking = pinned_agent(connection, old.agent_version), None
    if latest:
        agent, masking = _todays_agent(connection, old, latest(task), inherited)
    handover = _fork_handover(connection, old, at, recorded, inherited)
    handover = handover.model_copy(update={"backtest": None}) if live else handover
    row = run_row(task, agent, announce=old.announce)
    row |= {"fork_of": run_id, "rehearsal": not live, "handover": handover.model_dump_json()}
    connection.execute(runs.insert(), row)
    # Whoever let a call run did so for the original. The fork has to ask for itself.
    last = {step.position: step for step in inherited}
    is_open = waits.c.seq.in_([step.seq for step in last.values() if not step.is_final])
    _inherit(connection, run_id, row["id"], inherited, masking, ~(is_open & (waits.c.status == "run_again")))
    is_sent = steps.c.status.in_(["started", "lost"]) & (steps.c.effect != "read")
    # Not even an idempotent write is sent again: the fork has other idempotency keys.
    its_own = update(steps).where(steps.c.run_id == row["id"], steps.c.seq.in_([step.seq for step in last.values()]))
    connection.execute(its_own.where(is_sent).values(status="unknown"))
    connection.execute(its_own.where(steps.c.status.in_(["started", "batched"])).values(status="lost"))
    return str(row["id"])


def backtest(connection: Connection, run_id: str, of: Backtest, agent: Agent, batch: str, not_before: float) -> str:
    """Stores `run_id`: a fork that has only what its original was given, which is its files and earlier turns."""
    old = lock_run(connection, of.of)
    recorded = load_steps(connection, old.id)
    at = _first_own(recorded)
    given = [step for step in recorded if step.seq < at]
    handover = Handover.parse(old.handover)
    # For a live fork of this run, which would otherwise not know what has really been done for the task.
    originals = (*handover.originals, (old.id, at))
    handover = handover.model_copy(update={"ceilings": (), "originals": originals, "backtest": of})
    task = Task.model_validate_json(old.task).model_copy(update=_NOT_FORKED)
    row = run_row(task, agent, batch=batch, not_before=not_before) | {"id": run_id, "origin_id": run_id}
    row |= {"fork_of": old.id, "rehearsal": True, "handover": handover.model_dump_json()}
    _, masking = _todays_agent(connection, old, agent, given)
    if insert_if_new(connection, runs, row):  # the transaction may be tried again after its commit went unconfirmed
        _inherit(connection, old.id, run_id, given, masking)
    return run_id


def _first_own(recorded: Sequence[Step]) -> int:
    """The `seq` of the first step that the run took by itself."""
    return min((step.seq for step in recorded if isinstance(step, ModelStep | RouteStep)), default=len(recorded) + 1)


def _require_valid(run: AnyRow) -> None:
    if run.agent_version is None:
        raise ConflictError(f"Run {run.id} holds no valid task. Correct the task, and send it under a new key.")


def _before(recorded: Sequence[Step], at: int, run_id: str) -> list[Step]:
    """With all earlier turns of its conversation, and without held calls, which meet the rules again."""
    last = max((step.seq for step in recorded if isinstance(step, ModelStep | ToolStep)), default=0)
    if not 1 <= at <= last:
        choice = f"Give a step from 1 to {last}, as `runward show` lists them." if last else "It has taken none yet."
        raise InvalidArgumentError(f"Run {run_id} has no step {at} to fork at. {choice}")
    first = max(at, _first_own(recorded))
    return [step for step in recorded if step.seq < first and step.status != "held"]


def _fork_handover(
    connection: Connection, original: AnyRow, at: int, recorded: Sequence[Step], inherited: Sequence[Step]
) -> Handover:
    """With the writes that the original has made so far, which a prune could otherwise take out of sight."""
    handover = Handover.parse(original.handover).model_copy(update={"ceilings": ()})
    if original.rehearsal:
        return handover
    own = trees.writes_beyond(connection, original.id, [step.seq for step in inherited])
    # These children may have been pruned, or belong to a run that the original is a retry of.
    ended = (step.child for step in recorded if isinstance(step, ToolStep) and step.child)
    sent = {*handover.sent_before, *own, *(write for child in ended for write in child.writes)}
    originals = (*handover.originals, (original.id, at))
    return handover.model_copy(update={"sent_before": tuple(sorted(sent)), "originals": originals})


def _todays_agent(
    connection: Connection, old: AnyRow, agent: Agent, inherited: Sequence[Step]
) -> tuple[Agent, OutputRules | None]:
    """Pins it. If it hides more than the old run did, also returns the rules for masking that run's steps anew."""
    pinned = pinned_agent(connection, old.agent_version)
    agent = answering = agent.called_by(pinned.callers)
    for step in inherited:
        if isinstance(step, RouteStep) and answering.routes:
            if step.name not in answering.specialists:
                raise ConflictError(
                    f"Run {old.id} was routed to {step.name}, which is no route of today's {old.agent}. "
                    "Go on under its pinned agent, or submit the task anew."
                )
            answering = answering.specialists[step.name]
    pin_agent(connection, agent)
    masking = hiding_all(pinned.masking, agent.masking)
    return agent, None if masking == pinned.masking else masking


def _inherit(
    connection: Connection,
    run_id: str,
    heir: str,
    inherited: Sequence[Step],
    masking: OutputRules | None,
    *kept_waits: ColumnElement[bool],
) -> None:
    def copies(table: Table, *conditions: ColumnElement[bool]) -> Rows:
        rows = connection.execute(select(table).where(table.c.run_id == run_id, *conditions)).mappings()
        return [{**row, "run_id": heir} for row in rows if row["seq"] in seqs]

    seqs = {0, *(step.seq for step in inherited)}
    if not inherited:
        insert_missing(connection, run_files, copies(run_files))  # the task's own
        return
    is_resolved = waits.c.status.not_in(["pending", "cancelled"])
    resolved = copies(waits, is_resolved, waits.c.reason != MODEL_UNAVAILABLE, *kept_waits)
    # A call whose child has not ended is left out, and so starts a child of its own.
    ended = {wait["seq"] for wait in resolved if wait["reason"] == CHILDREN}
    seqs -= {step.seq for step in inherited if _awaits_child(step)} - ended

    rows, values = copies(steps), copies(arguments)
    if masking:
        maker = RowMaker(heir, masking, ())
        rows = _masked_anew(connection, rows, inherited, maker)
        values = [row for step in inherited if step.seq in seqs for row in maker.arguments(step)]
    insert_missing(connection, steps, [row | _FREE | {"inherited": True} for row in rows])
    insert_missing(connection, run_files, copies(run_files))
    insert_missing(connection, arguments, values)
    insert_missing(connection, late_outcomes, copies(late_outcomes))
    # These keep the texts of earlier turns from being pruned before the new run starts.
    insert_missing(connection, sources, copies(sources, sources.c.seq == 0))
    insert_missing(connection, waits, [wait | {"id": new_id()} for wait in resolved if wait["seq"] in seqs])


def _awaits_child(step: Step) -> bool:
    return isinstance(step, ToolStep) and step.status == "waiting" and step.awaited is None


def _masked_anew(connection: Connection, rows: Rows, inherited: Sequence[Step], maker: RowMaker) -> Rows:
    made = {step.seq: maker.step(step) for step in inherited if isinstance(step, ModelStep | ToolStep | RouteStep)}
    store_texts(connection, maker.take_texts())
    return [row | made.get(row["seq"], {}) for row in rows]
