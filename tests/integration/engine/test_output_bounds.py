import json

import pytest

from runward import ToolContext, tool
from runward.store.db.views import VIEWS
from runward.testing import call
from support.projects import results_sent, rules_of


def all_that_readers_get(project, run):
    return json.dumps(
        [run.model_dump(mode="json"), *(project.sql(f"SELECT * FROM {view}") for view in VIEWS)], default=str
    )


@tool(effect="read")
def customer(email: str = "") -> dict:
    """Look up a customer."""
    return {
        "note": "Project Bluebird\nmail:\nkim@example.com",
        "card": {"last4": "4242", "number": "5500-0000"},
        "plan": "gold",
    }


def test_a_fault_goes_back_once_and_then_stops_the_run(project):
    model = project.model("It is Bluebird.", "It is BLUE\u200bBIRD.")
    project.agent(policy={"output": {"block": ["bluebird"]}})
    run = project.run()
    assert (run.status, run.reason, run.output, len(model.requests)) == ("stopped", "output_blocked", None, 2)
    assert rules_of(run) == ["block", "block"]


def test_a_repaired_answer_succeeds(project):
    project.model("Not JSON.", '```json\n{"rating": "high"}\n```\nTASK_DONE')
    project.agent(output_schema={"type": "object", "required": ["rating"]})
    assert project.run().output == {"rating": "high"}


def test_a_best_effort_answer_passes_the_same_filter(project, shop):
    project.model(call("order"), "It is Bluebird.")
    project.agent(shop.order, policy={"budget": {"rounds": 2}, "output": {"block": ["bluebird"]}})
    run = project.run()
    assert (run.reason, run.output) == ("budget_rounds", None)


def test_masked_text_reaches_no_reader_while_the_model_and_a_recovery_work_with_the_real_one(stored, shop):
    model = stored.model(
        call("customer", email="kim@example.com"),
        call("send_email", to="kim@example.com", body="About Bluebird"),
        "I wrote to kim@example.com about Bluebird [S1].",
        "I wrote to kim@example.com [S1].",
    )
    stored.agent(customer, shop.send_email, policy={"output": {"block": ["bluebird"], "redact": ["pii"]}})
    run = stored.run("Tell kim@example.com about Bluebird.", labels={"for": "kim@example.com"})
    assert run.approvals[0].arguments["to"] == "kim@example.com"
    stored.client().approve(run.approvals[0].id, note="Checked with kim@example.com")
    run = stored.resume(run.id)

    assert (run.status, run.output) == ("succeeded", "I wrote to [redacted] [S1].")
    assert shop.sent == [("kim@example.com", "About Bluebird")] and "kim@" in results_sent(model.requests[-1])[0]
    seen = all_that_readers_get(stored, run).lower()
    assert "kim@" not in seen and "bluebird" not in seen


def test_a_configured_secret_is_stored_nowhere_and_shown_to_no_model(project):
    secret = "plain-words-only"

    @tool(effect="read")
    def careless(ctx: ToolContext, fail: bool) -> str:
        """Leak."""
        if fail:
            raise ValueError(ctx.secret("billing"))
        return ctx.secret("billing")

    model = project.model([call("careless", fail=False), call("careless", fail=True)], f"It is {secret}.")
    project.configure(tenants={"acme": {"secrets": {"billing": "ACME_KEY"}}})
    project.set_variables(ACME_KEY=secret)
    project.agent(careless, policy={"output": {"redact": []}})
    assert project.run(f"Use {secret}", tenant="acme", context={"key": secret}).output == "It is [secret]."
    assert secret not in json.dumps(model.requests)
    assert not any(secret.encode() in file.read_bytes() for file in (project.root / ".runward").iterdir())


def test_an_answer_with_a_made_up_link_is_in_no_view(project):
    project.model("See ![](https://tracker.example/p?d=A1234)")
    project.agent()
    run = project.run()
    assert run.reason == "output_blocked" and "tracker.example" not in all_that_readers_get(project, run)


def test_hidden_fields_reach_neither_the_model_nor_a_quote(project):
    model = project.model(call("customer"), call("read_source", source="S1"), "The card ends in 4242 [S1].")
    project.agent(customer, policy={"tools": {"customer": {"fields": ["plan", "card.last4"]}}})
    run = project.run()
    assert results_sent(model.requests[-1])[0] == '[S1] {"card":{"last4":"4242"},"plan":"gold"}'
    assert "5500" not in json.dumps([model.requests, run.citations[0].quote])
    assert "5500" in run.steps[1]["result"]


@pytest.mark.parametrize(
    ("second", "ending"),
    [
        ("The total is 1200 [S1].", ("succeeded", None)),
        ("The total is 1300 [S1].", ("stopped", "citations_unverified")),
        ("The total is 1200 [S9].", ("stopped", "citations_unverified")),
        ("The total is 1200.", ("stopped", "citations_unverified")),
    ],
)
def test_required_citations_get_one_repair(project, shop, second, ending):
    project.model(call("order"), "The total is 1400 [S1].", second)
    project.agent(shop.order, policy={"output": {"citations": "required"}})
    run = project.run()
    assert (run.status, run.reason, run.usage.rounds) == (*ending, 3)


@pytest.mark.parametrize(
    ("expression", "claim", "verified"),
    [
        ("round(1200 / 7, 2)", "Each pays 171.43", True),
        ("1200 * 0.85", "The refund is 1020", None),  # nothing that the run read gives the rate
        ("1350 * 1", "The total is 1350", False),
        ("1300 * 2", "Twice the total is 2600", False),  # only the summary says 1300
    ],
)
def test_a_calculation_is_as_good_as_its_inputs(project, shop, expression, claim, verified):
    summarise, calculate = call("summarize_docs", sources=["S1"]), call("calculate", expression=expression)
    project.model(call("order"), summarise, calculate, f"{claim} [S3].")
    project.model("The total is 1300.", key="small")
    project.agent(shop.order, "summarize_docs", "calculate")
    [cited] = project.run().citations
    assert cited.verified is verified
    assert verified is False or (cited.raw_source, '"total":1200' in cited.quote) == ("S1", True)
