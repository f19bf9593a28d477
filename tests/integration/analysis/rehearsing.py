import asyncio

from runward.evals.driving import Driver
from runward.store.queue.rehearsals import open_part


def rehearse(project, input, agent, *, approve=True, **fields):
    """One run as `runward eval` makes it."""

    async def go():
        async with project.runtime() as runtime, Driver(runtime, "trial") as driver:
            task, pinned = runtime.service.validate({"agent": agent, "input": input, **fields})
            project.database.write(lambda connection: open_part(connection, task.tenant or "", "trial", None, None))
            return (await driver.rehearse(task, pinned, approve)).run

    return asyncio.run(go())
