import asyncio
import json
import shlex
import socket
import sys
from contextlib import aclosing
from pathlib import Path

import psutil
import pytest
from pydantic import ValidationError

from runward.testing import call
from runward_tools.core.results import OutcomeUnknownError, ToolError
from runward_tools.core.write_outcome import write_outcome
from runward_tools.mcp import McpServer, McpSettings
from support import processes
from support.function_calls import expected_calls, read_cases
from support.projects import drive
from support.tool_calls import acall, context

SERVER = str(Path(__file__).parents[1] / "support" / "mcp_server.py")
SHOP = ["python", SERVER, "shop"]
SDK = ("mcp.server.mcpserver", "mcp.server.stdio", "uvicorn")  # which takes each new server over a second to import


def forked(*arguments):
    return [*shlex.split(processes.python_command(processes.fork_server(*SDK))), SERVER, *arguments]


def run(scenario, root, variables=None, **settings):
    async def main():
        server = McpServer("shop", McpSettings(**settings), root=root, env=variables or {})
        async with aclosing(server), asyncio.timeout(120):
            lists = await asyncio.gather(*(server.tools() for _ in range(3)))
            return await scenario({tool.name.removeprefix("shop."): tool for tool in lists[0]})

    return asyncio.run(main())


def failure(root, **settings):
    with pytest.raises(ValueError) as caught:
        run(None, root, **settings)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def http_server(listener, root, era):
    streams = {"stdin": listener, "stdout": sys.stderr, "stderr": sys.stderr}
    return processes.Process([SERVER, "http", era], root, **streams, server=processes.fork_server(*SDK))


def url_of(listener):
    return f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"


def test_a_stdio_servers_tools_are_ordinary_tools(tmp_path, monkeypatch):
    monkeypatch.setenv("OUR_KEY", "not-for-servers")

    async def scenario(tools):
        add = tools["add"]
        assert (add.name, add.wire_name, add.description) == ("shop.add", "shop__add", "Add two numbers.")
        assert (add.effect, add.untrusted, add.timeout) == ("write", True, 7)  # despite readOnlyHint
        assert tools["whoami"].effect == "read"
        assert add.validate({"a": "3"}).complete == {"a": 3, "b": 10}
        with pytest.raises(ToolError, match="user: is not a known field"):
            add.validate({"a": 1, "user": "u1"})
        assert await asyncio.gather(*(acall(add, {"a": str(n)}) for n in range(50))) == list(range(10, 60))
        pictured = await acall(tools["picture"])
        assert pictured.value == {
            "text": "A cat.",
            "files": [{"file": "image.png", "media_type": "image/png", "size": 3}],
        }
        assert await acall(tools["stock"]) == {"left": 3, "text": "As of Monday."}
        assert await acall(tools["sizes"]) == ["S", "M"]
        assert await acall(tools["notes"]) == "file:///a.md:\nOpen.\nfile:///b.md:\nClosed."
        assert (tools["stock"].repeatable, add.repeatable) == (True, False)
        with pytest.raises(ToolError, match="out of stock") as refusal:
            await acall(tools["refuse"])
        assert (refusal.value.code, write_outcome(refusal.value, context())) == ("tool_failed", "unclear")
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(acall(tools["hang"]), 0.05)
        return await acall(tools["whoami"])

    variables = {"SHOP_TOKEN": "t0ken", "OUR_KEY": "not-for-servers"}
    settings = {"env": {"TOKEN": "SHOP_TOKEN"}, "effects": {"whoami": "read"}, "timeout": 7, "repeatable": ["stock"]}
    seen = run(scenario, tmp_path, variables, command=SHOP, **settings)
    assert seen["env"]["TOKEN"] == "t0ken"
    assert "not-for-servers" not in seen["env"].values()
    assert not psutil.pid_exists(seen["pid"])


def test_a_dead_stdio_server_is_restarted_once_and_nothing_is_resent(tmp_path):
    async def scenario(tools):
        psutil.Process((await acall(tools["whoami"]))["pid"]).kill()
        [connection] = tools["whoami"]._server._connections
        while not connection.is_over:
            await asyncio.sleep(0.01)
        answers = await asyncio.gather(*(acall(tools["whoami"]) for _ in range(5)))
        assert len({answer["pid"] for answer in answers}) == 1
        with pytest.raises(OutcomeUnknownError):
            await acall(tools["charge_and_die"])
        assert await acall(tools["add"], {"a": 1}) == 11

    run(scenario, tmp_path, command=forked("shop"))
    assert (tmp_path / "charges").read_text() == "charged\n"


def test_a_hung_server_is_restarted_but_not_one_with_a_slow_tool(tmp_path):
    async def give_up_on(tool):
        calling = asyncio.ensure_future(acall(tool))
        while not (tmp_path / tool.name.removeprefix("shop.")).exists():
            await asyncio.sleep(0.01)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(calling, 0.01)

    async def scenario(tools):
        first = (await acall(tools["whoami"]))["pid"]
        [connection] = tools["whoami"]._server._connections
        await give_up_on(tools["hang"])
        await connection._probe
        assert (await acall(tools["whoami"]))["pid"] == first

        connection._connect_timeout = 0.2  # as a setting, it would be too short for the start
        await give_up_on(tools["freeze"])
        await connection._probe
        assert (await acall(tools["whoami"]))["pid"] != first
        return first

    assert not psutil.pid_exists(run(scenario, tmp_path, command=SHOP))


@pytest.mark.parametrize("era", ["stateless", "sessions"])
def test_an_http_server_that_dies_comes_back_and_goes_away(tmp_path, era):
    async def scenario(tools):
        headers = (await acall(tools["whoami"]))["headers"]
        assert headers["authorization"] == "Bearer t0ken"
        assert ("mcp-session-id" in headers) == (era == "sessions")
        server = tools["grow"]._server
        await acall(tools["grow"])
        while "shop.newcomer" not in [tool.name for tool in await server.tools()]:
            await asyncio.sleep(0.01)
        with pytest.raises(OutcomeUnknownError):
            await acall(tools["charge_and_die"])
        first.wait()
        with http_server(listener, tmp_path, era):
            sums = await asyncio.gather(*(acall(tools["add"], {"a": n}) for n in range(10)))
            assert sums == list(range(10, 20))
            assert "shop.newcomer" not in [tool.name for tool in await server.tools()]
        listener.close()
        await asyncio.sleep(0.1)  # lets the loop see that its connections have closed
        with pytest.raises(ToolError, match="was not sent") as unsent:
            await acall(tools["add"], {"a": 1})
        assert write_outcome(unsent.value, context()) == "not_done"

    with socket.create_server(("127.0.0.1", 0)) as listener, http_server(listener, tmp_path, era) as first:
        variables = {"AUTH": "Bearer t0ken"}
        run(scenario, tmp_path, variables, url=url_of(listener), headers={"Authorization": "AUTH"})
    assert (tmp_path / "charges").read_text() == "charged\n"


def test_polling_goes_on_and_later_runs_get_a_servers_new_tools(project):
    server = {
        "command": forked("shop"),
        "effects": {"stock": "read", "grow": "read"},
        "repeatable": ["stock"],
    }
    project.configure(mcp={"shop": server})
    model = project.model(call("shop__grow"), *[call("shop__stock")] * 5, "Done.")
    project.agent("shop.*")

    async def two_runs():
        async with project.runtime() as runtime:
            task = {"agent": "helper", "input": "Go."}
            return [await drive(runtime, await runtime.accept(task)) for _ in range(2)]

    assert [run.status for run in asyncio.run(two_runs())] == ["succeeded"] * 2
    offered = [{tool["function"]["name"] for tool in request["tools"]} for request in model.requests]
    assert ["shop__newcomer" in names for names in offered] == [False] * 7 + [True] * 7


def test_published_functions_are_paged_in_and_get_their_calls(tmp_path, outside_data):
    cases = read_cases(outside_data)
    # One name has different parameters in different cases.
    functions = [
        {**function, "name": f"{case['id']}.{function['name']}"} for case in cases for function in case["functions"]
    ]
    (tmp_path / "functions.json").write_text(json.dumps(functions))

    async def scenario(tools):
        assert len({tool.wire_name for tool in tools.values() if tool.parameters}) == len(functions)
        for case in cases:
            for name, arguments in expected_calls(case):
                name = f"{case['id']}.{name}"
                assert await acall(tools[name], arguments) == {"name": name, "arguments": arguments}

    run(scenario, tmp_path, command=forked("catalogue", "functions.json"))


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"command": ["./no-such-program"]}, "No such file"),
        ({"command": ["python", "-c", "import no_such_module"]}, "No module named 'no_such_module'"),
        ({"command": ["python", "-c", "import sys; sys.stdin.read()"], "connect_timeout": 0.2}, "within its"),
        ({"command": SHOP, "env": {"TOKEN": "SHOP_TOKEN"}}, "needs SHOP_TOKEN. Set it"),
        (
            {"command": SHOP, "effects": {"add": "read"}, "repeatable": ["ad"]},
            "repeatable names ad, which the server does not offer",
        ),
    ],
)
def test_a_server_that_cannot_be_used_is_one_line(tmp_path, settings, expected):
    assert expected in failure(tmp_path, **settings)


def test_an_unreachable_url_is_one_line(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "Check that it is running" in failure(tmp_path, url=url_of(closed))


def test_the_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    monkeypatch.delitem(sys.modules, "runward_tools.mcp.connection", raising=False)
    monkeypatch.delitem(vars(sys.modules["runward_tools.mcp"]), "connection", raising=False)
    assert "runward[mcp]" in failure(tmp_path, command=SHOP)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "either command"),
        ({"command": ["a"], "url": "http://a.example"}, "either command"),
        ({"url": "a.example/mcp"}, "must look like"),
        ({"command": ["a"], "headers": {"A": "B"}}, "headers go with url"),
        ({"url": "http://a.example", "headers": {"Authorization": "Bearer abc"}}, "not the secret"),
    ],
)
def test_wrong_settings(settings, expected):
    with pytest.raises(ValidationError, match=expected):
        McpSettings(**settings)
