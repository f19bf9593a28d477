"""What one worker reports about one run: its log, its metrics and its spans."""

import json
import re
import sys
import time

import httpx
import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import text

from runward.errors import SettingsError
from runward.store.db.database import Database
from runward.telemetry import metrics
from runward.telemetry.spans import export_spans, valid_trace_parent
from runward.testing import call
from runward.web.metrics import exposition
from support.projects import PATIENCE_SECONDS, Folder, eventually
from support.receivers import Listener, send_task
from support.servers import with_refunds

TRACE, PARENT = "a1" * 16, "b2" * 8
TOOLS = """
    from runward import tool

    @tool(effect="read")
    def stock(item: str) -> str:
        "Count an item."
        return "private result"
"""


@pytest.fixture(scope="module")
def reported(tmp_path_factory):
    with Folder(tmp_path_factory.mktemp("reported")) as folder:
        collector = folder.enter_context(Listener(lambda: 200)).listen()
        folder.set_variables(OTEL_EXPORTER_OTLP_ENDPOINT=collector.url)
        folder.tool_module(TOOLS)
        folder.model(call("stock", item="private argument"), call("private_name"), "A private answer.")
        folder.agent("stock")
        worker = folder.worker("--metrics-port", "0")
        send_task(folder, {"agent": "helper", "input": "private"}, headers={"traceparent": f"00-{TRACE}-{PARENT}-01"})
        eventually(lambda: "The run has ended" in worker.log.read_text())
        folder.metrics = httpx.get(re.search(r"http://127.0.0.1:\d+/metrics", worker.log.read_text())[0]).text
        worker.terminate()
        assert worker.wait(PATIENCE_SECONDS) == 0
        folder.log, folder.exported = worker.log.read_text(), b"".join(body for _, body in collector.posts)
        [folder.ended] = folder.client().list()
        yield folder


def samples(exposed):
    return {
        (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
        for family in text_string_to_metric_families(exposed)
        for sample in family.samples
    }


def test_the_log_is_json_with_run_ids(reported):
    lines = [json.loads(line) for line in reported.log.splitlines()]
    assert [(line["run_id"], line["status"]) for line in lines if "run_id" in line] == [
        (reported.ended.id, "succeeded")
    ]


def test_the_metrics_agree_with_the_stored_run(reported):
    found, usage = samples(reported.metrics), reported.ended.usage
    [decision] = reported.traced(reported.ended.id).decisions

    assert found["runward_runs_ended_total", "helper", "", "succeeded"] == 1
    assert found["runward_recent_runs", "succeeded"] == 1
    assert found["runward_tokens_total", "helper", "input", "default"] == usage.input_tokens > 0
    assert found["runward_tokens_total", "helper", "output", "default"] == usage.output_tokens > 0
    assert found["runward_cost_usd_total", "helper", "default"] == pytest.approx(usage.usd)
    assert found["runward_policy_verdicts_total", decision["policy"], decision["rule"], "deny"] == 1
    assert "_created" not in reported.metrics


def test_the_spans_continue_the_producer_s_trace(reported):
    resources = ExportTraceServiceRequest.FromString(reported.exported).resource_spans
    *steps, run = [span for resource in resources for scope in resource.scope_spans for span in scope.spans]

    assert (run.name, run.trace_id.hex(), run.parent_span_id.hex()) == ("invoke_agent helper", TRACE, PARENT)
    chat = "chat default"
    assert [span.name for span in steps] == [chat, "execute_tool stock", chat, "execute_tool unknown", chat]
    assert {(span.trace_id, span.parent_span_id) for span in steps} == {(run.trace_id, run.span_id)}
    assert all(run.start_time_unix_nano <= span.start_time_unix_nano <= run.end_time_unix_nano for span in steps)
    assert {each.key: each.value.string_value for each in steps[0].attributes}["gen_ai.provider.name"] == "openai"
    tokens = [
        each.value.int_value for span in steps for each in span.attributes if each.key == "gen_ai.usage.input_tokens"
    ]
    assert sum(tokens) == reported.ended.usage.input_tokens


def test_no_content_is_reported(reported):
    assert "private" not in reported.log + reported.metrics
    assert b"private" not in reported.exported


def test_the_queue_s_age_counts_from_when_a_run_became_due(stored):
    stored.agent()
    client = stored.client()
    due, later, cancelled = (client.submit("helper", "Hi").id for _ in range(3))
    client.cancel(cancelled)
    with stored.database.writing() as connection:
        connection.execute(text("UPDATE runward_runs SET created_at = '2020-01-01 00:00:00'"))
        for run_id, seconds in [(due, -10_000), (later, 10_000)]:
            change = text("UPDATE runward_runs SET not_before = :at WHERE id = :run")
            connection.execute(change, {"at": time.time() + seconds, "run": run_id})

    found = samples(exposition(stored.database).decode())

    assert 10_000 <= found["runward_queue_age_seconds", "interactive"] < 20_000
    assert found["runward_queue_age_seconds", "batch"] == 0
    assert (found["runward_runs", "queued"], found["runward_recent_runs", "cancelled"]) == (2, 1)


def test_no_gauge_counts_rehearsals(stored):
    with_refunds(stored)
    empty = samples(exposition(stored.database).decode())
    stored.run()
    stored.client().submit("helper", "Hi")
    real = samples(exposition(stored.database).decode())
    with stored.database.writing() as connection:
        connection.execute(text("UPDATE runward_runs SET rehearsal = true"))

    assert (real["runward_runs", "waiting"], real["runward_runs", "queued"]) == (1, 1)
    assert real["runward_queue_age_seconds", "interactive"] > 0
    assert samples(exposition(stored.database).decode()) == empty


@pytest.mark.parametrize("rehearsal", [False, True])
def test_the_counters_move_unless_the_run_is_a_rehearsal(project, rehearsal):
    def totals():
        counters = (metrics.RUNS_ENDED, metrics.STEPS, metrics.TOKENS, metrics.COST, metrics.VERDICTS)
        return [sum(sample.value for sample in counter.collect()[0].samples) for counter in counters]

    project.model(call("forbidden"), "Hello.")
    project.agent("calculate")
    run_id, before = project.client().submit("helper", "Hi").id, totals()
    with project.database.writing() as connection:
        connection.execute(text("UPDATE runward_runs SET rehearsal = :is_one"), {"is_one": rehearsal})

    assert project.resume(run_id).status == "succeeded"
    assert {now == then for now, then in zip(totals(), before, strict=True)} == {rehearsal}


def test_a_database_that_cannot_be_read_is_a_metric(tmp_path):
    (tmp_path / "broken.db").write_text("no database" * 100)
    assert samples(exposition(Database(f"sqlite:///{tmp_path}/broken.db")).decode()) == {("runward_database_up",): 0}


@pytest.mark.parametrize("header", [None, 7, "", "private", f"00-{'0' * 32}-{PARENT}-01"])
def test_a_malformed_trace_parent_is_ignored(header):
    assert valid_trace_parent(header) is None


def test_an_endpoint_without_the_extra_names_the_fix(monkeypatch):
    monkeypatch.setitem(sys.modules, "opentelemetry.sdk.trace", None)
    export_spans({})
    with pytest.raises(SettingsError, match=r"runward\[otel\]"):
        export_spans({"OTEL_EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:1"})
