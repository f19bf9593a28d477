import json
import re
import shutil
import signal
import subprocess

import httpx
import pytest
from typer.testing import CliRunner

from runward import ConflictError, InvalidArgumentError, NotFoundError
from runward.cli import app
from runward.testing import call
from support.projects import eventually, results_sent
from support.services import unavailable


@pytest.fixture
def keys(project, monkeypatch):
    monkeypatch.setenv("RUNWARD_PROJECT", str(project.root))
    monkeypatch.setattr("os.environ.update", lambda variables: None)  # commands export the project's .env
    return lambda *arguments: CliRunner().invoke(app, ["keys", *arguments], catch_exceptions=False).stdout


def test_curl_submits_a_task_and_gets_its_result(project, keys):
    if not shutil.which("curl"):
        unavailable("curl is not installed")
    project.model("Hello.")
    project.agent()
    secret = keys("create", "billing", "--tenant", "acme", "--role", "submit").strip()
    server = project.start("serve", "--port", "0")
    url = eventually(lambda: re.search(r"http://127\.0\.0\.1:\d+", server.log.read_text()))[0]

    def curl(path, *options):
        command = ["curl", "-sS", "--noproxy", "*", "-H", f"Authorization: Bearer {secret}", *options, url + path]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    run = curl("/v1/runs", "-H", "Content-Type: application/json", "-d", '{"agent": "helper", "input": "Hi"}')
    project.dispatch()

    assert curl(f"/v1/runs/{run['id']}?wait=60")["output"] == "Hello."
    keys("revoke", "billing")
    assert curl(f"/v1/runs/{run['id']}")["status"] == 401
    server.send_signal(signal.SIGTERM)
    assert server.wait(60) == 0
    assert not re.search(f"Traceback|{secret}", server.log.read_text())


def test_runwards_own_openapi_document_gives_working_tools(project, keys):
    project.agent(name="other")
    secret = keys("create", "agent", "--tenant", "acme", "--role", "submit", "--role", "read").strip()
    server = project.start("serve", "--port", "0")
    url = eventually(lambda: re.search(r"http://127\.0\.0\.1:\d+", server.log.read_text()))[0]
    project.write("own.json", httpx.get(f"{url}/openapi.json", trust_env=False).text)
    project.set_variables(OWN_KEY=f"Bearer {secret}")
    project.configure(openapi={"own": {"spec": "own.json", "base_url": url, "headers": {"Authorization": "OWN_KEY"}}})
    project.agent("own.*", policy={"approve": "none"})
    earlier = project.client().submit("other", "Hello", tenant="acme")
    model = project.model(
        call("own__create_run", agent="other", input={"order": 7}, key="k1", budget={"rounds": 2}),
        call("own__cancel_run", run_id=earlier.id),
        call("own__list_runs", status="cancelled", limit=5),
        "Done.",
    )

    run = project.run()

    assert [step["status"] for step in run.steps] == ["ok"] * 7
    assert project.client().find("k1", tenant="acme").input == {"order": 7}
    assert earlier.id in results_sent(model.requests[-1])[-1]
    assert project.json("check")["warnings"] == []


def test_a_key_is_shown_once_and_stored_as_a_hash(project, keys):
    made = json.loads(keys("create", "ops", "--all-tenants", "--role", "read", "--role", "approve", "--json"))
    secret = made.pop("key")

    assert (made["tenant"], made["roles"]) == (None, ["approve", "read"])
    assert json.loads(keys("list", "--json")) == [made]
    assert secret[3:] not in str(project.sql("SELECT * FROM runward_api_keys"))
    revoked = json.loads(keys("revoke", "ops", "--json"))
    assert revoked["revoked_at"] and json.loads(keys("revoke", "ops", "--json")) == revoked
    assert re.search(r"ops +\(all\) +approve, read", keys("list"))

    for arguments, error, words in [
        (["create", "ops", "--all-tenants", "--role", "read"], ConflictError, "another name"),
        (["create", "new", "--role", "read"], InvalidArgumentError, "--all-tenants"),
        (["create", "new", "--tenant", "", "--role", "read"], InvalidArgumentError, "tenant's name"),
        (["create", "new", "--tenant", "a", "--role", "raed"], InvalidArgumentError, "Did you mean read"),
        (["create", "(no key)", "--tenant", "a", "--role", "read"], InvalidArgumentError, "letters"),
        (["revoke", "new"], NotFoundError, "keys list"),
    ]:
        with pytest.raises(error, match=words):
            keys(*arguments)
