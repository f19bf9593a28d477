import pytest

from runward import SettingsError
from runward.testing import call
from runward_policies.calls.routes import Route, route_by_rule

ROUTES = {
    "sales": "Questions about products.",
    "care": {"when": "Problems.", "keywords": ["refund", "退款"], "patterns": ["A\\d{4}"]},
}


@pytest.fixture
def desk(project, shop):
    project.main = project.model(lambda request: f"I am {request['messages'][0]['content'].split()[0]}")
    project.agent(name="sales", instructions="Sales.")
    project.agent(shop.order, name="care", instructions="Care.")
    project.agent(instructions="", routes=ROUTES, default_route="sales")
    return project


@pytest.mark.parametrize("task", ["A ＲＥＦＵＮＤ, please", "我要退款", "Where is A1234?"])
def test_a_rule_decides_at_no_cost(desk, task):
    small = desk.model("sales", key="small")
    run = desk.run(task)
    assert (run.output, run.route, run.routes[0]["decided_by"], small.requests) == ("I am Care.", "care", "rule", [])


@pytest.mark.parametrize(("task", "matches"), [("Is vat included?", True), ("Activate my private page", False)])
def test_a_keyword_in_capitals_is_a_whole_word_too(task, matches):
    assert bool(route_by_rule(task, {"tax": Route(when="Taxes.", keywords=["VAT"])})) is matches


@pytest.mark.parametrize(
    ("reply", "route", "by"),
    [
        ("**Care**\nNot sales: it broke.", "care", "model"),
        ('{"route": "care"}', "care", "model"),
        ("unclear\nIt may be care.", "sales", "default"),
        ("care or sales", "sales", "default"),
        ("admin", "sales", "default"),
    ],
)
def test_otherwise_one_call_to_the_small_model_decides(desk, reply, route, by):
    small = desk.model(reply, key="small")
    run = desk.run("My unrefundable tent broke.")
    assert (run.route, run.routes[0]["decided_by"], len(small.requests)) == (route, by, 1)
    assert [step["purpose"] for step in run.steps] == ["route", "loop"]
    assert run.usage.input_tokens + run.usage.output_tokens == small.billed_tokens + desk.main.billed_tokens


def test_an_unclear_task_without_a_default_is_stopped(desk):
    desk.model("unclear", key="small")
    desk.agent(instructions="", routes=ROUTES)
    assert desk.run("Hm.").reason == "no_route"


def test_the_specialist_keeps_the_user_and_the_route_across_an_approval(project, shop):
    project.model([call("order"), call("send_email", to="a@example.com")], "Done.")
    small = project.model("care", key="small")
    project.agent(*shop.tools, name="care")
    project.agent(instructions="", routes={"care": "Problems."})
    run = project.run(user="u7")
    project.agent(name="care", instructions="No tools any more.")
    project.client().approve(run.approvals[0].id)
    run = project.resume(run.id)
    assert (run.status, len(small.requests), len(shop.sent)) == ("succeeded", 1, 1)
    assert '"owner":"u7"' in run.sources[0]["content"]


def test_what_a_router_spells_out_binds_its_specialists_through_every_level(project, shop):
    project.model(lambda request: call("order") if "tools" in request else "Bluebird")
    project.agent(shop.order, name="care", policy={"budget": {"rounds": 30}, "output": {"redact": ["pii"]}})
    project.agent(name="inner", instructions="", routes={"care": {"when": "x", "keywords": "go"}})
    bounds = {"budget": {"rounds": 2}, "output": {"block": ["bluebird"]}}
    project.agent(instructions="", routes={"inner": {"when": "x", "keywords": "go"}}, policy=bounds)
    run = project.run("go, kim@example.com")
    assert (run.reason, run.output, run.usage.rounds, run.input) == ("budget_rounds", None, 2, "go, [redacted]")
    assert [route["route"] for route in run.routes] == ["inner", "care"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"routes": {"back": "x"}}, "helper -> back -> helper form a cycle"),
        ({"routes": {"bakc": "x"}}, "Did you mean back"),
        ({"routes": {"back": "x"}, "default_route": "other"}, "default_route is not one of the routes"),
        ({"routes": {"back": "x"}, "output_schema": {"type": "object"}}, "a router has no output_schema"),
    ],
)
def test_a_wrong_router_is_a_settings_error(project, fields, message):
    project.agent(name="back", routes={"helper": "x"})
    project.agent(**fields)
    with pytest.raises(SettingsError, match=message):
        project.client().submit("helper", "Hi")
