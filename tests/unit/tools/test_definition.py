import asyncio
import dataclasses
import functools
import itertools
import re
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from datetime import date
from decimal import Decimal

import pytest
from pydantic import BaseModel, Field

from runward_tools.core.definition import tool
from runward_tools.core.results import Document, ToolError
from support.tool_calls import acall, call, context


def returning(value, effect="read"):
    return tool(name="give", effect=effect)(lambda: value)


def test_a_bare_tool_is_a_write_and_still_a_function():
    @tool
    def double(n: int):
        return n * 2

    assert (double.name, double.effect, double.timeout, double.computed) == ("double", "write", 30, False)
    assert double(4) == 8


def test_every_kind_of_parameter_arrives():
    @tool
    async def mixed(a: int, /, ctx, schema: str = Field("s", description="Which."), *, _id: int = 5):
        return [a, ctx.tenant, schema, _id]

    assert call(mixed, {"a": 1, "_id": 2}) == [1, "acme", "s", 2]
    assert mixed.parameters["properties"]["schema"]["description"] == "Which."


def test_an_async_function_behind_a_plain_decorator_is_awaited():
    async def inner(n: int):
        return n

    assert call(tool(functools.wraps(inner)(lambda **values: inner(**values))), {"n": 3}) == 3


@pytest.mark.parametrize(
    "docstring",
    [
        "Find it.\n\nArgs:\n    n: How\n        many.",
        "Find it.\n    Args:\n        n (int): How many.",
        "Find it.\n\n:param n: How many.",
        "Find it.\n\nParameters\n----------\nn : int\n    How many.",
        "Find it.\n\n参数：\n    n：How many.",
    ],
)
def test_docstring_styles(docstring):
    def find(n: int): ...

    find.__doc__ = docstring
    assert tool(find).description == "Find it."
    assert tool(find).parameters["properties"]["n"]["description"] == "How many."


def test_wire_names_are_accepted_and_distinct():
    names = ["a.b", "a_b", "查询订单", "查询库存", "x" * 70 + "a", "y" + "x" * 69 + "a", "3d"]
    wire_names = {tool(name=name)(lambda: 1).wire_name for name in names}
    assert len(wire_names) == len(names)
    assert all(re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,63}", name) for name in wire_names)


def loose(**options): ...
def unknown_type(order: "Missing"): ...  # noqa: F821
def no_json(connection: socket.socket): ...
def yields():
    yield 1


@pytest.mark.parametrize(
    ("define", "expected"),
    [
        (lambda: tool("read"), "Options go by name"),
        (lambda: tool(effect="raed")(no_json), 'Use "read"'),
        (lambda: tool(timeout=0)(no_json), "Give seconds"),
        (lambda: tool(lambda: 1), "Pass @tool(name=...)"),
        (lambda: tool(loose), "Name each parameter"),
        (lambda: tool(yields), "Return the whole result"),
        (lambda: tool(unknown_type).parameters, "the type of order is unknown"),
        (lambda: tool(no_json).parameters, "cannot send connection as JSON"),
    ],
)
def test_a_bad_definition_is_one_line(define, expected):
    with pytest.raises((TypeError, ValueError)) as caught:
        define()
    assert expected in str(caught.value)
    assert "\n" not in str(caught.value)


class Order(BaseModel):
    total: Decimal


@dataclasses.dataclass
class Parcel:
    due: date


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (Order(total="19.90"), {"total": "19.90"}),
        ((Parcel(date(2025, 1, 31)),), [{"due": "2025-01-31"}]),
        ({"b", "a"}, ["a", "b"]),
        (b"caf\xc3\xa9 \xff", "café \ufffd"),
        ([float("nan"), float("inf"), 2**70], [None, None, str(2**70)]),
        ({1: "a", None: "b", date(2025, 1, 31): "c"}, {"1": "a", "null": "b", "2025-01-31": "c"}),
        (Document("text"), Document("text")),
    ],
)
def test_results_become_plain_json(value, expected):
    assert call(returning(value)) == expected


def test_a_lazy_result_is_read_in_the_thread_that_made_it():
    @tool(effect="read")
    def rows():
        database = sqlite3.connect(":memory:")  # usable from this thread only
        database.row_factory = sqlite3.Row

        def read():
            with closing(database):
                yield from database.execute("select 1 as n")

        return read()

    assert call(rows) == [{"n": 1}]


def cycle():
    value = []
    value.append(value)
    return value


@pytest.mark.parametrize("make", [object, cycle, lambda: itertools.repeat("x" * 1000)])
def test_an_unusable_result_fails_a_read_but_not_a_write(make):
    with pytest.raises(ToolError, match="result cannot be used"):
        call(returning(make()))
    assert call(returning(make(), effect="write"))["done"] is True


@pytest.mark.parametrize("error", [KeyError, SystemExit, KeyboardInterrupt, asyncio.CancelledError, StopIteration])
@pytest.mark.parametrize("is_async", [False, True])
def test_whatever_is_raised_arrives_as_an_exception(error, is_async):
    def plain():
        raise error

    async def awaited():
        raise error

    async def main():
        failing = tool(awaited if is_async else plain)
        future = failing.start(context(), failing.validate({}))
        await asyncio.wait([future], timeout=60)
        return future.exception()

    assert type(asyncio.run(main())) is (KeyError if error is KeyError else RuntimeError)


def test_a_tool_that_cancels_itself_has_failed():
    @tool
    async def quits():
        asyncio.current_task().cancel()
        await asyncio.sleep(60)

    with pytest.raises(RuntimeError, match="CancelledError"):
        call(quits)


def test_cancelling_stops_an_async_tool():
    async def main():
        started, stopped = asyncio.Event(), asyncio.Event()

        @tool
        async def waits():
            started.set()
            try:
                await asyncio.sleep(60)
            finally:
                stopped.set()

        future = waits.start(context(), waits.validate({}))
        await started.wait()
        future.cancel()
        await asyncio.wait([future])
        return waits.interruptible, future.cancelled(), stopped.is_set()

    assert asyncio.run(main()) == (True, True, True)


def test_sync_tools_do_not_wait_for_each_other():
    everyone = threading.Barrier(60)
    meet = tool(name="meet")(lambda: everyone.wait(timeout=60))

    async def main():
        return await asyncio.gather(*(acall(meet) for _ in range(60)))

    assert sorted(asyncio.run(main())) == list(range(60))
    assert not meet.interruptible


def test_decorating_is_light_and_a_stuck_tool_does_not_hold_up_the_exit():
    program = """
import asyncio, sys, threading
from runward_tools.core.definition import tool
from runward_tools.mcp import McpServer
from types import SimpleNamespace

stuck = tool(name="stuck")(lambda: threading.Event().wait())
assert not {"griffe", "jsonschema", "mcp", "httpx"} & sys.modules.keys()

async def main():
    await asyncio.wait([stuck.start(SimpleNamespace(run_id="r1"), stuck.validate({}))], timeout=0.05)

asyncio.run(main())
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)
