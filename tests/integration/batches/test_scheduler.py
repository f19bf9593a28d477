import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import islice

import pytest

from runward import tool
from runward.batches import spool
from runward.batches.scheduler import Scheduler
from runward.batches.tick_tasks import schedule_problems
from runward.client.service import RunService
from runward.settings.project import Project
from runward.settings.schedules import Schedule
from runward.store.db.database import Database
from runward.testing import call
from support.projects import eventually

NIGHTLY = {"cron": "0 2 * * *", "timezone": "Asia/Shanghai", "agent": "helper"}


def night(day, **later):
    """02:00 in Shanghai on that day of March."""
    return datetime(2026, 3, day, 2, tzinfo=UTC) - timedelta(hours=8) + timedelta(**later)


def scheduler(folder):
    return Scheduler(folder.enter_context(closing(RunService(Project(folder.root)))))


def begun(folder, *tools, turns=("Done.",), **schedule):
    """A scheduler that first saw the schedule an hour after its tick of 1 March."""
    folder.model(*turns)
    folder.agent(*tools)
    folder.configure(schedules={"nightly": NIGHTLY | ({} if "file" in schedule else {"input": "{date}"}) | schedule})
    firing = scheduler(folder)
    firing.step(night(1, hours=1))
    return firing


def inputs(folder):
    return [row.input for row in folder.sql("SELECT input FROM run_facts ORDER BY run_id")]


@pytest.mark.parametrize(
    ("cron", "after", "ticks"),
    [
        ("30 2 * * *", "03-28T12:00", ["03-29T01:00", "03-30T00:30"]),  # 02:30 is skipped that night
        ("30 2 * * *", "10-24T12:00", ["10-25T00:30", "10-26T01:30"]),  # and comes twice in this one
        ("30 2 * * *", "10-25T01:10", ["10-26T01:30"]),
        ("0 30 2 * * *", "10-24T12:00", ["10-25T00:30", "10-26T01:30"]),
        ("@hourly", "10-24T23:30", ["10-25T00:00", "10-25T01:00", "10-25T02:00"]),
        ("@hourly", "03-28T23:30", ["03-29T00:00", "03-29T01:00", "03-29T02:00"]),
    ],
)
def test_a_daily_time_fires_once_and_an_hourly_one_hourly_when_the_clocks_change(cron, after, ticks):
    schedule = Schedule(cron=cron, timezone="europe/berlin", agent="a", input="x")

    found = schedule.ticks_after(datetime.fromisoformat(f"2026-{after}Z"))

    assert [f"{tick:%m-%dT%H:%M}" for tick in islice(found, len(ticks))] == ticks


def test_two_schedulers_fire_each_tick_once(stored):
    task = {"input": {"days": ["{yesterday}", "{date} {time}"], "keep": "{this}"}, "tenant": "acme", "user": "u1"}
    both, together = [begun(stored, overlap="allow", **task), scheduler(stored)], threading.Barrier(2)

    def fire(firing):
        for day in range(2, 8):
            together.wait()
            firing.step(night(day))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(fire, both))

    assert sorted(inputs(stored)) == [
        f'{{"days":["2026-03-0{day - 1}","2026-03-0{day} 02:00"],"keep":"{{this}}"}}' for day in range(2, 8)
    ]
    assert stored.sql("SELECT min(key), min(tenant), min(user_id) FROM run_facts") == [
        ("nightly-20260301T180000Z", "acme", "u1")
    ]


@pytest.mark.parametrize(
    ("missed", "late", "days"), [("latest", 60, "4"), ("all", 60, "234"), ("skip", 60, ""), ("skip", 4, "4")]
)
def test_missed_ticks_follow_their_rule(project, missed, late, days):
    begun(project, missed=missed, overlap="allow")

    scheduler(project).step(night(4, minutes=late))

    assert inputs(project) == [f"2026-03-0{day}" for day in days]


@pytest.mark.parametrize(
    ("overlap", "at_once", "in_all"), [("skip", "2", "2"), ("wait", "2", "23"), ("allow",) + ("234",) * 2]
)
def test_overlapping_ticks_follow_their_rule(project, overlap, at_once, in_all):
    firing = begun(project, overlap=overlap)
    for day in (2, 3, 4):
        firing.step(night(day))
    assert inputs(project) == [f"2026-03-0{day}" for day in at_once]

    project.dispatch()
    firing.step(night(4, hours=1))

    assert inputs(project) == [f"2026-03-0{day}" for day in in_all]


def test_a_batchs_output_is_written_by_a_later_scheduler_although_the_file_has_changed(stored):
    stored.write("shops.csv", "shop,city\nA,Ulm\nB,Jena\n")
    options = {"template": "{shop} on {date}", "out": "out/{date}.csv", "tenant": "acme", "usd": 1}
    begun(stored, file="shops.csv", **options).step(night(2))
    stored.write("shops.csv", "shop,city\nC,Kiel\n")
    assert not (stored.root / "out").exists()

    stored.dispatch()
    later = scheduler(stored)
    later.step(night(2, hours=1))
    later.step(night(3))

    lines = (stored.root / "out/2026-03-02.csv").read_text("utf-8-sig").splitlines()
    assert [line.split(",")[:4] for line in lines[1:]] == [
        ["A", "Ulm", "Done.", "succeeded"],
        ["B", "Jena", "Done.", "succeeded"],
    ]
    assert inputs(stored) == ["A on 2026-03-02", "B on 2026-03-02", "C on 2026-03-03"]
    assert stored.sql("SELECT tenant, max_usd FROM runward_batches") == [("acme", 10**12)] * 2
    assert len(stored.sql("SELECT 1 FROM runward_tick_inputs")) == 1


def test_the_output_shows_who_waits_and_is_written_again_after_the_decision(project):
    @tool
    def refund() -> str:
        """Pay back."""
        return "Paid."

    project.write("in.csv", "input\nRefund me.\n")
    firing = begun(project, refund, turns=(call("refund"), "Done."), file="in.csv", out="out.csv")
    firing.step(night(2))
    project.dispatch()
    firing.step(night(2, hours=1))
    assert "waiting,approval" in (project.root / "out.csv").read_text()

    client = project.client()
    client.approve(client.list()[0].approvals[0].id)
    project.dispatch()
    firing.step(night(2, hours=2))

    assert "Done.,succeeded" in (project.root / "out.csv").read_text()


def test_a_bad_file_leaves_a_failed_run_and_the_next_tick_fires(project, caplog):
    project.write("in.csv", "key,input\na,\n")
    project.configure(events=True)
    firing = begun(project, file="in.csv")
    firing.step(night(2))
    project.write("in.csv", "key,input\na,Better.\n")
    firing.step(night(3))

    failed, queued = project.sql("SELECT run_id, status, detail, input FROM run_facts ORDER BY run_id")
    assert failed.status == "failed" and "line 2" in failed.detail
    assert (queued.status, queued.input) == ("queued", "Better.")
    assert project.sql("SELECT run_id, type FROM delivery_facts") == [(failed.run_id, "run.failed")]
    assert [record.run_id for record in caplog.records if record.levelname == "ERROR"] == [failed.run_id]


@pytest.mark.parametrize("transactions", range(5))
def test_a_tick_survives_an_outage_at_any_of_its_transactions(project, monkeypatch, caplog, transactions):
    project.write("in.csv", "input\none\ntwo\n")
    firing, left = begun(project, file="in.csv", out="out.csv"), iter(range(transactions))
    unreachable, writing = Database(f"sqlite:///{project.root}"), Database.writing
    with monkeypatch.context() as patch, closing(unreachable):
        patch.setattr(Database, "writing", lambda self: writing(unreachable if next(left, None) is None else self))
        firing.step(night(2))
    assert "cannot be used" in caplog.text

    firing.step(night(2, minutes=1))

    assert inputs(project) == ["one", "two"]
    assert project.sql("SELECT state, row_count FROM runward_ticks") == [("started", 2)]


def test_a_tick_outlasts_a_full_temporary_folder(project, monkeypatch, caplog):
    project.write("in.csv", "input\none\n")
    firing = begun(project, file="in.csv")
    with monkeypatch.context() as patch:
        patch.setattr(spool, "_SCHEMA", f"PRAGMA max_page_count = 2; {spool._SCHEMA}")
        firing.step(night(2))
    assert "disk is full). Set TMPDIR" in caplog.text

    firing.step(night(2, minutes=1))

    assert inputs(project) == ["one"]


def test_problems_are_found_before_the_first_tick(project):
    project.agent()
    project.write("in.csv", "question\nWhy?\n")
    schedules = {
        "a": {"agent": "helpr", "input": "Hi"},
        "b": {"file": "gone.csv"},
        "c": {"file": "in.csv"},
        "d": {"file": "in.csv", "template": "{question}", "out": "in.csv"},
        "fine": {"file": "export-{date}.csv"},
    }
    project.configure(schedules={name: NIGHTLY | schedule for name, schedule in schedules.items()})

    causes = ["Did you mean helper?", "gone.csv cannot be read", "no column 'input'", "overwrite the input"]
    for cause, problem in zip(causes, schedule_problems(RunService(project.root)), strict=True):
        assert cause in problem


def test_a_signal_in_the_middle_of_a_step_lets_it_finish(project, runward, monkeypatch):
    handlers, steps = {}, []

    def step(_scheduler, _now):
        handlers[signal.SIGTERM](signal.SIGTERM, None)
        steps.append("finished")

    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    monkeypatch.setattr("runward.telemetry.logs.log_to_stderr", lambda _secrets: None)
    monkeypatch.setattr(Scheduler, "step", step)
    runward(project, "scheduler")

    assert (steps, handlers[signal.SIGTERM]) == (["finished"], signal.SIG_DFL)


def test_the_command_fires_and_stops_cleanly(project):
    project.agent()
    project.configure(schedules={"often": {"cron": "* * * * * *", "agent": "helper", "input": "Hi"}})
    process = project.start("scheduler")
    eventually(lambda: inputs(project))

    process.send_signal(signal.SIGTERM)

    assert process.wait(60) == 0
    assert inputs(project) == ["Hi"] and "Traceback" not in process.log.read_text()


MARCH = ("backfill", "nightly", "--from", "2026-03-01T02:00+08:00", "--until", "2026-03-05T02:00+08:00", "--json")


def test_a_backfill_fires_the_ticks_that_have_not_fired_each_once(stored, runward):
    begun(stored).step(night(2))

    assert [len(runward(stored, *MARCH).json[name]) for name in ("fired", "fired", "already_fired")] == [3, 0, 4]

    stored.configure(schedules={"nightly": NIGHTLY | {"input": "Reworded."}})
    assert runward(stored, *MARCH).json["fired"] == []
    assert sorted(inputs(stored)) == [f"2026-03-0{day}" for day in (1, 2, 3, 4)]


def test_a_backfill_of_files_goes_past_a_missing_one_and_fires_it_later(project, runward):
    firing = begun(project, file="{date}.csv", out="{date}-out.csv")
    for day in (1, 2, 4):
        project.write(f"2026-03-0{day}.csv", "input\nOne\nTwo\n")
    first = runward(project, *MARCH, status=1)
    assert (len(first.json["fired"]), "2026-03-03.csv" in first.err) == (3, True)
    project.write("2026-03-03.csv", "input\nOne\n")

    assert runward(project, *MARCH).json["fired"] == first.json["failed"]

    project.dispatch()
    firing.step(night(1, hours=2))
    assert (len(inputs(project)), len(list(project.root.glob("*-out.csv")))) == (7, 4)
    assert runward(project, *MARCH).json["fired"] == []


def test_a_bad_backfill_fires_nothing(project, runward):
    begun(project)
    for name, start, end, problem in [
        ("nighty", "2026-03-01T00:00Z", "2026-03-05T00:00Z", "Did you mean nightly"),
        ("nightly", "2026-03-01T00:00", "2026-03-05T00:00Z", "no time zone"),
        ("nightly", "2026-03-05T00:00Z", "2026-03-01T00:00Z", "not before"),
        ("nightly", "2999-03-01T00:00Z", "2999-03-05T00:00Z", "and now"),
        ("nightly", "1980-03-01T00:00Z", "2026-03-05T00:00Z", "more than 10,000"),
    ]:
        assert problem in runward(project, "backfill", name, "--from", start, "--until", end, status=2).err
    assert inputs(project) == []


def test_a_scheduled_batch_may_use_the_providers_batch_api(project):
    project.write("rows.csv", "input\nHello\n")
    begun(project, file="rows.csv", provider_batch=True).step(night(2))
    assert project.claim(project.sql("SELECT run_id FROM run_facts")[0].run_id).provider_batch
