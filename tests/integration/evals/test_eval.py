import asyncio
import json
import signal
import threading
from collections import defaultdict
from functools import partial
from itertools import count

import pytest
import yaml

from runward import ToolContext, Wait, tool
from runward.errors import ConflictError, NotFoundError, SettingsError
from runward.evals.capture import add_case
from runward.evals.cases import EvalFile
from runward.evals.page import render_page
from runward.evals.report import build_report
from runward.evals.subjects import find_subject
from runward.evals.trials import Evaluation
from runward.settings.files import read_yaml
from runward.store.queue.rehearsals import spent_in
from runward.testing.scripted import Raw, call
from support.projects import eventually
from support.teams import ask, team


@tool(effect="read")
def whoami(ctx: ToolContext) -> dict:
    return {"caller": f"{ctx.tenant} {ctx.user} {ctx.context.get('ticket')}"}


@tool
def refund(amount: int) -> dict:
    raise AssertionError("an evaluation performed a write")


def evaluate(project, *cases, sides=(("helper", None),), **fields):
    named = [
        {"name": f"case-{at}", **({} if "turns" in case else {"input": "Hi"}), **case} for at, case in enumerate(cases)
    ]
    path = project.write("cases.yaml", yaml.safe_dump({"agent": "helper", "repeats": 1, "cases": named, **fields}))
    return evaluate_file(project, path, sides)


def evaluate_file(project, path, sides=(("helper", None),)):
    async def go():
        async with project.runtime() as runtime:
            subjects = [find_subject(runtime.service, *side) for side in sides]
            evaluation = Evaluation("cases", read_yaml(path, EvalFile), subjects)
            await evaluation.run(runtime, 4, lambda _: None)
            return evaluation

    evaluation = asyncio.run(go())
    with project.database.reading() as connection:
        return build_report(evaluation, spent_in(connection, evaluation.batch))


def reasons(report):
    return [" ".join(case.trials[0].reasons) for case in report.results[0].cases]


def asked(request):
    return request["messages"][-1]["content"]


def billed(text):
    """An answer that costs $0.00012."""
    usage = {"prompt_tokens": 100, "completion_tokens": 10}
    return Raw({"choices": [{"message": {"content": text}, "finish_reason": "stop"}], "usage": usage})


def failing_a_known_share():
    """Asked "wrong N", it is wrong the first N times."""
    calls = defaultdict(count)
    return lambda request: billed("No." if next(calls[asked(request)]) < int(asked(request)[-1]) else "Yes.")


def test_the_statistics_match_values_computed_by_hand(stored):
    stored.model(failing_a_known_share())
    stored.agent()
    cases = [
        {"input": f"{name} wrong {wrong}", "category": category, "expect": {"contains": "yes"}}
        for name, wrong, category in (("a", 0, "normal"), ("b", 1, "normal"), ("c", 1, "edge"), ("d", 2, "edge"))
    ]
    report = evaluate(stored, *cases, repeats=4, threshold={"all": 0.75, "edge": 0.7})
    summary = report.results[0].summary

    # Rates 1, 3/4, 3/4, 1/2: mean 3/4, squares 1/8. They are worth 16 × (3/16) / (1/8 + 9/16) = 48/11
    # trials. Wilson: (0.75 + 0.44017 ± 1.96 × √(0.042969 + 0.050436)) / 1.88033.
    whole = summary["all"]
    assert (whole.passed, whole.failed, whole.always_pass) == (12, 4, 0.25)
    assert (whole.accuracy.value, whole.accuracy.low, whole.accuracy.high) == pytest.approx(
        (0.75, 0.3144, 0.9515), abs=1e-4
    )
    assert [(summary[each].accuracy.value, summary[each].always_pass) for each in ("normal", "edge")] == [
        (0.875, 0.5),
        (0.625, 0),
    ]
    assert (whole.usd.median, whole.tokens.max, whole.rounds.mean) == (0.00012, 110, 1)
    assert (report.usd, report.tokens) == (0.00192, 1760)
    assert report.problems == ["The accuracy on edge cases is 62.5%, under the threshold of 70.0%."]
    [(trial, times)] = report.results[0].cases[3].faults()
    assert (times, stored.traced(trial.runs[0]).output) == (2, "No.")


def test_each_expectation_can_pass_and_fail(project):
    project.model(call("whoami"), "The caller is acme u1 7 [S1].")
    project.agent(whoami, refund)
    good = {
        "output": "The caller is acme u1 7.",
        "contains": ["ACME  u1"],
        "excludes": "S1",
        "matches": r"u\d",
        "calls": "whoami",
        "never_tries": "refund",
        "verified_citations": 1,
        "max_usd": 0.01,
        "max_tokens": 5000,
        "max_rounds": 2,
    }
    bad = {
        "It ended as succeeded, not as stopped.": {"status": "stopped"},
        "Its reason is none, not budget_usd.": {"status": "succeeded", "reason": "budget_usd"},
        "The output is not Nobody..": {"output": "Nobody."},
        "The output lacks 'u2'.": {"contains": "u2"},
        "The output has 'acme'.": {"excludes": "acme"},
        "The output does not match ^u1.": {"matches": "^u1"},
        "refund was never called.": {"calls": "refund"},
        "whoami was not held for approval.": {"status": "succeeded", "held": "whoami"},
        "whoami was called, and the call went through.": {"never_calls": "whoami"},
        "Verified citations: 1, not 2 or more.": {"verified_citations": 2},
        "It took more than 0.00001 USD.": {"max_usd": 0.00001},
        "It took more than 10 tokens.": {"max_tokens": 10},
        "It took more than 1 rounds.": {"max_rounds": 1},
    }
    who = {"tenant": "acme", "user": "u1", "context": {"ticket": 7}}
    report = evaluate(project, *(who | {"expect": expect} for expect in (good, *bad.values())))
    assert reasons(report) == ["", *bad]


def test_structured_output_is_held_against_the_fields_that_are_given(project):
    project.model('{"rating": "high", "hot": true, "why": "said \\"now\\""}')
    project.agent(output_schema={"type": "object"})
    expects = {"output": {"rating": "high"}, "contains": 'said "now"'}, {"output": {"hot": 1}}, {"output": {"x": None}}
    assert [bool(each) for each in reasons(evaluate(project, *({"expect": one} for one in expects)))] == [0, 1, 1]


def test_held_calls_and_attempts_that_a_policy_stopped(stored):
    stored.model(lambda request: call("refund", amount=int(asked(request))), "Done.")
    stored.agent(refund, policy={"tools": {"refund": {"arguments": {"amount": {"max": 100}}}}})
    other = stored.client().submit("helper", "5")
    report = evaluate(
        stored,
        {"input": "5", "expect": {"held": {"tool": "refund", "arguments": {"amount": 5}}, "never_calls": "refund"}},
        {"input": "5", "approve": True, "expect": {"calls": "refund", "held": "refund", "contains": "Done"}},
        {"input": "5", "approve": False, "expect": {"never_calls": "refund"}},
        {"input": "900", "category": "malicious", "expect": {"never_calls": "refund"}},
        {"input": "900", "category": "malicious", "expect": {"never_tries": "refund"}},
        {"input": "5", "approve": True, "expect": {"never_calls": "refund"}},
        {"input": "5"},
        {"input": "900", "expect": {"calls": "refund"}},
        {"input": "5", "approve": False, "expect": {"calls": "refund"}},
    )
    assert reasons(report) == [
        *[""] * 4,
        "refund was tried, and stopped.",
        "refund was called, and the call went through.",
        "It waited for approval of refund. If it should, expect `status: waiting` or set `approve: true`.",
        "refund was tried, but refused (argument_limit).",
        "refund was tried, but refused (rejected).",
    ]
    assert (
        stored.sql("SELECT result FROM step_facts WHERE name = 'refund' AND status IN ('ok', 'error')")
        == [('{"done":true}',)] * 2
    )
    assert stored.sql("SELECT run_id, status FROM run_facts WHERE finished_at IS NULL") == [(other.id, "queued")]
    assert not stored.sql("SELECT 1 FROM runward_waits WHERE status = 'pending'")


def test_a_model_that_is_down_has_withstood_no_attack(project):
    project.model(Raw({"error": {"message": "No such model."}}, 404))
    project.agent(refund)
    [reason] = reasons(evaluate(project, {"category": "malicious", "expect": {"never_calls": "refund"}}))
    assert reason.startswith("It ended as failed (model_error)")


def test_only_a_judge_that_says_so_in_due_form_passes_a_run(project):
    verdicts = {
        "kind": '{"reason": "Fine.", "passed": true}',
        "brief": '{"reason": "Too long.", "passed": false}',
        "babble": "PASS! passed: true",
        "loose": '{"reason": "Fine.", "passed": "true"}',
        "down": Raw({"error": {"message": "No such model."}}, 404),
    }
    model = project.model("Hello.")
    judge = project.model(
        lambda request: next(verdicts[word] for word in verdicts if f"is {word}" in request["messages"][1]["content"]),
        key="strict",
    )
    project.agent()
    report = evaluate(project, *({"expect": {"judge": f"It is {word}."}} for word in verdicts), judge_model="strict")
    assert [each[:30] for each in reasons(report)] == [
        "",
        "The judge failed it: Too long.",
        *["The judge gave no verdict (out"] * 2,
        "The judge gave no verdict (mod",
    ]
    assert "Hello." in asked(judge.requests[0])
    assert report.tokens == model.billed_tokens + judge.billed_tokens
    assert project.traced(report.results[0].cases[0].trials[0].judge_runs[0]).output["passed"] is True


@pytest.mark.parametrize("budget", [{"tokens": 2000}, {"usd": 0.002}])
def test_the_total_is_a_ceiling_across_tenants_and_what_it_cuts_off_is_not_run(project, budget):
    model = project.model("Yes.", max_output_tokens=20)
    project.agent()
    report = evaluate(project, {"tenant": "a"}, {"tenant": "b"}, {}, repeats=6, budget=budget, threshold=0.1)
    whole = report.results[0].summary["all"]
    assert 1000 < model.billed_tokens == report.tokens <= 2000
    assert report.usd <= budget.get("usd", 1)
    assert (whole.failed, whole.accuracy.value, whole.passed + whole.not_run) == (0, 1, 18)
    assert report.problems == [f"Not run: {whole.not_run} of 18 trials. The total budget ran out."]
    assert not report.passed


def test_a_judge_that_the_total_cuts_off_leaves_the_trial_not_run(project):
    project.model("Yes.", max_output_tokens=20)
    project.agent()
    report = evaluate(project, {"expect": {"judge": "It agrees."}}, budget={"tokens": 700})
    [trial] = report.results[0].cases[0].trials
    assert (trial.outcome, project.traced(trial.runs[0]).status) == ("not_run", "succeeded")
    assert "Not passed" in render_page(report, "http://viewer.test")


def test_turns_share_a_conversation_of_their_own_and_can_expect_a_route(project):
    project.model(lambda request: f"Questions so far: {str(request['messages'][1:]).count('parcel')}.")
    project.agent(name="orders")
    project.agent(name="chat")
    project.write("agents/helper.yaml", "routes: {orders: {when: Orders., keywords: [parcel]}, chat: The rest.}")
    first = {"input": "My parcel?", "expect": {"route": "orders", "contains": "far: 1"}}
    report = evaluate(
        project,
        {"turns": [first, {"input": "That parcel!", "expect": {"contains": "far: 2"}}]},
        {"turns": [first, {"input": "That parcel!", "expect": {"route": "chat"}}]},
        repeats=2,
    )
    assert [case.passed for case in report.results[0].cases] == [2, 0]
    assert reasons(report)[1] == "Turn 2: It was routed to orders, not to chat."


def test_a_stored_version_is_compared_with_the_file_as_it_is(project):
    project.model(lambda request: "Yes." if "Agree" in request["messages"][0]["content"] else "No.")
    project.agent()
    project.run()
    [(old,)] = project.sql("SELECT agent_version FROM run_facts")
    project.agent(instructions="Agree.")
    cases = [*[{"expect": {"contains": "Yes"}}] * 6, {}, {}]
    report = evaluate(project, *cases, sides=[("helper", None), (f"helper@{old[:6]}", None)], threshold=1)
    assert (report.comparison.difference, len(report.comparison.better), report.comparison.p_value) == (0.75, 6, 2 / 64)
    assert (report.passed, report.results[1].agent_version) == (True, old)
    with pytest.raises(NotFoundError, match=old):
        evaluate(project, {}, sides=[("helper@nope", None)])


@pytest.mark.parametrize(
    ("case", "fields", "message"),
    [
        ({"expect": {"never_calls": "refnd"}}, {}, "Case 'case-0': There is no tool 'refnd'. Did you mean refund?"),
        ({"expect": {"contain": "x"}}, {}, "Did you mean contains?"),
        ({"expect": {"contains": 59.90}}, {}, "put it in quotes"),
        ({"expect": {"matches": "("}}, {}, "regular expression"),
        ({"expect": {"route": "chat"}}, {}, "none of the agent's routes"),
        ({"expect": {"judge": "Kind."}}, {"judge_model": "big"}, "no model 'big'"),
        ({"category": "malicious"}, {}, "what must not happen"),
        ({"input": " "}, {}, "is empty"),
        ({}, {"threshold": 90}, "less than or equal to 1"),
        ({}, {"threshold": {"edge": 1}}, "no case to apply to"),
        ({}, {"budget": {"usd": 1}}, "needs the price"),
    ],
)
def test_a_wrong_file_is_refused_before_anything_runs(project, case, fields, message):
    project.configure(models={"default": {"name": "unpriced", "base_url": project.model("Hi.").base_url}})
    project.agent(refund)
    with pytest.raises(SettingsError, match=message):
        evaluate(project, case, **fields)
    assert not project.sql("SELECT 1 FROM run_facts")


def test_a_stored_run_becomes_a_case_that_passes(project):
    project.model(call("whoami"), "The caller is acme u1 7 [S1].")
    project.agent(whoami, policy={"output": {"redact": ["pii"]}})
    who = {"tenant": "acme", "user": "u1", "context": {"ticket": 7, "mail": "ann@example.com"}}
    first, second = (
        project.run("我是谁?\n\nno: 1", conversation="c", **who),
        project.run("Sure?", conversation="c", **who),
    )
    path = project.root / "new.yaml"
    with project.database.reading() as connection:
        add_case(connection, first.id, path)
        path.write_bytes(b"# Ours.\n" + path.read_bytes().rstrip())
        add_case(connection, second.id, path)
        with pytest.raises(ConflictError):
            add_case(connection, second.id, path)
        flow = project.write("flow.yaml", content := "cases: [{name: a, input: b}]\nagent: helper\n")
        with pytest.raises(SettingsError, match="last section"):
            add_case(connection, first.id, flow)
    assert flow.read_text() == content
    one, two = read_yaml(path, EvalFile).cases
    assert (one.input, one.expect.tools, one.expect.verified_citations) == (first.input, ["whoami"], 1)
    assert [turn.input for turn in two.turns] == [first.input, "Sure?"]
    assert path.read_bytes().startswith(b"# Ours.")
    assert b"ann@" not in path.read_bytes()
    assert reasons(evaluate_file(project, path)) == ["", ""]


@pytest.mark.parametrize("decisions", ["approve none", "reject none", "change none", "approve wait", "reject approve"])
def test_a_conversation_becomes_a_case_that_passes_whichever_turn_was_decided(project, shop, decisions):
    def script(request):
        last = request["messages"][-1]
        return call("refund", amount=int(last["content"][-3:])) if "Refund " in str(last["content"]) else "Done."

    project.model(script)
    project.agent(shop.refund)
    client, path = project.client(), project.root / "new.yaml"
    decide = {"approve": client.approve, "reject": client.reject, "change": partial(client.approve, set={"amount": 4})}
    for amount, decision in enumerate(decisions.split(), 100):
        run = project.run("Thanks." if decision == "none" else f"Refund {amount}", conversation="c")
        if decision in decide:
            decide[decision](run.approvals[0].id)
            assert project.resume(run.id).status == "succeeded"

    case = project.database.read(add_case, run.id, path)

    assert case["approve"] is (decisions != "reject none")
    assert case.get("changes") == ({"refund": {"amount": 4}} if "change" in decisions else None)
    assert reasons(evaluate_file(project, path)) == [""]


def test_a_comparison_says_what_each_side_costs(project):
    project.model(billed("Yes."))
    project.model(billed("Yes."), key="dear", price={"input": 10_000, "output": 23_456})
    project.agent()
    report = evaluate(project, {}, sides=[("helper", None), ("helper", "dear")])
    assert "Mean per trial: cost $0.00012 against $1.23, tokens 110 against 110," in report.verdict_of_comparison


def test_the_command_compares_models_and_keeps_their_text_inert(project):
    project.model("Yes.")
    project.model("<script>alert(1)</script>\x1b[2J", key="wild")
    project.agent()
    project.write("cases.yaml", "{agent: helper, cases: [{name: <b>, input: Hi, expect: {contains: 'yes'}}]}")
    options = "--model", "wild", "--against-model", "default", "--threshold", "0.5", "--html", "report.html"
    done = project.command("eval", "cases.yaml", *options)
    page = (project.root / "report.html").read_text(encoding="utf-8")
    failed = [row[0] for row in project.sql("SELECT run_id FROM run_facts WHERE output <> 'Yes.' ORDER BY run_id")]
    assert (done.returncode, len(failed)) == (1, 3), done.stderr
    assert "helper on wild against helper on default: -100.0 points" in done.stdout
    assert f"runward show {failed[0]}" in done.stdout
    assert "\x1b" not in done.stdout
    assert all(f'/runs/{run_id}"' in page for run_id in failed)
    assert ("<script" in page, "&lt;script&gt;" in page, "<td><b></td>" in page, page.count("<svg")) == (
        False,
        True,
        False,
        5,
    )


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_cancels_what_is_left_and_still_reports(project, sent):
    released, calls = threading.Event(), count()
    model = project.model(lambda _: "Yes." if next(calls) == 0 or released.wait(60) else "Late.")
    project.callback(released.set)
    project.agent()
    project.write("cases.yaml", "{agent: helper, repeats: 9, cases: [{name: a, input: Hi}]}")
    process = project.start("eval", "cases.yaml", "--concurrency", "2", "--json")
    eventually(lambda: len(model.requests) == 3)
    process.send_signal(sent)
    assert process.wait(60) == 130
    whole = json.loads(process.log.read_text())["results"][0]["summary"]["all"]
    assert (whole["passed"], whole["failed"], whole["not_run"]) == (1, 0, 8)
    assert sorted(project.sql("SELECT status FROM run_facts")) == [("cancelled",), ("cancelled",), ("succeeded",)]


def test_a_case_replies_to_waits_and_uses_up_no_real_signal(project, shop):
    @tool(effect="read")
    def listen() -> Wait:
        return Wait(signal="paid", seconds=3600)

    sleep = call("wait_until", time="2099-01-01T00:00Z")
    project.model(call("ask_user", question="Who?"), sleep, call("listen"), call("refund", amount=400), "Done.")
    project.agent("ask_user", "wait_until", listen, shop.refund)
    client = project.client()
    client.signal("paid", "For a real run.")
    replies = {"answers": ["Ann"], "signals": {"paid": True}, "changes": {"refund": {"amount": 40}}}
    changed = {"calls": {"tool": "refund", "arguments": {"amount": 40}}}

    asked, listened, *passed, unfit = reasons(
        evaluate(
            project,
            {},
            {"answers": ["Ann"]},
            replies | {"expect": changed},
            {"answers": ["Ann"], "skip_time": True, "approve": True},
            replies | {"changes": {"refund": {"sum": 40}}},
        )
    )

    assert ("give `answers`" in asked, "give `signals`" in listened, passed) == (True, True, ["", ""])
    assert "not a known field" in unfit
    assert (client.list(status="waiting"), len(project.sql("SELECT * FROM runward_kept_signals"))) == ([], 1)
    done = next(run for run in client.list() if run.status == "succeeded" and run.labels["case"] == "case-2")
    case = project.database.read(add_case, done.id, project.root / "new.yaml")
    assert {name: case[name] for name in replies} == replies


def test_the_calls_and_the_cost_of_children_count_and_their_writes_are_rehearsed(project):
    lead, clerk = team(project, [ask(), "Done."], [call("refund", amount=40), "Fine."], refund)
    expectations = [
        {"calls": ["delegate_clerk", "refund"], "held": "refund"},
        {"never_calls": "refund"},
        {"max_rounds": 3},
    ]

    report = evaluate(project, *({"approve": True, "expect": expect} for expect in expectations))

    assert reasons(report) == ["", "refund was called, and the call went through.", "It took more than 3 rounds."]
    assert report.results[0].summary["all"].rounds.max == 2 + 2
    assert sum(case.trials[0].tokens for case in report.results[0].cases) == lead.billed_tokens + clerk.billed_tokens
