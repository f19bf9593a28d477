"""Each symptom is planted in a real run, and has to be the only one found."""

from datetime import date
from typing import Literal

import pytest

from runward import Hold, rule, tool
from runward.evals.diagnose import diagnose_run, diagnose_runs
from runward.store.queries.traces import get_trace
from runward.testing.scripted import Raw, call

QUESTION = "Where is order A1?"
LOG = "kernel: eth0 link flapped, renegotiating duplex. " * 140


@tool(effect="read")
def order_status(order_id: str) -> dict:
    """Look up one order. Use when the user asks where an order is; not for advice.

    Args:
        order_id: The order number, such as A1.
    """
    return {"order": order_id, "status": "shipped", "parcel": f"P77{order_id[1:]}"}


@tool(effect="read")
def lookup(query: str) -> dict:
    return {"found": "Returns take thirty days."}


@tool(effect="read")
def server_log() -> str:
    return LOG


@tool(effect="read")
def manual(page: int) -> str:
    return f"Page {page}. " + "An order is packed, then shipped. " * 230


@tool(effect="read")
def deliveries(due_date: str, speed: Literal["fast", "slow"] = "fast") -> dict:
    return {"weekday": date.fromisoformat(due_date).weekday()}


@tool
def refund(order_id: str) -> dict:
    return {"refunded": True}


TOOLS = {each.name: each for each in (order_status, lookup, server_log, manual, deliveries, refund)}
STATUS = call("order_status", order_id="A1")


def diagnosed(project, *turns, tools=TOOLS, model=None, **agent):
    project.model(*turns, **(model or {}))
    project.agent(*TOOLS.values(), **agent)
    run = project.run(QUESTION)
    with project.database.reading() as connection:
        return diagnose_run(connection, run.id, tools)


def recent(project):
    run_ids = [row.run_id for row in project.sql("SELECT run_id FROM run_facts")]
    with project.database.reading() as connection:
        return diagnose_runs(connection, run_ids, TOOLS)


@pytest.mark.parametrize(
    "turns",
    [
        [STATUS, "It has shipped [S1]."],
        [STATUS, call("order_status", order_id="A2"), call("order_status", order_id="A3"), "All shipped."],
        [STATUS, call("lookup", query="P771"), "Returns take thirty days [S2]."],
        [call("lookup", query="shirt size L"), call("lookup", query="shirt size M"), "Thirty days [S1] [S2]."],
        [call("server_log"), "The link flapped [S1]."],
        [call("manual", page=1), STATUS, "It has shipped [S2]."],
    ],
    ids=["plain", "other ids", "chained", "other sizes", "large but cited", "large but on topic"],
)
def test_a_healthy_run_gets_no_finding(project, turns):
    assert diagnosed(project, *turns) == []


def test_a_repeat_of_a_result_in_view(stored):
    [finding] = diagnosed(stored, STATUS, STATUS, "It has shipped [S1].")
    assert (finding.symptom, finding.tool) == ("repeats_a_call", "order_status")
    assert "still in view" in finding.problem
    assert finding.evidence == ['Step 4, order_status {"order_id":"A1"} repeats step 2.']


def test_a_repeat_of_a_result_that_was_trimmed_away(project):
    script = iter([*(call("manual", page=page) for page in (1, 2, 3, 4, 1)), "Packed [S1] [S2] [S3] [S4]."])
    [finding] = diagnosed(project, lambda _: next(script), model={"context_tokens": 4000})
    assert "trimmed" in finding.problem
    assert "policy.tools.manual.fields" in finding.fix


def test_a_repeat_in_other_words(project):
    turns = call("lookup", query="return policy"), call("lookup", query="Policy for returns"), "Thirty days [S1]."
    [finding] = diagnosed(project, *turns)
    assert "near-identical" in finding.problem


def test_bad_arguments_name_the_parameter_and_what_it_lacks(project):
    [finding] = diagnosed(project, call("deliveries", due_date="2026-01-05", speed="quick"), "Sorry.")
    assert finding.problem == "deliveries was called without a valid speed."
    assert finding.evidence[1:] == ["speed has no description."]


@pytest.mark.parametrize("tools", [TOOLS, None])
def test_a_value_that_the_schema_let_through_and_the_tool_choked_on(project, tools):
    [finding] = diagnosed(project, call("deliveries", due_date="next Monday"), "Sorry.", tools=tools)
    assert finding.symptom == "bad_arguments"
    assert "due_date" in finding.problem
    assert ("due_date is a date in no stated format." in finding.evidence) == bool(tools)


def test_a_large_noisy_result_that_was_never_cited(project):
    [finding] = diagnosed(project, call("server_log"), "Check your network cable.")
    assert (finding.symptom, finding.tool) == ("off_topic", "server_log")
    assert f"{len(LOG):,} characters" in finding.evidence[0]
    assert "shares no word" in finding.evidence[2]


def test_tools_that_were_never_called(project):
    [finding] = diagnosed(project, "It has probably shipped.")
    assert finding.symptom == "never_calls_tools"
    assert "lookup: The tool has no description." in finding.evidence
    assert "tool_choice: required" in finding.fix


def test_a_server_that_ignores_tool_choice(project):
    [finding] = diagnosed(project, "It has probably shipped.", tool_choice="required")
    assert "ignores tool_choice" in finding.fix


@pytest.mark.parametrize("tools", [TOOLS, None])
def test_a_server_that_drops_the_tools(project, tools):
    def counts_only_messages(request):
        usage = {"prompt_tokens": len(str(request["messages"])) // 4, "completion_tokens": 3}
        return Raw({"choices": [{"message": {"content": "No idea."}, "finish_reason": "stop"}], "usage": usage})

    [finding] = diagnosed(project, counts_only_messages, tools=tools)
    assert "drop the tools" in finding.problem


def test_needless_rounds(project):
    turns = call("lookup", query="weather"), call("manual", page=9), STATUS, "It has shipped [S3]."
    [finding] = diagnosed(project, *turns)
    assert (finding.symptom, finding.tool) == ("costly", "manual")
    assert finding.evidence[0] == "Of 4 rounds, these brought nothing that was used: 1, 2."


def test_a_history_that_takes_most_of_the_tokens(project):
    turns = [call("manual", page=page) for page in range(1, 6)]
    [finding] = diagnosed(project, *turns, "Packed [S1] [S2] [S3] [S4] [S5].", model={"context_tokens": 100_000})
    prompts = [row[0] for row in project.sql("SELECT input_tokens FROM step_facts WHERE kind = 'model' ORDER BY seq")]
    assert "again" in finding.problem
    assert f"took {1 - 6 * prompts[0] / sum(prompts):.0%} of {sum(prompts):,}" in finding.evidence[0]


def test_evidence_is_masked_and_masked_values_are_still_told_apart(project):
    ann, bob = (call("lookup", query=f"{name}@example.com") for name in ("ann", "bob"))
    [finding] = diagnosed(project, ann, bob, bob, "Thirty days [S1] [S2].", policy={"output": {"redact": ["pii"]}})
    assert finding.evidence[0].endswith("repeats step 4.")
    assert "example.com" not in repr(finding)


def test_habits_show_only_over_many_runs_and_end_with_a_rejection(project):
    project.model(call("refund", order_id="A1"), "Refunded [S1].")
    project.agent(refund)
    client = project.client()

    def decided(decide, times):
        run_ids = [client.submit("helper", QUESTION).id for _ in range(times)]
        project.dispatch()
        for run_id in run_ids:
            decide(client.get(run_id).approvals[0].id)
        project.dispatch()
        return {finding.symptom: finding for finding in recent(project)}

    assert decided(client.approve, 9) == {}
    found = decided(client.approve, 1)
    assert found["same_path"].evidence == ["10 of 10 successful runs called exactly: refund."]
    assert "policy.tools.refund.approve_unless" in found["always_approved"].fix
    assert list(decided(client.reject, 1)) == ["same_path"]


def test_a_users_rule_is_named_and_the_approvals_that_forks_copy_do_not_count(project):
    @rule(on="call")
    def second_look(_call):
        return Hold("Look again.")

    project.model(call("refund", order_id="A1"), "Refunded [S1].")
    project.agent(refund, policy={"approve": "none", "rules": ["second_look"]})
    project.tools.append(second_look)
    client, runs = project.client(), [project.run() for _ in range(10)]
    for run in runs:
        client.approve(run.approvals[0].id)
    project.dispatch()
    project.resume(client.fork(runs[0].id, project.traced(runs[0].id).steps[-1]["seq"], live=True).id)

    [finding] = (each for each in recent(project) if each.symptom == "always_approved")

    assert "All 10 requests" in finding.evidence[0] and "the rule second_look" in finding.fix


def test_an_occasional_answer_without_tools_is_no_symptom_of_the_agent(project):
    project.model(lambda request: "Hello." if "Hi" in str(request["messages"][1]) else STATUS, "Shipped [S1].")
    project.agent(order_status)
    for question in ("Hi", QUESTION, QUESTION):
        project.run(question)
    assert recent(project) == []


def test_a_follow_up_behind_a_router_is_read_as_its_specialist_ran_it(project):
    project.model(STATUS, "It has shipped [S1].")
    project.agent(order_status, name="orders")
    project.write("agents/helper.yaml", "routes: {orders: {when: Orders., keywords: [order]}}")
    runs = [project.run(QUESTION, conversation="c") for _ in range(2)]
    assert [(run.route, run.usage.tool_calls) for run in runs] == [("orders", 1), ("orders", 0)]
    assert recent(project) == []


def test_the_command_reads_definitions_and_needs_no_model(project):
    project.tool_module("""
        from runward import Hold, rule, tool
        print("loading")

        @tool(effect="read")
        def deliveries(due_date: str) -> dict:
            return {}
    """)
    project.model(call("deliveries"), "Sorry.")
    project.agent(deliveries)
    project.settings["tool_modules"], modules = [], project.settings["tool_modules"]
    project.configure()
    first, second = project.run(), project.run()
    project.configure(models={}, tool_modules=modules)

    report = project.json("diagnose")
    [finding] = report["findings"]
    assert (report["runs"], finding["agent"], finding["runs"]) == (2, "helper", [second.id, first.id])
    assert "due_date has no description." in finding["evidence"]

    project.write("project_tools.py", "raise RuntimeError('broken')")
    done = project.command("diagnose", first.id)
    assert "Bad arguments: deliveries was called without a valid due_date." in done.stdout
    assert "left out of the diagnosis" in done.stderr


def test_a_trace_has_the_specialist_as_its_own_route_left_it(project):
    project.model("Done.")
    project.agent()
    for name, rounds in (("strict", 2), ("loose", 7)):
        routes = "routes: {helper: {when: Always., keywords: [help]}}"
        project.write(f"agents/{name}.yaml", f"{routes}\npolicy: {{budget: {{rounds: {rounds}}}}}")
    project.write(
        "agents/desk.yaml", "routes: {strict: {when: A., keywords: [one]}, loose: {when: B., keywords: [two]}}"
    )
    runs = [project.run(f"help {word}", "desk") for word in ("one", "two")]
    with project.database.reading() as connection:
        assert [get_trace(connection, run.id).agent.policy.budget.rounds for run in runs] == [2, 7]
