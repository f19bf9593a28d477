"""A model that is down, or that throttles, under workers."""

import threading
import time

import pytest

from runward.cli.run_report import status_line
from runward.engine import retries
from runward.runner import outage_monitor
from runward.store.limits import outages
from runward.testing import call
from runward.testing.scripted import Raw
from runward.web.metrics import exposition
from runward_tools.core import pace
from support.backlog import endings, enqueue


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_BACKOFF_SECONDS", 0.005)
    monkeypatch.setattr(retries, "RECHECK_SECONDS", 0.02)
    monkeypatch.setattr(outage_monitor, "MAX_PAUSE_SECONDS", 0.02)
    monkeypatch.setattr(outages, "MAX_PROBE_SECONDS", 0.05)


class Provider:
    """A turn that fails with `status` until that is set to None."""

    def __init__(self, status=503):
        self.status, self.probes, self.calls = status, 0, []

    def __call__(self, request):
        if outage_monitor.PROBE.system in str(request):
            self.probes += 1
        else:
            self.calls.append(self.status)
        return Raw({"error": {"message": "Overloaded"}}, self.status) if self.status else "Done."


def until_waiting(folder, how_many, **options):
    folder.dispatch(lambda: endings(folder)["model_unavailable"] == how_many, **options)


@pytest.mark.parametrize("status", [503, 504])
def test_runs_wait_out_an_outage_and_send_nothing_meanwhile(stored, status):
    stored.model(provider := Provider(status), retries=0)
    stored.agent(policy={"budget": {"tokens": 10_000}})  # which pays for one lost call, and not for three
    enqueue(stored, 12)

    def end_the_outage_after_some_probes():
        if endings(stored) == {"model_unavailable": 12} and provider.probes > 4:
            provider.status = None
        return not endings(stored).keys() & {"queued", "running", "model_unavailable"}

    stored.dispatch(end_the_outage_after_some_probes, workers=2, concurrency=2)

    assert endings(stored) == {"succeeded": 12}
    assert 1 <= provider.calls.count(status) <= 4  # those that had a slot when it began
    assert len(stored.sql("SELECT 1 FROM step_facts WHERE kind = 'model'")) == len(provider.calls)
    charged = stored.sql("SELECT 1 FROM step_facts WHERE status = 'error' AND output_tokens > 0")
    assert len(charged) == provider.calls.count(504)


def test_a_new_worker_spares_new_runs_and_everyone_is_told_why_they_wait(project):
    project.model(provider := Provider())
    project.agent()
    enqueue(project, 1)
    until_waiting(project, 1)
    (run_id,), client = enqueue(project, 1), project.client()

    until_waiting(project, 2)

    run = client.get(run_id)
    assert (run.status, run.reason, run.approvals, provider.calls) == ("queued", "model_unavailable", [], [503])
    assert "Overloaded" in status_line(run)
    with pytest.raises(TimeoutError, match="when its model is back"):
        client.wait(run_id, timeout=0)
    assert b'runward_model_down{model="default"} 1.0' in exposition(project.database)
    assert client.cancel(run_id).status == "cancelled"

    provider.status = None
    project.dispatch()
    assert {(run.status, run.reason) for run in client.list()} >= {("succeeded", None)}
    assert [run.detail for run in client.list(status="succeeded")] == [None]
    assert b'runward_model_down{model="default"} 0.0' in exposition(project.database)


def test_one_worker_at_a_time_probes_and_ever_less_often(stored, monkeypatch):
    monkeypatch.setattr(outages, "MAX_PROBE_SECONDS", 4)
    monkeypatch.setattr(outages, "time", clock := type("Clock", (), {"now": 100.0, "time": lambda: clock.now}))
    probed_at = []
    with stored.database.writing() as connection:
        for clock.now in range(100, 116):
            claimed = [outages.claim_probe(connection, "default", failed_at=99) for _worker in range(2)]
            if any(claimed):
                probed_at += [clock.now] * sum(claimed)
                outages.mark_down(connection, "default", clock.now, "Overloaded", None)

    assert probed_at == [100, 101, 103, 107, 111, 115]


def test_runs_fail_once_they_have_waited_for_outage_seconds(project):
    project.model(provider := Provider(), outage_seconds=0.1)
    project.agent()
    run_id, _ = enqueue(project, 2)

    project.dispatch(concurrency=1)

    assert (endings(project), provider.calls) == ({"model_error": 2}, [503])
    assert "Overloaded" in project.traced(run_id).detail


def test_with_no_outage_seconds_runs_fail_after_their_retries(project):
    project.model(provider := Provider(), outage_seconds=0, retries=2)
    project.agent()
    enqueue(project, 1)

    project.dispatch()

    assert (endings(project), len(provider.calls), provider.probes) == ({"model_error": 1}, 3, 0)


@pytest.mark.parametrize("others", [0, 10])
def test_a_run_whose_own_prompt_fails_ends_after_its_retries_and_the_model_is_not_down(project, others):
    model = project.model(lambda request: Raw({}, 500) if "Poison." in str(request) else "Done.", retries=2)
    project.agent()
    enqueue(project, 1, "Poison.")
    enqueue(project, others) if others else None

    project.dispatch(concurrency=3)

    assert (endings(project)["model_error"], endings(project)["succeeded"]) == (1, others)
    assert sum("Poison." in str(request) for request in model.requests) == 3
    assert project.sql("SELECT 1 FROM runward_waits") == []


def test_a_run_in_the_foreground_does_not_wait_even_if_a_worker_had_it(project):
    project.model(provider := Provider(), retries=1)
    project.agent()
    assert (project.run().reason, len(provider.calls), provider.probes) == ("model_error", 2, 0)

    (run_id,) = enqueue(project, 1)
    until_waiting(project, 1)

    assert project.resume(run_id).reason == "model_error"


def test_a_fallback_is_used_as_soon_as_it_is_configured_and_works(project):
    project.model(provider := Provider())
    project.agent()
    enqueue(project, 3)
    until_waiting(project, 3, concurrency=1)

    project.model(spare := Provider(), key="spare")
    project.model(provider, fallbacks=["spare"])

    def bring_the_spare_back_once_all_wait_for_it():
        if len(project.sql("SELECT 1 FROM runward_waits WHERE subject LIKE '%spare%'")) == 3:
            spare.status = None
        return endings(project) == {"succeeded": 3}

    project.dispatch(bring_the_spare_back_once_all_wait_for_it, concurrency=1)

    assert (provider.calls, spare.calls) == ([503], [503, None, None, None])


def test_a_tools_own_model_call_waits_too(project):
    project.model(call("calculate", expression="1+1"), call("summarize_docs", sources=["S1"]), "Two.")
    project.model(small := Provider(), key="small")
    project.agent("calculate", "summarize_docs")
    (run_id,) = enqueue(project, 1)
    until_waiting(project, 1)

    small.status = None
    project.dispatch()

    run = project.traced(run_id)
    assert (run.status, [source["tool"] for source in run.sources]) == ("succeeded", ["calculate", "summarize_docs"])


def test_calls_that_wait_for_a_rate_limit_are_not_sent_to_a_model_that_is_down(project):
    project.model(provider := Provider(), limits={"requests_per_minute": 1})
    project.agent()
    enqueue(project, 4)

    until_waiting(project, 4)

    assert provider.calls == [503]


def test_no_run_fails_under_429s_without_retry_after(project, monkeypatch):
    monkeypatch.setattr(pace, "DOUBLING_SECONDS", 0.5)
    taken, lock = [0.0], threading.Lock()

    def one_in_a_while(_request):
        with lock:
            if time.monotonic() < taken[-1] + 0.05:
                return Raw({}, 429)
            taken.append(time.monotonic())
        return "Done."

    project.model(one_in_a_while, retries=1)
    project.agent()
    enqueue(project, 15)

    project.dispatch()

    assert endings(project) == {"succeeded": 15}
