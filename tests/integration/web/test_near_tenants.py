"""A tenant's name that misses a configured one only by case or spacing, on the ways in other than the form."""

import pytest

from runward.errors import InvalidTaskError
from support.servers import problem, serve

TASK = {"agent": "helper", "input": "Hi"}


def test_a_near_miss_is_warned_of(project):
    project.agent()
    project.configure(tenants={"acme": {"concurrency": 1}})
    api = serve(project).anyone

    for name, is_near in [("acme ", True), ("ACME", True), ("ac\u00a0me", True), ("acme", False), ("acme2", False)]:
        response = api.post("/v1/runs", json={**TASK, "tenant": name})
        assert (response.status_code, "Did you mean" in response.headers.get("warning", "")) == (202, is_near), name
    done = project.command("submit", "helper", "Hi", "--tenant", "acme ")
    assert (done.returncode, "Did you mean 'acme'?" in done.stderr) == (0, True)


def test_strict_tenants_refuses_it(project):
    project.agent()
    project.configure(tenants={"acme": {"concurrency": 1}}, strict_tenants=True)
    project.write("rows.csv", "input\nHi\n")

    assert "Did you mean" in problem(serve(project).anyone.post("/v1/runs", json={**TASK, "tenant": "Acme"}), 422)
    with pytest.raises(InvalidTaskError, match="Did you mean"):
        project.client().submit(**TASK, tenant=" acme")
    done = project.command("batch", "helper", "rows.csv", "--tenant", "acme ")
    assert (done.returncode, "Did you mean" in done.stderr) == (2, True)
    assert project.client().submit(**TASK, tenant="globex").tenant == "globex"
    assert project.sql("SELECT tenant FROM run_facts") == [("globex",)]
