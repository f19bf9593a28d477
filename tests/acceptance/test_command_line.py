"""Commands run through `main` in this process, which is what the installed script calls."""

import json
import os
import re
import socket
import subprocess
import sys
from importlib.metadata import version
from types import SimpleNamespace
from unittest import mock

import pytest

from runward import tool
from runward.cli import COMMANDS, main
from runward.testing import call


@pytest.fixture
def runward(project, capsys, monkeypatch):
    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["runward", *arguments, "--project", str(project.root)])
        with mock.patch.dict(os.environ), pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code, out=out, err=err)

    return command


@pytest.fixture
def closed_port():
    """Ours, and not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def assert_one_line(done, status, *words):
    assert (done.status, len(done.err.splitlines())) == (status, 1), done.err
    assert all(word in done.err for word in words), done.err


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        ("runward.yaml", "modles: {}", ("runward.yaml", "modles", "Did you mean models")),
        ("runward.yaml", "models: [", ("runward.yaml", "line")),
        ("runward.yaml", "{}", ("No default model", "RUNWARD_MODEL")),
        ("runward.yaml", "tool_modules: [nowhere]", ("nowhere.py",)),
        ("runward.yaml", "search: {corpus: nowhere}", ("nowhere", "search.corpus")),
        ("agents/helper.yaml", "description: x", ("helper.yaml", "instructions is missing")),
        (
            "agents/helper.yaml",
            "instructions: x\npolicy: {budget: {rounds: 0}}",
            ("policy.budget.rounds", "greater than 0"),
        ),
        ("agents/helper.yaml", "instructions: x\ntools: [calculat]", ("calculat", "Did you mean calculate")),
        ("agents/helper.yaml", "instructions: x\nmodel: big", ("no model 'big'", "default")),
        (
            "agents/helper.yaml",
            "instructions: x\npolicy: {tools: {calculate: {}}}",
            ("policy.tools", "not under `tools`"),
        ),
        (
            "agents/helper.yaml",
            "instructions: x\ntools: [calculate]\npolicy: {tools: {calculate: {arguments: {expresion: {}}}}}",
            ("expresion", "Did you mean expression"),
        ),
        (".env", "RUNWARD_LEASE_SECONDS=soon", ("RUNWARD_LEASE_SECONDS", "number")),
        (".env", "RUNWARD_DATABASE_URL=mysql://x", ("RUNWARD_DATABASE_URL", "postgresql://")),
    ],
)
def test_a_wrong_setting_is_one_line_with_cause_and_fix(project, runward, file, content, words):
    project.model("Done.")
    project.agent()
    project.write(file, content)
    assert_one_line(runward("run", "helper", "Hi"), 2, *words)
    assert_one_line(runward("check"), 2, *words)


def test_an_unknown_agent(runward):
    assert_one_line(runward("submit", "reserch", "Hi"), 2, "no agent 'reserch'", "Did you mean research")


def test_a_tenant_limited_to_other_agents(project, runward):
    project.agent()
    project.configure(tenants={"acme": {"agents": ["research"]}})
    assert_one_line(runward("submit", "helper", "Hi", "--tenant", "acme"), 2, "tenants.acme.agents")


def test_a_missing_key(project, runward):
    project.model("Done.", api_key_env="SHOP_MODEL_KEY")
    assert_one_line(runward("run", "research", "Hi"), 2, "SHOP_MODEL_KEY")
    assert project.sql("SELECT * FROM run_facts") == []


def test_a_tool_module_that_fails_on_import(project, runward):
    project.tool_module("x = 1\nraise RuntimeError('no database')")
    assert_one_line(runward("check"), 2, "project_tools.py, line 2", "no database")


def test_an_unreachable_model(project, runward, closed_port):
    project.model("Done.", base_url=f"http://127.0.0.1:{closed_port}/v1", retries=0)
    assert_one_line(runward("run", "research", "Hi"), 1, "model_error", str(closed_port))
    assert_one_line(runward("check", "--live"), 1, "Model default", str(closed_port))


def test_an_unreachable_database(project, runward, closed_port):
    project.set_variables(RUNWARD_DATABASE_URL=f"postgresql://me:hunter2@127.0.0.1:{closed_port}/db")
    for command in ("list", "migrate"):
        assert_one_line(done := runward(command), 2, str(closed_port), "RUNWARD_DATABASE_URL")
        assert "hunter2" not in done.err


@pytest.mark.parametrize("scheme", ["redis", "amqp"])
def test_an_unreachable_broker_stops_a_worker_from_starting_and_loses_no_task(project, closed_port, scheme):
    project.model("Done.")
    project.set_variables(RUNWARD_BROKER_URL=f"{scheme}://me:hunter2@127.0.0.1:{closed_port}/0")
    for command, status in ((["worker"], 2), (["submit", "research", "Hi"], 0)):
        done = project.command(*command)
        assert_one_line(SimpleNamespace(status=done.returncode, err=done.stderr), status, "RUNWARD_BROKER_URL")
        assert "hunter2" not in done.stderr
    assert project.sql("SELECT status FROM run_facts") == [("queued",)]


def test_the_starter_project_passes_its_check_and_answers(project, runward):
    model = project.model(call("query_order_status", order_id="A1234"), "It ships on Monday [S1].")
    (project.root / "runward.yaml").unlink()
    project.set_variables(RUNWARD_MODEL="m", OPENAI_BASE_URL=model.base_url)
    assert json.loads(runward("init", "--json").out)["kept"] == [".env"]

    assert runward("check", "--strict", "--live").status == 0
    done = runward("run", "support", "Where is A1234?", "--user", "u42")
    assert (done.status, done.out) == (0, "It ships on Monday [S1].\n")
    [run] = json.loads(runward("list", "--json").out)
    assert run["citations"][0]["verified"] is True
    assert "query_order_status" in runward("show", run["id"]).out and run["id"] in runward("list").out


def test_check_reviews_tool_definitions(project, runward):
    project.tool_module('from runward import tool\n@tool\ndef process(data):\n    "Does things."')
    project.model("Done.")
    project.agent("process")
    assert runward("check").status == 0
    done = runward("check", "--strict", "--json")
    assert done.status == 1 and all(finding["fix"] for finding in json.loads(done.out)["findings"])


def test_a_waiting_run_exits_3_and_goes_on_under_its_key_once_approved(project, runward):
    project.tool_module(
        'from runward import tool\n@tool\ndef send(to: str) -> None:\n    "Send."\n    print("sending")'
    )
    project.model(call("send", to="a"), "Sent \x1b[2J.")
    project.agent("send")
    task = ("run", "helper", "Write.", "--key", "k", "--json")

    waiting = runward(*task)
    approval = json.loads(waiting.out)["approvals"][0]["id"]
    assert waiting.status == 3 and f"runward approve {approval}" in waiting.err
    assert_one_line(runward("resolve", approval), 2, "--happened")
    assert runward("approve", approval).status == 0
    assert_one_line(runward("approve", approval), 2, "settled already")

    done = runward(*task)
    run = json.loads(done.out)
    assert (done.status, run["output"]) == (0, "Sent \x1b[2J.")
    assert "\x1b" not in runward("show", run["id"]).out
    assert_one_line(runward("run", "helper", "Other.", "--key", "k"), 2, "Use a new key")


def test_show_says_whose_run_it_is_and_who_decided_what(project, runward):
    @tool
    def send_email(to: str) -> None:
        "Send."

    project.model(call("send_email", to="a@example.com"), "Not sent.")
    project.agent(send_email)
    run = project.run(tenant="acme", key="ticket-881")
    assert "runward worker" in runward("reject", run.approvals[0].id, "--note", "Wrong customer.").out
    run = project.resume(run.id)

    shown = runward("show", run.id).out

    assert "Tenant: acme\nKey: ticket-881\nInput: Please help." in shown
    assert re.search(rf"send_email +rejected +{run.approvals[0].decided_by} +[-\d]+ [:\d]+ +Wrong customer\.", shown)
    assert [decision["verdict"] for decision in run.decisions] == ["hold", "deny"]


def test_show_says_why_it_skips_step_numbers(project, runward):
    project.model("Hello.")
    project.agent()
    first, second = (runward("show", project.run(conversation=name).id).out for name in (None, "c"))
    assert "\n1  " in first and "Only calls are listed" not in first
    assert "\n1  " not in second and "Only calls are listed" in second


def test_each_command_offered_for_an_unknown_outcome_can_be_pasted(project, runward):
    project.tool_module(
        "import asyncio\nfrom runward import tool\n"
        '@tool(timeout=0.01)\nasync def send() -> None:\n    "Send."\n    await asyncio.Event().wait()'
    )
    project.model(call("send"), "Sent.")
    project.agent("send", policy={"approve": "none"})

    waiting = runward("run", "helper", "Write.")

    happened, run_again = re.findall(r"(?m)^  runward (.*)", waiting.err)
    assert run_again == happened.replace("--happened", "--run-again")
    assert (waiting.status, runward(*happened.split()).status) == (3, 0)


def test_an_opening_for_a_tool_that_is_not_there_is_a_warning(project, runward):
    project.model("Done.")
    project.configure(network={"tools": {"refund": {"allow_private": ["10.2.0.0/16"]}}})

    done = runward("check", "--json")

    assert done.status == 0 and "network.tools.refund in runward.yaml opens nothing" in done.out


def test_help_cuts_no_summary_short_and_the_version_is_told(runward):
    assert "...\n" not in runward("--help").out.partition("Commands:")[2]
    assert runward("--version").out == f"runward {version('runward')}\n"


def test_every_command_loads_and_has_its_help(runward):
    for name, summary in COMMANDS.items():
        done = runward(name, "--help")
        assert (done.status, summary in " ".join(done.out.split())) == (0, True), name


@pytest.mark.parametrize(
    ("command", "unneeded"),
    [
        ("--help", {"pydantic", "sqlalchemy", "rich"}),
        ("list", {"celery", "openai", "fastapi", "opentelemetry", "jsonschema"}),
    ],
)
def test_a_command_imports_only_what_it_needs(project, command, unneeded):
    arguments = [sys.executable, "-X", "importtime", "-m", "runward", command]
    done = subprocess.run(arguments, cwd=project.root, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not unneeded & imported
