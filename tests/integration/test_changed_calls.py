"""Approving a call with other arguments."""

import json
from typing import Annotated

import pytest
from pydantic import AfterValidator, BaseModel
from sqlalchemy import update

from runward import InvalidArgumentError, OutcomeUnknownError, ToolContext, tool
from runward.store.db.tables import waits
from runward.testing import call
from support.projects import results_sent, rules_of

LIMITED = {"tools": {"refund": {"arguments": {"amount": {"max": 500}, "fee": {"max": 5}}}}}
ASKED = {"amount": 400, "items": [{"sku": "tent"}], "order": "A1"}


class Item(BaseModel):
    sku: str
    count: int = 1


class Notice(BaseModel):
    channel: str = "email"
    language: str = "en"


def known(order):
    if not order.startswith("A"):
        raise ValueError("is no order")
    return order


@pytest.fixture
def refunds():
    return []


@pytest.fixture
def refund(refunds):
    @tool
    def refund(
        order: Annotated[str, AfterValidator(known)],
        amount: int,
        items: list[Item],
        fee: int = 0,
        notice: Notice = Notice(channel="sms"),  # noqa: B008
    ) -> dict:
        "Refund."
        refunds.append({"order": order, "amount": amount, "items": items, "fee": fee, "notice": notice})
        return {"done": True}

    return refund


def held(folder, refund, *later):
    model = folder.model(call("refund", **ASKED), *later, "Done.")
    folder.agent(refund, policy=LIMITED)
    run = folder.run()
    return model, run, run.approvals[0].id


def test_the_changed_call_runs_both_versions_are_kept_and_the_model_is_told(stored, refund, refunds):
    model, run, approval = held(stored, refund, call("refund", **ASKED | {"amount": 40}))

    stored.client().approve(approval, set={"amount": "40"}, note="Only the pegs.")
    run = stored.resume(run.id)

    assert (run.status, [each["amount"] for each in refunds]) == ("succeeded", [40])
    assert rules_of(run)[-1] == "repeated_write"
    assert (run.approvals[0].arguments, run.approvals[0].changed_arguments) == (ASKED, ASKED | {"amount": 40})
    assert run.steps[1]["arguments"] == ASKED | {"amount": 40}
    (row,) = stored.sql("SELECT arguments, changed_arguments FROM approval_facts")
    assert [json.loads(each)["amount"] for each in row] == [400, 40]
    told = results_sent(model.requests[1])[0]
    assert all(part in told for part in ("changed this call", '"amount":40,', "Only the pegs."))


def test_a_note_alone_reaches_the_model_and_equal_values_change_nothing(project, refund):
    model, run, approval = held(project, refund)
    project.client().approve(approval, set={"amount": 400}, note="Last time.")

    assert project.resume(run.id).approvals[0].changed_arguments is None
    assert results_sent(model.requests[1]) == [
        'The person who approved this call wrote: Last time.\n[S1] {"done":true}'
    ]


def test_a_note_that_is_not_text_is_refused(project, refund):
    _, _, approval = held(project, refund)

    with pytest.raises(InvalidArgumentError, match="note must be text, not dict"):
        project.client().approve(approval, note={"ticket": 881})


def test_the_command_sets_paths_into_lists_and_defaults_without_any_tool(project, refund, refunds):
    _, run, approval = held(project, refund)
    project.tool_module("raise SystemExit('imported')")
    changes = ("items[0].count=2", "items.0.sku=123", "notice.language=de", "order=A=2")
    project.json("approve", approval, *(f"--set={each}" for each in changes))
    project.configure(tool_modules=[])

    project.resume(run.id)

    changed = {"order": "A=2", "items": [Item(sku="123", count=2)], "notice": Notice(channel="sms", language="de")}
    assert refunds == [{"amount": 400, "fee": 0} | changed]


def test_bad_changes_are_refused_and_change_nothing(project, refund):
    _, run, approval = held(project, refund)
    for values, problem in [
        ({"amount": "forty"}, "amount: .* not accepted"),
        ({"amount": None}, "amount"),
        ({"amount": 501}, "at most 500"),
        ({"fee": 6}, "at most 5"),
        ({"amuont": 4}, "not a known field"),
        ({"items.1.sku": "peg"}, "nothing at"),
        ({"amount.cents": 4}, "nothing at"),
        ({"": 4}, "nothing at"),
        (["amount"], "must map"),
    ]:
        with pytest.raises(InvalidArgumentError, match=problem):
            project.client().approve(approval, set=values)
    assert project.traced(run.id) == run


def test_the_worker_checks_what_only_the_tool_can(project, refund, refunds):
    model, run, approval = held(project, refund)
    project.client().approve(approval, set={"order": "B1"})

    assert (project.resume(run.id).steps[1]["status"], refunds) == ("error", [])
    assert all(part in results_sent(model.requests[1])[0] for part in ("changed this call", "is no order"))


def test_a_call_that_was_held_without_its_schema_keeps_its_names_types_and_limits(project, refund, refunds):
    _, run, approval = held(project, refund)
    project.database.write(lambda connection: connection.execute(update(waits).values(held_call=None)))
    for values in ({"amount": "forty"}, {"amount": 501}, {"fee": 1}):
        with pytest.raises(InvalidArgumentError):
            project.client().approve(approval, set=values)

    project.client().approve(approval, set={"amount": 40})

    assert (project.resume(run.id).status, refunds[0]["amount"]) == ("succeeded", 40)


@pytest.mark.parametrize("effect", ["write", "idempotent"])
def test_a_call_that_is_sent_again_keeps_its_changes(project, effect):
    sent = []

    @tool(effect=effect)
    def pay(ctx: ToolContext, amount: int) -> dict:
        "Pay."
        sent.append((amount, ctx.idempotency_key))
        if len(sent) == 1:
            raise OutcomeUnknownError("lost", "No answer came.")
        return {"done": True}

    model = project.model(call("pay", amount=400), "Done.")
    project.agent(pay)
    client, run = project.client(), project.run()
    client.approve(run.approvals[0].id, set={"amount": 40})
    run = project.resume(run.id)
    if effect == "write":
        assert run.approvals[1].arguments == {"amount": 40}
        run = project.resume(client.resolve(run.approvals[1].id, happened=False).id)

    assert (run.status, sent) == ("succeeded", [(40, sent[0][1])] * 2)
    assert '{"amount":40}' in results_sent(model.requests[1])[0]


def test_a_held_call_is_stored_with_its_defaults_but_no_secret(project):
    @tool
    def pay(amount: int, currency: str = "EUR", token: str = "hunter2-hunter2") -> dict:
        "Pay."

    project.set_variables(BANK_KEY="hunter2-hunter2")
    project.configure(tenants={"acme": {"secrets": {"bank": "BANK_KEY"}}})
    project.model(call("pay", amount=400))
    project.agent(pay)
    project.run()

    ((stored,),) = project.sql("SELECT held_call FROM runward_waits")
    assert json.loads(stored)["arguments"] == {"amount": 400, "currency": "EUR", "token": "[secret]"}
    assert "hunter2" not in stored


def test_both_versions_are_masked(project, shop):
    project.model(call("send_email", to="ann@example.com"), "Done.")
    project.agent(shop.send_email, policy={"output": {"redact": ["pii"]}})
    run = project.run()
    decided = project.client().approve(run.approvals[0].id, set={"to": "bob@example.com"})

    assert "@example" not in str([decided, project.resume(run.id), project.sql("SELECT * FROM approval_facts")])
    assert shop.sent == [("bob@example.com", "Hello")]
