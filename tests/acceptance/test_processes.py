"""`runward worker --processes`."""

import re
from contextlib import suppress

import httpx
import psutil
import pytest

from runward.testing import call
from support.projects import PATIENCE_SECONDS, eventually

SUCCEEDED = 'runward_runs_ended_total{agent="helper",reason="",status="succeeded"}'
SLOW_TOOL = """
import pathlib, time
from runward import tool

@tool(effect="write", timeout=90)
def ship() -> dict:
    '''Ship it.'''
    pathlib.Path("begun").touch()
    while not pathlib.Path("finish").exists():
        time.sleep(0.02)
    return {"shipped": True}
"""


def ready(supervisor, times):
    eventually(lambda: supervisor.log.read_text().count("The worker is ready") == times)
    return psutil.Process(supervisor.pid).children()


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_dead_process_is_replaced_and_all_drain_on_sigterm(project):
    project.model(lambda request: call("ship") if "Ship" in request["messages"][1]["content"] else "Hello.", "Done.")
    project.tool_module(SLOW_TOOL)
    project.agent("ship", policy={"approve": "none"})
    client = project.client()
    supervisor = project.start("worker", "--processes", "2", "--metrics-port", "0")
    first_two = ready(supervisor, 2)
    metrics = re.search(r"http://\S+/metrics", supervisor.log.read_text())[0]

    def greet_until(total):
        assert client.wait(client.submit("helper", "Hello.").id, timeout=PATIENCE_SECONDS).status == "succeeded"
        eventually(lambda: f"{SUCCEEDED} {total}.0" in httpx.get(metrics).text)

    greet_until(1)
    for process in first_two:
        process.kill()
    replacements = ready(supervisor, 4)
    greet_until(2)

    run = client.submit("helper", "Ship it.")
    eventually((project.root / "begun").exists)
    supervisor.terminate()
    eventually(lambda: any(map(has_ended, replacements)))
    assert supervisor.poll() is None
    (project.root / "finish").touch()

    assert supervisor.wait(PATIENCE_SECONDS) == 0
    assert len(replacements) == 2
    assert all(map(has_ended, replacements))
    assert [step["status"] for step in project.traced(run.id).steps if step["name"] == "ship"] == ["ok"]


def test_no_process_outlives_a_killed_supervisor(project):
    project.model("Done.")
    supervisor = project.start("worker", "--processes", "1")
    (process,) = ready(supervisor, 1)

    supervisor.kill()

    assert eventually(lambda: has_ended(process))


def test_a_mistake_in_the_project_is_reported_once(project):
    project.model("Done.")
    project.configure(tool_modules=["misspelt"])

    done = project.command("worker", "--processes", "3")

    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "misspelt" in done.stderr


@pytest.mark.parametrize("count", ["0", "1.5", "257", "many"])
def test_a_bad_count_names_the_fix(project, count):
    done = project.command("worker", "--processes", count)

    assert (done.returncode, "from 1 to 256, or `auto`" in done.stderr) == (2, True)
