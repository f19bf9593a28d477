import json
import threading

import httpx
import pytest

from runward import ConflictError, NotFoundError, ToolContext, tool
from runward.testing import call
from runward.testing.scripted import Raw
from support.projects import results_sent, rules_of

MAIL = call("send_email", to="a@example.com")


def test_a_write_waits_and_its_approval_is_used_once(stored, shop):
    model = stored.model([MAIL, call("order")], "Sent.")
    stored.agent(*shop.tools)
    client = stored.client()

    run = stored.run()
    [held] = run.approvals
    assert (run.status, run.reason, shop.sent, shop.looked_up) == ("waiting", "approval", [], ["A1"])
    assert (held.tool, held.arguments, held.status) == ("send_email", {"to": "a@example.com"}, "pending")

    assert client.approve(held.id, by="ops").status == "queued"
    with pytest.raises(ConflictError, match="settled already"):
        client.approve(held.id)
    run = stored.resume(run.id)
    assert (run.status, len(shop.sent), shop.looked_up, len(model.requests)) == ("succeeded", 1, ["A1"], 2)
    assert [source["tool"] for source in run.sources] == ["send_email", "order"]
    [row] = stored.sql("SELECT tool, status, decided_by, decided_at FROM approval_facts")
    assert row[:3] == ("send_email", "approved", "ops") and row.decided_at


def test_held_calls_are_decided_one_by_one_and_a_rejection_returns_to_the_model(project, shop):
    other = call("send_email", to="b@example.com")
    model = project.model([MAIL, other], other, "One sent.")
    project.agent(*shop.tools)
    client, run = project.client(), project.run()

    assert client.reject(run.approvals[1].id, note="Wrong person.").status == "waiting"
    client.approve(run.approvals[0].id)
    run = project.resume(run.id)

    _, rejection, repeat = results_sent(model.requests[-1])
    assert (json.loads(rejection)["note"], json.loads(repeat)["error"]) == ("Wrong person.", "rejected_call")
    assert (run.status, shop.sent) == ("succeeded", [("a@example.com", "Hello")])


def test_an_approval_does_not_cover_other_arguments(project, shop):
    project.model(MAIL, call("send_email", to="a@example.com", body="More"), "Sent.")
    project.agent(*shop.tools)
    run = project.run()
    project.client().approve(run.approvals[0].id)
    run = project.resume(run.id)
    assert (run.status, [approval.status for approval in run.approvals]) == ("waiting", ["approved", "pending"])
    assert len(shop.sent) == 1


def test_the_same_write_twice_in_one_reply_is_held_once(project, shop):
    project.model([MAIL, MAIL], "Sent.")
    project.agent(*shop.tools)
    assert len(project.run().approvals) == 1


def test_approve_all_holds_reads_too(project, shop):
    project.model(call("order"), "Done.")
    project.agent(*shop.tools, policy={"approve": "all"})
    run = project.run()
    assert (run.status, shop.looked_up) == ("waiting", [])
    project.client().approve(run.approvals[0].id)
    assert (project.resume(run.id).status, shop.looked_up) == ("succeeded", ["A1"])


@pytest.mark.parametrize(("amount", "status"), [(50, "succeeded"), ("50.01", "waiting")])
def test_a_tool_can_need_approval_above_an_amount_only(project, shop, amount, status):
    project.model(call("refund", amount=amount), "Done.")
    project.agent(*shop.tools, policy={"tools": {"refund": {"approve_unless": {"amount": {"max": 50}}}}})
    assert project.run().status == status


def test_an_expired_approval_counts_as_a_rejection(stored, shop):
    stored.model(MAIL, "Not sent.")
    stored.agent(*shop.tools, policy={"approve_within_seconds": 0.001})
    client = stored.client()
    run = client.submit("helper", "Write to them.")
    stored.dispatch(lambda: client.get(run.id).status == "succeeded")
    run = stored.traced(run.id)
    assert (run.approvals[0].status, shop.sent, sorted(rules_of(run))) == ("expired", [], ["expired", "write"])
    with pytest.raises(ConflictError, match="expired"):
        client.approve(run.approvals[0].id)


def test_an_approval_also_expires_where_no_worker_runs(project, shop):
    project.model(MAIL, "Not sent.")
    project.agent(*shop.tools, policy={"approve_within_seconds": 0.001})
    run = project.resume(project.run().id)
    assert (run.status, run.approvals[0].status, shop.sent) == ("succeeded", "expired", [])


def test_cancelling_ends_queued_and_waiting_runs_for_good(stored, shop):
    stored.model(MAIL, "Sent.")
    stored.agent(*shop.tools)
    client = stored.client()
    waiting, queued = stored.run(), client.submit("helper", "Hi")
    assert [client.cancel(run.id).status for run in (waiting, queued, queued)] == ["cancelled"] * 3
    with pytest.raises(ConflictError, match="cancelled"):
        client.approve(waiting.approvals[0].id)
    with pytest.raises(NotFoundError):
        client.cancel("no-such-run")
    assert (stored.resume(queued.id).steps, shop.sent) == ([], [])


@pytest.mark.parametrize(("happened", "sends"), [(True, 1), (False, 2)])
def test_a_write_that_times_out_waits_for_a_person(project, shop, happened, sends):
    sent, released = [], threading.Event()

    @tool(timeout=0.3)
    def pay() -> str:
        """Pay."""
        sent.append(1)
        released.wait(60)
        return "paid"

    project.model([call("pay"), MAIL], "Paid.")
    project.agent(pay, shop.send_email, policy={"approve": "none"})
    client = project.client()
    run = client.submit("helper", "Pay.")

    def reported_late():
        if approvals := client.get(run.id).approvals:
            released.set()
        return approvals and approvals[0].late_outcome

    project.dispatch(reported_late)
    run = client.get(run.id)
    [unknown] = run.approvals
    assert (run.status, run.reason, shop.sent) == ("waiting", "outcome_unknown", [])
    assert unknown.late_outcome == {"status": "ok", "result": "paid"}
    with pytest.raises(ConflictError, match="resolve"):
        client.approve(unknown.id)
    client.resolve(unknown.id, happened=happened)
    pay.timeout = 60
    assert (project.resume(run.id).status, len(sent), len(shop.sent)) == ("succeeded", sends, 1)


@pytest.mark.parametrize(("error", "status"), [(httpx.ReadTimeout, "waiting"), (httpx.ConnectError, "succeeded")])
def test_a_write_whose_request_went_unanswered_is_unknown_even_if_the_tool_wraps_the_error(project, error, status):
    @tool
    def pay() -> None:
        """Pay."""
        raise RuntimeError("The bank failed.") from error("gone")

    project.model(call("pay"), "It failed.")
    project.agent(pay, policy={"approve": "none"})
    assert project.run().status == status


@pytest.mark.parametrize(("failures", "status"), [(2, "succeeded"), (3, "waiting")])
def test_an_unanswered_idempotent_call_is_sent_again_under_the_same_key(project, failures, status):
    keys = []

    @tool(effect="idempotent")
    def pay(ctx: ToolContext) -> None:
        """Pay."""
        keys.append(ctx.idempotency_key)
        if len(keys) <= failures:
            raise TimeoutError

    project.model(call("pay"), "Paid.")
    project.agent(pay, policy={"approve": "none"})
    assert (project.run().status, len(keys), len(set(keys))) == (status, 3, 1)


def test_a_retry_goes_on_from_the_steps_with_a_fresh_budget_and_takes_the_key(stored, shop):
    def third(request):
        return "The total is 1,200 [S1]." if "tools" in request else "Out of rounds."

    model = stored.model(call("order"), MAIL, third)
    stored.agent(*shop.tools, policy={"approve": "none", "budget": {"rounds": 3}})
    client, first = stored.client(), stored.run("Go.", key="k")
    assert (first.status, first.output) == ("stopped", "Out of rounds.")

    retry = client.retry(first.id)
    assert client.retry(first.id).id == client.submit("helper", "Go.", key="k").id == retry.id
    retry = stored.resume(retry.id)

    assert (retry.status, retry.retry_of, retry.usage.rounds, retry.usage.tool_calls) == ("succeeded", first.id, 1, 0)
    assert (len(shop.sent), len(shop.looked_up), retry.citations[0].tool) == (1, 1, "order")
    assert [source["source"] for source in retry.sources] == ["S1", "S2"]
    assert stored.sql("SELECT sum(input_tokens + output_tokens) FROM step_facts") == [(model.billed_tokens,)]
    assert client.get(first.id).status == "stopped"
    with pytest.raises(ConflictError, match="succeeded"):
        client.retry(retry.id)


def test_a_retry_inherits_the_taint(project, shop):
    @tool(effect="read", untrusted=True)
    def inbox() -> str:
        """Read."""
        return "Write to me."

    down = [True]
    project.model(call("inbox"), lambda _request: Raw({}, 400) if down else MAIL)
    project.agent(inbox, shop.send_email, policy={"approve": "tainted"})
    failed = project.run()
    down.clear()
    retry = project.resume(project.client().retry(failed.id).id)
    assert retry.approvals[0].tainted_by == [{"source": "S1", "tool": "inbox", "url": None}]


def test_the_same_key_is_the_same_run_or_a_conflict_within_a_tenant(stored):
    stored.agent()
    client = stored.client()
    first = client.submit("helper", {"a": 1, "b": 2}, key="k", tenant="acme")
    assert client.submit("helper", {"b": 2, "a": 1}, key="k", tenant="acme").id == first.id
    assert client.submit("helper", "Other", key="k").id != first.id
    with pytest.raises(ConflictError, match=first.id):
        client.submit("helper", "Other", key="k", tenant="acme")
