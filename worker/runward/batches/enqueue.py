"""Enqueues a checked file, in short transactions. It can be interrupted and repeated."""

from collections.abc import Sequence
from decimal import Decimal

from sqlalchemy import Connection

from runward.batches.plan import BadRows, Plan
from runward.batches.spool import Row
from runward.client.service import RunService
from runward.client.validation import require_prices
from runward.errors import ConflictError, SettingsError
from runward.settings.agent import Agent
from runward.settings.project import Project
from runward.store.queries.batch_rows import tasks_by_key
from runward.store.queries.batches import Batch, has_runs
from runward.store.queue import batches
from runward.store.queue.intake import attach_files, batch_rows, insert_batch_rows, pin_agent


def enqueue(
    service: RunService,
    plan: Plan,
    batch: Batch,
    *,
    tokens: int | None,
    usd: Decimal | None,
    provider_batch: bool | None = None,
) -> int:
    """Add the rows that the batch does not have yet, and return how many those are."""
    if usd is not None:
        require_prices(service.project, plan.agent)
    if provider_batch:
        require_batch_api(service.project, plan.agent)
    service.database.read(batches.require_recipe, batch, plan.recipe)
    complete = _compare(service, plan, batch) if service.database.read(has_runs, batch) else set()
    with service.database.writing() as connection:
        batches.open_batch(connection, batch, plan.recipe, tokens, usd)
        if provider_batch is not None:
            batches.use_provider_batch(connection, batch, provider_batch)
        pin_agent(connection, plan.agent)
    added = 0
    for number, chunk in enumerate(plan.chunks()):
        more = 0 if number in complete else _enqueue_chunk(service, plan, batch, chunk)
        if more and not added:
            service.wake_a_worker()
        added += more
    return added


def _compare(service: RunService, plan: Plan, batch: Batch) -> set[int]:
    """Refuses a file in which a row has changed. Returns the numbers of the chunks that the batch has whole."""
    _keep_unlinked_rows(service, plan, batch)
    changed, read = BadRows(), service.database.read
    complete = {number for number, chunk in enumerate(plan.chunks()) if read(_has_all, batch, chunk, changed)}
    _raise_if_changed(plan, batch, changed)
    return complete


def _keep_unlinked_rows(service: RunService, plan: Plan, batch: Batch) -> None:
    """A row that the batch has already, without its hyperlinks' targets, is still that row."""
    for chunk in plan.chunks("unlinked"):
        stored = service.database.read(tasks_by_key, batch, [row.key for row in chunk])
        found = [row for row in chunk if row.key in stored]
        plan.spool.replace(row for row in found if row.has_task(stored[row.key]))


def require_batch_api(project: Project, agent: Agent) -> None:
    for name in (project.model_for(member, "main") for member in agent.family() if not member.routes):
        model = project.settings.models.get(name)  # a producer need not configure the workers' models
        if model and not model.effective_profile().has_batch_api:
            raise SettingsError(
                f"The provider of {model.name} has no batch API that Runward knows. Leave out --provider-batch, or "
                f"if it has OpenAI's, set `profile: {{has_batch_api: true}}` for models.{name} in runward.yaml."
            )


def _enqueue_chunk(service: RunService, plan: Plan, batch: Batch, chunk: Sequence[Row]) -> int:
    announce = service.project.settings.events
    # Made before the transaction, so that the workers get their turn at SQLite between two chunks.
    rows = batch_rows([row.task for row in chunk], plan.agent)
    with service.database.writing() as connection:
        batches.lock_batch(connection, batch)
        added = insert_batch_rows(connection, rows, plan.agent, batch.name, announce)
        if len(added) < len(chunk):
            _has_all(connection, batch, chunk, changed := BadRows())
            _raise_if_changed(plan, batch, changed)  # by a command that races this one
        if plan.source.template.file_column:
            pairs = zip(rows, chunk, strict=True)
            attach_files(connection, {run["id"]: plan.task_of(row) for run, row in pairs if run["id"] in added})
    return len(added)


def _has_all(connection: Connection, batch: Batch, chunk: Sequence[Row], changed: BadRows) -> bool:
    """Rows that the batch has with another task are added to `changed`."""
    stored = tasks_by_key(connection, batch, [row.key for row in chunk])
    for row in chunk:
        if row.key in stored and not row.has_task(stored[row.key]):
            changed.add(row.line, f"Its key {row.key!r} was enqueued with another input, user or file.")
    return len(stored) == len(chunk)


def _raise_if_changed(plan: Plan, batch: Batch, changed: BadRows) -> None:
    if changed.count:
        raise ConflictError(
            f"{plan.source.path} conflicts with the batch {batch.name!r}. {changed} "
            "Give a changed row a new key, or the batch a new name."
        )
