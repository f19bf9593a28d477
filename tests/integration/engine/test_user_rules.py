"""Rules in Python, about calls and about answers."""

import asyncio
import sys
import threading

import pytest

from runward import Deny, Hold, SettingsError, rule
from runward.testing import ScriptedModel, call, run_agent
from support.projects import results_sent


def judged_by(project, *rules, tools=(), policy=None, **fields):
    project.tools += rules
    project.agent(*tools, policy={"approve": "none", "rules": [each.name for each in rules]} | (policy or {}), **fields)


def verdicts(run):
    return [(each["policy"], each["verdict"], each["rule"]) for each in run.decisions]


@rule(on="call")
def small_refunds(call):
    return Deny("No more than 100.") if call.tool == "refund" and call.arguments["amount"] > 100 else None


@rule(on="call")
async def office_hours(call):
    return Hold("Refunds at night need a person.")


@rule(on="answer")
def no_promises(answer):
    return Deny("Do not promise a date.") if "Monday" in answer.text else None


def test_a_denial_reaches_the_model_and_goes_before_every_hold(project, shop):
    model = project.model(call("refund", amount=500), call("refund", amount=50), "Done.")
    judged_by(project, office_hours, small_refunds, tools=[shop.refund], policy={"approve": "writes"})
    run = project.run()
    assert verdicts(run) == [("rules", "deny", "small_refunds"), ("rules", "hold", "office_hours")]
    assert "No more than 100." in results_sent(model.requests[1])[0]
    assert (run.approvals[0].detail, shop.refunded) == ("Refunds at night need a person.", [])


def test_a_rule_sees_the_call_and_its_task_and_cannot_change_them(project, shop):
    seen = []

    @rule(on="call")
    def meddle(call):
        seen.append((call.tool, dict(call.arguments), call.tenant, call.user, dict(call.context), call.tainted))
        call.arguments["to"] = call.context["ticket"] = "changed"

    project.model(call("send_email", to="a@shop.test"), call("wipe"), call("order"), "Done.")
    judged_by(project, meddle, tools=shop.tools)
    project.run(tenant="acme", user="u1", context={"ticket": 7})
    assert seen == [
        ("send_email", {"to": "a@shop.test", "body": "Hello"}, "acme", "u1", {"ticket": 7}, False),
        ("order", {"order_id": "A1"}, "acme", "u1", {"ticket": 7}, False),
    ]
    assert shop.sent == [("a@shop.test", "Hello")]


@pytest.mark.parametrize("fault", ["raises", "exits", "returns", "hangs", "sleeps"])
def test_a_rule_that_fails_holds_the_call_and_refuses_the_answer(project, shop, fault):
    over = threading.Event()
    project.callback(over.set)
    acts = {
        "raises": lambda: {}["the context's secret"],
        "exits": sys.exit,
        "returns": lambda: False,
        "hangs": over.wait,
    }

    def broken(_):
        return acts[fault]()

    async def asleep(_):
        await asyncio.sleep(60)

    broken = asleep if fault == "sleeps" else broken

    model = project.model(call("refund", amount=5), "Done.", "Done.")
    judged_by(project, rule(on="call", timeout=0.02)(broken), tools=[shop.refund])
    run = project.run()
    assert (run.status, verdicts(run), shop.refunded) == ("waiting", [("rules", "hold", broken.__name__)], [])
    assert run.approvals[0].detail.startswith(f"The rule {broken.__name__} failed: ")

    judged_by(project, rule(on="answer", timeout=0.02)(broken), tools=[shop.refund])
    run = project.run()
    assert (run.status, run.reason, run.output) == ("stopped", "output_blocked", None)
    assert "secret" not in str(model.requests)


def test_an_answer_is_repaired_once_and_a_refused_one_leaves_no_claim(project, shop):
    model = project.model(call("order"), "It comes on Monday [S1].", "It is packed [S1].")
    judged_by(project, no_promises, tools=[shop.order])
    run = project.run()
    assert (run.output, verdicts(run)) == ("It is packed [S1].", [("rules", "deny", "no_promises")])
    assert "Do not promise a date." in model.requests[2]["messages"][-1]["content"]

    project.model(call("order"), "It comes on Monday [S1].", "Monday it is [S1].")
    run = project.run()
    assert (run.reason, run.output) == ("output_blocked", None) and "Monday" not in str(run.citations)


def test_a_rule_reads_a_citation_by_attribute_or_by_key(project, shop):
    @rule(on="answer")
    def cites_the_order(answer):
        return None if answer.citations[0].tool == answer.citations[0]["tool"] == "order" else Deny("Cite the order.")

    project.model(call("order"), "It is packed [S1].")
    judged_by(project, cites_the_order, tools=[shop.order])
    assert project.run().status == "succeeded"


def test_neither_escapes_nor_the_last_round_get_an_answer_past_a_rule(project):
    project.model('{"day": "\\u004donday"}')
    judged_by(project, no_promises, output_schema={"type": "object"}, policy={"budget": {"rounds": 1}})
    assert project.run().output is None


def test_a_pass_is_recorded_and_not_asked_again(project, shop):
    asked = []

    @rule(on="call")
    def counted(call):
        asked.append(call.tool)
        return Hold("Look.") if call.tool == "refund" else None

    project.model([call("refund", amount=5), call("send_email", to="a@shop.test")], "Done.")
    judged_by(project, counted, tools=shop.tools)
    run = project.run()
    project.client().approve(run.approvals[0].id)
    assert (project.resume(run.id).status, asked) == ("succeeded", ["refund", "send_email"])


def test_what_an_approver_sets_is_judged_again(project, shop):
    project.model(call("refund", amount=50), "Done.")
    judged_by(project, office_hours, small_refunds, tools=[shop.refund])
    run = project.run()
    project.client().approve(run.approvals[0].id, set={"amount": 500})
    assert (verdicts(project.resume(run.id))[-1], shop.refunded) == (("rules", "deny", "small_refunds"), [])


def test_a_routers_and_a_parents_rules_bind_those_below(project, shop):
    project.model(call("refund", amount=500), "On Monday.")
    project.model(call("delegate_clerk", input="Refund."), "Done.", key="lead")
    project.agent(shop.refund, name="clerk", policy={"approve": "none"})
    judged_by(project, small_refunds, no_promises, model="lead", delegates={"clerk": "Refunds."})
    project.agent(
        name="desk", routes={"clerk": {"when": "All.", "keywords": ["help"]}}, policy={"rules": "small_refunds"}
    )
    assert [project.run(agent=name).status for name in ("helper", "desk")] == ["succeeded"] * 2
    assert (project.sql("SELECT rule FROM decision_facts"), shop.refunded) == ([("small_refunds",)] * 2, [])


def test_an_unknown_rule_is_a_settings_error_and_run_agent_takes_rules(project):
    project.model("Hello.")
    project.agent(policy={"rules": ["no_promises"]})
    model = project.enter_context(ScriptedModel("On Monday.", "Soon."))
    with pytest.raises(SettingsError, match="no such rule"):
        run_agent("helper", "When?", model=model, project=project.root)
    assert run_agent("helper", "When?", model=model, project=project.root, rules=[no_promises]).output == "Soon."


@pytest.mark.parametrize(
    "define",
    [
        lambda: rule(print),
        lambda: rule(on="calls"),
        lambda: rule(on="call", timeout=0),
        lambda: rule(on="call")(lambda call: None),
        lambda: rule(on="call")(threading.current_thread),
    ],
)
def test_a_malformed_rule_is_refused_with_the_fix(define):
    with pytest.raises((TypeError, ValueError), match=r"Write|Give|Define"):
        define()
