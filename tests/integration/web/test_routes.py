import json
import re
from datetime import timedelta, timezone

import pytest

from runward.contract import MAX_TASK_DEPTH
from runward.errors import UnavailableError
from runward.store.db.database import Database
from runward.web.bodies import MAX_BODY_BYTES
from support.servers import lose_the_outcome, problem, serve, with_refunds

TASK = {"agent": "helper", "input": "Refund A1."}
JSON = {"Content-Type": "application/json"}


@pytest.fixture
def api(project):
    project.agent()
    return serve(project).anyone


def test_creating_is_idempotent_and_continues_the_callers_trace(project, api):
    parent = f"00-{'a' * 32}-{'b' * 16}-01"
    task = {**TASK, "key": "a/b?c 票"}
    first = api.post("/v1/runs", json=task, headers={"traceparent": parent})

    assert (first.status_code, first.json()["status"]) == (202, "queued")
    assert api.post("/v1/runs", json=task).json() == api.get(first.headers["location"]).json() == first.json()
    assert api.get("/v1/runs/lookup", params={"key": task["key"]}).json() == first.json()
    assert "another task" in problem(api.post("/v1/runs", json={**task, "input": "Other."}), 409)
    api.post("/v1/runs", json=TASK, headers={"traceparent": "nonsense"})
    assert project.sql("SELECT trace_parent FROM runward_runs ORDER BY id") == [(parent,), (None,)]


def test_pages_skip_and_repeat_nothing_while_runs_arrive(stored):
    stored.agent()
    api = serve(stored).anyone
    made = [api.post("/v1/runs", json={**TASK, "user": f"u{n % 2}"}).json()["id"] for n in range(8)]

    pages, query = [], {"user": "u0", "limit": 2}
    while query.get("cursor", "") is not None:
        page = api.get("/v1/runs", params=query).json()
        pages.append([run["id"] for run in page["items"]])
        query["cursor"] = page["next_cursor"]
        api.post("/v1/runs", json={**TASK, "user": "u0"})

    assert pages == [[made[6], made[4]], [made[2], made[0]]]
    third = stored.traced(made[2]).created_at.astimezone(timezone(timedelta(hours=8))).isoformat()
    assert [run["id"] for run in api.get("/v1/runs", params={"until": third}).json()["items"]] == made[1::-1]
    for odd in ("/v1/runs/%00", "/v1/runs/lookup?key=%00", "/v1/runs/%00/steps"):
        problem(api.get(odd), 404)
    problem(api.post("/v1/approvals/%00/approve"), 404)
    assert api.get("/v1/runs?agent=%00").json()["items"] == []


def test_decisions_are_made_once_and_under_the_keys_name(stored):
    refunds = with_refunds(stored)
    runs = [stored.run(tenant="acme") for _ in range(3)]
    yes, no, lost = (run.approvals[0].id for run in runs)
    lose_the_outcome(stored, lost)
    api = serve(stored).key("dana", "acme", ["approve"])

    first = api.get("/v1/approvals?limit=2").json()
    rest = api.get("/v1/approvals", params={"cursor": first["next_cursor"]}).json()
    assert [(held["id"], held["run_id"], held["arguments"]) for held in first["items"] + rest["items"]] == [
        (run.approvals[0].id, run.id, {"order": "A1"}) for run in runs
    ]
    problem(api.post(f"/v1/approvals/{yes}/approve", json={"by": "somebody else"}), 422)
    for unclear in ({}, {"happened": "no"}, {"happened": None}, []):
        problem(api.post(f"/v1/approvals/{lost}/resolve", json=unclear), 422)

    decided = [
        api.post(path, json=body).json()["approvals"][0]
        for path, body in [
            (f"/v1/approvals/{yes}/approve", None),
            (f"/v1/approvals/{no}/reject", {"note": "Too late."}),
            (f"/v1/approvals/{lost}/resolve", {"happened": False}),
        ]
    ]
    assert [(made["status"], made["decided_by"], made["note"]) for made in decided] == [
        ("approved", "dana", None),
        ("rejected", "dana", "Too late."),
        ("run_again", "dana", None),
    ]
    problem(api.post(f"/v1/approvals/{yes}/approve"), 409)
    assert api.get("/v1/approvals").json() == {"items": [], "next_cursor": None}
    assert [stored.resume(run.id).status for run in runs[:2]] == ["succeeded", "succeeded"]
    assert refunds == ["A1"]


def test_a_retry_takes_the_key_over_and_can_be_cancelled(project):
    project.model("Hello.")
    project.agent()
    stopped = project.run(key="k1", budget={"tokens": 1})
    api = serve(project).anyone

    retry = api.post(f"/v1/runs/{stopped.id}/retry").json()

    assert (retry["retry_of"], retry["status"]) == (stopped.id, "queued")
    assert api.get("/v1/runs/lookup?key=k1").json()["id"] == retry["id"]
    assert api.post(f"/v1/runs/{retry['id']}/cancel").json()["status"] == "cancelled"
    problem(api.post(f"/v1/runs/{stopped.id}/cancel"), 409)


def test_wrong_requests_get_a_problem_that_says_why(project, api):
    def post(content, headers=JSON):
        return api.post("/v1/runs", content=content, headers=headers)

    for response, status, words in [
        (post('{"agent": "helper", "inptu": "x"}'), 422, "Did you mean input?"),
        (post('{"agent": "\\ud800", "input": "x"}'), 422, "no agent"),
        (post("[1]"), 422, "JSON object"),
        (post(""), 422, "agent is missing"),
        (post("{"), 400, "not JSON"),
        (post(b'"\xff"'), 400, "UTF-8"),
        (post("1" * 5000), 400, "not JSON"),
        (post('"' + '\\"' * 400_000), 400, "not JSON"),
        (post(json.dumps(TASK), {"Content-Type": "text/plain"}), 415, "application/json"),
        (post(json.dumps(TASK), {}), 415, "application/json"),
        (post("[" * 100_000), 422, "nests deeper than 64"),
        (api.post("/v1/approvals/x/reject", content="[" * 600 + "]" * 600, headers=JSON), 422, "nests deeper than 64"),
        (post(json.dumps({**TASK, "input": "x" * 1_000_000})), 422, "1,000,000 bytes"),
        (post(b" " * (MAX_BODY_BYTES + 1)), 413, "3,000,000 bytes"),
        (post(iter([b" " * MAX_BODY_BYTES, b" "])), 413, "3,000,000 bytes"),
        (api.get("/v1/runs?status=done"), 422, "not a status"),
        (api.get("/v1/runs?staus=queued"), 422, "staus: is not a parameter"),
        (api.get("/v1/runs?status=failed&status=stopped"), 422, "status is given twice"),
        (api.get("/v1/runs/lookup"), 422, "key: is missing"),
        (api.get("/v1/runs?limit=201"), 422, "200"),
        (api.get("/v1/runs?cursor=2"), 422, "`next_cursor`"),
        (api.get("/v1/runs?since=2026-01-01T00:00"), 422, "with its zone"),
        (api.get("/v1/runs?since=2026-01-01T00:00+08:00"), 422, "%2B"),
        (api.get("/v1/runs?since=0001-01-01T00:00%2B08:00"), 422, "out of range"),
        (api.get("/v1/runs/x?wait=61"), 422, "60"),
        (api.get("/v1/runs/x?wait=nan"), 422, "wait"),
        (api.get("/docs"), 404, "/openapi.json"),
        (api.delete("/v1/runs"), 405, "/openapi.json"),
    ]:
        assert words in problem(response, status)
    assert project.sql("SELECT 1 FROM run_facts") == []


def test_what_is_within_the_limits_is_taken(api):
    deepest = json.loads("[" * (MAX_TASK_DEPTH - 1) + "]" * (MAX_TASK_DEPTH - 1))
    for sent in (deepest, '\\"' + "[{" * 100, "é" * 400_000):
        body = b"\xef\xbb\xbf" + json.dumps({**TASK, "input": sent}).encode()
        response = api.post("/v1/runs", content=body, headers={"Content-Type": "Application/JSON; charset=utf-8"})
        assert response.json()["input"] == sent
    problem(api.post("/v1/runs", json={**TASK, "input": [deepest]}), 422)


@pytest.mark.parametrize(("error", "status"), [(UnavailableError("db.internal"), 503), (KeyError("db.internal"), 500)])
def test_the_servers_own_failures_are_problems_that_give_nothing_away(api, monkeypatch, error, status):
    def fail(_database):
        raise error

    monkeypatch.setattr(Database, "reading", fail)
    assert "db.internal" not in problem(api.get("/healthz"), status)


def test_the_openapi_document_is_whole(api):
    response = api.get("/openapi.json")
    document = response.json()

    assert set(re.findall(r'"\$ref":"#/components/schemas/([^"]+)"', response.text)) == set(
        document["components"]["schemas"]
    )
    assert all(name.isalpha() for name in document["components"]["schemas"])  # generated clients use them
    create = document["paths"]["/v1/runs"]["post"]
    assert create["requestBody"]["content"]["application/json"]["schema"]["$ref"].endswith("/Task")
    assert (set(create["responses"]), create["security"]) == ({"202", "4XX", "5XX"}, [{"key": []}])
    assert (response.headers["cache-control"], response.headers["x-content-type-options"]) == ("no-store", "nosniff")
