import csv
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from openpyxl import Workbook, load_workbook

from runward import tool
from runward.batches import control
from runward.batches.enqueue import enqueue
from runward.batches.plan import read_plan
from runward.batches.records import InputFile
from runward.batches.template import Template
from runward.cli.batch import progress_line
from runward.client.service import RunService
from runward.settings.project import Project
from runward.store.queries.batch_rows import tasks_by_key
from runward.store.queries.batches import Batch, BatchProgress
from runward.testing.scripted import Raw, call
from support.backlog import enqueue as enqueue_runs
from support.projects import eventually

REFUSED = Raw({"error": {"message": "No."}}, status=400)


def asked(request):
    return request["messages"][-1]["content"]


def inputs(folder):
    return [row.input for row in folder.sql("SELECT input FROM run_facts ORDER BY run_id")]


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def numbered(folder, count):
    return folder.write("rows.csv", "input\n" + "".join(f"row {number}\n" for number in range(count)))


def test_results_come_back_beside_their_rows_in_the_order_of_the_file(stored, runward):
    stored.model(lambda request: f"={asked(request)}")
    stored.agent()
    stored.write("in.csv", "Key;City;status;user\nb;Köln;new;u1\na;上海;old;\n")
    command = ("batch", "helper", "in.csv", "--template", "Weather in {city}", "--tenant", "acme", "--json")

    first = runward(stored, *command).json
    stored.dispatch()
    again = runward(stored, *command, "--wait", "--out", "results/out.csv").json

    assert (first["enqueued"], again["enqueued"], again["name"]) == (2, 0, first["name"])
    assert again["statuses"]["succeeded"] == 2
    rows = read_csv(stored.root / "results/out.csv")
    assert [list(row.values())[:6] for row in rows] == [
        ["b", "Köln", "new", "u1", "'=Weather in Köln", "succeeded"],
        ["a", "上海", "old", "", "'=Weather in 上海", "succeeded"],
    ]
    assert list(rows[0]) == ["Key", "City", "status", "user", "output", "status_2", "reason", "usd", "run_id"]
    assert sum(float(row["usd"]) for row in rows) == pytest.approx(again["usage"]["usd"]) != 0
    facts = stored.sql("SELECT key, user_id, tenant, batch FROM run_facts ORDER BY run_id")
    assert facts == [("b", "u1", "acme", first["name"]), ("a", None, "acme", first["name"])]


def test_structured_output_is_flattened_and_stays_text_in_a_workbook(project, runward):
    answer = {"mood": {"label": "=1+1", "score": -0.5}, "mood.label": "x", "tags": ["a", "b"]}
    project.model(json.dumps(answer))
    project.agent(output_schema={"type": "object"})
    project.write("in.jsonl", '{"input": {"text": "Fine"}, "id": 12345678901234567890, "note": "a\\u0007b"}\n')
    runward(project, "batch", "helper", "in.jsonl")
    project.dispatch()

    for name in ("out.xlsx", "out.jsonl"):
        runward(project, "batch", "helper", "in.jsonl", "--out", name)

    headings, row = load_workbook(project.root / "out.xlsx").active.iter_rows(max_col=8)
    assert {heading.value: (cell.value, cell.data_type) for heading, cell in zip(headings, row, strict=True)} == {
        "input": ('{"text":"Fine"}', "s"),
        "id": ("12345678901234567890", "s"),
        "note": ("a_x0007_b", "s"),
        "output.mood.label": ("=1+1", "s"),
        "output.mood.score": (-0.5, "n"),
        "output.mood.label_2": ("x", "s"),
        "output.tags": ('["a","b"]', "s"),
        "status": ("succeeded", "s"),
    }
    line = json.loads((project.root / "out.jsonl").read_text())
    assert (line["input"], line["id"], line["output.tags"]) == ({"text": "Fine"}, 12345678901234567890, ["a", "b"])


def test_bad_rows_are_named_by_line_and_nothing_is_enqueued(project, runward):
    project.agent()
    project.write("in.csv", 'key,input\na,"two\nlines"\nb,\nc,one,more\na,again\n')

    told = runward(project, "batch", "helper", "in.csv", status=2).err

    assert "line 4: It has nothing under input" in told
    assert "line 5: It has 3 cells under 2 headings" in told
    assert "line 6: Its key 'a' is that of line 2" in told
    assert inputs(project) == []


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (["--out", "./rows.csv"], "would overwrite the input"),
        (["--out", "link.csv"], "would overwrite the input"),
        (["--out", "out.pdf"], "no known format"),
        (["--out", "rows.csv/out.csv"], "cannot be written"),
        (["--out", "o" * 300 + ".csv"], "cannot be written (File name too long)"),
        (["--file-column", "scan"], "Give one of them as the column of files"),
        (["--usd", "1"], "needs the price"),
        (["--usd", "nan"], "between 0 and"),
        (["--name", " "], "printable"),
        (["--template", "{input.__class__}"], "no column"),
        (["--template", "{{input}}"], "names no column"),
    ],
)
def test_wrong_options_are_refused_before_anything_is_enqueued(project, runward, options, told):
    project.model("Hi.", price=None)
    project.agent()
    (project.root / "link.csv").hardlink_to(numbered(project, 1))

    assert told in runward(project, "batch", "helper", "rows.csv", *options, status=2).err
    assert inputs(project) == []


def test_a_named_batch_takes_only_the_rows_that_were_added_wherever_they_stand(project, runward):
    project.agent()
    project.write("in.csv", "input\nsame\nsame\nlast\n")
    runward(project, "batch", "helper", "in.csv", "--name", "jobs")
    project.write("in.csv", "note,input\nx,new\n,last\n,same\n,same\n,same\n")

    assert runward(project, "batch", "helper", "in.csv", "--name", "jobs", "--json").json["enqueued"] == 2
    assert inputs(project) == ["same", "same", "last", "new", "same"]


def test_a_changed_row_or_template_is_a_conflict_that_enqueues_nothing(project, runward):
    project.agent()
    project.write("in.csv", "key,input\na,one\n")
    command = ("batch", "helper", "in.csv", "--name", "jobs")
    runward(project, *command)
    project.write("in.csv", "key,input\nb,two\na,uno\n")

    assert "line 3: Its key 'a' was enqueued with another input" in runward(project, *command, status=2).err
    assert "another agent or template" in runward(project, *command, "--template", "Do {input}", status=2).err
    assert inputs(project) == ["one"]


def test_two_commands_that_race_enqueue_each_row_once(stored, monkeypatch):
    monkeypatch.setattr("runward.batches.plan.CHUNK_ROWS", 10)
    stored.agent()
    source, together = InputFile(numbered(stored, 200), Template(None)), threading.Barrier(2)

    def command(_):
        with closing(RunService(Project(stored.root))) as service, read_plan(service, source, "helper", None) as plan:
            together.wait()
            return enqueue(service, plan, Batch("", "jobs"), tokens=None, usd=None)

    with ThreadPoolExecutor(2) as pool:
        assert sum(pool.map(command, range(2))) == 200
    assert sorted(inputs(stored)) == sorted(f"row {number}" for number in range(200))


@pytest.mark.parametrize("stored", ["postgresql"], indirect=True)
def test_keys_are_looked_up_without_a_scan_while_the_statistics_lag(stored):
    stored.agent()
    enqueue_runs(stored, 1, batch="large", key="7")
    enqueue_runs(stored, 2000, batch="large")
    scanned = "SELECT seq_tup_read FROM pg_stat_xact_user_tables WHERE relname = 'runward_runs'"

    with stored.database.reading() as connection:
        before = connection.exec_driver_sql(scanned).scalar_one()
        found = tasks_by_key(connection, Batch("", "large"), [str(key) for key in range(500)])

        assert (list(found), connection.exec_driver_sql(scanned).scalar_one()) == (["7"], before)


def test_a_command_killed_halfway_is_resumed(project, runward):
    project.agent()
    numbered(project, 10_000)
    process = project.start("batch", "helper", "rows.csv")
    eventually(lambda: project.sql("SELECT 1 FROM run_facts LIMIT 1"))
    process.kill()
    process.wait()
    before = len(inputs(project))

    assert runward(project, "batch", "helper", "rows.csv", "--json").json["enqueued"] == 10_000 - before
    assert inputs(project) == [f"row {number}" for number in range(10_000)]


def test_a_budget_stops_the_batch_and_raising_it_goes_on(stored, runward):
    model = stored.model("Done. " * 20, max_output_tokens=64)
    stored.agent()
    numbered(stored, 8)
    command = ("batch", "helper", "rows.csv", "--json")
    runward(stored, *command, "--tokens", "600")
    stored.dispatch()

    stopped = runward(stored, *command, "--tokens", "600", "--wait", status=1).json
    assert stopped["retried"] == 0 and 0 < stopped["statuses"]["stopped"] < 8
    assert stopped["usage"]["tokens"] == model.billed_tokens <= 600

    assert runward(stored, *command, "--tokens", "9000").json["retried"] == stopped["statuses"]["stopped"]
    stored.dispatch()
    ended = runward(stored, *command, "--wait").json
    assert (ended["statuses"]["succeeded"], ended["budget"]["tokens"], len(model.requests)) == (8, 9000, 8)


def test_failures_are_retried_as_a_whole_and_the_output_follows_them(stored, runward):
    cut_off = {"choices": [{"message": {"content": "Fi"}, "finish_reason": "content_filter"}]}
    broken = {"row 1": Raw(cut_off | {"usage": {"prompt_tokens": 1000, "completion_tokens": 0}}), "row 2": REFUSED}
    stored.model(lambda request: broken.pop(asked(request), "Fine."))
    stored.agent()
    numbered(stored, 3)
    runward(stored, "batch", "helper", "rows.csv", "--name", "jobs", "--tenant", "acme")
    stored.dispatch()

    said = runward(stored, "cancel", "--batch", "jobs").out
    assert said.startswith("Batch jobs: nothing cancelled. Its rows: 1 succeeded, 2 failed;")
    assert "`runward retry --batch`" in said
    assert runward(stored, "retry", "--batch", "jobs", "--json").json["retried"] == 2
    assert runward(stored, "retry", "--batch", "jobs", "--json").json["retried"] == 0
    stored.dispatch()
    runward(stored, "batch", "helper", "rows.csv", "--name", "jobs", "--tenant", "acme", "--wait", "--out", "out.csv")

    rows = read_csv(stored.root / "out.csv")
    assert [(row["input"], row["output"]) for row in rows] == [(f"row {number}", "Fine.") for number in range(3)]
    tries = [run.usd for run in stored.sql("SELECT usd FROM run_facts WHERE input = 'row 1'")]
    assert float(rows[1]["usd"]) == pytest.approx(sum(tries)) and len(tries) == 2 and all(tries)


def test_cancelling_ends_one_tenants_batch_and_nothing_else(stored, runward, monkeypatch):
    monkeypatch.setattr(control, "CANCELLED_AT_ONCE", 2)
    stored.agent()
    numbered(stored, 5)
    for tenant in ("acme", "zeta"):
        runward(stored, "batch", "helper", "rows.csv", "--name", "jobs", "--tenant", tenant)

    assert "Several tenants" in runward(stored, "cancel", "--batch", "jobs", status=2).err
    assert "no batch 'job'" in runward(stored, "cancel", "--batch", "job", status=2).err
    assert "either" in runward(stored, "cancel", status=2).err
    assert "5 cancelled" in runward(stored, "cancel", "--batch", "jobs", "--tenant", "acme").out
    statuses = stored.sql("SELECT DISTINCT tenant, status FROM run_facts ORDER BY tenant")
    assert statuses == [("acme", "cancelled"), ("zeta", "queued")]


def test_waiting_ends_with_status_3_when_a_person_is_needed(project, runward):
    @tool
    def refund() -> str:
        """Pay back."""
        return "Paid."

    project.model(call("refund"))
    project.agent(refund)
    numbered(project, 1)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(project.dispatch, lambda: project.sql("SELECT 1 FROM run_facts WHERE status = 'waiting'"))
        done = runward(project, "batch", "helper", "rows.csv", "--wait", status=3)

    assert "of 1 done" in done.err and "1 waiting" in done.out


def test_progress_tells_cost_and_time_left():
    def standing(succeeded, queued):
        return BatchProgress({"succeeded": succeeded, "queued": queued, "running": 0}, 0, 1500, 0.25, None, 2)

    assert progress_line(standing(10, 90), standing(40, 60), 45) == (
        "40 of 100 done: 40 succeeded, 60 queued; 1,500 tokens, $0.25 of $2.00; about 0:01:30 left."
    )
    assert progress_line(standing(10, 90), standing(10, 90), 45).endswith("Is a worker running?")


def linked_workbook(folder, *targets):
    book = Workbook()
    book.active.append(["site"])
    for row, target in enumerate(targets, 2):
        book.active.cell(row, 1, "Website").hyperlink = target
    book.save(folder.root / "in.xlsx")
    return "batch", "helper", "in.xlsx", "--template", "Read {site}", "--json"


def test_a_hyperlinks_target_is_passed_on(project, runward):
    project.model("Done.")
    project.agent()
    for _ in range(2):
        runward(project, *linked_workbook(project, "https://a.example/", None, "https://b.example/x?y=1"))
    runward(project, *linked_workbook(project, "https://c.example/", None, "https://b.example/x?y=1"))
    targets = ["", " (https://a.example/)", " (https://b.example/x?y=1)", " (https://c.example/)"]
    assert sorted(inputs(project)) == [f"Read Website{target}" for target in targets]


def test_a_batch_begun_without_the_targets_is_resumed(project, runward):
    project.model("Done.")
    project.agent()
    begun = runward(project, *linked_workbook(project, None, None)).json  # as the first release read any links
    resumed = runward(project, *linked_workbook(project, "https://a.example/", "https://b.example/")).json
    assert (resumed["name"], resumed["enqueued"], resumed["rows"]) == (begun["name"], 0, 2)
