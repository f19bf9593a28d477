import re

from runward.testing import call
from runward.testing.scripted import Raw
from support.servers import problem, serve
from support.teams import ask, children, team


def test_a_childs_call_is_found_and_decided_through_its_root(project, shop):
    team(project, [ask(), "Done."], [call("refund", amount=40), "Fine."], shop.refund)
    run, served = project.run(tenant="acme"), serve(project)
    (child,), caller = children(project, run), served.key("a", "acme")

    (approval,) = caller.get(f"/v1/runs/{run.id}?wait=60").json()["approvals"]

    assert approval["run_id"] == child.id
    assert [each["id"] for each in caller.get("/v1/approvals").json()["items"]] == [approval["id"]]
    assert caller.post(f"/v1/approvals/{approval['id']}/approve").json()["parent"] == run.id
    assert caller.get(f"/v1/runs/{run.id}").json()["reason"] == "children"


def test_the_viewer_links_a_tree_and_forks_a_run(project, shop):
    team(project, [ask(), "Done."], [call("refund", amount=40), "Fine."], shop.refund)
    run, browser = project.run(), serve(project).anyone
    (child,) = children(project, run)

    page = browser.get(f"/runs/{run.id}").text

    assert f'href="/runs/{child.id}"' in page and f"approval-{run.approvals[0].id}" in page
    assert f'href="/runs/{run.id}"' in browser.get(f"/runs/{child.id}").text
    project.client().cancel(run.id)
    action = re.search(r'action="([^"]+/fork)"', browser.get(f"/runs/{run.id}").text)[1]
    browser.post(action, data={"latest": "on"}, headers={"Sec-Fetch-Site": "same-origin"})
    assert project.sql("SELECT fork_of FROM run_facts WHERE rehearsal") == [(run.id,)]


def test_forks_and_retries_hold_to_roles_and_tenants(project):
    project.model(Raw({"error": {"message": "No."}}, 400))
    project.agent()
    run, served = project.run(tenant="acme"), serve(project)
    sender, fork = served.key("s", "acme", ["submit"]), f"/v1/runs/{run.id}/fork"
    project.agent(instructions="Now fixed.")

    problem(served.key("r", "acme", ["read"]).post(fork, json={"at": 1}), 403)
    problem(served.key("x", "globex").post(fork, json={"at": 1}), 404)
    for body in ({}, {"at": 2}, {"at": 1, "live": "yes"}, {"at": 1, "alive": True}):
        problem(sender.post(fork, json=body), 422)
    forked = sender.post(fork, json={"at": 1})
    retried = sender.post(f"/v1/runs/{run.id}/retry", json={"latest": True})

    assert (forked.status_code, forked.json()["fork_of"], retried.json()["retry_of"]) == (202, run.id, run.id)
    assert len(project.sql("SELECT DISTINCT agent_version FROM run_facts")) == 2
