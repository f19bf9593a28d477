"""Every route of `runward serve`, with its status codes and the keys of its bodies."""

import json
from contextlib import suppress
from types import SimpleNamespace

import httpx
import pytest

from compatibility.shop import (
    ANSWER,
    APPROVAL_KEYS,
    HELLO,
    ORDER,
    PAY,
    REFUND,
    SILENCE,
    VIEWS,
    assert_has,
    assert_is_run,
    eventually,
    free_port,
    http_client,
    labels_by_metric,
    unique,
)

ROUTES = """post:/v1/runs get:/v1/runs get:/v1/runs/lookup get:/v1/runs/{run_id} get:/v1/runs/{run_id}/steps
    get:/v1/runs/{run_id}/events post:/v1/runs/{run_id}/cancel post:/v1/runs/{run_id}/retry get:/v1/approvals
    post:/v1/approvals/{approval_id}/approve post:/v1/approvals/{approval_id}/reject
    post:/v1/approvals/{approval_id}/resolve get:/v1/agents get:/metrics get:/healthz"""
TASK = {"agent": "support", "input": HELLO}


@pytest.fixture(scope="module")
def server(on_embedded):
    shop, port = on_embedded, free_port()
    shop.start("serve", "--host", "127.0.0.1", "--port", port)
    anyone = shop.enter_context(http_client(port))

    def is_up():
        with suppress(httpx.ConnectError):
            return anyone.get("/healthz").status_code == 200

    def with_key(name, roles, tenant=None):
        options = [f"--role={role}" for role in roles.split()] + [f"--tenant={tenant}" if tenant else "--all-tenants"]
        return shop.enter_context(http_client(port, shop.json("keys", "create", name, *options)["key"]))

    eventually(is_up)
    # The first key ends this mode for good, so it is looked at here.
    paths = ["/", "/runs", f"/runs/{shop.run(ORDER).id}", "/approvals", "/new", "/v1/runs"]
    without_keys = {path: anyone.get(path) for path in paths}
    admin = with_key("admin", "submit approve read")
    return SimpleNamespace(anyone=anyone, admin=admin, with_key=with_key, without_keys=without_keys)


def body_of(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def assert_is_problem(response, status):
    problem = body_of(response, status)
    assert response.headers["content-type"].startswith("application/problem+json")
    assert_has(problem, "type title status detail")
    assert problem["status"] == status


def test_before_the_first_key_the_api_and_the_viewer_serve_this_machine(server):
    for path, response in server.without_keys.items():
        kind = "application/json" if path.startswith("/v1") else "text/html"
        assert (response.status_code, response.headers["content-type"].partition(";")[0]) == (200, kind), path


def test_a_task_is_posted_awaited_and_looked_up(server):
    http, names = server.admin, {"key": unique(), "tenant": "acme", "user": "u42", "conversation": unique()}
    task = {"agent": "support", "input": ORDER, "context": {}, "budget": {"usd": 1}, "labels": {"a": 1}, **names}
    task["webhook"] = "billing"

    posted = http.post("/v1/runs", json=task, headers={"traceparent": f"00-{'a1' * 16}-{'b2' * 8}-01"})

    run = body_of(posted, 202)
    assert_is_run(run, labels={"a": 1}, **names)
    assert posted.headers["location"] == f"/v1/runs/{run['id']}"
    assert_is_run(body_of(http.get(f"/v1/runs/{run['id']}?wait=60")), status="succeeded", output=ANSWER)
    assert_is_run(body_of(http.get(f"/v1/runs/lookup?key={names['key']}&tenant=acme&wait=1")), id=run["id"])
    assert body_of(http.post("/v1/runs", json=task), 202)["id"] == run["id"]
    assert_is_problem(http.post("/v1/runs", json=task | {"input": HELLO}), 409)
    steps = body_of(http.get(f"/v1/runs/{run['id']}/steps"))
    assert [step["kind"] for step in steps["items"]] == ["model", "tool", "model"] and steps["next_cursor"] is None
    assert_has(steps["items"][0], VIEWS["step_facts"].keys() - {"run_id"})


def test_runs_are_filtered_and_paged(server, shop):
    names = {"tenant": "acme", "user": unique(), "conversation": unique()}
    older, newer = (shop.run(HELLO, **names) for _ in range(2))
    times = {"since": "2020-01-01T00:00:00Z", "until": "2999-01-01T00:00:00Z"}
    query = {"status": "succeeded", "agent": "support", "limit": 1, **names, **times}

    first = body_of(server.admin.get("/v1/runs", params=query))
    second = body_of(server.admin.get("/v1/runs", params=query | {"cursor": first["next_cursor"]}))

    assert [run["id"] for run in first["items"] + second["items"]] == [newer.id, older.id]
    assert second["next_cursor"] is None
    assert_is_run(first["items"][0])
    assert body_of(server.admin.get("/v1/runs?batch=none&limit=200"))["items"] == []


def test_events_stream_the_steps_and_end_with_the_run(server, shop):
    run = shop.client.submit("support", ORDER)

    response = server.admin.get(f"/v1/runs/{run.id}/events")

    assert response.headers["content-type"].startswith("text/event-stream")
    fields = [line.partition(": ") for line in response.text.splitlines()]
    names, data = ([value for name, _, value in fields if name == wanted] for wanted in ("event", "data"))
    events = dict(zip(names, map(json.loads, data), strict=True))
    assert_has(events["step"], VIEWS["step_facts"].keys() - {"run_id"})
    assert_is_run(events["run"], status="succeeded")


def test_runs_are_cancelled_and_retried(server, shop):
    waiting, failed = shop.run(REFUND), shop.run(SILENCE)

    assert_is_problem(server.admin.post(f"/v1/runs/{waiting.id}/retry"), 409)
    assert_is_run(body_of(server.admin.post(f"/v1/runs/{waiting.id}/cancel")), status="cancelled")
    assert_is_run(body_of(server.admin.post(f"/v1/runs/{failed.id}/retry"), 202), retry_of=failed.id)


def test_approvals_are_paged_and_decided_under_the_key_s_name(server, shop):
    tenant = unique()
    http = server.with_key("ann", "approve", tenant)
    runs = [shop.run(question, tenant=tenant) for question in (REFUND, REFUND, PAY, PAY)]

    first = body_of(http.get("/v1/approvals?limit=3"))
    pending = first["items"] + body_of(http.get(f"/v1/approvals?cursor={first['next_cursor']}"))["items"]

    assert [approval["run_id"] for approval in pending] == [run.id for run in runs]
    assert_has(pending[0], APPROVAL_KEYS)
    decisions = [
        ("approve", None, "approved"),
        ("reject", {"note": "No."}, "rejected"),
        ("resolve", {"happened": True, "note": "Seen."}, "happened"),
        ("resolve", {"happened": False}, "run_again"),
    ]
    for approval, (action, body, status) in zip(pending, decisions, strict=True):
        run = body_of(http.post(f"/v1/approvals/{approval['id']}/{action}", json=body))
        assert_is_run(run, id=approval["run_id"])
        decided = run["approvals"][0]
        assert (decided["status"], decided["decided_by"], decided["note"]) == (status, "ann", (body or {}).get("note"))
        assert_is_problem(http.post(f"/v1/approvals/{approval['id']}/{action}", json=body), 409)


def test_the_server_describes_its_agents_routes_and_health(server):
    agents = {agent["name"]: agent for agent in body_of(server.admin.get("/v1/agents"))["items"]}
    paths = body_of(server.admin.get("/openapi.json"))["paths"]

    assert_has(agents["support"], "name description version tools output_schema")
    assert agents["support"]["tools"] == ["find_order", "refund", "pay_supplier"]
    assert_has([f"{method}:{path}" for path in paths for method in paths[path]], ROUTES)
    assert body_of(server.anyone.get("/healthz"))["status"] == "ok"
    gauges = labels_by_metric(server.admin.get("/metrics").text)
    assert_has(gauges, "runward_database_up runward_runs runward_recent_runs runward_queue_age_seconds")


def test_a_key_reaches_only_its_roles_and_its_tenant(server, shop):
    http, foreign = server.with_key("billing", "submit", "acme"), shop.run(HELLO)

    own = body_of(http.post("/v1/runs", json=TASK), 202)

    assert body_of(http.get(f"/v1/runs/{own['id']}"))["tenant"] == "acme"
    assert_is_problem(http.get(f"/v1/runs/{foreign.id}"), 404)
    assert_is_problem(http.post("/v1/runs", json=TASK | {"tenant": "other"}), 403)
    for path in ("/v1/runs", f"/v1/runs/{own['id']}/steps", "/v1/approvals", "/metrics"):
        assert_is_problem(http.get(path), 403)
    shop.json("keys", "revoke", "billing")
    assert_is_problem(http.get("/v1/agents"), 401)
    assert_is_problem(server.anyone.get("/v1/agents"), 401)


def test_wrong_requests_get_their_problems(server):
    http, as_json = server.admin, {"Content-Type": "application/json"}

    for status, response in [
        (400, http.post("/v1/runs", content="{", headers=as_json)),
        (404, http.get("/v1/runs/missing")),
        (404, http.get("/v1/runs/lookup?key=missing")),
        (404, http.post("/v1/approvals/missing/approve")),
        (404, http.get("/v1/nothing")),
        (405, http.delete("/v1/runs")),
        (415, http.post("/v1/runs", content=json.dumps(TASK), headers={"Content-Type": "text/plain"})),
        (422, http.post("/v1/runs", json=TASK | {"inptu": 1})),
        (422, http.get("/v1/runs?status=sleepy")),
    ]:
        assert_is_problem(response, status)
