import asyncio

from runward.store.queue.intake import run_row
from runward.store.queue.rehearsals import add_run, open_tenant_batch
from support.projects import drive


def rehearse(project, input, agent, *, approve=True, **fields):
    """One run as `runward eval` makes it."""

    async def go():
        async with project.runtime() as runtime:
            task, pinned = runtime.service.validate({"agent": agent, "input": input, **fields})
            row = run_row(task, pinned, batch="trial")
            with project.database.writing() as connection:
                open_tenant_batch(connection, task.tenant or "", "trial", None, None)
                add_run(connection, row, pinned)
            return await drive(runtime, row["id"], approve)

    return project.traced(asyncio.run(go()).id)
