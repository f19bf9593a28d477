"""Every route, with no key, a wrong role and another tenant's key; and the server that has no keys."""

import socket
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from runward import SettingsError
from runward.client.service import RunService
from runward.settings.project import Project
from runward.store.keys import ROLES
from runward.web.app import create_app
from runward.web.server import Server
from support.servers import problem, serve, with_refunds

TASK = {"agent": "helper", "input": "Refund A1."}
DOWNLOAD = "GET /v1/runs/{run_id}/files/{file}"
# The roles that open each route, and its answer to another tenant who asks about acme's run.
ROUTES = {
    "GET /v1/runs": ({"read"}, 200),
    "GET /v1/runs/lookup": ({"read", "submit"}, 404),
    "GET /v1/runs/{run_id}": ({"read", "submit"}, 404),
    "GET /v1/runs/{run_id}/steps": ({"read"}, 404),
    DOWNLOAD: ({"read"}, 404),
    "GET /v1/runs/{run_id}/scores": ({"read"}, 404),
    "POST /v1/runs/{run_id}/scores": ({"submit", "approve"}, 404),
    "GET /v1/approvals": ({"read", "approve"}, 200),
    "GET /v1/agents": ({"read", "submit"}, 200),
    "GET /metrics": ({"read"}, 403),
    "POST /v1/runs": ({"submit"}, 403),
    "POST /v1/approvals/{approval_id}/approve": ({"approve"}, 404),
    "POST /v1/approvals/{approval_id}/reject": ({"approve"}, 404),
    "POST /v1/approvals/{approval_id}/resolve": ({"approve"}, 404),
    "POST /v1/approvals/{approval_id}/answer": ({"approve"}, 404),
    "POST /v1/signals/{name}": ({"submit"}, 403),
    "POST /v1/runs/{run_id}/cancel": ({"submit"}, 404),
    "POST /v1/runs/{run_id}/retry": ({"submit"}, 404),
    "POST /v1/runs/{run_id}/fork": ({"submit"}, 404),
    "GET /v1/runs/{run_id}/events": ({"read"}, 404),  # last, as it ends once the run has been cancelled
}
OPEN_ROUTES = {"GET /healthz"}
BODIES = {
    "runs": {**TASK, "tenant": "acme"},
    "resolve": {"happened": True},
    "answer": {"text": "Yes."},
    "scores": {"name": "thumbs", "value": 1},
    "fork": {"at": 1},
}
QUERIES = {"lookup": {"key": "k1"}, "paid": {"tenant": "acme"}}


def ask(client, route, run_id, approval_id):
    method, path = route.format(run_id=run_id, approval_id=approval_id, name="paid", file="note.txt").split()
    last = path.rpartition("/")[2]
    body = BODIES.get(last) if method == "POST" else None
    return client.request(method, path, json=body, params=QUERIES.get(last))


def acmes_run(folder):
    with_refunds(folder)
    run = folder.run(tenant="acme", key="k1")
    return run, (run.id, run.approvals[0].id)


def test_the_table_above_has_every_route(project):
    paths = serve(project).anyone.get("/openapi.json").json()["paths"]
    assert {f"{method.upper()} {path}" for path in paths for method in paths[path]} == {*ROUTES, *OPEN_ROUTES}


def test_no_route_but_health_answers_without_a_key_in_force(project):
    run, ids = acmes_run(project)
    served = serve(project)
    revoked = served.key("only")
    assert revoked.get("/v1/runs").status_code == 200
    served.revoke("only")  # the last key: the server must not fall open

    for client in (served.anyone, served.client("rw_wrong"), revoked):
        for route in ROUTES:
            response = ask(client, route, *ids)
            assert "runward keys create" in problem(response, 401), route
            assert response.headers["www-authenticate"] == "Bearer"
        assert (client.get("/healthz").json(), client.head("/healthz").status_code) == ({"status": "ok"}, 200)
    assert project.traced(run.id) == run


def test_each_route_is_open_to_its_roles_and_no_others(project):
    run, ids = acmes_run(project)
    served = serve(project)
    clients = {role: served.key(role, "acme", [role]) for role in ROLES}

    for route, (roles, _) in ROUTES.items():
        for role in set(ROLES) - roles:
            assert "needs the role" in problem(ask(clients[role], route, *ids), 403), (route, role)
    assert project.traced(run.id) == run

    for route, (roles, _) in ROUTES.items():
        for role in roles if route not in ("GET /metrics", DOWNLOAD) else ():
            assert ask(clients[role], route, *ids).status_code in (200, 202, 409), (route, role)
    assert "has no such file" in problem(ask(clients["read"], DOWNLOAD, *ids), 404)
    assert "runward_" in served.key("prometheus", None, ["read"]).get("/metrics").text


@pytest.mark.parametrize("owner", ["acme", None])
def test_to_another_tenant_a_run_is_just_like_none(stored, owner):
    with_refunds(stored)
    stranger = serve(stored).key("stranger", "globex")
    nothing = ("0" * 25, "1" * 25)
    before = {route: ask(stranger, route, *nothing) for route in ROUTES}
    run = stored.run(tenant=owner, key="k1")
    ids = (run.id, run.approvals[0].id)

    for route, (_, status) in ROUTES.items():
        response = ask(stranger, route, *ids)
        expected = before[route].text.replace(nothing[0], ids[0]).replace(nothing[1], ids[1])
        assert (response.status_code, response.text) == (status, expected), route
    assert stored.traced(run.id) == run
    problem(stranger.get("/v1/runs", params={"tenant": "acme"}), 403)
    problem(stranger.get("/v1/runs/lookup", params={"key": "k1", "tenant": "acme"}), 403)
    own = stranger.post("/v1/runs", json={**TASK, "key": "k1"}).json()
    assert (own["tenant"], own["status"]) == ("globex", "queued")


def test_a_tenant_learns_nothing_of_the_operators_files_or_other_agents(project):
    project.agent(description="Helps.")
    project.agent(name="payroll")
    project.write("agents/broken.yaml", "instrctions: x")
    project.configure(tenants={"acme": {"agents": ["helper", "broken"]}})
    served = serve(project)
    acme = served.key("acme", "acme")

    assert [(agent["name"], agent["description"]) for agent in acme.get("/v1/agents").json()["items"]] == [
        ("helper", "Helps.")
    ]
    for name in ("payroll", "nowhere"):
        detail = problem(acme.post("/v1/runs", json={**TASK, "agent": name}), 422)
        assert detail == f"There is no agent {name!r}. Use one of: broken, helper."
    broken = {**TASK, "agent": "broken"}
    assert "broken.yaml" not in problem(acme.post("/v1/runs", json=broken), 500)
    assert "broken.yaml" in problem(served.key("operator").post("/v1/runs", json=broken), 500)


def test_without_keys_no_page_of_another_site_gets_in(project):
    run, ids = acmes_run(project)
    served = serve(project)
    browser = served.client()

    for headers in [
        {"Host": "rebound.example:8000", "Origin": "http://rebound.example:8000"},
        {"Host": "localhost.example"},
        {"Host": "[::1"},
        {"Origin": "https://site.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
        {"X-Forwarded-For": "127.0.0.1"},
    ]:
        browser.headers = headers
        for route in ROUTES:
            problem(ask(browser, route, *ids), 403)
    problem(served.anyone.post(f"/v1/runs/{run.id}/cancel", headers={"Content-Type": "text/plain"}), 415)
    preflight = served.anyone.options("/v1/runs", headers={"Origin": "https://site.example"})
    assert "access-control-allow-origin" not in preflight.headers
    assert project.traced(run.id) == run

    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    for headers in [{"Host": "localhost:8000"}, {"Host": "[::1]:8000"}, {"Origin": served.server.url}, link]:
        assert served.anyone.get("/v1/runs", headers=headers).json()["items"][0]["id"] == run.id


def test_without_keys_only_loopback_is_served(project):
    with closing(RunService(Project(project.root))) as service:
        with pytest.raises(SettingsError, match="runward keys create"):
            Server(service, "0.0.0.0", 0)
        for on_loopback, peer, status in [(False, "127.0.0.1", 401), (True, "192.0.2.1", 403)]:
            client = TestClient(create_app(service, on_loopback=on_loopback), "http://localhost", client=(peer, 1))
            problem(client.get("/v1/runs"), status)


def test_a_port_in_use_is_one_line(project):
    with (
        closing(RunService(Project(project.root))) as service,
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(SettingsError, match=r"already in use.*--port"),
    ):
        Server(service, "127.0.0.1", taken.getsockname()[1])
