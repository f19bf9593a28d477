"""One worker on each broker, and everything that producers may send it."""

import json
import os
import shutil
import subprocess
import sys
import uuid
from contextlib import contextmanager, nullcontext
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import kombu
import pytest
from celery import Celery

from support import services
from support.projects import PATIENCE_SECONDS, Folder, eventually
from support.receivers import add_webhook, broker_url, push, send_task

EXAMPLES = Path(__file__).parents[2] / "examples" / "producers"
BROKERS = ("embedded", "redis", "rabbitmq")
TASK = {"agent": "support", "input": "Hi"}
TRACE_PARENT = f"00-{'a1' * 16}-{'b2' * 8}-01"
PRIVATE = "kept-out-of-the-log"
GARBAGE = {
    "empty": b"",
    "not JSON": b"{" + PRIVATE.encode(),
    "a list": b"[1]",
    "null": b"null",
    "a list for a name": b'{"task": ["x"]}',
    "Latin-1": f'{{"agent": "support", "input": "café {PRIVATE}"}}'.encode("latin-1"),
    "NUL and a lone surrogate": b'{"key": "\\u0000\\ud800"}',
    "deep": b"[" * 100_000,
    "deep, but parsed": b'{"agent": "support", "input": ' + b"[" * 900 + b"]" * 900 + b"}",
    "a long number": b"9" * 5000,
    "huge": b'{"agent": "support", "input": "' + b"x " * 5_100_000 + b'"}',
    "half an envelope": b'{"body": "!", "properties": {"body_encoding": "base64"}, "headers": 7}',
}


@contextmanager
def serving(root, url=None):
    with services.postgresql_database() if url else nullcontext() as database, Folder(root, database, url) as folder:
        folder.model("Hello.")
        folder.agent(name="support")
        folder.configure(events=bool(url))
        folder.listener = add_webhook(folder)
        folder.tool_module("from runward.store.queue import declines\ndeclines.GRACE_SECONDS = 0")
        folder.process = folder.worker()
        yield folder
        folder.process.terminate()
        assert folder.process.wait(PATIENCE_SECONDS) == 0
        log = folder.process.log.read_text()
        assert PRIVATE not in log and "Traceback" not in log
        assert all(json.loads(line)["event"] for line in log.splitlines())


@pytest.fixture(scope="module")
def on_embedded(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("embedded")) as folder:
        yield folder


@pytest.fixture(scope="module")
def on_redis(tmp_path_factory):
    with services.redis_database() as url, serving(tmp_path_factory.mktemp("redis"), url) as folder:
        yield folder


@pytest.fixture(scope="module")
def on_rabbitmq(tmp_path_factory, _rabbitmq_host):
    with serving(tmp_path_factory.mktemp("rabbitmq"), _rabbitmq_host) as folder:
        yield folder
    services.delete_queues(_rabbitmq_host)


@pytest.fixture
def served(request):
    return request.getfixturevalue(f"on_{request.param}")


def on(*brokers):
    return pytest.mark.parametrize("served", brokers, indirect=True)


def stored(folder, key):
    return eventually(lambda: folder.sql("SELECT * FROM runward_runs WHERE key = :key", key=key))[0]


def ended(folder, key):
    return folder.reaches(stored(folder, key).id, "succeeded", "failed")


@on(*BROKERS)
def test_celery_s_options_are_honoured(served):
    for options in [{"protocol": 1}, {"protocol": 2}, {"compression": "gzip"}, {"priority": 6}, {"expires": 3600}]:
        assert ended(served, send_task(served, TASK, **options)).output == "Hello.", options

    key, context = uuid.uuid4(), {"day": date(2026, 1, 2), "price": Decimal("1.10")}
    send_task(served, TASK | {"key": key, "input": context}, headers={"traceparent": TRACE_PARENT})
    assert ended(served, str(key)).input == {"day": "2026-01-02", "price": "1.10"}
    assert stored(served, str(key)).trace_parent == TRACE_PARENT


@on(*BROKERS)
def test_a_task_for_later_is_stored_now_and_waits_in_the_database(served):
    eta = datetime(2100, 1, 1, tzinfo=UTC)
    later = [send_task(served, TASK, protocol=protocol, eta=eta) for protocol in (1, 2)]
    soon = ended(served, send_task(served, TASK, countdown=0.5))

    assert soon.status == "succeeded"
    assert [(run.status, run.reason, run.detail) for run in (stored(served, key) for key in later)] == [
        ("queued", "not_before", "It starts at 2100-01-01T00:00:00Z.")
    ] * 2


@on(*BROKERS)
def test_a_celery_message_that_is_no_task_is_found_by_its_id(served):
    task = {"agent": "support", "input": PRIVATE}
    refused = {
        "no Celery task 'shop.add'": send_task(served, task, name="shop.add"),
        "positional": send_task(served, {}, args=[task]),
        "content type": send_task(served, task, serializer="pickle"),
        "compression": send_task(served, task, compression="bzip2"),
        "larger than": send_task(served, task | {"context": "x" * 11_000_000}, compression="gzip"),
        "expired": send_task(served, task, expires=datetime(2020, 1, 1, tzinfo=UTC)),
        "links": send_task(served, task, link={"task": "shop.add"}),
        "No webhook": send_task(served, task | {"webhook": "nowhere"}),
        "not a known field": send_task(served, task | {PRIVATE: 1}),
    }

    for problem, task_id in refused.items():
        run = ended(served, task_id)
        assert (run.status, run.reason) == ("failed", "invalid_task")
        assert problem in run.detail
        assert PRIVATE in run.input or problem in ("compression", "larger than")


@pytest.mark.parametrize(
    ("served", "queue"),
    [*((broker, "runward") for broker in BROKERS), ("redis", "runward.intake"), ("rabbitmq", "runward.intake")],
    indirect=["served"],
)
def test_any_bytes_become_a_failed_run_and_the_worker_goes_on(served, queue):
    invalid = "SELECT input, detail FROM run_facts WHERE reason = 'invalid_task' ORDER BY run_id"
    before = len(served.sql(invalid))

    for body in GARBAGE.values():
        push(served, queue, body)
    if queue == "runward":
        send_task(served, TASK, task_id=queue)
    else:
        push(served, queue, TASK | {"key": queue})

    assert ended(served, queue).status == "succeeded"
    kept = dict(zip(GARBAGE, served.sql(invalid)[before:], strict=True))
    assert kept["not JSON"].input == "{" + PRIVATE
    assert f"caf\\xe9 {PRIVATE}" in kept["Latin-1"].input and "UTF-8" in kept["Latin-1"].detail
    assert "nests deeper" in kept["deep"].detail and "larger than" in kept["huge"].detail
    assert not [name for name, run in kept.items() if "inside Runward" in run.detail]


@on(*BROKERS)
def test_junk_among_the_wake_ups_is_dropped_unread(served):
    for body in (body for name, body in GARBAGE.items() if name != "huge"):
        push(served, "runward.wake", body, content_type="application/json", application_headers={b"caf\xe9": 1})

    with kombu.Connection(broker_url(served)) as connection:
        declare = connection.default_channel.queue_declare
        eventually(lambda: declare("runward.wake", durable=True, auto_delete=False).message_count == 0)
    assert ended(served, send_task(served, TASK)).status == "succeeded"


@on("rabbitmq")
def test_amqp_headers_continue_a_trace_and_unreadable_ones_lose_no_task(served):
    for key, headers in [("traced", {"traceparent": TRACE_PARENT}), ("odd", {b"caf\xe9": 1, "traceparent": 7})]:
        push(served, "runward.intake", TASK | {"key": key}, application_headers=headers)
        assert ended(served, key).status == "succeeded"
    assert [stored(served, key).trace_parent for key in ("traced", "odd")] == [TRACE_PARENT, None]


@on(*BROKERS)
def test_the_sender_of_an_invalid_task_is_told_by_its_webhook(served):
    task_id = send_task(served, {"agent": "nobody", "input": "Hi", "webhook": "billing"})

    [event] = eventually(served.listener.events)
    assert (event["type"], event["data"]["key"], event["data"]["reason"]) == ("run.failed", task_id, "invalid_task")


@on("redis")
def test_a_burst_is_stored_whole_and_in_order(served):
    keys = [f"burst-{number}" for number in range(200)]
    with Celery(broker=broker_url(served), set_as_current=False) as producer:
        for key in keys:
            producer.send_task("runward.run", kwargs=TASK, queue="runward", task_id=key, countdown=3600)

    stored(served, keys[-1])
    assert [row.key for row in served.sql("SELECT key FROM run_facts WHERE key LIKE 'burst-%' ORDER BY run_id")] == keys


def output_of(*command, cwd=None, **variables):
    if not shutil.which(command[0]):
        services.unavailable(f"{command[0]} is not installed")
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@on("rabbitmq")
def test_a_node_program_gets_its_result(served, tmp_path):
    for name in ("package.json", "submit.mjs"):
        shutil.copy(EXAMPLES / name, tmp_path)
    output_of("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", cwd=tmp_path)

    run = json.loads(output_of("node", "submit.mjs", cwd=tmp_path, RUNWARD_BROKER_URL=broker_url(served)))

    assert (run["status"], run["output"]) == ("succeeded", "Hello.")


@on("rabbitmq")
def test_a_python_program_with_only_celery_gets_its_result(served, tmp_path):
    python = tmp_path / "bin" / "python"
    output_of(sys.executable, "-m", "uv", "venv", "--python", sys.executable, tmp_path)
    output_of(sys.executable, "-m", "uv", "pip", "install", "--python", python, "celery")

    run = json.loads(output_of(python, "-I", EXAMPLES / "submit.py", RUNWARD_BROKER_URL=broker_url(served)))

    assert (run["status"], run["output"]) == ("succeeded", "Hello.")


@on("redis")
def test_redis_cli_gets_its_result(served):
    output_of("redis-cli", "--version")

    event = json.loads(output_of("sh", EXAMPLES / "submit-redis.sh", RUNWARD_BROKER_URL=broker_url(served)))

    assert (event["type"], event["data"]["output"]) == ("run.succeeded", "Hello.")
