import sys
from datetime import date

import pytest
from pydantic import BaseModel

from runward import Agent, ConflictError, InvalidArgumentError, InvalidTaskError, SettingsError, tool
from runward.client.service import RunService
from runward.settings.project import Project
from runward.testing import ScriptedModel, call, run_agent

MODULE = '''
from runward import Agent, tool

print("Importing.")

def make():
    @tool(effect="read")
    def balance(customer: str) -> dict:
        """Look up a balance."""
        return {"usd": 48}
    return balance

desk = Agent(name="desk", routes={
    Agent(name="billing", instructions="Help.", tools=[make()]): {"when": "Money.", "keywords": ["owe"]},
})
'''


class Receipt(BaseModel, strict=True):
    usd: float
    due: date


@tool(effect="read")
def balance(customer: str) -> dict:
    """Look up a balance."""
    return {"usd": 48}


@pytest.fixture(autouse=True)
def _forget_the_module(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    sys.modules.pop("project_tools", None)
    yield
    sys.modules.pop("project_tools", None)


def test_its_name_works_for_a_file_that_routes_to_it_and_its_tools_are_found_through_it(project, capsys):
    project.tool_module(MODULE)
    project.write("agents/front.yaml", "routes: {desk: {when: All., keywords: [owe]}}")
    project.model(call("balance", customer="Acme"), "48 dollars [S1].")

    submitted = project.client().submit("front", "What does Acme owe?")
    project.dispatch()

    run = project.traced(submitted.id)
    assert (run.status, run.route, run.citations[0].tool) == ("succeeded", "billing", "balance")
    assert capsys.readouterr().out == ""
    assert RunService(project.root).agent_names() == ["billing", "desk", "front", "research"]


def test_it_has_the_version_of_a_file_that_says_the_same(project):
    project.agent("balance", "calculate", policy={"approve": "all"}, output_schema={"type": "integer"})
    same = Agent(
        name="other", instructions="Help.", tools={"calculate", balance}, policy={"approve": "all"}, output=int
    )

    assert Project(project.root).agent(same).version == Project(project.root).agent("helper").version


def test_neither_a_file_nor_an_object_imports_the_modules_of_a_producer(project):
    project.tool_module("open(__file__ + '.imported', 'w').close()\nimport what_only_workers_have")
    project.agent()
    client, scoped = project.client(), RunService(project.root).for_tenant("acme")
    project.callback(scoped.close)

    for agent in ("helper", "research", Agent(name="own", routes={"helper": "All."})):
        run = client.submit(agent, "Hi")
    scoped.submit({"agent": "helper", "input": "Hi"})

    assert run.agent == "own"
    assert not (project.root / "project_tools.py.imported").exists()
    with pytest.raises(ConflictError, match="queued"):
        run.output_as(Receipt)
    with pytest.raises(InvalidTaskError, match=r"Did you mean helper.*what_only_workers_have"):
        client.submit("helpre", "Hi")
    assert scoped.agent_names() == ["helper", "research"]


@pytest.mark.parametrize("name", ["helper", "desk", "research"])
def test_a_name_that_is_defined_twice_is_a_settings_error(project, name):
    project.agent()
    project.model("Done.")
    project.tool_module(f"{MODULE}\nagain = Agent(name={name!r}, instructions='Help.')")

    with pytest.raises(SettingsError, match=name):
        project.run(agent=name)


def test_an_object_cannot_pass_for_a_file(project):
    project.agent()

    with pytest.raises(SettingsError, match="defined twice"):
        project.client().submit(Agent(name="helper", instructions="Do otherwise."), "Hi")


def test_the_output_is_checked_and_can_be_had_as_the_model(project):
    agent = Agent(name="billing", instructions="Help.", tools=[balance], output=Receipt)

    with ScriptedModel(call("balance", customer="Acme"), '{"usd": 48}', '{"usd": 48, "due": "2027-01-31"}') as model:
        run = run_agent(agent, "What is due?", model=model, project=project.root)

    assert run.output_as(Receipt) == Receipt(usd=48, due=date(2027, 1, 31))
    with pytest.raises(InvalidArgumentError, match="is no list"):
        run.output_as(list[Receipt])


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"polcy": {}}, "Did you mean policy"),
        ({"policy": {"approve": "sometimes"}}, "policy.approve"),
        ({"tools": [len]}, "Put @tool"),
        ({"tools": balance}, "must be a list"),
        ({"name": ""}, "cannot name an agent"),
        ({"output": ScriptedModel}, "no JSON Schema"),
        ({"output": {"type": "object"}}, "output_schema"),
        ({"output": Receipt, "output_schema": {}}, "Keep one"),
        ({"instructions": None}, "instructions is missing"),
    ],
)
def test_a_mistake_is_named(fields, problem):
    with pytest.raises(SettingsError, match=problem):
        Agent(**{"name": "billing", "instructions": "Help.", **fields})
