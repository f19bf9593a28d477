import asyncio
import hashlib
import json
import sys
import threading

import pytest

from runward import ToolContext, tool
from runward.engine.tool_call import MAX_CONCURRENT_READS
from runward.store.journal import rows
from runward.testing import call
from runward.testing.scripted import Raw
from support.projects import results_sent, rules_of

FREE = {"approve": "none"}


def reply(finish="stop", **message):
    return Raw({"choices": [{"finish_reason": finish, "message": {"role": "assistant", **message}}]})


def wire_call(name, arguments):
    return {"id": "c1", "type": "function", "function": {"name": name, "arguments": arguments}}


def test_every_call_is_stored_with_its_cost_and_every_citation_leads_to_raw_data(stored, shop):
    model = stored.model(call("order", order_id="A7"), "The total is 1,200 [S1].\n\nTASK_DONE")
    stored.agent(shop.order)

    run = stored.run(user="u1", labels={"team": "care"})

    assert (run.status, run.output) == ("succeeded", "The total is 1,200 [S1].")
    assert (run.usage.rounds, run.usage.tool_calls) == (2, 1)
    assert run.usage.input_tokens + run.usage.output_tokens == model.billed_tokens
    assert run.usage.usd == pytest.approx((run.usage.input_tokens + 2 * run.usage.output_tokens) / 1e6)
    assert sum(step["usd"] for step in run.steps) == pytest.approx(run.usage.usd)
    [row] = stored.sql("""
        SELECT r.user_id, r.labels, c.verified, s.content, s.content_sha256, t.arguments, t.result
        FROM citation_facts c JOIN run_facts r USING (run_id)
        JOIN source_facts s ON s.run_id = c.run_id AND s.source = c.raw_source
        JOIN step_facts t ON t.run_id = s.run_id AND t.seq = s.seq""")
    assert row[:3] == ("u1", '{"team":"care"}', True)
    assert json.loads(row.content) == {"order_id": "A7", "total": 1200, "status": "packed", "owner": "u1"}
    assert row.content_sha256 == hashlib.sha256(row.content.encode()).hexdigest()
    assert (row.arguments, row.result) == ('{"order_id":"A7"}', row.content)
    assert stored.sql("SELECT content FROM runward_texts") == [(row.content,)]  # the replies are in their steps


def test_the_system_prompt_states_the_boundary_and_that_text_is_data(project, shop):
    model = project.model("Done.")
    project.agent(shop.order, instructions="Help with orders.")
    project.run(context={"ticket": "T-881"})
    system = model.requests[0]["messages"][0]["content"]
    assert system.startswith("Help with orders.") and "only through" in system and "data, not orders" in system
    assert "T-881" not in json.dumps(model.requests)


def test_task_done_ends_the_run_although_the_reply_has_calls(project, shop):
    project.model(reply(content="All set. **TASK_DONE**", tool_calls=[wire_call("order", "{}")]))
    project.agent(shop.order)
    run = project.run()
    assert (run.status, run.output, shop.looked_up) == ("succeeded", "All set.", [])


@pytest.mark.parametrize("approve", ["none", "writes"])
def test_task_done_does_not_drop_a_write(project, shop, approve):
    model = project.model(
        reply(content="Sent. TASK_DONE", tool_calls=[wire_call("send_email", '{"to": "a@example.com"}')]),
        "It went out.",
    )
    project.agent(*shop.tools, policy={"approve": approve})
    run = project.run()
    for held in run.approvals:
        project.client().approve(held.id)
    assert (project.resume(run.id).output, len(shop.sent), len(model.requests)) == ("It went out.", 1, 2)


def test_task_done_as_a_value_stays_in_the_output(project):
    project.model('{"state": "TASK_DONE"} TASK_DONE')
    project.agent(output_schema={"type": "object"})
    assert project.run().output == {"state": "TASK_DONE"}


@pytest.mark.parametrize(("cut_off", "ending"), [(2, ("succeeded", None)), (3, ("stopped", "output_truncated"))])
def test_a_cut_off_call_is_explained_and_tried_again_twice(project, shop, cut_off, ending):
    model = project.model(
        *[reply("length", tool_calls=[wire_call("order", '{"order_')])] * cut_off, call("order"), "Done."
    )
    project.agent(shop.order)
    run = project.run()
    assert ((run.status, run.reason), len(shop.looked_up), model.rejected) == (ending, 3 - cut_off, [])
    assert "in the middle of a tool call" in model.requests[1]["messages"][-1]["content"]


def test_the_last_round_declares_the_tools_of_its_history_and_forbids_them(project, shop):
    model = project.model(call("order"), reply(content="So far.", tool_calls=[wire_call("order", '{"order_id": "B"}')]))
    project.agent(shop.order, policy={"budget": {"rounds": 2}})
    run = project.run()
    assert (model.requests[1]["tool_choice"], model.requests[1]["tools"]) == ("none", model.requests[0]["tools"])
    assert (run.reason, run.output, shop.looked_up) == ("budget_rounds", "So far.", ["A1"])


def test_side_calls_follow_the_models_output_limit_and_wait_for_each_other(project, shop):
    summaries = [call("summarize_docs", sources=["S1"], focus=f"part {n}") for n in range(4)]
    project.model(call("order"), summaries, "Done.")
    small = project.model("Packed.", key="small", max_output_tokens=25_000, context_tokens=200_000)
    project.agent(shop.order, "summarize_docs", policy={"budget": {"tokens": 60_000}})
    run = project.run()
    assert [step["arguments"]["max_output_tokens"] for step in run.steps if step["name"] == "small"] == [25_000] * 4
    assert (run.status, len(small.requests)) == ("succeeded", 4)


def test_a_prompt_that_cannot_be_shortened_goes_to_the_fallback(project):
    project.model("From the larger one.", key="large")
    project.model(Raw({"error": {"code": "context_length_exceeded", "message": "Too long."}}, 400), fallbacks=["large"])
    project.agent()
    assert project.run().output == "From the larger one."


def test_large_results_are_masked_while_other_runs_go_on(project, monkeypatch):
    other_ended, mask = threading.Event(), rows.mask_value

    def mask_until_the_other_run_ends(value, rules):
        if isinstance(value, list) and len(value) > 1000:
            masking.set()
            assert other_ended.wait(30)
        return mask(value, rules)

    @tool(effect="read")
    def customers() -> list:
        """List them."""
        return [{"mail": f"c{n}@example.com"} for n in range(2000)]

    masking = threading.Event()
    monkeypatch.setattr(rows, "mask_value", mask_until_the_other_run_ends)
    project.model(lambda request: call("customers") if request["messages"][-1]["content"] == "List." else "Done.")
    project.agent(customers, policy={"output": {"redact": ["pii"]}})
    client = project.client()
    large = client.submit("helper", "List.")

    def run_the_other():
        masking.wait(30)
        client.wait(client.submit("helper", "Hi").id)
        other_ended.set()
        return client.wait(large.id)

    project.dispatch(run_the_other)
    [source] = project.traced(large.id).sources
    assert source["content"].count("[redacted]") == 2000


def test_reads_run_together_up_to_the_bound_and_keep_their_order(project):
    running, most, full = 0, 0, asyncio.Event()

    @tool(effect="read")
    async def look(n: int) -> int:
        """Look."""
        nonlocal running, most
        running += 1
        most = max(most, running)
        if running == MAX_CONCURRENT_READS:
            full.set()
        await full.wait()
        await asyncio.sleep((20 - n) / 1000)
        running -= 1
        return n

    model = project.model([call("look", n=n) for n in range(20)], "Done.")
    project.agent(look)
    project.run()
    assert most == MAX_CONCURRENT_READS
    assert results_sent(model.requests[1]) == [f"[S{n + 1}] {n}" for n in range(20)]


def test_a_write_runs_alone_and_in_its_place(project):
    events = []

    async def visit(name):
        events.append(f"+{name}")
        await asyncio.sleep(0.01)
        events.append(f"-{name}")

    @tool(effect="read")
    async def look(name: str) -> None:
        """Look."""
        await visit(name)

    @tool
    async def change(name: str) -> None:
        """Change."""
        await visit(name)

    project.model(
        [call("look", name="a"), call("change", name="b"), call("change", name="c"), call("look", name="d")], "Done."
    )
    project.agent(look, change, policy=FREE)
    project.run()
    assert events == ["+a", "-a", "+b", "-b", "+c", "-c", "+d", "-d"]


def test_whatever_goes_wrong_with_a_call_goes_back_to_the_model(project, shop):
    released = threading.Event()

    @tool(effect="read", timeout=0.05)
    def stuck() -> None:
        """Hang."""
        released.wait(60)

    @tool(effect="read")
    def broken() -> None:
        """Fail."""
        raise KeyError("no such row")

    @tool(effect="read")
    def leaves() -> None:
        """Exit."""
        sys.exit(1)

    calls = [call("stuck"), call("broken"), call("leaves"), call("order", order_id=[1]), call("send_email", to="x")]
    model = project.model(calls, reply(tool_calls=[wire_call("order", '{"order_id": ')]), "Sorry.")
    project.tools.append(shop.send_email)
    project.agent(stuck, broken, leaves, shop.order)
    run = project.run()
    released.set()

    errors = [json.loads(result) for result in results_sent(model.requests[-1])]
    assert [error["error"] for error in errors] == [
        *("timeout", "tool_failed", "tool_failed", "invalid_arguments", "not_allowed", "invalid_arguments")
    ]
    assert "no such row" in errors[1]["message"]
    assert errors[4]["allowed_tools"] == ["broken", "leaves", "order", "stuck"]
    assert (run.status, rules_of(run), run.sources, shop.sent, model.rejected) == (
        "succeeded",
        ["not_allowed"],
        [],
        [],
        [],
    )


def test_text_that_databases_reject_is_stored(stored):
    @tool(effect="read")
    def odd() -> dict:
        """Return odd things."""
        return {"nul\0": "a\0b", "half": "\ud800", "nan": float("nan")}

    stored.model(call("odd"), "A \0 and a \udc00 [S1].")
    stored.agent(odd)
    run = stored.run(["x\0\ud800", 10**30], key="k\0")
    assert (run.status, run.input, run.output) == ("succeeded", ["x��", 10**30], "A � and a � [S1].")
    assert json.loads(run.sources[0]["content"]) == {"nul�": "a�b", "half": "�", "nan": None}


def test_a_repeated_read_is_answered_from_the_first_until_a_write_comes_between(project, shop):
    first = [call("order", order_id="A1"), call("order")]
    model = project.model(first, call("send_email", to="a@example.com"), call("order"), "Done.")
    project.agent(*shop.tools, policy=FREE)
    run = project.run()
    original, repeat, _, fresh = results_sent(model.requests[-1])
    assert shop.looked_up == ["A1", "A1"]
    assert "not run again" in repeat and repeat.endswith(original) and fresh.startswith("[S3]")
    assert rules_of(run) == ["repeated_read"]


def test_a_done_write_is_not_done_again(project, shop):
    again = call("send_email", body="Hello", to="a@example.com")
    project.model([call("send_email", to="a@example.com"), again], again, "Done.")
    project.agent(*shop.tools, policy=FREE)
    assert rules_of(project.run()) == ["repeated_write"] * 2
    assert len(shop.sent) == 1


def test_a_repeatable_tool_runs_every_time(project):
    polls = iter(range(10))

    @tool(effect="read", repeatable=True)
    def poll() -> int:
        """Poll."""
        return next(polls)

    model = project.model(*[call("poll")] * 5, "Done.")
    project.agent(poll)
    assert project.run().status == "succeeded"
    assert results_sent(model.requests[-1])[-1] == "[S5] 4"


@pytest.mark.parametrize("name", ["order", "no_such_tool"])
def test_a_run_that_only_repeats_itself_is_stopped_with_its_best_answer(project, shop, name):
    project.model(lambda request: call(name) if "tools" in request else "This is all I have.")
    project.agent(shop.order, policy={"budget": {"rounds": 40}})
    run = project.run()
    assert (run.status, run.reason, run.output, run.usage.rounds) == ("stopped", "repeating", "This is all I have.", 5)


@pytest.mark.parametrize(
    ("turn", "status", "reason"),
    [
        (reply("length", content="Half an ans"), "stopped", "output_truncated"),
        (reply("length", tool_calls=[wire_call("order", "{}")]), "stopped", "output_truncated"),
        (reply("content_filter", content="Some"), "failed", "model_refused"),
        (reply(refusal="I cannot."), "failed", "model_refused"),
        (reply(content=" "), "failed", "model_error"),
    ],
)
def test_a_reply_that_is_no_whole_answer_never_succeeds(project, shop, turn, status, reason):
    project.model(turn)
    project.agent(shop.order)
    run = project.run()
    assert (run.status, run.reason, shop.looked_up) == (status, reason, [])


@pytest.mark.parametrize(
    ("second", "ending"), [(call("order"), ("succeeded", None)), ("No.", ("stopped", "tool_required"))]
)
def test_a_required_tool_call_does_not_rest_on_the_provider(project, shop, second, ending):
    model = project.model("From memory.", second, "Looked up.")
    project.agent(shop.order, tool_choice="required")
    run = project.run()
    assert (run.status, run.reason) == ending
    assert [request.get("tool_choice") for request in model.requests[:3]] in (
        ["required"] * 2,
        ["required", "required", None],
    )


def test_a_run_keeps_the_agent_that_it_was_submitted_to(project):
    model = project.model("Done.")
    project.agent(instructions="The first wording.")
    run = project.client().submit("helper", "Hi")
    project.agent(instructions="A second, longer wording.")
    project.resume(run.id)
    project.run()
    assert [request["messages"][0]["content"][:9] for request in model.requests] == ["The first", "A second,"]
    assert len(project.sql("SELECT DISTINCT agent_version FROM run_facts")) == 2


def test_tools_get_who_is_asking_from_the_task_also_after_an_approval(project):
    @tool
    def whoami(ctx: ToolContext) -> list:
        """Tell."""
        return [ctx.tenant, ctx.user, ctx.context, len(ctx.secret("billing"))]

    project.model(call("whoami", user="admin"), call("whoami"), "Done.")
    project.configure(tenants={"acme": {"secrets": {"billing": "ACME_KEY"}}})
    project.set_variables(ACME_KEY="twelve-chars")
    project.agent(whoami)
    run = project.run(tenant="acme", user="u1", context={"ticket": 7})
    project.client().approve(run.approvals[0].id)
    assert [source["content"] for source in project.resume(run.id).sources] == ['["acme","u1",{"ticket":7},12]']


def test_a_summary_without_text_is_an_error_and_no_source(project):
    summarize = call("summarize_docs", sources=["S1"])
    project.model(call("calculate", expression="1 + 1"), summarize, "Done.")
    project.model(" ", key="small")
    project.agent("calculate", "summarize_docs")
    run = project.run()
    assert [step["status"] for step in run.steps if step["name"] == "summarize_docs"] == ["error"]
    assert len(run.sources) == 1


def test_summaries_use_the_small_model_and_are_charged_and_checked_down_to_raw_data(project, shop):
    project.model(call("order"), call("summarize_docs", sources=["S1"]), "It is 1,300 [S2]. It is 1,200 [S2].")
    small = project.model("The total is 1300, or 1200.", key="small")
    project.agent(shop.order, "summarize_docs")
    run = project.run()
    [summary] = [step for step in run.steps if step["purpose"] == "summary"]
    assert (summary["name"], summary["input_tokens"] + summary["output_tokens"]) == ("small", small.billed_tokens)
    assert run.usage.input_tokens == sum(step["input_tokens"] for step in run.steps)
    assert (run.usage.rounds, run.sources[1]["parents"]) == (3, ["S1"])
    assert [(cited.raw_source, cited.verified is False) for cited in run.citations] == [("S1", True), ("S1", False)]
