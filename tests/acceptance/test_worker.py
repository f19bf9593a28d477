import json
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from celery import Celery

from runward.testing import call
from support.projects import eventually

TOOLS = """
    from runward import tool

    @tool(effect="read")
    def stock(item: str) -> dict:
        "Count an item."
        return {"item": item, "count": 1200}
"""


def test_a_submitted_task_goes_through_the_broker_to_a_cited_answer(brokered):
    brokered.tool_module(TOOLS)
    brokered.model(call("stock", item="tents"), "We have 1,200 tents [S1].")
    brokered.agent("stock")
    worker = brokered.worker()

    submitted = brokered.json("submit", "helper", "How many tents?", "--key", "k1", "--user", "u1")
    brokered.reaches(submitted["id"], "succeeded")

    run = brokered.json("show", submitted["id"])
    assert (run["output"], run["key"], run["user"]) == ("We have 1,200 tents [S1].", "k1", "u1")
    assert [(cited["tool"], cited["verified"]) for cited in run["citations"]] == [("stock", True)]
    assert [step["kind"] for step in run["steps"]] == ["model", "tool", "model"]
    worker.send_signal(signal.SIGTERM)
    assert worker.wait(60) == 0
    assert "Traceback" not in worker.log.read_text()


def test_a_service_with_only_celery_hands_tasks_over(brokered):
    brokered.model("Hello.")
    brokered.agent()
    brokered.worker()
    url = brokered.variables["RUNWARD_BROKER_URL"] or f"sqla+sqlite:///{brokered.root}/.runward/broker.db"

    with Celery(broker=url) as producer:
        for task_id, task in [("t1", {"input": "Hi"}), ("t1", {"input": "Hi"}), ("t2", {"inptu": "Hi"})]:
            producer.send_task("runward.run", kwargs={"agent": "helper", **task}, queue="runward", task_id=task_id)

    ended = "SELECT key, status, reason, input FROM run_facts WHERE finished_at IS NOT NULL ORDER BY key"
    eventually(lambda: len(brokered.sql(ended)) == 2)
    valid, invalid = brokered.sql(ended)
    assert valid[:3] == ("t1", "succeeded", None)
    assert invalid[:3] == ("t2", "failed", "invalid_task") and "inptu" in invalid.input


def test_sigterm_hands_a_run_over_after_its_step_and_nothing_is_paid_twice(project):
    asked, may_answer = threading.Event(), threading.Event()

    def slow_call(_request):
        asked.set()
        may_answer.wait(60)
        return call("stock", item="tents")

    project.tool_module(TOOLS)
    model = project.model(slow_call, "Plenty [S1].")
    project.agent("stock")
    first = project.worker()
    run = project.client().submit("helper", "How many tents?")
    assert asked.wait(60)

    first.send_signal(signal.SIGTERM)
    eventually(lambda: "Handing" in first.log.read_text())
    may_answer.set()

    assert first.wait(60) == 0
    handed_over = project.traced(run.id)
    assert (handed_over.status, [step["status"] for step in handed_over.steps]) == ("queued", ["ok"])
    project.worker()
    assert project.reaches(run.id, "succeeded").output == "Plenty [S1]."
    assert len(model.requests) == 2


def test_check_and_a_starting_worker_warn_of_a_model_s_shutdown(project):
    class Models(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            if (self.path, self.headers["Authorization"]) == ("/v1/models", "Bearer k"):
                self.wfile.write(json.dumps({"data": [{"id": "m", "shutdown_date": "2999-01-14"}]}).encode())

    server = project.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Models))
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    project.callback(server.shutdown)
    base_url = f"http://127.0.0.1:{server.server_port}/v1"
    project.set_variables(RUNWARD_MODEL="m", OPENAI_BASE_URL=base_url, OPENAI_API_KEY="k")
    project.agent()

    report = project.json("check", "--strict")
    assert report["ok"] and "2999-01-14" in report["warnings"][0]
    worker = project.worker()
    eventually(lambda: "2999-01-14" in worker.log.read_text(), "the warning")
