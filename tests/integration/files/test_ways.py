"""Files on each way in and out."""

import csv
import json
from base64 import b64encode

import pytest

from runward import File, tool
from runward.broker.messages import Message
from runward.broker.names import INTAKE_QUEUE
from runward.client.service import RunService
from runward.tasks.receivers import Receiver
from runward.testing import call
from support.pdfs import pdf
from support.servers import problem, serve

TASK = {"agent": "helper", "input": "Read."}
PAGE = b"<script>alert(1)</script>"


@tool(effect="read")
def render() -> list:
    """Render pages."""
    return [File("../页.html", PAGE), File("页.html", b"other")]


def encoded(name, data):
    return {"name": name, "data": b64encode(data).decode()}


def carried(project):
    return [
        [file["name"] for file in json.loads(task)["files"]]
        for (task,) in project.sql("SELECT task FROM runward_runs ORDER BY id")
    ]


def test_json_multipart_the_form_and_the_command_send_the_same_task(project):
    project.agent()
    api, task = serve(project).anyone, {**TASK, "key": "k"}
    path = project.write("a.txt", "x" * 3_100_000)  # more than any other body may hold
    part = {"files": ("dir/a.txt", path.read_bytes())}

    first = api.post("/v1/runs", json={**task, "files": [encoded("a.txt", path.read_bytes())]}).json()["id"]

    assert api.post("/v1/runs", data=task | {"labels": "{}"}, files=part).json()["id"] == first
    assert api.post("/v1/runs", data={"task": json.dumps(task)}, files=part).json()["id"] == first
    assert api.post("/v1/runs", files={"task": ("blob", json.dumps(task)), **part}).json()["id"] == first
    assert api.post("/new", data=task, files=part).headers["location"] == f"/runs/{first}"
    assert project.json("submit", "helper", "Read.", "--key", "k", "--file", "a.txt")["id"] == first
    assert carried(project) == [["a.txt"]]


def test_bad_uploads_are_refused_with_the_cause(project):
    project.agent()
    api, part = serve(project).anyone, ("files", ("a.txt", b"x"))
    whole = api.build_request("POST", "/v1/runs", data=TASK, files=[part])
    kind = {"Content-Type": whole.headers["content-type"]}

    assert "closing boundary" in problem(api.post("/v1/runs", content=whole.read()[:-20], headers=kind), 422)
    assert "cannot be read" in problem(api.post("/v1/runs", content=b"nonsense--", headers=kind), 422)
    assert "up to 20 files" in problem(api.post("/v1/runs", data=TASK, files=[part] * 30), 422)
    assert "labels is not JSON" in problem(api.post("/v1/runs", data=TASK | {"labels": "{"}, files=[part]), 400)
    problem(api.post("/v1/runs", data=TASK, files=[part], headers={"Origin": "https://other.example"}), 403)
    missing = project.command("submit", "helper", "Read.", "--file", "gone.pdf")
    assert (missing.returncode, "gone.pdf cannot be read" in missing.stderr, carried(project)) == (2, True, [])


def test_a_message_carries_files_and_a_refused_one_keeps_none_of_their_bytes(project):
    project.agent()
    service = RunService(project.root)
    project.callback(service.close)
    receiver = Receiver(service, INTAKE_QUEUE, "worker", lambda: None)

    for name in ("a.txt", "a.pdf"):
        receiver._store(Message(json.dumps({**TASK, "files": [encoded(name, b"Private.")]}).encode()))

    refused, accepted = project.client().list()
    assert (accepted.status, refused.reason) == ("queued", "invalid_task")
    assert "a.pdf" in refused.input and b64encode(b"Private.").decode() not in refused.input


def test_a_download_is_never_a_page_and_stays_within_its_tenant(project):
    project.model(call("render"), "Done.")
    project.agent(render)
    run, served = project.run(tenant="acme"), serve(project)
    path = f"/runs/{run.id}/files/{run.files[0].sha256}"

    assert path in served.anyone.get(f"/runs/{run.id}").text
    in_viewer = served.anyone.get(path)
    for response in (in_viewer, served.key("own", "acme").get(f"/v1{path}")):
        assert (response.content, response.headers["content-type"]) == (PAGE, "application/octet-stream")
        assert response.headers["content-disposition"] == "attachment; filename*=UTF-8''%E9%A1%B5.html"
        assert response.headers["x-content-type-options"] == "nosniff"
    stranger = served.key("other", "other")
    problem(stranger.get(f"/v1{path}"), 404)
    problem(stranger.get(f"/v1{path}".replace(run.id, stranger.post("/v1/runs", json=TASK).json()["id"])), 404)
    problem(served.key("writer", "acme", ("submit",)).get(f"/v1{path}"), 403)


def test_saving_overwrites_nothing_and_can_be_repeated(project):
    project.model(call("render"), "Done.")
    project.agent(render)
    run = project.run()

    for _ in range(2):
        project.json("show", run.id, "--save-files", "out/new")

    saved = {path.name: path.read_bytes() for path in (project.root / "out/new").iterdir()}
    assert saved == {"页.html": PAGE, "页-2.html": b"other"}


def test_a_batch_takes_files_from_a_column_and_gives_their_pages(stored):
    stored.model(json.dumps({"fee": "The fee is 75 EUR [S1]", "net": {"amount": 1200, "source": "[S1]"}}))
    stored.agent(output_schema={"type": "object"})
    stored.write("in/b.txt", "Terms.")
    (stored.root / "in/a.pdf").write_bytes(pdf("The fee is 75 EUR.", "The amount is 1200."))
    stored.write("in/rows.csv", 'Scan\n"a.pdf\n./b.txt"\n')
    command = ("batch", "helper", "in/rows.csv", "--file-column", "scan", "--out", "out.csv")

    assert stored.json(*command)["enqueued"] == 1
    stored.dispatch()
    assert stored.json(*command)["enqueued"] == 0

    (row,) = csv.DictReader((stored.root / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["output.fee.page"], row["output.net.source.page"], carried(stored)) == ("1", "2", [["a.pdf", "b.txt"]])
    stored.write("in/b.txt", "Other terms.")
    assert stored.json(*command)["enqueued"] == 1


def test_a_column_of_pages_stays_when_the_last_row_has_no_pages(project):
    project.model(json.dumps({"fee": "The fee is 75 EUR [S1]"}))
    project.agent(output_schema={"type": "object"})
    (project.root / "a.pdf").write_bytes(pdf("The fee is 75 EUR."))
    project.write("b.txt", "The fee is 75 EUR.")
    project.write("rows.csv", "scan\na.pdf\nb.txt\n")

    project.json("batch", "helper", "rows.csv", "--file-column", "scan")
    project.dispatch()
    project.json("batch", "helper", "rows.csv", "--file-column", "scan", "--out", "out.csv")

    rows = csv.DictReader((project.root / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["output.fee.page"] for row in rows] == ["1", ""]


@pytest.mark.parametrize("cell", ["../outside.txt", "link.txt", "ABSOLUTE", "..\\outside.txt"])
def test_a_batchs_files_stay_within_its_folder(project, cell):
    project.agent()
    outside = project.write("outside.txt", "Private.")
    project.write("in/rows.jsonl", json.dumps({"input": "Read.", "file": cell.replace("ABSOLUTE", str(outside))}))
    (project.root / "in/link.txt").symlink_to(outside)

    done = project.command("batch", "helper", "in/rows.jsonl", "--file-column", "file")

    assert (done.returncode, "outside the batch file's folder" in done.stderr, carried(project)) == (2, True, [])
