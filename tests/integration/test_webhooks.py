import asyncio
import base64
import itertools
import threading
import time
from contextlib import closing
from email.utils import formatdate

import pytest
from sqlalchemy import text
from standardwebhooks import Webhook

from runward import tool
from runward.client.service import RunService
from runward.errors import InvalidTaskError, SettingsError
from runward.settings.project import Project
from runward.store.queue import control, leases, outbox
from runward.tasks import deliveries
from runward.tasks.deliveries import EventSender
from runward.testing import call
from runward.web.metrics import exposition
from support.projects import eventually
from support.receivers import SECRET, add_webhook


@tool
def send_email(to: str) -> str:
    """Send an email."""
    return "sent"


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr(outbox, "pause_after", lambda _attempt: 0.05)


def deliver(folder, until=None, *, workers=1):
    async def serve(stopping):
        with closing(RunService(Project(folder.root))) as service:
            await EventSender(service).serve(stopping)

    async def go():
        stopping = asyncio.Event()
        serving = asyncio.gather(*(serve(stopping) for _ in range(workers)))
        try:
            await asyncio.to_thread(eventually, until or (lambda: "pending" not in statuses(folder)))
        finally:
            stopping.set()
            await serving

    asyncio.run(go())


def facts(folder):
    return folder.sql("SELECT * FROM delivery_facts ORDER BY event_id")


def statuses(folder):
    return [row.status for row in facts(folder)]


def cancelled_runs(folder, count=1, webhook="billing"):
    folder.agent()
    client = folder.client()
    with closing(RunService(Project(folder.root))) as service:
        task = service.validate({"agent": "helper", "input": "Hi", "webhook": webhook})
        return [client.cancel(service.accept(*task)).id for _ in range(count)]


def test_a_run_that_waits_and_then_ends_sends_two_signed_and_masked_events(stored):
    listener = add_webhook(stored)
    stored.model(call("send_email", to="ada@example.com"), "Written to ada@example.com, 再见.")
    stored.agent(send_email, policy={"output": {"redact": ["pii"]}})
    waiting = stored.run("Write to ada@example.com.", webhook="billing")
    stored.client().approve(waiting.approvals[0].id)
    stored.resume(waiting.id)

    deliver(stored)

    first, last = sorted(listener.events(), key=lambda event: event["timestamp"])
    assert (first["type"], first["data"]["status"], last["type"]) == ("run.waiting", "waiting", "run.succeeded")
    assert [(each["id"], each["status"]) for each in first["data"]["approvals"]] == [
        (waiting.approvals[0].id, "pending")
    ]
    assert last["data"] == stored.client().get(waiting.id).model_dump(mode="json")
    assert waiting.approvals[0].arguments == {"to": "ada@example.com"}
    assert not any(b"ada@" in body for _, body in listener.posts)
    assert {headers["webhook-id"] for headers, _ in listener.posts} == {first["id"], last["id"]}


def test_a_run_that_keeps_crashing_its_worker_is_reported(project):
    listener = add_webhook(project)
    project.agent()
    run = project.client().submit("helper", "Hi", webhook="billing")
    for _ in range(leases.MAX_CRASHES):
        claim = project.claim(run.id)
        with project.database.writing() as connection:
            leases.note_crash(connection, claim, "signal 9")

    deliver(project)

    assert [(event["type"], event["data"]["reason"]) for event in listener.events()] == [
        ("run.failed", "worker_crashed")
    ]


def test_a_receiver_that_was_down_gets_every_event_once_from_three_workers(stored, quick_retries):
    listener = add_webhook(stored, up=False)
    run_ids = cancelled_runs(stored, 20)
    deliver(stored, lambda: all(row.error == "ConnectError" for row in facts(stored)))
    assert statuses(stored) == ["pending"] * 20

    listener.listen()
    deliver(stored, workers=3)

    assert sorted(event["data"]["id"] for event in listener.events()) == run_ids
    assert {(row.type, row.webhook, row.status, row.error) for row in facts(stored)} == {
        ("run.cancelled", "billing", "delivered", None)
    }


def test_a_receiver_that_hangs_holds_up_no_other(project):
    released = threading.Event()
    add_webhook(project, "stuck", answer=lambda: released.wait(60) and 204)
    healthy = add_webhook(project)
    cancelled_runs(project, deliveries.AT_ONCE + 1, "stuck")
    cancelled_runs(project)

    def healthy_is_served():
        if healthy.posts and not released.is_set():
            assert {(row.status, row.error) for row in facts(project) if row.webhook == "stuck"} == {("pending", None)}
            released.set()
        return released.is_set()

    deliver(project, healthy_is_served)


def test_a_slow_delivery_holds_up_no_other_to_the_same_webhook(project, monkeypatch):
    monkeypatch.setattr(deliveries, "SEND_SECONDS", 3600)
    monkeypatch.setattr(deliveries, "AT_ONCE", 2)
    released, posts = threading.Event(), itertools.count()
    project.callback(released.set)
    add_webhook(project, answer=lambda: 204 if next(posts) or released.wait() else 500)
    cancelled_runs(project, 6)

    deliver(project, lambda: statuses(project).count("delivered") == 5 and not released.set())

    assert statuses(project) == ["delivered"] * 6


def test_410_disables_a_webhook_until_its_events_are_redelivered(stored):
    gone, other = add_webhook(stored, answer=lambda: 410), add_webhook(stored, "other")
    for webhook in ("billing", "billing", "other"):
        cancelled_runs(stored, webhook=webhook)
        deliver(stored)

    assert [(row.status, row.attempts, row.error) for row in facts(stored)] == [
        ("failed", 1, "HTTP 410"),
        ("failed", 0, "HTTP 410"),
        ("delivered", 1, None),
    ]
    assert (len(gone.posts), len(other.posts)) == (1, 1)
    gone.answer = lambda: 204
    stored.database.write(outbox.redeliver)
    deliver(stored)
    assert statuses(stored) == ["delivered"] * 3


@pytest.mark.parametrize(("header", "seconds"), [("600", 600), ("date", 600), ("9" * 12, 86_400), ("soon", 1)])
def test_retry_after_puts_the_next_attempt_off(project, header, seconds):
    started = int(time.time())
    listener = add_webhook(project, answer=lambda: 429)
    listener.headers = {"retry-after": formatdate(started + 600, usegmt=True) if header == "date" else header}
    cancelled_runs(project)

    deliver(project, lambda: facts(project)[0].error)

    [(due_at,)] = project.sql("SELECT due_at FROM runward_deliveries")
    assert started + seconds <= due_at <= time.time() + seconds + 2


def test_during_a_rotation_both_secrets_sign_and_a_short_one_is_warned_of(project):
    old = "whsec_" + base64.b64encode(b"sixteen bytes...").decode()
    listener = add_webhook(project)
    project.set_variables(HOOK_SECRET=f"{SECRET} {old}")
    project.model("Hello.")
    cancelled_runs(project)

    deliver(project)

    [(headers, body)] = listener.posts
    assert Webhook(old).verify(body, headers) == Webhook(SECRET).verify(body, headers)
    assert {old, SECRET} <= set(Project(project.root).secrets)
    checked = project.command("check")
    assert checked.returncode == 0 and "fewer than the 24 bytes" in checked.stdout + checked.stderr


def test_a_silent_receiver_costs_one_attempt(project, monkeypatch):
    monkeypatch.setattr(deliveries, "SEND_SECONDS", 0.2)
    released = threading.Event()
    add_webhook(project, answer=lambda: released.wait(60) and 204)
    cancelled_runs(project)

    deliver(project, lambda: facts(project)[0].error)
    released.set()

    assert (facts(project)[0].status, facts(project)[0].error) == ("pending", "no answer within 0.2 seconds")


def test_an_event_that_is_given_up_shows_and_can_be_sent_again(project, quick_retries, monkeypatch, caplog):
    monkeypatch.setattr(outbox, "MAX_ATTEMPTS", 3)
    listener = add_webhook(project, answer=lambda: 307)
    [run_id] = cancelled_runs(project)

    deliver(project)

    assert [(row.status, row.attempts, row.error) for row in facts(project)] == [("failed", 3, "HTTP 307")]
    assert b'runward_undelivered_events{destination="billing",status="failed"} 1.0' in exposition(project.database)
    assert [record.run_id for record in caplog.records if record.levelname == "ERROR"] == [run_id]
    listener.answer = lambda: 200
    assert project.json("redeliver") == {"events": 1}
    deliver(project)
    assert statuses(project) == ["delivered"]
    assert [event["id"] for event in listener.events()] == [facts(project)[0].event_id] * 4


def test_retries_go_on_for_more_than_three_days():
    assert sum(outbox.pause_after(attempt) for attempt in range(1, outbox.MAX_ATTEMPTS)) > 3 * 86_400


def test_an_event_passes_to_another_worker_only_when_its_lease_is_over(stored):
    add_webhook(stored, up=False)
    cancelled_runs(stored)

    with stored.database.writing() as connection:
        [dead] = outbox.claim(connection, "billing", 5, seconds=-1)
        [live] = outbox.claim(connection, "billing", 5, seconds=3600)
        outbox.settle(connection, dead, outbox.Failure("HTTP 500"))
        assert outbox.claim(connection, "billing", 5, seconds=3600) == []

    assert (live.event_id, facts(stored)[0].attempts, facts(stored)[0].error) == (dead.event_id, 2, None)


def test_no_event_is_written_for_a_rehearsal_an_untold_run_or_a_change_that_is_rolled_back(project):
    add_webhook(project, up=False)
    project.agent()
    client = project.client()
    rehearsal, undone = (client.submit("helper", "Hi", webhook="billing").id for _ in range(2))
    with project.database.writing() as connection:
        connection.execute(text("UPDATE runward_runs SET rehearsal = true WHERE id = :run"), {"run": rehearsal})

    client.cancel(rehearsal)
    client.cancel(client.submit("helper", "Hi").id)
    with pytest.raises(ZeroDivisionError), project.database.writing() as connection:
        control.cancel(connection, undone)
        raise ZeroDivisionError

    assert facts(project) == []


def test_a_task_names_a_configured_webhook_and_never_a_url(project):
    listener = add_webhook(project, up=False)
    project.agent()
    with pytest.raises(InvalidTaskError, match="No webhook"):
        project.client().submit("helper", "Hi", webhook=listener.url)


@pytest.mark.parametrize("secret", [None, "whsec_", "whsec_c2hvcnQ=", "a pass phrase, long but not base64", "密" * 30])
def test_a_secret_that_cannot_sign_is_refused_without_being_shown(project, secret):
    add_webhook(project, up=False)
    project.set_variables(HOOK_SECRET=secret)
    with pytest.raises(SettingsError, match="HOOK_SECRET, the secret of the webhook billing, is not") as refusal:
        EventSender(RunService(Project(project.root)))
    assert not secret or secret == "whsec_" or secret not in str(refusal.value)


def test_a_tenant_reaches_only_its_own_webhooks(project):
    add_webhook(project, up=False)
    project.configure(tenants={"acme": {"webhooks": ["billing"]}, "other": {"webhooks": []}})
    project.agent()

    assert project.client().submit("helper", "Hi", tenant="acme", webhook="billing").status == "queued"
    with pytest.raises(InvalidTaskError, match="No webhook 'billing' is configured for tenant 'other'"):
        project.client().submit("helper", "Hi", tenant="other", webhook="billing")
    with closing(RunService(Project(project.root))) as service, service.database.writing() as connection:
        told, _ = (
            service.refuse(connection, {"tenant": tenant, "webhook": "billing"}, "No agent.")
            for tenant in ("acme", "other")
        )
    assert [row.run_id for row in facts(project)] == [told]


def test_check_and_the_worker_name_a_missing_webhook_secret(project):
    add_webhook(project, up=False)
    project.set_variables(HOOK_SECRET=None)
    assert "HOOK_SECRET" in project.command("check").stderr
    refused = project.command("worker")
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)
    assert "HOOK_SECRET" in refused.stderr


def test_events_need_a_broker_that_others_can_read(project):
    project.configure(events=True)
    project.model("Hello.")
    project.agent()
    for command in ("check", "worker"):
        refused = project.command(command)
        assert refused.returncode == 2 and "needs Redis or RabbitMQ" in refused.stderr
