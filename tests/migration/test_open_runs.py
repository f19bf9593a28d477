"""Runs that an earlier release left in every state end by the path that they took, and repeat nothing."""

import json
from contextlib import closing, nullcontext

import pytest

from migration.open_runs import CITED, DONE, STORED, Project, connect
from support import services
from support.stored_project import within

# By key: the status that was stored, what is asked of the models from there on, the effects, and the output.
PATHS = {
    "queued": ("queued", [0, 1], ["find A1"], CITED),
    "model-started": ("running", [1], [], CITED),
    "write-started": ("running", [1], [], DONE),
    "idempotent-started": ("running", [1], ["reserve"], DONE),
    "held": ("waiting", [2], ["refund 10"], CITED),
    "approved": ("queued", [1], ["refund 10"], DONE),
    "one-of-two-approved": ("waiting", [1], ["refund 10", "refund 20"], DONE),
    "one-of-two-rejected": ("waiting", [1], ["refund 20"], DONE),
    "overtaken": ("waiting", [1], ["refund 10"], DONE),
    "overtaken-to-reject": ("waiting", [1], [], DONE),
    "unknown": ("waiting", [1], [], DONE),
    "unknown-to-run-again": ("waiting", [1], ["pay"], DONE),
    "throttled": ("queued", [1], [], CITED),
    "routed": ("waiting", [2], ["refund 10"], CITED),
    "audited": ("waiting", [2, "auditor"], ["refund 10"], DONE),
    "row-ended": ("succeeded", [], [], CITED),
    "row-started": ("running", [1], [], CITED),
    "row-queued": ("queued", [0, 1], ["find A1"], CITED),
    "turn-3": ("waiting", [1], ["refund 10"], CITED),
    "done-with-a-write": ("succeeded", [], [], DONE),
    "refused-with-a-write": ("waiting", [3], ["refund 20"], CITED),
    "stopped": ("stopped", [1], [], DONE),  # by its retry
    "refused": ("waiting", [3], ["refund 10"], CITED),
}
# After the first release, a reply that says it is done has its write made, and no write overtakes a held one.
LATER_PATHS = PATHS | {
    "overtaken": ("waiting", [1], ["refund 10", "notify"], DONE),
    "done-with-a-write": ("waiting", [1], ["refund 10"], DONE),
    "refused-with-a-write": ("waiting", [2, 3], ["refund 10", "refund 20"], CITED),
}


def with_changed_checks(dump):
    """Stands for a release whose checks differ: the agent `changing` now passes the answer that it had refused."""
    [pinned] = [line for line in dump.splitlines() if "Its checks will change." in line]
    assert pinned.count('"required"') == 1
    return dump.replace(pinned, pinned.replace('"required"', '"checked"'))


def decide(client, key, approval):
    if approval.reason == "outcome_unknown":
        client.resolve(approval.id, happened=key != "unknown-to-run-again")
    elif key == "overtaken-to-reject":
        client.reject(approval.id)
    else:
        client.approve(approval.id)


def finish(project):
    project.client.retry(project.run("stopped").id)
    project.start_worker()
    for key in [run["key"] for run in project.stored["runs"]]:
        while pending := [approval for approval in project.wait(key).approvals if approval.status == "pending"]:
            for approval in pending:
                decide(project.client, key, approval)
    project.ended = {run["key"]: project.wait(run["key"]) for run in project.stored["runs"]}


@pytest.fixture(scope="module", params=sorted(STORED.glob("*.sql")), ids=lambda dump: dump.stem)
def restored(request, tmp_path_factory):
    """A dump, migrated and looked at, and then driven to its end by one worker."""
    root, dump = tmp_path_factory.mktemp("restored"), with_changed_checks(request.param.read_text(encoding="utf-8"))
    with nullcontext() if "sqlite" in request.param.stem else services.postgresql_database() as url:
        with closing(connect(root, url)) as connection:
            (connection.execute if url else connection.executescript)(dump)
        with Project(root, url) as project:
            project.is_first_release = request.param.stem.startswith("0001")
            project.stored = json.loads(request.param.with_suffix(".json").read_text(encoding="utf-8"))
            runs = [run.model_dump(mode="json") for run in project.client.list(limit=100)]
            project.migrated = {"runs": runs, "views": project.views()}
            finish(project)
            yield project


def missing(rows, found):
    return [row for row in rows if not any(within(row, other) for other in found)]


def rows_of(project, view, key):
    rows = [row for row in project.views()[view] if row["run_id"] == project.run(key).id]
    return sorted(rows, key=lambda row: row["seq"])


def path_of(project, key):
    [stored] = [run for run in project.stored["runs"] if run["key"] == key]
    run = project.ended[key]
    assert run.status == "succeeded", run
    effects = [effect["effect"] for effect in project.effects() if effect["run_id"] in (stored["id"], run.id)]
    return stored["status"], project.asked[key], effects, run.output


def test_the_migration_keeps_every_run_and_row(restored):
    stored, migrated = restored.stored, restored.migrated

    assert within(stored["runs"], migrated["runs"])
    for view, rows in stored["views"].items():
        assert missing(rows, migrated["views"][view]) == [], view
        assert len(migrated["views"][view]) == len(rows), view


def test_going_on_changes_no_row_that_was_final(restored):
    unfinished = ("queued", "running", "waiting", "started", "held", "unknown", "pending")
    now = restored.views()

    for view, rows in restored.stored["views"].items():
        final = [row for row in rows if row.get("status") not in unfinished]
        if view == "source_facts" and not restored.is_first_release:
            final = [row for row in final if row["seq"] is not None]  # an earlier turn's gets its step when it is cited
        assert missing(final, now[view]) == [], view


@pytest.mark.parametrize("key", PATHS)
def test_a_run_ends_by_the_path_that_it_took(restored, key):
    assert path_of(restored, key) == (PATHS if restored.is_first_release else LATER_PATHS)[key]
    assert [citation.verified for citation in restored.ended[key].citations] == [True] * (PATHS[key][-1] == CITED)


def test_an_answer_that_was_refused_stays_refused_when_the_checks_change(restored):
    assert path_of(restored, "refused-by-old-checks") == ("waiting", [3], ["refund 10"], CITED)


def test_no_verdict_or_source_is_recorded_a_second_time(restored):
    views = restored.views()

    for view, columns in [("decision_facts", "run_id seq policy rule"), ("source_facts", "run_id seq content")]:
        rows = [tuple(row[column] for column in columns.split()) for row in views[view]]
        assert len(set(rows)) == len(rows) > 0, view


def test_a_write_in_flight_goes_to_a_person(restored):
    [approval] = restored.ended["write-started"].approvals

    assert (approval.reason, approval.tool, approval.status) == ("outcome_unknown", "ship", "happened")


def test_an_idempotent_call_in_flight_is_sent_again_under_its_key(restored):
    before, after = (
        [effect["key"] for effect in effects if effect["effect"] == "reserve"]
        for effects in (restored.stored["effects"], restored.effects())
    )

    assert before == after != []


@pytest.mark.parametrize("key", ["model-started", "row-started"])
def test_a_model_call_in_flight_stays_charged_at_its_reservation(restored, key):
    run = restored.ended[key]
    steps = restored.stored["views"]["step_facts"]
    [reserved] = [step for step in steps if (step["run_id"], step["status"]) == (run.id, "started")]

    now = rows_of(restored, "step_facts", key)

    [lost] = [step for step in now if step["seq"] == reserved["seq"]]
    assert (lost["status"], lost["usd"], lost["estimated"]) == ("lost", reserved["usd"], True)
    assert run.usage.usd == pytest.approx(sum(step["usd"] or 0 for step in now))


def test_a_write_behind_a_rejected_one_is_reported_as_done_only_if_it_overtook(restored):
    [request] = [request for request in restored.model.requests if "overtaken-to-reject" in json.dumps(request)]

    rejected, behind = [message["content"] for message in request["messages"] if message["role"] == "tool"]

    assert "rejected" in rejected
    assert ("notified" if restored.is_first_release else "follows_rejected_write") in behind


def test_the_batch_s_cap_still_counts_all_that_was_spent(restored):
    rows = ["row-ended", "row-started", "row-queued"]
    spent = sum(usage.input_tokens + usage.output_tokens for usage in (restored.ended[key].usage for key in rows))

    assert restored.submit_rows(*rows, "row-added", tokens=spent + 10)["enqueued"] == 1
    assert restored.wait("row-added").reason == "batch_budget"

    # Room for a prompt, and less than the reservation that was open, so that it cannot have been counted twice.
    assert restored.submit_rows(*rows, "row-added", tokens=spent + 4000)["retried"] == 1
    assert restored.wait("row-added").status == "succeeded"


def test_the_conversation_goes_on_with_its_earlier_turns(restored):
    restored.submit("turn-4")

    run = restored.wait("turn-4")

    assert (run.status, run.citations[0].tool, run.citations[0].verified) == ("succeeded", "find_order", True)
    for key in ("turn-3", "turn-4"):
        [request] = [request for request in restored.model.requests if _is_about(request, key)]
        assert all(text in json.dumps(request) for text in ("Case turn-1.", "Case turn-2.", "A1", "B2")), key
    copies = [step for step in rows_of(restored, "step_facts", "turn-3") if step["purpose"] == "earlier_turn"]
    assert [step["name"] for step in copies] == ["find_order"] * (2 if restored.is_first_release else 1)


def _is_about(request, key):
    return json.dumps(request["messages"]).rpartition("Case ")[2].startswith(f"{key}.")


@pytest.mark.parametrize("agent", ["clerk", "patient", "audited", "strict"])
def test_a_replay_of_the_ended_runs_gives_their_stored_verdicts_and_endings(restored, agent):
    (restored.root / "same.yaml").write_text("policy: {approve: writes}")

    report = restored.json("whatif", agent, "--policy", "same.yaml")

    assert report["replayed"] and (report["skipped"], report["changed"]) == ([], [])


def test_a_backtest_against_their_own_agent_calls_no_tool_and_finds_only_what_the_release_changed(restored):
    keys = {run.id: run.key for run in restored.client.list(limit=100)}
    effects = restored.effects()

    report = restored.json("backtest", "clerk", "--against", "clerk")

    assert restored.effects() == effects
    assert report["compared"] >= 20
    changed = {"done-with-a-write", "overtaken-to-reject"} if restored.is_first_release else set()
    assert {keys[each["run_id"]] for each in report["changed"]} == changed


def test_origins_can_be_tried_on_runs_that_were_stored_without_them(restored):
    tools = {"find_order": {"arguments": {"order_id": {"from": "instructions"}}}, "refund": {"free": "amount"}}
    (restored.root / "origins.yaml").write_text(json.dumps({"policy": {"approve": "unsourced", "tools": tools}}))

    report = restored.json("whatif", "clerk", "--policy", "origins.yaml")

    changes = {(one["name"], one["effect"], one["rule"]) for run in report["changed"] for one in run["changes"]}
    assert report["skipped"] == []
    assert changes >= {("find_order", "blocked", "argument_limit"), ("refund", "allowed", "write")}
