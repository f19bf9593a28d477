"""A write is sent at most once, and in the order of its reply."""

import json
import subprocess

import pytest

from runward import OutcomeUnknownError, ToolContext, ToolError, tool
from runward.testing import call
from runward.testing.scripted import Raw, ScriptedModel
from support.projects import results_sent, rules_of
from support.teams import ask, team

PAY, NOTIFY = call("pay"), call("send_email", to="a@example.com")
FREE_MAIL = {"tools": {"send_email": {"approve": "never"}}}


def failing(*errors, **options):
    sent = []

    @tool(**options)
    def pay() -> str:
        """Pay."""
        sent.append(1)
        if len(sent) <= len(errors):
            raise errors[len(sent) - 1]
        return "paid"

    return pay, sent


@pytest.mark.parametrize(
    ("status", "ending", "posts"), [(504, "waiting", 1), (502, "waiting", 1), (409, "succeeded", 2)]
)
def test_a_gateway_error_after_a_post_is_an_unknown_outcome(project, status, ending, posts):
    gateway = project.enter_context(ScriptedModel(Raw({}, status)))

    @tool
    def pay(ctx: ToolContext) -> None:
        """Pay."""
        body = {"model": "gateway", "messages": [{"role": "user", "content": "Pay."}]}
        ctx.http.post(f"{gateway.base_url}/chat/completions", json=body).raise_for_status()

    project.configure(network={"allow_private": ["127.0.0.1/32"]})
    project.model(PAY, PAY, "Done.")
    project.agent(pay, policy={"approve": "none"})
    assert (project.run().status, len(gateway.requests)) == (ending, posts)


@pytest.mark.parametrize(
    ("error", "reason", "sends"),
    [
        (subprocess.TimeoutExpired("pay", 1), "outcome_unknown", 1),
        (OutcomeUnknownError("no_answer", "The bank did not answer."), "outcome_unknown", 1),
        (OutcomeUnknownError("The bank did not answer."), "outcome_unknown", 1),
        (ToolError("declined", "The card was declined."), None, 2),
        (ToolError("The card was declined."), None, 2),
    ],
)
def test_only_a_write_that_certainly_failed_may_be_sent_again(project, error, reason, sends):
    pay, sent = failing(error)
    project.model(PAY, PAY, "Done.")
    project.agent(pay, policy={"approve": "none"})
    assert (project.run().reason, len(sent)) == (reason, sends)


@pytest.mark.parametrize("options", [{}, {"effect": "idempotent"}, {"repeatable": True}])
@pytest.mark.parametrize(("approve", "happened"), [("none", True), ("none", False), ("all", False)])
def test_the_repeat_of_a_write_that_failed_unclearly_waits_for_a_person(project, options, approve, happened):
    pay, sent = failing(KeyError("receipt"), **options)
    model = project.model(PAY, PAY, "Done.")
    project.agent(pay, policy={"approve": approve})
    client, run = project.client(), project.run()
    if approve == "all":
        run = project.resume(client.approve(run.approvals[0].id).id)
    assert "KeyError" in results_sent(model.requests[1])[0]
    assert (run.reason, run.approvals[-1].reason, len(sent)) == ("outcome_unknown", "outcome_unknown", 1)
    assert "has not been sent" in run.approvals[-1].detail

    client.resolve(run.approvals[-1].id, happened=happened)
    assert (project.resume(run.id).status, len(sent)) == ("succeeded", 1 if happened else 2)


@pytest.mark.parametrize("lead_turns", [[ask(), PAY], [PAY, ask()], [ask("One."), ask("Two.")]])
def test_an_unclear_write_is_not_repeated_by_another_run_of_its_tree(project, lead_turns):
    pay, sent = failing(KeyError("receipt"))
    free = {"policy": {"approve": "none"}}
    team(project, [*lead_turns, "Done."], [PAY, "It failed."], pay, clerk=free, own=[pay], **free)
    run = project.run()
    assert (run.reason, len(sent)) == ("outcome_unknown", 1)

    project.client().resolve(run.approvals[0].id, happened=False)
    assert (project.resume(run.id).status, len(sent)) == ("succeeded", 2)


@pytest.mark.parametrize("error", [KeyError("receipt"), TimeoutError()])
def test_a_later_turn_repeats_a_write_that_may_have_happened_only_once_a_person_has_settled_it(stored, error):
    pay, sent = failing(error)
    stored.model(lambda request: "Done." if request["messages"][-1]["role"] == "tool" else PAY)
    stored.agent(pay, policy={"approve": "none"})
    client = stored.client()
    if (first := stored.run(conversation="chat")).status == "waiting":
        client.cancel(first.id)

    second = stored.run(conversation="chat")
    assert (second.reason, len(sent)) == ("outcome_unknown", 1)

    stored.resume(client.resolve(second.approvals[0].id, happened=True).id)
    assert (stored.run(conversation="chat").status, len(sent)) == ("succeeded", 2)


def test_a_tool_that_is_no_longer_idempotent_is_not_sent_again_by_a_recovery(project):
    pay, sent = failing(TimeoutError(), effect="idempotent")
    project.model(PAY, "Done.")
    project.agent(pay)
    client, run = project.client(), project.run()
    client.approve(run.approvals[0].id)
    with project.database.writing() as connection:  # as a worker that died during the call leaves it
        connection.exec_driver_sql("UPDATE runward_steps SET status = 'lost' WHERE kind = 'tool'")
    pay.effect = "write"
    assert (project.resume(run.id).reason, sent) == ("outcome_unknown", [])


@pytest.mark.parametrize("approved", [True, False])
def test_a_write_that_needs_no_approval_waits_for_the_held_ones_before_it(project, shop, approved):
    pay, sent = failing()
    model = project.model([call("order"), PAY, NOTIFY, call("order"), call("refund", amount=5)], "Done.")
    project.agent(pay, *shop.tools, policy=FREE_MAIL)
    client, run = project.client(), project.run()
    assert ([held.tool for held in run.approvals], shop.sent, shop.looked_up) == (["pay", "refund"], [], ["A1"])

    client.approve(run.approvals[1].id)
    (client.approve if approved else client.reject)(run.approvals[0].id)
    run = project.resume(run.id)
    calls = sorted((step for step in run.steps if step["kind"] == "tool"), key=lambda step: step["started_at"])
    done = [step["name"] for step in calls if step["status"] == "ok"]
    assert done == (["order", "pay", "send_email", "order", "refund"] if approved else ["order", "refund"])
    assert (run.status, len(sent), len(shop.sent)) == ("succeeded", approved, approved)
    assert approved or json.loads(results_sent(model.requests[1])[2])["error"] == "follows_rejected_write"


@pytest.mark.parametrize("writes", [True, False])
def test_a_delegate_that_may_write_is_not_started_after_a_rejected_write(project, shop, writes):
    tool_of_clerk, turn = (shop.send_email, NOTIFY) if writes else (shop.order, call("order"))
    policy = {"policy": FREE_MAIL} if writes else {}
    team(project, [[PAY, *ask()], "Done."], [turn, "Done."], tool_of_clerk, clerk=policy, own=[failing()[0]], **policy)
    run = project.resume(project.client().reject(project.run().approvals[0].id).id)
    assert ("follows_rejected_write" in rules_of(run), shop.sent, len(shop.looked_up)) == (writes, [], not writes)


def test_asking_for_a_rejected_write_again_does_not_free_the_write_behind_it(project, shop):
    project.model([PAY, NOTIFY], [PAY, NOTIFY], call("send_email", to="b@example.com"), "Done.")
    project.agent(failing()[0], *shop.tools, policy=FREE_MAIL)
    run = project.run()
    run = project.resume(project.client().reject(run.approvals[0].id).id)
    assert (rules_of(run).count("follows_rejected_write"), shop.sent) == (2, [("b@example.com", "Hello")])


def test_a_refused_answer_stays_refused_when_the_checks_change(project, shop, monkeypatch):
    model = project.model(call("order"), "It is 99 [S1].", call("refund", amount=5), "It is 1,200 [S1].")
    project.agent(*shop.tools, policy={"output": {"citations": "required"}})
    run = project.run()
    before = model.requests[-1]["messages"]
    monkeypatch.setattr("runward_policies.answer.review.ANSWER_RULES", [])
    run = project.resume(project.client().approve(run.approvals[0].id).id)
    assert (run.output, run.steps[-2]["name"], run.steps[-2]["status"]) == ("It is 1,200 [S1].", "refund", "ok")
    assert model.requests[-1]["messages"][: len(before)] == before
