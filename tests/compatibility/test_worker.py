"""What a worker takes from the broker, and what it sends out: events, metrics and logs."""

import json
from contextlib import closing
from datetime import UTC, date, datetime

import amqp
import kombu
import redis
from celery import Celery
from standardwebhooks import Webhook

from compatibility.shop import (
    HELLO,
    ORDER,
    PATIENCE,
    REFUND,
    SILENCE,
    WEBHOOK_SECRET,
    assert_has,
    assert_is_run,
    eventually,
    http_client,
    labels_by_metric,
    on,
    unique,
)

TASK = {"agent": "support", "input": HELLO}
METRICS = {
    "runward_database_up": "",
    "runward_runs": "status",
    "runward_recent_runs": "status",
    "runward_queue_age_seconds": "kind",
    "runward_runs_ended_total": "agent status reason",
    "runward_tokens_total": "agent model direction",
    "runward_cost_usd_total": "agent model",
    "runward_policy_verdicts_total": "policy verdict rule",
    "runward_steps_total": "kind name status",
    "runward_step_seconds_bucket": "kind name le",
    "runward_messages_total": "queue outcome",
    "runward_delivery_attempts_total": "destination outcome",
}


def send_task(shop, task, protocol=2, **options):
    url = shop.broker_url or f"sqla+sqlite:///{shop.root}/.runward/broker.db"
    with Celery(broker=url, set_as_current=False) as producer:
        producer.conf.task_protocol = protocol
        return producer.send_task("runward.run", kwargs=task, queue="runward", **options).id


def push(shop, task):
    if shop.broker_url.startswith("redis"):
        with redis.Redis.from_url(shop.broker_url) as client:
            client.lpush("runward.intake", json.dumps(task))
    else:
        with kombu.Connection(shop.broker_url, transport_options={"confirm_publish": True}) as connection:
            message = amqp.Message(json.dumps(task), delivery_mode=2)
            connection.default_channel.basic_publish(message, routing_key="runward.intake")


def take_event(shop):
    if shop.broker_url.startswith("redis"):
        with redis.Redis.from_url(shop.broker_url) as client:
            return json.loads(client.rpop("runward.events") or "null")
    with kombu.Connection(shop.broker_url) as connection:
        message = connection.default_channel.basic_get("runward.events", no_ack=True)
        return message and json.loads(message.body)


def run_with(shop, key):
    return shop.client.wait(key=key, timeout=PATIENCE)


@on("embedded", "redis", "rabbitmq")
def test_celery_sends_tasks_with_its_options(shop):
    later = send_task(shop, TASK, eta=datetime(2999, 1, 1, tzinfo=UTC))
    options = [{"protocol": 1}, {"compression": "gzip"}, {"priority": 6}, {"expires": 3600}, {"countdown": 0.1}]
    task_ids = [send_task(shop, TASK, **option) for option in options]
    invalid = [send_task(shop, {"agent": TASK["agent"], "inptu": 1}), send_task(shop, {}, args=[TASK])]
    if not shop.broker_url:  # once is enough: it first waits 10 s for a newer worker
        invalid.append(send_task(shop, TASK | {"inptu": 1}))
    key = unique()
    send_task(shop, TASK | {"key": key, "labels": {"day": date(2026, 1, 2)}})

    assert [run_with(shop, task_id).output for task_id in task_ids] == ["Hello."] * len(options)
    assert run_with(shop, key).labels == {"day": "2026-01-02"}
    for run in (run_with(shop, task_id) for task_id in invalid):
        assert (run.status, run.reason) == ("failed", "invalid_task") and run.detail
    assert shop.client.find(later).status == "queued"


@on("redis", "rabbitmq")
def test_bare_json_goes_in_and_an_event_comes_out(shop):
    key, invalid = unique(), unique()
    run_with(shop, send_task(shop, TASK))  # by now the worker has declared its queues

    push(shop, {"key": invalid})
    push(shop, TASK | {"key": key})

    assert (run_with(shop, invalid).reason, run_with(shop, key).status) == ("invalid_task", "succeeded")
    event = eventually(lambda: (event := take_event(shop)) and event["data"]["key"] == key and event)
    assert_has(event, "id type timestamp data")
    assert event["type"] == "run.succeeded"
    assert_is_run(event["data"], output="Hello.")


def test_each_kind_of_event_reaches_the_webhook_signed(shop, receiver):
    task = {"user": unique(), "webhook": "billing"}
    shop.run(HELLO, **task)
    shop.run(SILENCE, **task)
    shop.run(ORDER, budget={"rounds": 1}, **task)
    shop.client.cancel(shop.run(REFUND, **task).id)

    def all_five():
        events = [Webhook(WEBHOOK_SECRET).verify(sent.body, sent.headers) for sent in receiver.sent_to("/hook")]
        by_type = {event["type"]: event for event in events if event["data"]["user"] == task["user"]}
        return len(by_type) >= 5 and by_type

    events = eventually(all_five)

    for status in ("succeeded", "failed", "stopped", "waiting", "cancelled"):
        event = events[f"run.{status}"]
        assert_is_run(event["data"], status=status)
        assert event["id"].startswith("msg_") and datetime.fromisoformat(event["timestamp"]).tzinfo


def test_metrics_keep_their_names_and_labels(shop):
    run_with(shop, send_task(shop, TASK | {"input": REFUND, "webhook": "billing"}))

    with closing(http_client(shop.metrics_port)) as http:
        eventually(lambda: METRICS.keys() <= labels_by_metric(http.get("/metrics").text).keys())
        exposition = http.get("/metrics").text

    found = labels_by_metric(exposition)
    for name, labels in METRICS.items():
        assert_has(found[name], labels)
    assert "# TYPE runward_undelivered_events gauge" in exposition


def test_the_log_is_json_lines(shop):
    run = shop.run(HELLO)

    eventually(lambda: run.id in shop.worker_log.read_text())

    lines = [json.loads(line) for line in shop.worker_log.read_text().split("\n")[:-1]]
    for line in lines:
        assert_has(line, "timestamp level event")
    assert any(line.get("run_id") == run.id for line in lines)
