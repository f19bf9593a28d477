"""Waits and event streams."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import islice

import pytest

from runward.web import live
from support.projects import eventually
from support.servers import events_of, problem, serve, with_refunds

TASK = {"agent": "helper", "input": "Refund A1."}


def until_status(events, status):
    seen = []
    for name, data in events:
        seen.append((name, data))
        if name == "run" and data["status"] == status:
            return seen
    pytest.fail(f"the stream ended before the run was {status}: {seen}")


def test_a_stream_follows_a_run_through_its_approval_to_its_end(stored):
    with_refunds(stored)
    served = serve(stored)
    api = served.anyone
    run_id = api.post("/v1/runs", json=TASK).json()["id"]

    with api.stream("GET", f"/v1/runs/{run_id}/events") as response:
        events = events_of(response)
        until_status(events, "queued")
        stored.resume(run_id)
        seen = until_status(events, "waiting")
        api.post(f"/v1/approvals/{seen[-1][1]['approvals'][0]['id']}/approve")
        stored.resume(run_id)
        seen += until_status(events, "succeeded")
        assert list(events) == []

    steps = [data for name, data in seen if name == "step"]
    assert ("refund", "held") in [(step["name"], step["status"]) for step in steps]
    assert len({(step["seq"], step["status"]) for step in steps}) == len(steps)
    assert list({step["seq"]: step for step in steps}.values()) == api.get(f"/v1/runs/{run_id}/steps").json()["items"]
    assert seen[-1][1] == api.get(f"/v1/runs/{run_id}").json()
    eventually(lambda: served.watches == 0)


def test_a_stream_goes_on_after_its_last_event_on_any_server(project):
    with_refunds(project)
    run = project.run()
    path, api, other = f"/v1/runs/{run.id}/events", serve(project).anyone, serve(project).anyone

    def ids_and_events(lines):
        for line in lines:
            if line.startswith("data: "):
                data = json.loads(line.removeprefix("data: "))
            elif line.startswith("id: "):
                yield line.removeprefix("id: "), (data.get("seq", "run"), data["status"])

    def after(event_id):
        return list(ids_and_events(other.get(path, headers={"Last-Event-ID": event_id}).iter_lines()))

    with api.stream("GET", path) as response:
        before = list(islice(ids_and_events(response.iter_lines()), 3))
    project.client().approve(run.approvals[0].id)
    project.resume(run.id)

    assert [event for _, event in before] == [(1, "ok"), (2, "held"), ("run", "waiting")]
    rest = after(before[-1][0])
    assert [event for _, event in rest] == [(2, "ok"), (3, "ok"), ("run", "succeeded")]
    assert after(rest[0][0]) == rest[1:]
    assert other.get(path, headers={"Last-Event-ID": rest[-1][0]}).status_code == 204
    assert len(after("not one of ours")) == len(after("0" * 8 + before[-1][0][8:])) == 4


def test_a_wait_ends_with_its_time_or_with_the_run(project):
    project.model("Hello.")
    project.agent()
    served = serve(project)
    run_id = served.anyone.post("/v1/runs", json={**TASK, "key": "k1"}).json()["id"]
    assert served.anyone.get(f"/v1/runs/{run_id}?wait=0.01").json()["status"] == "queued"

    with ThreadPoolExecutor() as threads:
        get = partial(served.anyone.get, timeout=55)  # so the wait's own time cannot be what ends it
        answers = threads.map(get, [f"/v1/runs/{run_id}?wait=60", "/v1/runs/lookup?key=k1&wait=60"])
        eventually(lambda: served.watches == 2)
        project.resume(run_id)
        assert [answer.json()["output"] for answer in answers] == ["Hello.", "Hello."]


def test_a_wait_for_a_key_outlasts_its_absence(project):
    project.model("Hello.")
    project.agent()
    served = serve(project)
    acme, globex = served.key("a", "acme"), served.key("g", "globex")
    problem(acme.get("/v1/runs/lookup?key=k1&wait=0.01"), 404)

    with ThreadPoolExecutor() as threads:
        ours, theirs = (threads.submit(api.get, "/v1/runs/lookup?key=k1&wait=60") for api in (acme, globex))
        eventually(lambda: served.watches == 2)
        project.run(key="k1", tenant="acme")
        assert ours.result().json()["output"] == "Hello."
        served.revoke("g")
        problem(theirs.result(), 401)


def test_more_waits_than_threads_leave_the_server_free_and_are_capped_per_tenant(project, monkeypatch):
    monkeypatch.setattr(live, "MAX_WATCHES_PER_TENANT", 60)
    project.agent()
    served = serve(project)
    acme, globex = served.key("a", "acme"), served.key("g", "globex")
    ours, theirs = (client.post("/v1/runs", json=TASK).headers["location"] for client in (acme, globex))

    with ExitStack() as callers:
        for path in [f"{ours}?wait=60", f"{ours}/events"] * 30:
            caller = callers.enter_context(socket.create_connection((acme.base_url.host, acme.base_url.port)))
            caller.sendall(
                f"GET {path} HTTP/1.1\r\nHost: x\r\nAuthorization: {acme.headers['authorization']}\r\n\r\n".encode()
            )
        eventually(lambda: served.watches == 60)

        problem(acme.get(f"{ours}?wait=60"), 429)
        problem(acme.get(f"{ours}/events"), 429)
        assert acme.get(ours).status_code == globex.get(f"{theirs}?wait=0.01").status_code == 200
    eventually(lambda: served.watches == 0, "the release of callers that hung up")


def test_revoking_a_key_reaches_its_open_waits_and_streams(project):
    project.agent()
    served = serve(project)
    api = served.key("leaked")
    run_id = api.post("/v1/runs", json=TASK).json()["id"]

    with ThreadPoolExecutor() as threads, api.stream("GET", f"/v1/runs/{run_id}/events") as response:
        events = events_of(response)
        until_status(events, "queued")
        waiting = threads.submit(api.get, f"/v1/runs/{run_id}?wait=60")
        eventually(lambda: served.watches == 2)
        served.revoke("leaked")
        project.client().cancel(run_id)

        assert [(name, data["status"]) for name, data in events] == [("problem", 401)]
        problem(waiting.result(), 401)


def test_stopping_the_server_ends_waits_and_streams_in_order(project):
    project.agent()
    served = serve(project)
    path = served.anyone.post("/v1/runs", json=TASK).headers["location"]

    with ThreadPoolExecutor() as threads:
        answers = threads.map(served.anyone.get, [f"{path}?wait=60", f"{path}/events"])
        eventually(lambda: served.watches == 2)
        served.stop()
        assert [(answer.status_code, '"queued"' in answer.text) for answer in answers] == [(200, True)] * 2
