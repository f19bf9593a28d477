import pytest

from runward import Wait, tool
from runward.testing import call
from support.servers import problem, serve


@tool(effect="read")
def listen() -> Wait:
    "Wait."
    return Wait(signal="paid/A 1")


@pytest.fixture
def run(project, shop):
    project.model(call("ask_user", question="<b>Which?</b>"), call("listen"), call("refund", amount=400), "Done.")
    project.agent("ask_user", listen, shop.refund)
    return project.run(tenant="acme")


def test_answers_signals_and_changes_hold_to_roles_and_tenants(project, shop, run):
    served = serve(project)
    approver, sender = served.key("a", "acme", ["approve"]), served.key("s", "acme", ["submit"])
    stranger, answer, signal = (
        served.key("x", "globex"),
        f"/v1/approvals/{run.approvals[0].id}/answer",
        "/v1/signals/paid/A 1",
    )
    problem(sender.post(answer, json={"text": "A1"}), 403)
    problem(stranger.post(answer, json={"text": "A1"}), 404)
    problem(approver.post(answer, json={}), 422)
    assert approver.post(answer, json={"text": "A1"}).json()["status"] == "queued"
    project.resume(run.id)
    assert sender.get(f"/v1/runs/{run.id}?wait=60").json()["reason"] == "signal"

    problem(approver.post(signal), 403)
    problem(stranger.post(signal, params={"tenant": "acme"}), 403)
    problem(sender.post(signal, json="x" * 2_000_000), 422)
    assert stranger.post(signal).json()["woken"] == 0
    assert sender.post(signal, json={"paid": True}).json()["woken"] == 1

    approve = f"/v1/approvals/{project.resume(run.id).approvals[1].id}/approve"
    problem(approver.post(approve, json={"set": {"amount": "all"}}), 422)
    assert approver.post(approve, json={"set": {"amount": 40}}).status_code == 200
    assert [source["content"] for source in project.resume(run.id).sources] == [
        "A1",
        '{"paid":true}',
        '{"refunded":40.0}',
    ]
    task = {"agent": "helper", "input": "Go.", "not_before": "2099-01-01T00:00"}
    assert "time zone" in problem(sender.post("/v1/runs", json=task), 422)


def test_the_viewer_takes_an_answer_and_changes_and_names_the_signal(project, shop, run):
    viewer, page = serve(project).anyone, f"/runs/{run.id}"
    answer = f"/approvals/{run.approvals[0].id}/answered"
    assert all(part in viewer.get("/approvals").text for part in (answer, "&lt;b&gt;Which?"))
    viewer.post(answer, data={"note": "A1"})
    project.resume(run.id)
    assert "paid/A 1" in viewer.get(page).text
    project.client().signal("paid/A 1", tenant="acme")

    viewer.post(f"/approvals/{project.resume(run.id).approvals[1].id}/approved", data={"set": "amount=40\r\n"})

    assert (project.resume(run.id).status, shop.refunded[0][0]) == ("succeeded", 40)
    assert "Changed to" in viewer.get(page).text
