"""`runward backtest`, through the command line."""

import json
import sys
import threading
from base64 import b64encode

import pytest
import yaml
from lxml import html

from runward.engine.handover import Backtest
from runward.settings.project import Project
from runward.store.journal import continuations
from runward.store.queue.rehearsals import open_tenant_batch
from runward.testing import call
from runward.testing.scripted import Raw
from support.projects import eventually, results_sent
from support.teams import ask, team

TOOLS = '''
from runward import File, OutcomeUnknownError, Wait, tool

CALLS = []

@tool(effect="read")
def order(order_id: str, detailed: bool = False) -> dict:
    """Look up an order."""
    CALLS.append(f"order {order_id}")
    return {"total": int(order_id[1:]), "refunded": any(each.startswith(f"refund {order_id}") for each in CALLS)}

@tool
def refund(order_id: str, amount: int) -> dict:
    """Refund an order."""
    CALLS.append(f"refund {order_id} {amount}")
    if amount == 13:
        raise OutcomeUnknownError("The bank hung up.")
    return {"receipt": len(CALLS)}

@tool
def sign(name: str) -> Wait:
    """Ask for a signature."""
    CALLS.append("sign")
    return Wait(signal=name)

@tool(effect="read")
def statement() -> File:
    """Get the statement."""
    CALLS.append("statement")
    return File("statement.txt", b"Balance: 77")

@tool(effect="read")
def visit(url: str) -> str:
    """Read a page."""
    CALLS.append("visit")
    return "A page."
'''
UNHELD = {"approve": "none"}


@pytest.fixture
def shop(project):
    project.tool_module(TOOLS)
    return project


def calls():
    return sys.modules["project_tools"].CALLS


def prompt(request):
    return request["messages"][0]["content"]


def task(request):
    return [each["content"] for each in request["messages"] if each["role"] == "user"][-1]


def echo(request):
    return "Got " + " ".join(each.splitlines()[1] if each.startswith("<") else each for each in results_sent(request))


def clerk(request):
    """Looks the order up, and refunds it if it is under the limit that the instructions give."""
    order, done, limit = (
        request["messages"][1]["content"].split()[-1],
        results_sent(request),
        int(prompt(request).split()[2]),
    )
    if not done:
        return call("order", order_id=order)
    if int(order[1:]) > limit:
        return f"The total of {order[1:]} is too high [S1]."
    return call("refund", order_id=order, amount=int(order[1:])) if len(done) == 1 else "I have refunded it."


def refunding(project, *totals, policy=UNHELD, **fields):
    project.tool_module(TOOLS)
    project.clerk = project.model(clerk)
    project.agent("order", "refund", instructions="Refund under 50", policy=policy)
    return [project.run(f"Refund A{total}", **fields) for total in totals]


def draft(project, of="helper", **fields):
    current = yaml.safe_load((project.root / "agents" / f"{of}.yaml").read_text())
    return str(project.write("draft.yaml", yaml.safe_dump(current | fields)))


@pytest.fixture
def backtest(runward):
    """Holds every backtest to this: it calls no tool, and leaves no run unfinished."""

    def run(project, against="helper", *options, agent="helper", status=0):
        made = list(calls())
        report = runward(project, "backtest", agent, "--against", against, *options, "--json", status=status).json
        assert calls() == made or "--live-reads" in options
        assert project.sql("SELECT 1 FROM run_facts WHERE rehearsal AND finished_at IS NULL") == []
        return report

    return run


def summary(report):
    return report["compared"], report["changed"], report["left_record"]


def test_against_itself_nothing_changes_and_a_higher_limit_names_exactly_the_runs_that_refund(stored, backtest):
    stored.configure(events=True)
    runs = [*refunding(stored, 20, 60, 90, 200), stored.run("Refund A70", tenant="acme")]
    events = stored.sql("SELECT * FROM delivery_facts")

    same = backtest(stored)
    report = backtest(stored, draft(stored, instructions="Refund under 100"))

    assert summary(same) == (5, [], 0) and same["totals"]["before"] == same["totals"]["after"]
    assert [each["run_id"] for each in report["changed"]] == [runs[4].id, runs[2].id, runs[1].id]
    assert (report["compared"], report["left_record"]) == (5, 3)
    changed = report["changed"][0]
    write = {"tool": "refund", "arguments": {"order_id": "A70", "amount": 70}, "asked": None, "outcome": "made"}
    assert (changed["changes"], changed["added_writes"], changed["removed_writes"]) == (
        ["writes", "answer"],
        [write],
        [],
    )
    assert (changed["before"]["output"], changed["after"]["output"]) == (runs[4].output, "I have refunded it.")
    before, after = report["totals"].values()
    assert [(side["writes"], side["rounds"], side["citations"]) for side in (before, after)] == [(1, 11, 4), (4, 14, 1)]
    assert before["usd"] == pytest.approx(sum(run.usage.usd for run in runs)) and after["usd"] == report["usd"]
    new = stored.traced(changed["after"]["run_id"])
    assert (new.rehearsal, new.fork_of, new.tenant) == (True, runs[4].id, "acme")
    assert events and stored.sql("SELECT * FROM delivery_facts") == events


def test_a_read_off_the_record_is_refused_unless_live_and_a_held_one_even_then(shop, backtest):
    shop.model(
        lambda request: [
            call("order", detailed=False, order_id="A1"),
            *([call("order", order_id="A2"), call("calculate", expression="6*7")] if "More" in prompt(request) else []),
        ],
        echo,
    )
    shop.agent("order", "calculate")
    shop.run()
    more = draft(shop, instructions="More.")

    [refused] = backtest(shop, more)["changed"]
    [live] = backtest(shop, more, "--live-reads")["changed"]
    [held] = backtest(shop, draft(shop, instructions="More.", policy={"approve": "all"}), "--live-reads")["changed"]

    assert refused["off_record"] == [{"tool": "order", "arguments": {"order_id": "A2"}, "outcome": "refused"}]
    assert all(part in refused["after"]["output"] for part in ('"total":1', "not_on_record", "42"))
    assert live["off_record"][0]["outcome"] == "live" and '"total":2' in live["after"]["output"]
    assert held["off_record"] == refused["off_record"]
    assert calls() == ["order A1", "order A2"]


def test_a_repeated_read_gets_each_result_in_its_turn(shop, backtest):
    look = call("order", order_id="A5")
    shop.model(look, call("refund", order_id="A5", amount=5), look, echo)
    shop.agent("order", "refund", policy=UNHELD)

    output = shop.run().output

    assert output.index('"refunded":false') < output.index('"refunded":true')
    assert summary(backtest(shop)) == (1, [], 0)


def test_held_calls_are_decided_as_they_were_and_new_ones_are_approved(project, backtest):
    approved, edited, rejected, unknown, waiting, high = refunding(project, 10, 20, 30, 13, 40, 60, policy={})
    client = project.client()
    client.approve(approved.approvals[0].id)
    client.approve(edited.approvals[0].id, set={"amount": 15})
    client.reject(rejected.approvals[0].id, note="Not this customer.")
    client.approve(unknown.approvals[0].id)
    for run in (approved, edited, rejected, unknown):
        project.resume(run.id)
    asked = len(project.clerk.requests)

    assert summary(backtest(project)) == (6, [], 0)
    assert "Not this customer." in json.dumps(project.clerk.requests[asked:])
    assert [
        each["run_id"] for each in backtest(project, draft(project, instructions="Refund under 99"))["changed"]
    ] == [high.id]
    unheld = {each["run_id"]: each for each in backtest(project, draft(project, policy=UNHELD))["changed"]}
    assert unheld.keys() == {edited.id, rejected.id, waiting.id}
    assert [(each["arguments"]["amount"], each["asked"]["amount"]) for each in unheld[edited.id]["removed_writes"]] == [
        (15, 20)
    ]
    assert unheld[waiting.id]["changes"] == ["writes", "status", "answer"]
    assert project.traced(waiting.id).approvals[0].status == "pending"


def test_answers_signals_and_timers_come_from_the_record_at_once(shop, backtest):
    shop.model(
        lambda request: call("ask_user", question="Why?" if "Curious" in prompt(request) else "Which?"),
        call("sign", name="deal"),
        call("wait_until", time="2099-01-01T00:00Z"),
        echo,
    )
    shop.agent("ask_user", "sign", "wait_until", policy=UNHELD)
    client, runs = shop.client(), [shop.run() for _ in range(3)]
    for run in runs[:2]:
        client.answer(run.approvals[0].id, "The blue one.")
    shop.resume(runs[0].id)
    client.signal("deal", {"by": "Kim"})
    shop.resume(runs[0].id)
    with shop.database.writing() as connection:
        connection.exec_driver_sql("UPDATE runward_waits SET expires_at = created_at WHERE reason = 'timer'")
    assert "Kim" in shop.resume(runs[0].id).output
    assert [shop.resume(run.id).reason for run in runs[1:]] == ["signal", "question"]

    assert summary(backtest(shop)) == (3, [], 0)
    report = backtest(shop, draft(shop, instructions="Curious."), "--live-reads", "--run", runs[0].id)
    assert report["off_record"] == [{"tool": "ask_user", "outcome": "refused", "calls": 1}]


def test_a_turn_sees_the_turns_before_it_and_its_files_and_leaves_the_conversation_alone(shop, backtest):
    def reply(request):
        if task(request).startswith("First") and not results_sent(request):
            return call("statement")
        seen = json.dumps(request["messages"])
        return " ".join(word for word in ("First", "Second", "Third", "77", "Lisbon") if word in seen)

    shop.model(reply)
    shop.agent("statement")
    files = [{"name": "trip.txt", "data": b64encode(b"To Lisbon").decode()}]
    first = shop.run("First", conversation="c")
    assert shop.run("Second", conversation="c", files=files).output == "First Second 77 Lisbon"
    shop.run("Third", conversation="c")

    assert summary(backtest(shop)) == (3, [], 0)
    [(copy,)] = shop.sql("SELECT run_id FROM run_facts WHERE fork_of = :run", run=first.id)
    assert shop.client().file(copy, "statement.txt").data == b"Balance: 77"
    assert len(shop.client().list(conversation="c")) == 3


def test_children_run_again_and_a_delegate_can_be_tried_by_itself(shop, backtest):
    team(
        shop,
        [ask("Refund A20", "Refund A60"), "Done."],
        [clerk],
        "order",
        "refund",
        clerk={"instructions": "Refund under 50"},
    )
    run = shop.run()
    shop.client().reject(run.approvals[0].id)
    assert shop.resume(run.id).status == "succeeded"

    same = backtest(shop)
    alone = backtest(shop, draft(shop, "clerk", instructions="Refund under 99"), agent="clerk")
    shop.agent("order", "refund", name="clerk", model="clerk", instructions="Refund under 99")
    [changed] = backtest(shop)["changed"]

    assert summary(same) == (1, [], 0) and same["totals"]["after"]["rounds"] == 2 + 3 + 2
    assert (alone["compared"], [each["input"] for each in alone["changed"]]) == (2, ["Refund A60"])
    assert (changed["changes"], [each["outcome"] for each in changed["after"]["writes"]]) == (
        ["writes"],
        ["rejected", "made"],
    )


def test_a_specialist_is_tried_under_its_router_and_a_router_shows_new_routes(shop, backtest):
    refunding(shop)
    shop.agent("order", name="other", instructions="Refund under 0")
    shop.agent(name="desk", instructions="", routes={"helper": {"when": "x", "keywords": "Refund"}, "other": "y"})
    run = shop.run("Refund A60", agent="desk")

    assert summary(backtest(shop)) == (1, [], 0)
    assert backtest(shop, draft(shop, instructions="Refund under 99"))["changed"][0]["run_id"] == run.id
    rerouted = draft(shop, "desk", routes={"other": {"when": "x", "keywords": "Refund"}})
    assert backtest(shop, rerouted, agent="desk")["changed"][0]["changes"] == ["route"]


def test_a_retried_task_counts_once_and_what_did_not_run_its_course_not_at_all(shop, backtest):
    failing = [Raw({"error": {"message": "No."}}, 400)]
    refunding(shop)
    shop.model(lambda request: failing.pop() if failing and results_sent(request) else clerk(request))
    client, failed, stopped = shop.client(), shop.run("Refund A20"), shop.run("Refund A60", budget={"rounds": 2})
    retries = [shop.resume(client.retry(run.id).id) for run in (failed, stopped)]
    assert [run.status for run in (failed, stopped, *retries)] == ["failed", "stopped", "succeeded", "succeeded"]
    cancelled = client.cancel(client.submit("helper", "Refund A40").id)
    shop.resume(client.fork(stopped.id, 1).id)

    report = backtest(shop)

    assert summary(report) == (2, [], 0) and report["totals"]["before"]["rounds"] == report["totals"]["after"]["rounds"]
    assert backtest(shop, "helper", "--run", cancelled.id, status=2) is None


def test_runs_are_picked_by_score_and_tried_under_a_stored_version(project, backtest):
    old, disliked, _ = refunding(project, 20, 60, 70)
    project.client().score(disliked.id, "thumbs", 0, "Too strict.")
    [(version,)] = project.sql("SELECT DISTINCT agent_version FROM run_facts")
    project.agent("order", "refund", instructions="Refund under 99", policy=UNHELD)

    picked, latest = backtest(project, "helper", "--score", "thumbs=0"), backtest(project, "helper", "--limit", "2")

    assert (picked["compared"], picked["changed"][0]["scores"][0]["note"]) == (1, "Too strict.")
    assert (latest["compared"], latest["has_more"]) == (2, True) and old.id not in json.dumps(latest)
    assert summary(backtest(project, f"helper@{version[:6]}")) == (3, [], 0)


def test_the_budget_is_a_ceiling_and_what_it_cuts_off_is_no_change(project, backtest):
    runs = refunding(project, *range(60, 66))
    project.run("Refund A70", tenant="acme")
    project.model(clerk, max_output_tokens=50)
    cap = f"{runs[0].usage.usd * 3.5:.6f}"

    report = backtest(project, "helper", "--usd", cap, status=1)

    assert 0 < report["compared"] == 7 - len(report["not_run"]) < 4 and report["changed"] == []
    assert {each["why"] for each in report["not_run"]} == {"The total budget ran out."}
    assert project.sql("SELECT sum(usd) FROM run_facts WHERE rehearsal")[0][0] <= float(cap)


def test_the_new_network_policy_holds_for_recorded_calls(shop, backtest):
    shop.model(call("visit", url="https://ads.example/a"), echo)
    shop.agent("visit")
    shop.run()

    [changed] = backtest(shop, draft(shop, policy={"network": {"deny": ["ads.example"]}}))["changed"]

    assert "A page." in changed["before"]["output"] and "A page." not in changed["after"]["output"]


def test_a_worker_that_takes_such_a_run_over_calls_no_tool_and_a_live_fork_asks_first(project):
    [run] = refunding(project, 20)
    with project.database.writing() as connection:
        open_tenant_batch(connection, "", "left", None, None)
        agent = Project(project.root).agent("helper")
        left = continuations.backtest(connection, "0" * 25, Backtest(of=run.id), agent, "left", 0)

    project.dispatch()

    assert project.traced(left).output == run.output and calls() == ["order A20", "refund A20 20"]
    assert project.resume(project.client().fork(left, 1, live=True).id).reason == "approval"


def test_the_terminal_and_the_page_set_both_sides_next_to_each_other_masked(project, runward):
    refunding(project, policy=UNHELD | {"output": {"redact": ["pii"]}})
    run = project.run("<script>\x1b[2J kim@example.com A60")
    generous = draft(project, instructions="Refund under 99")

    out = runward(project, "backtest", "helper", "--against", generous, "--html", "report.html").out

    assert "1 of 1 compared run changed" in out and "Left the record: 1 of 1 (refund rehearsed 1×)" in out
    assert any(run.output in line and "I have refunded it." in line for line in out.splitlines())
    source = (project.root / "report.html").read_text()
    page = html.fromstring(source)
    assert page.xpath("//tr[th='Writes']//ins/text()") == ['refund {"amount":60,"order_id":"A60"}']
    assert [cell.text_content() for cell in page.xpath("//tr[th='Answer']/td")] == [run.output, "I have refunded it."]
    assert not page.xpath("//script") and "\x1b" not in out and "kim@" not in out + source


def test_added_cases_tell_the_two_prompts_apart(project, runward, backtest):
    disliked, other = refunding(project, 60, 70, policy={})
    project.client().score(disliked.id, "thumbs", 0)
    generous = draft(project, instructions="Refund under 99")

    added = backtest(project, generous, "--add", "evals/helper.yaml")["added"]

    assert [case["name"] for case in added] == [f"run-{other.id}", f"run-{disliked.id}"]
    assert backtest(project, generous, "--add", other.id)["added"] == []

    def passes():
        report = runward(project, "eval", "evals/helper.yaml", "--repeats", "1", "--json").json
        return [case["trials"][0]["outcome"] == "passed" for case in report["results"][0]["cases"]]

    assert passes() == [True, False]
    project.agent("order", "refund", instructions="Refund under 99")
    assert passes() == [False, True]


def test_a_case_names_the_argument_that_changed_and_brings_its_files(shop, runward, backtest):
    def amount(request):
        assert "Lisbon" in json.dumps(request)
        return call("refund", order_id="A1", amount=len(prompt(request).split(".")[0]))

    shop.model(amount, "Done.")
    shop.agent("refund", policy=UNHELD)
    shop.run(files=[{"name": "trip.txt", "data": b64encode(b"To Lisbon").decode()}])

    [case] = backtest(shop, draft(shop, instructions="Help more."), "--add", "e/cases.yaml", "--expect", "after")[
        "added"
    ]

    assert case["expect"]["calls"] == [{"tool": "refund", "arguments": {"amount": 9}}]
    assert case["expect"]["never_calls"] == [{"tool": "refund", "arguments": {"amount": 4}}]
    shop.agent("refund", instructions="Help more.", policy=UNHELD)
    runward(shop, "eval", "e/cases.yaml", "--repeats", "1", "--threshold", "1")


def test_a_case_brings_the_answers_and_signals_that_children_and_earlier_turns_got(shop, runward):
    def lead(request):
        return "Done." if request["messages"][-1]["role"] == "tool" else ask(task(request))

    def signing(request):
        steps = [call("ask_user", question="Which?"), call("sign", name=task(request)), "Signed."]
        return steps[len(results_sent(request))]

    team(shop, [lead], [signing], "ask_user", "sign", clerk={"policy": UNHELD}, policy=UNHELD)
    client = shop.client()
    for deal in ("first", "second"):
        run = shop.run(deal, conversation="chat")
        client.answer(run.approvals[0].id, f"The {deal} one.")
        shop.resume(run.id)
        client.signal(deal, {"by": "Kim"})
        assert shop.resume(run.id).status == "succeeded"

    case = runward(shop, "eval", "cases.yaml", "--add", run.id, "--json").json

    assert case["answers"] == ["The first one.", "The second one."]
    assert case["signals"] == {"first": {"by": "Kim"}, "second": {"by": "Kim"}}
    runward(shop, "eval", "cases.yaml", "--repeats", "1", "--threshold", "1")


def test_mistakes_are_refused_before_anything_is_spent(project, runward):
    refunding(project, 20)
    project.write("typo.yaml", "instructions: Hi\ntools: [refnud]")
    project.write("broken.yaml", "instructions: [")

    for arguments, cause in [
        ("helper --against nothing.yaml", "There is no file nothing.yaml"),
        ("helper --against typo.yaml", "Did you mean refund?"),
        ("helper --against broken.yaml", "broken.yaml"),
        ("helper --against helper@ffff", "does not name one stored version"),
        ("hepler --against helper", "Did you mean helper?"),
        ("helper --against helper --usd -1", "--usd"),
        ("helper --against helper --usd nan", "--usd"),
        ("helper --against helper --score a<", "as in thumbs=0"),
        ("helper --against helper --run nothing", "nothing"),
        ("helper --against helper --add agents/helper.yaml", "helper.yaml"),
        ("helper --against helper --add cases.txt", "no eval file"),
        ("helper --against helper --expect after", "--add"),
        ("helper --against typo.yaml --html typo.yaml", "would overwrite"),
        ("helper --against helper --html nowhere/a.html", "cannot be written"),
    ]:
        assert cause in runward(project, "backtest", *arguments.split(), status=2).err, arguments
    assert project.sql("SELECT 1 FROM run_facts WHERE rehearsal") == []
    assert (
        "nothing to compare"
        in runward(project, "backtest", "helper", "--against", "helper", "--since", "2090-01-01").out
    )


def test_a_signal_cancels_what_is_left_and_reports_the_rest(project):
    refunding(project, 60, 70)
    released = threading.Event()
    model = project.model(lambda request: released.wait() and "Late." if "A60" in task(request) else clerk(request))
    project.callback(released.set)
    process = project.start("backtest", "helper", "--against", "helper", "--concurrency", "1")
    eventually(lambda: len(model.requests) == 3)

    process.terminate()

    assert process.wait() == 130
    assert "0 of 1 compared run changed" in (log := process.log.read_text()) and "Not run: 1" in log
    assert project.sql("SELECT status FROM run_facts WHERE rehearsal ORDER BY run_id") == [
        ("succeeded",),
        ("cancelled",),
    ]
