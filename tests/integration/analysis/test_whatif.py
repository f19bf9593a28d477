import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
import yaml
from sqlalchemy import text

from integration.analysis.rehearsing import rehearse
from runward import Wait, tool
from runward.analysis.whatif import Proposal, what_if
from runward.client.service import RunService
from runward.runner.toolbox import Toolbox
from runward.settings.project import Project
from runward.store.queries.lookups import RunFilter
from runward.store.queue.transitions import take_away
from runward.testing import call
from runward.testing.scripted import Raw
from runward_tools.core.results import OutcomeUnknownError
from support.projects import Folder, eventually
from support.shop import Shop
from support.sites import Site, redirect, reply
from support.teams import ask, team

MAIL = call("send_email", to="ann@example.com")
TOTAL = "The total is 1200 [S1]."
DOWN = Raw({"error": {"message": "Down."}}, 400)
BUSY = Raw({"error": {"message": "Busy."}}, 503, {"Retry-After": "0.01"})
TOOLS = ["order", "send_email", "refund", "book", "broken", "fetch_web_page", "summarize_docs"]


@tool
def book() -> dict:
    """Book a courier."""
    raise OutcomeUnknownError("timeout", "No answer.")


@tool(effect="read")
def broken() -> dict:
    """Fail."""
    raise ValueError("No such table.")


def whatif(project, proposed, agent="helper"):
    """`proposed` is a policy, or the path of a file."""
    path = project.write("try.yaml", yaml.safe_dump({"policy": proposed})) if isinstance(proposed, dict) else proposed
    with closing(RunService(Project(project.root))) as service:
        toolbox = Toolbox(service.project, project.tools)
        report = asyncio.run(what_if(service, toolbox, Proposal.read(agent, path), RunFilter(), 1000))
    assert report.skipped == {}
    return report


def told(changed):
    ending = changed.would_be and (changed.would_be.status, changed.would_be.reason)
    return [(change.effect, change.seq, change.rule) for change in changed.changes], ending


def only(report):
    [changed] = report.changed
    return told(changed)


class Desk:
    """One agent, and a model that follows the script that the latest task names."""

    def __init__(self, project):
        self.project, self.shop, self.site = project, Shop(), project.enter_context(Site())
        self.site.routes |= {"/page": reply("Parcels take 3 days."), "/moved": redirect("/page")}
        page, moved = (call("fetch_web_page", url=self.site.url(path)) for path in ("/page", "/moved"))
        self.scripts = {
            "plain": ["Hello."],
            "order": [call("order"), TOTAL],
            "uncited": [call("order"), "It is packed."],
            "wrong": [call("order"), "The total is 1350 [S1]."],
            "parallel": [[call("order"), call("order", order_id="B2"), call("broken")], TOTAL],
            "long": [*(call("order", order_id=f"A{number}") for number in range(4)), TOTAL],
            "repeating": [call("order")],
            "invalid": [[call("order", nonsense=1), call("delete_all")], "Sorry."],
            "personal": ["Write to ann@example.com about project falcon."],
            "wordy": ["word " * 700],
            "approved": [[MAIL, call("order"), MAIL], "Sent."],
            "rejected": [MAIL, MAIL, "Not sent."],
            "refund": [call("refund", amount=80), "Refunded."],
            "unknown": [call("book"), "Booked."],
            f"fetch {self.site.url('/page')}": [page, call("summarize_docs", sources=["S1"]), "It takes 3 days [S1]."],
            f"moved {self.site.url('/moved')}": [moved, page, "It takes 3 days [S1]."],
        }
        self.tasks = list(self.scripts)
        self.faults = []
        self.scripts |= {"faulty": [call("order"), lambda _: self.faults.pop() if self.faults else TOTAL]}
        self.model = project.model(self.turn)
        project.configure(
            network={"allow_private": ["127.0.0.1/32"]}, tenants={"poor": {"budget": {"tokens_per_day": 9}}}
        )
        project.tools += [*self.shop.tools, book, broken]
        project.agent(*TOOLS)
        self.client = project.client()

    def turn(self, request):
        messages = request["messages"]
        starts = [at for at, message in enumerate(messages) if message.get("content") in self.scripts]
        if not starts:
            return "Parcels take 3 days."
        script = self.scripts[messages[starts[-1]]["content"]]
        turn = script[min(sum(each["role"] == "assistant" for each in messages[starts[-1] :]), len(script) - 1)]
        return turn if request.get("tools") or isinstance(turn, str) else "That is all I know."

    def run(self, task, **fields):
        run = self.project.run(task, **fields)
        while run.status == "waiting":
            for asked in [each for each in run.approvals if each.status == "pending"]:
                if asked.reason == "outcome_unknown":
                    self.client.resolve(asked.id, happened=len(run.approvals) > 2)
                elif task == "rejected":
                    self.client.reject(asked.id, note="No.")
                else:
                    self.client.approve(asked.id)
            run = self.project.resume(run.id)
        return run

    def run_all(self):
        return {task: self.run(task) for task in self.tasks}


@pytest.fixture
def desk(project):
    return Desk(project)


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    with Folder(tmp_path_factory.mktemp("history")) as project:
        desk = Desk(project)
        desk.before = desk.run_all()
        yield desk


def recovered(desk):
    """Its worker lost the run while the model was answering."""
    project = desk.project

    def lose_the_run(_request):
        with project.database.writing() as connection:
            run_ids = connection.scalars(text("SELECT run_id FROM run_facts WHERE status = 'running'")).all()
            take_away(connection, run_ids, status="queued", not_before=0)
        return TOTAL

    desk.faults.append(lose_the_run)
    run = project.resume(project.run("faulty").id)
    assert "lost" in [step["status"] for step in run.steps]


def test_the_unchanged_policy_makes_no_difference_to_any_run(project):
    desk = Desk(project)
    client = desk.client
    desk.run_all()
    desk.faults += [BUSY, DOWN]
    project.resume(client.retry(desk.run("faulty").id).id)
    recovered(desk)
    desk.faults.append(lambda _: client.cancel(client.list(status="running")[0].id) and TOTAL)
    desk.run("faulty")
    project.run("refund")
    client.cancel(project.run("approved").id)
    for task in ("order", "approved", "plain"):
        desk.run(task, conversation="chat")
    desk.run("order", tenant="poor")
    for approve in (True, False, None):
        rehearse(project, "approved", "helper", approve=approve)
    for budget in ({"rounds": 2}, {"tokens": 10}, {"tokens": 4000}, {"usd": 0.004}, {"seconds": 0.000001}):
        desk.run("long", budget=budget)
    project.model('{"verdict": "revise", "findings": ["Too short."]}', key="judge")
    project.agent("order", name="audited", auditor={"model": "judge"}, policy={"output": {"citations": "required"}})
    for task in ("order", "wrong"):
        desk.run(task, agent="audited")
    routes = {"helper": {"when": "Orders.", "keywords": ["order"]}, "audited": "The rest."}
    project.agent(name="front", routes=routes, default_route="audited", policy={"budget": {"rounds": 4}})
    for task in ("order", "long"):
        desk.run(task, agent="front")

    endings = {tuple(row) for row in project.sql("SELECT status, reason FROM run_facts")}
    assert {status for status, _ in endings} == {"succeeded", "stopped", "failed", "cancelled", "waiting"}
    assert {"budget_rounds", "budget_tokens", "budget_usd", "budget_seconds", "repeating", "audit_findings"} <= {
        reason for _, reason in endings
    }
    for agent in ("helper", "audited", "front"):
        [(runs,)] = project.sql("SELECT count(*) FROM run_facts WHERE :agent IN (agent, route)", agent=agent)
        for unchanged in (project.root / f"agents/{agent}.yaml", {}):
            report = whatif(project, unchanged, agent)
            assert (report.replayed, report.changed) == (runs, [])


def verdicts(run):
    """In order, by where they stand: steps are numbered as they begin, which a new policy may change."""
    steps = {step["seq"]: step for step in run.steps}
    found = [(steps.get(each["seq"], {"round": 0, "name": None}), each) for each in run.decisions]
    return [
        (step["round"], step["name"], each["verdict"], "hold" if each["verdict"] == "hold" else each["rule"])
        for step, each in found
    ]


@pytest.mark.parametrize(
    "policy",
    [
        {"budget": {"rounds": 2}},
        {"budget": {"tokens": 2600}},
        {"budget": {"usd": 0.0027}},
        {"approve": "all", "output": {"redact": ["pii"]}},
        {
            "tools": {"refund": {"arguments": {"amount": {"max": 50}}}},
            "network": {"deny": ["127.0.0.1"]},
            "output": {"block": ["falcon"], "citations": "required"},
        },
    ],
    ids=["rounds", "tokens", "money", "holds", "refusals"],
)
def test_a_tighter_policy_agrees_with_running_the_tasks_again(history, policy):
    project = history.project
    predicted = {changed.run_id: changed for changed in whatif(project, policy).changed}
    project.agent(*TOOLS, name="tighter", policy=policy)
    assert len(predicted) >= 5

    for task, before in history.before.items():
        again, changed = history.run(task, agent="tighter"), predicted.get(before.id)
        new = [verdict for verdict in verdicts(again) if verdict not in verdicts(before)]
        if changed is None:
            assert (new, again.status, again.output) == ([], before.status, before.output), task
            continue
        first = changed.changes[0]
        assert (first.round, first.name, "hold" if first.effect == "held" else first.rule) == (
            *new[0][:2],
            new[0][3],
        ), task
        if changed.would_be and task != "rejected":
            assert (changed.would_be.status, changed.would_be.reason) == (again.status, again.reason), task
            assert changed.saved.tool_calls == before.usage.tool_calls - again.usage.tool_calls, task


def test_a_stop_saves_what_came_after_it(history):
    run = history.before["long"]
    [changed] = [each for each in whatif(history.project, {"budget": {"rounds": 4}}).changed if each.run_id == run.id]
    last = run.steps[-1]
    assert told(changed) == ([("stopped", 7, "budget_rounds")], ("stopped", "budget_rounds"))
    assert (changed.saved.tokens, changed.saved.tool_calls) == (last["input_tokens"] + last["output_tokens"], 1)
    assert float(changed.saved.usd) == pytest.approx(last["usd"])


def test_nothing_is_called_and_nothing_is_stored(history):
    def traces():
        with closing(sqlite3.connect(history.project.root / ".runward/runward.db")) as database:
            shop = history.shop
            calls = history.model.requests, history.site.received, shop.looked_up, shop.sent, shop.refunded
            return list(database.iterdump()), list(map(len, calls))

    before = traces()
    assert whatif(history.project, {"approve": "none"}).changed
    assert traces() == before


def test_hidden_fields_change_what_the_model_sees(desk):
    desk.run("order")
    assert only(whatif(desk.project, {"tools": {"order": {"fields": ["status"]}}})) == (
        [("redacted", 2, "fields")],
        None,
    )


def test_a_hold_is_taken_as_approved_to_see_what_follows(desk):
    desk.run("order")
    report = whatif(desk.project, {"approve": "all", "output": {"block": ["total"]}})
    assert only(report) == ([("held", 2, "approve_all"), ("blocked", 3, "block")], None)


@pytest.mark.parametrize(
    ("task", "tight", "loose", "expected"),
    [
        ("long", {"budget": {"rounds": 2}}, {"budget": {"rounds": 9}}, ([("allowed", 3, "budget_rounds")], None)),
        ("long", {"budget": {"tokens": 9}}, {"budget": {"tokens": 9999}}, ([("allowed", None, "budget_tokens")], None)),
        ("rejected", {}, {"approve": "none"}, ([("allowed", 2, "write"), ("allowed", 2, "rejected")], None)),
        ("refund", {}, {"approve": "none"}, ([("allowed", 2, "write")], ("succeeded", None))),
        (
            "refund",
            {"tools": {"refund": {"arguments": {"amount": {"max": 5}}}}},
            {"approve": "none", "tools": {"refund": {"arguments": {"amount": {"max": 500}}}}},
            ([("allowed", 2, "argument_limit")], None),
        ),
        (
            "fetch",
            {"network": {"deny": ["127.0.0.1"]}},
            {"network": {"deny": []}},
            ([("allowed", 2, "host_denied")], None),
        ),
        (
            "personal",
            {"output": {"block": ["falcon"]}},
            {"output": {"block": []}},
            ([("allowed", 1, "block")], ("succeeded", None)),
        ),
    ],
)
def test_under_a_looser_policy_only_what_is_on_record_is_known(desk, task, tight, loose, expected):
    desk.project.agent(*TOOLS, policy=tight)
    desk.run(next(name for name in desk.tasks if name.startswith(task)))
    assert only(whatif(desk.project, loose)) == expected


def test_time_is_taken_from_the_stored_steps(desk):
    desk.run("long")
    with desk.project.database.writing() as connection:  # ten seconds for each step, an hour apart
        spread = "duration_ms = 10000, started_at = datetime('2026-01-01', seq || ' hours')"
        connection.execute(text(f"UPDATE runward_steps SET {spread}"))
    for seconds, seq in ((25, 3), (35, 4)):
        report = whatif(desk.project, {"budget": {"seconds": seconds}})
        assert only(report) == ([("stopped", seq, "budget_seconds")], ("stopped", "budget_seconds"))
    assert whatif(desk.project, {"budget": {"seconds": 91}}).changed == []


def test_a_run_that_timed_out_in_a_model_call_is_replayed(desk):
    project = desk.project
    desk.faults.append(lambda _: eventually(lambda: desk.client.list(status="stopped")) and TOTAL)
    project.agent(*TOOLS, policy={"budget": {"seconds": 0.5}})
    assert desk.run("faulty").reason == "budget_seconds"
    assert whatif(project, {}).changed == []
    [(effect, _, rule)], ending = only(whatif(project, {"budget": {"seconds": 60}}))
    assert (effect, rule, ending) == ("allowed", "budget_seconds", None)


def test_an_approval_that_came_too_late_would_have_expired(desk):
    desk.run("refund")
    assert only(whatif(desk.project, {"approve_within_seconds": 0.000001})) == ([("blocked", 2, "expired")], None)


def test_a_policy_is_laid_over_and_an_agent_file_replaces(desk):
    project = desk.project
    project.agent(*TOOLS, policy={"approve": "all"})
    desk.run("order")
    assert whatif(project, {"budget": {"rounds": 5}}).changed == []
    whole = project.write("new.yaml", "instructions: Help.\ntools: [order]")
    assert only(whatif(project, whole)) == ([("allowed", 2, "approve_all")], ("succeeded", None))
    assert only(whatif(project, project.write("new.yaml", "instructions: Help.")))[0][0] == (
        "blocked",
        2,
        "not_allowed",
    )


def test_a_routed_run_is_bound_by_its_router_and_its_specialist(desk):
    project = desk.project
    project.agent(name="front", routes={"helper": {"when": "All.", "keywords": ["order"]}}, policy={"approve": "all"})
    desk.run("order", agent="front")
    assert whatif(project, {"approve": "none"}).changed == []
    assert only(whatif(project, {"tools": {"order": {"fields": []}}}))[0] == [("redacted", 3, "fields")]
    assert only(whatif(project, {"budget": {"rounds": 1}}, "front"))[1] == ("stopped", "budget_rounds")


@pytest.fixture
def summed(project):
    project.model(call("calculate", expression="2+3"), call("falcon"), "It is 5 [S1], says ann@example.com.")
    project.agent("calculate", policy={"output": {"block": ["falcon"]}})
    return project.run()


def test_the_command_reports_for_people_and_for_programs(project, summed, runward):
    project.write("try.yaml", "policy: {approve: all, output: {redact: [pii]}}")
    assert runward(project, "whatif", "helper", "--policy", "try.yaml").out.splitlines() == [
        "With this policy laid over each run's own, 1 of 1 runs would differ.",
        "Held: 1, redacted: 1.",
        "Saved: 0 tokens, 0 tool calls and $0.00.",
        "",
        f"{summed.id}: succeeded",
        "  held at step 2 (calculate): approve_all. This agent has every call confirmed.",
        "  redacted at step 5 (default): pii. Personal data was removed.",
        "  If approved, it would have succeeded.",
    ]
    project.write("try.yaml", "policy: {budget: {tokens: 5}}")
    report = runward(project, "whatif", "helper", "--policy", "try.yaml", "--json").json
    usage = summed.usage
    assert report["effects"] == {"stopped": 1}
    assert report["saved"] == {"tokens": usage.input_tokens + usage.output_tokens, "tool_calls": 2, "usd": usage.usd}


def test_the_command_prints_runs_that_change_alike_once(project, runward):
    project.model(lambda request: request["messages"][-1]["content"])
    project.agent()
    _, latest, other = (project.run(text) for text in ("Mail a@example.com.", "Mail b@example.com.", "It is internal."))
    project.write("try.yaml", "policy: {output: {redact: [pii], block: [internal]}}")
    lines = runward(project, "whatif", "helper", "--policy", "try.yaml").out.splitlines()
    assert [line for line in lines if ": succeeded" in line] == [
        f"{latest.id}: succeeded, and 1 more like it",
        f"{other.id}: succeeded",
    ]
    project.write("try.yaml", "policy: {budget: {tokens: 5}}")
    [(tokens,)] = project.sql("SELECT sum(input_tokens + output_tokens) FROM run_facts")
    last = runward(project, "whatif", "helper", "--policy", "try.yaml").out.splitlines()[-1]
    assert f"saving {tokens:,} tokens" in last and last.endswith(" over the 3 runs.")


def test_the_command_says_when_the_limit_left_runs_out(project, summed, runward):
    project.run()
    for limit, has_more in ((1, True), (2, False)):
        out = runward(project, "whatif", "helper", "--policy", "agents/helper.yaml", "--limit", str(limit)).out
        assert (f"0 of {limit} runs" in out, "Raise --limit" in out) == (True, has_more)


def test_the_report_masks_what_either_policy_hides(desk):
    desk.project.agent(*TOOLS, policy={"output": {"block": ["127.0.0.1"]}})
    desk.run(desk.tasks[-1])
    for output in ({}, {"block": []}):
        [changed] = whatif(desk.project, {"network": {"deny": ["127.0.0.1"]}, "output": output}).changed
        assert changed.changes[0].detail.startswith("[blocked] is on")


def test_a_run_that_its_own_policy_does_not_reproduce_is_named(project, summed, runward):
    with project.database.writing() as connection:
        connection.execute(text("DELETE FROM runward_decisions"))
    report = runward(project, "whatif", "helper", "--policy", "agents/helper.yaml", "--json").json
    assert (report["replayed"], [each["run_id"] for each in report["skipped"]]) == (0, [summed.id])


@pytest.mark.parametrize(
    ("agent", "content", "message"),
    [
        ("helper", "budget: {rounds: 2}", "holds no policy"),
        ("helper", "policy: {budgt: {}}", "Did you mean budget?"),
        ("helper", "policy: {tools: {calculate: {arguments: {nope: {max: 1}}}}}", "no argument of it"),
        ("helpr", json.dumps({"policy": {}}), "Did you mean helper?"),
    ],
)
def test_a_mistake_gets_one_line(project, runward, agent, content, message):
    project.agent("calculate")
    project.write("try.yaml", content)
    [line] = runward(project, "whatif", agent, "--policy", "try.yaml", status=2).err.splitlines()
    assert message in line


def test_runs_that_waited_or_had_a_call_changed_are_replayed(stored, shop):
    @tool(effect="read")
    def listen() -> Wait:
        """Wait."""
        return Wait(signal="paid")

    asks = [call("ask_user", question="Who?"), call("order")]
    stored.model(asks, [call("listen"), call("refund", amount=400)], call("order"), TOTAL.replace("S1", "S2"))
    stored.agent("ask_user", listen, shop.order, shop.refund)
    client = stored.client()
    moves = [
        lambda run: client.answer(run.approvals[0].id, "Ann"),
        lambda run: client.signal("paid", "Yes.", tenant=run.tenant),
        lambda run: client.approve(run.approvals[1].id, set={"amount": 40}, note="Less."),
    ]
    for made in range(4):  # one run is left at each wait
        run = stored.run(tenant=f"t{made}")
        for move in moves[:made]:
            move(run)
            run = stored.resume(run.id)
    assert run.status == "succeeded"

    assert whatif(stored, {}).changed == []
    assert len(whatif(stored, {"tools": {"refund": {"arguments": {"amount": {"max": 100}}}}}).changed) == 2
    assert [each.would_be for each in whatif(stored, {"approve": "none"}).changed] == [None, None]


def test_parents_children_and_forks_are_replayed(stored, shop):
    team(stored, [ask("One.", "Two."), TOTAL], [call("order"), MAIL, TOTAL], *shop.tools, policy={"approve": "none"})
    waiting = stored.run()
    assert whatif(stored, {"approve": "none"}).replayed == 1
    for approval in waiting.approvals:
        stored.client().approve(approval.id)
    run = stored.resume(waiting.id)
    stored.resume(stored.client().fork(run.id, 4).id)

    assert whatif(stored, {"approve": "none"}).changed == []
    assert len(whatif(stored, {"output": {"block": ["total"]}}).changed) == 2
    assert [told(changed)[0] for changed in whatif(stored, {"approve": "none"}, "clerk").changed] == [
        [("allowed", 4, "write")]
    ] * 2


def test_children_that_their_siblings_left_no_budget_are_replayed(project, shop):
    def endless(request):
        return call("order", order_id=f"A{len(request['messages'])}") if "tools" in request else "Partly."

    team(project, [ask(*"abcdefgh"), "Done."], [endless], shop.order, policy={"budget": {"tokens": 12_000}})
    project.run()

    assert whatif(project, {"approve": "none"}).replayed == 1
    assert whatif(project, {"approve": "none"}, "clerk").replayed == 8


def test_a_fork_stays_held_for_a_write_that_its_original_made_later(project, shop):
    project.model(call("ask_user", question="Sure?"), MAIL, "Done.")
    project.agent("ask_user", shop.send_email, policy={"approve": "none"})
    client, original = project.client(), project.run()
    fork = project.resume(client.fork(original.id, 1, live=True).id)
    for run in (original, fork):
        client.answer(run.approvals[0].id, "Yes.")
        project.resume(run.id)

    assert client.get(fork.id).reason == "approval"
    assert whatif(project, {"budget": {"rounds": 20}}).changed == []


def test_origins_can_be_tried_on_runs_that_had_no_use_for_them(project, shop):
    project.agent(*shop.tools, policy={"approve": "none"})
    for amount in (1200, 77):
        project.model(call("order"), call("refund", amount=amount), "Done.")
        made_up = project.run()
    limit = {"amount": {"from": "order"}}
    for policy, change in [
        ({"approve": "unsourced"}, ("held", 4, "unsourced_write")),
        ({"tools": {"refund": {"arguments": limit}}}, ("blocked", 4, "argument_limit")),
        ({"tools": {"refund": {"approve_unless": limit}}}, ("held", 4, "tool_threshold")),
    ]:
        [changed] = whatif(project, policy).changed
        assert (changed.run_id, told(changed)[0]) == (made_up.id, [change])
    assert whatif(project, {"approve": "unsourced", "tools": {"refund": {"free": ["amount"]}}}).changed == []
