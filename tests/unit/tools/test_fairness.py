"""One run, or one hung tool, leaves the others their share of the loop, the threads and the parsers."""

import asyncio
import threading
from dataclasses import replace

import psutil
import pytest

from runward_tools.core import definition
from runward_tools.core.definition import tool
from runward_tools.core.files import HTML, PDF
from runward_tools.core.isolation import THREADS_PER_RUN
from runward_tools.core.results import ToolError
from runward_tools.core.slots import Slots
from runward_tools.core.write_outcome import write_outcome
from runward_tools.search.pages import processes, reader
from runward_tools.search.pages.reader import UnreadableError, read_page
from support.pdfs import pdf
from support.tool_calls import acall, call, context


def start(function, run_id="r1"):
    return asyncio.ensure_future(acall(function, ctx=replace(context(), run_id=run_id)))


def run(scenario):
    return asyncio.run(asyncio.wait_for(scenario, 60))


async def until(condition):
    while not condition():
        await asyncio.sleep(0.002)


@pytest.fixture
def release():
    event = threading.Event()
    yield event
    event.set()


def test_one_run_cannot_take_every_slot():
    slots, holders, leave = Slots(4), [], asyncio.Event()

    @tool
    async def hold(ctx):
        async with slots.take():
            holders.append(ctx.run_id)
            await leave.wait()

    async def scenario():
        calls = [start(hold, run_id) for run_id in "aaaaaabc"]
        await until(lambda: len(holders) == 4)
        assert holders == list("aaab")
        calls[3].cancel()  # while it waits
        calls[0].cancel()  # while it holds
        leave.set()
        await asyncio.wait(calls)
        assert sorted(holders) == list("aaaaabc")

    run(scenario())


def test_one_run_cannot_take_the_default_executor(release):
    running = []

    @tool
    async def floods():
        await asyncio.gather(*(asyncio.to_thread(lambda: running.append(1) or release.wait()) for _ in range(50)))

    @tool
    async def modest():
        return await asyncio.to_thread(lambda: "done")

    async def scenario():
        flood = start(floods)
        await until(lambda: len(running) >= THREADS_PER_RUN)
        assert await start(modest, "r2") == await asyncio.to_thread(lambda: "done") == "done"
        assert len(running) == THREADS_PER_RUN
        release.set()
        await flood

    run(scenario())


def test_a_tool_with_too_many_hung_calls_is_refused_until_they_end(release, monkeypatch):
    monkeypatch.setattr(definition, "MAX_HUNG_THREADS", 3)
    entered = []
    hangs = tool(name="hangs", timeout=1e-9)(lambda: entered.append(1) or release.wait())
    slow = tool(name="slow", timeout=600)(lambda: entered.append(1) or release.wait())

    async def scenario():
        calls = []
        for each in [hangs] * 3 + [slow] * 5:
            calls.append(start(each))
            await until(lambda: len(entered) == len(calls))
        with pytest.raises(ToolError, match="not made: 3 earlier calls of hangs") as refusal:
            await start(hangs)
        assert write_outcome(refusal.value, context()) == "not_done" and len(entered) == 8
        release.set()
        await asyncio.gather(*calls)
        assert await start(hangs) is True

    run(scenario())


def test_an_async_tools_large_result_is_converted_off_the_loop():
    class Cell:
        def tolist(self):
            return threading.current_thread() is threading.main_thread()

    @tool
    async def table():
        return {"rows": [Cell()]}

    assert call(table) == {"rows": [False]}


@pytest.fixture
def started(monkeypatch):
    """The parser processes started from now on."""
    started, popen = [], processes.Popen

    def recording(*arguments, **options):
        started.append(popen(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(reader, "_PDF_PARSERS", processes.Parsers("pdf", 3))
    monkeypatch.setattr(processes, "Popen", recording)
    yield started
    for process in started:
        processes._kill(process)


def test_stuck_pdfs_block_nobody_else_and_end_with_their_calls(started):
    @tool
    async def read_pdf():
        return (await read_page(pdf("Text"), PDF)).text

    async def scenario():
        calls = [start(read_pdf) for _ in range(4)]
        while len(started) < 2:
            await asyncio.sleep(0)
        stuck = [psutil.Process(process.pid) for process in started]
        for process in stuck:
            process.suspend()
        assert await start(read_pdf, "r2") == "Text"
        assert (await read_page(b"<p>A page.</p>", HTML)).text == "A page."
        assert not any(each.done() for each in calls)
        for each in calls:
            each.cancel()
        await until(lambda: not any(process.is_running() for process in stuck))

    run(scenario())


def test_a_parser_that_dies_fails_one_document(started):
    async def scenario():
        reading = asyncio.ensure_future(read_page(pdf("Text"), PDF))
        await asyncio.sleep(0)
        started[0].kill()
        with pytest.raises(UnreadableError, match="parser crashed"):
            await reading
        assert [(await read_page(pdf("Text"), PDF)).text for _ in range(2)] == ["Text"] * 2
        assert len(started) == 2

    run(scenario())
