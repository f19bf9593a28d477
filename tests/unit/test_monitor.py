import asyncio

from runward.errors import UnavailableError
from runward.runner.monitor import Monitor


class Scripted(Monitor):
    """Each look does the next of its actions, and the one after the last sets `done`."""

    activity = "Watching"

    def __init__(self, *actions):
        super().__init__(interval=0.001)
        self.actions, self.done = list(actions), asyncio.Event()

    async def _look(self):
        if self.actions:
            await self.actions.pop(0)(self)
        else:
            self.done.set()

    async def run(self):
        async with asyncio.timeout(60), self:
            await self.done.wait()


def raising(error):
    async def action(monitor):
        raise error

    return action


def as_job(action):
    async def start(monitor):
        monitor._start("job", action(monitor))

    return start


def test_it_goes_on_after_errors_and_logs_all_but_an_outage(caplog):
    asyncio.run(Scripted(raising(KeyError()), raising(UnavailableError("")), as_job(raising(OSError()))).run())
    logged = [(record.message, record.exc_info[0]) for record in caplog.records]
    assert logged == [("Watching failed. Trying again.", KeyError), ("Watching failed. Trying again.", OSError)]


def test_leaving_ends_a_job_that_hangs():
    monitor = Scripted(as_job(lambda monitor: asyncio.Event().wait()))
    asyncio.run(monitor.run())
    assert monitor._jobs == {}


def test_a_look_that_is_under_way_and_its_job_may_finish_within_the_grace():
    finished = []

    async def job(monitor):
        await asyncio.sleep(0.001)
        finished.append(True)

    async def look(monitor):
        monitor.done.set()  # so that it is left
        await asyncio.sleep(0.001)
        await as_job(job)(monitor)

    monitor = Scripted(look)
    monitor.grace_seconds = 60
    asyncio.run(monitor.run())
    assert finished
