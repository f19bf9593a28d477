"""Each race is run on real connections, from threads that start together."""

import queue
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from runward import ToolContext, Wait, tool
from runward.errors import ConflictError
from runward.store.db.tables import waits as wait_rows
from runward.store.queue import waits
from runward.testing import call
from support.backlog import enqueue
from support.teams import ask, team

ROUNDS = 10


def race(*moves):
    """What each move returned, or None where it was told of a conflict."""
    start = threading.Barrier(len(moves))

    def go(move):
        start.wait(60)
        try:
            return move()
        except ConflictError:
            return None

    with ThreadPoolExecutor(len(moves)) as threads:
        return list(threads.map(go, moves))


@pytest.fixture
def sent(stored):
    """Counts the writes of an agent that asks to send once, or once for each of two people."""
    counts = Counter()

    @tool
    def send(ctx: ToolContext, to: str) -> str:
        "Send an email."
        counts[ctx.run_id] += 1
        return "sent"

    def ask(request):
        return [call("send", to=to) for to in (("ann", "bob") if "both" in str(request["messages"]) else ("ann",))]

    stored.model(ask, "Done.")
    stored.agent(send)
    return counts


def waiting_runs(folder, text="Write."):
    run_ids = enqueue(folder, ROUNDS, text)
    folder.dispatch()
    return [folder.traced(run_id) for run_id in run_ids]


def test_of_racing_approvals_and_rejections_one_wins_and_decides_the_call(stored, sent):
    client, approved = stored.client(), {}
    for run in waiting_runs(stored):
        moves = {"a1": client.approve, "r1": client.reject, "a2": client.approve, "r2": client.reject}
        results = race(*(partial(move, run.approvals[0].id, by=who) for who, move in moves.items()))
        (winner,) = [who for who, result in zip(moves, results, strict=True) if result]
        assert client.get(run.id).approvals[0].decided_by == winner
        approved[run.id] = int(winner.startswith("a"))

    stored.dispatch(workers=2)

    assert {run_id: sent[run_id] for run_id in approved} == approved
    assert {run.status for run in client.list()} == {"succeeded"}


def test_two_calls_of_one_run_approved_at_the_same_moment_both_count(stored, sent):
    client = stored.client()
    for run in waiting_runs(stored, "Write to both."):
        assert all(race(*(partial(client.approve, approval.id) for approval in run.approvals)))

    stored.dispatch(workers=2)

    assert list(sent.values()) == [2] * ROUNDS


def test_a_run_whose_approval_races_its_cancel_ends_cancelled_and_sends_nothing(stored, sent):
    client = stored.client()
    for run in waiting_runs(stored):
        race(partial(client.approve, run.approvals[0].id), partial(client.cancel, run.id))

    stored.dispatch()

    assert ({run.status for run in client.list()}, sent) == ({"cancelled"}, {})


def test_racing_submissions_of_one_key_make_one_run(stored, sent):
    client = stored.client()
    for number in range(ROUNDS):
        texts = ["this", "that"] * 3
        results = race(*(partial(client.submit, "helper", text, key=f"k{number}") for text in texts))

        (winner,) = {(run.id, run.input) for run in results if run}
        assert [bool(run) for run in results] == [text == winner[1] for text in texts]
    assert len(client.list()) == ROUNDS


def test_a_cancel_that_races_the_finish_wins_or_is_told_that_it_lost(stored):
    client, cancelled = stored.client(), {}

    def cancel(run_id):
        (cancelled[run_id],) = race(partial(client.cancel, run_id))

    def answer(_request):
        # From well before the finish is committed to well after.
        (run,) = client.list(status="running")
        threading.Timer(0.002 * len(model.requests), cancel, [run.id]).start()
        return "Done."

    model = stored.model(answer)
    stored.agent()
    run_ids = enqueue(stored, 15)

    stored.dispatch(lambda: len(cancelled) == len(run_ids), concurrency=1)

    for run in client.list():
        assert (run.status, run.output) == (("cancelled", None) if cancelled[run.id] else ("succeeded", "Done."))


def test_racing_retries_and_resubmissions_all_lead_to_one_new_run(stored, sent):
    client = stored.client()
    submit = partial(client.submit, "helper", "Write.", budget={"tokens": 1})
    stopped = [submit(key=f"k{number}") for number in range(ROUNDS)]
    stored.dispatch()

    for run in stopped:
        *retries, resubmitted = race(*[partial(client.retry, run.id)] * 4, partial(submit, key=run.key))

        (retry_id,) = {retry.id for retry in retries}
        assert resubmitted.id in (run.id, retry_id)
        assert submit(key=run.key).id == retry_id != run.id
    assert len(client.list()) == 2 * ROUNDS


@pytest.fixture
def listening(stored):
    """An agent whose runs each wait for a signal named after the run. The queue gets those whose tool has run."""
    called = queue.Queue()

    @tool(effect="read")
    async def listen(ctx: ToolContext) -> Wait:
        "Wait."
        called.put(ctx.run_id)
        return Wait(signal=ctx.run_id, seconds=3600)

    stored.model(call("listen"), "Done.")
    stored.agent(listen)
    return called


def test_of_a_signal_a_deadline_and_a_cancel_one_ends_the_wait(stored, listening):
    client = stored.client()
    for run in waiting_runs(stored):
        deadline = partial(stored.database.write, waits.resolve, wait_rows.c.run_id == run.id, "expired")
        signals = [partial(client.signal, run.id, by=who) for who in ("ann", "bob")]
        *sent, _, _ = race(*signals, deadline, partial(client.cancel, run.id))

        ((status, by),) = stored.sql("SELECT status, resolved_by FROM wait_facts WHERE run_id = :run", run=run.id)
        assert [each.woken for each in sent] == [by == "ann", by == "bob"]
        assert [bool(each.kept_until) for each in sent] == [by != "ann", by != "bob"]
        assert (status in ("expired", "cancelled"), client.get(run.id).status) == (by is None, "cancelled")


def test_a_signal_that_races_its_run_into_the_wait_is_never_missed(stored, listening):
    client, run_ids = stored.client(), enqueue(stored, 3 * ROUNDS, "Wait.")

    def signal_each():
        for _ in run_ids:
            run_id = listening.get(timeout=60)
            client.signal(run_id, run_id)

    all_done = "SELECT 1 FROM run_facts WHERE status <> 'succeeded'"
    with ThreadPoolExecutor(1) as thread:
        thread.submit(signal_each)
        stored.dispatch(lambda: not stored.sql(all_done), workers=2, concurrency=2)

    assert [stored.traced(run_id).sources[0]["content"] for run_id in run_ids] == list(run_ids)
    assert stored.sql("SELECT * FROM runward_kept_signals") == []


def test_children_that_end_or_wait_at_once_on_several_workers_wake_their_parent_once(stored, sent):
    lead = stored.model(ask(*"abcd", of="helper"), "Done.", key="lead")
    stored.agent(name="lead", model="lead", delegates={"helper": "Mail."})
    client = stored.client()
    roots = [client.submit("lead", "Go.").id for _ in range(3)]
    stored.dispatch(workers=3, concurrency=2)

    for root in roots:
        approvals = client.get(root).approvals
        assert len(approvals) == 4
        race(*(partial(client.approve, approval.id) for approval in approvals))
        assert (client.get(root).status, client.get(root).reason) == ("queued", "children")
    stored.dispatch(workers=3, concurrency=2)

    assert stored.sql("SELECT status, count(*) FROM run_facts GROUP BY status") == [("succeeded", 15)]
    assert (list(sent.values()), len(lead.requests)) == ([1] * 12, 6)


def test_a_cancel_that_races_a_growing_tree_leaves_none_of_it_alive(stored, caplog):
    team(stored, [ask(*"ab"), "Done."], [ask(*"cd", of="aide"), "Fine."], clerk={"delegates": {"aide": "All."}})
    stored.model(call("ask_user", question="Which?"), key="aide")
    stored.agent("ask_user", name="aide", model="aide")
    client = stored.client()
    sizes = {client.submit("helper", "Go.").id: size for size in (0, 1, 2, 2, 3, 4, 5, 6)}  # at which each is cancelled

    def cancel_those_that_have_grown():
        for root, size in list(sizes.items()):
            if len(tree := stored.sql("SELECT id FROM runward_runs WHERE root = :root", root=root)) >= size:
                race(partial(client.cancel, root), *(partial(client.cancel, run.id) for run in tree[:1]))
                del sizes[root]
        return not sizes

    stored.dispatch(cancel_those_that_have_grown, workers=2, concurrency=3)

    assert stored.sql("SELECT run_id FROM run_facts WHERE finished_at IS NULL") == []
    assert stored.sql("SELECT id FROM runward_waits WHERE status = 'pending'") == []
    assert "deadlock" not in caplog.text
