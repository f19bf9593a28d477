"""Runs whose task carries files, or whose tools return them."""

import asyncio
import json
from base64 import b64encode
from contextlib import closing
from hashlib import sha256

import pytest

from runward import ConflictError, File, InvalidTaskError, NotFoundError, tool
from runward.analysis.prune import Selection, prune
from runward.analysis.whatif import Proposal, what_if
from runward.client.service import RunService
from runward.engine import images
from runward.runner.toolbox import Toolbox
from runward.store.queries.lookups import RunFilter
from runward.testing import call
from runward.testing.scripted import Raw
from support.documents import excel, joined, picture
from support.pdfs import pdf
from support.projects import results_sent

INVOICE = File("invoice.pdf", pdf("Invoice of Alderwick Tools.", "The total is 1,428 EUR."))
NOTE = File("note.txt", "The total is 1,428 EUR.")
PHOTO = File("photo.png", picture())
TOTAL = "The total is 1,428 EUR [S1]."
REFUSED = Raw({"error": {"message": "No."}}, 400)


@tool(effect="read")
def screenshot(colour: str = "blue") -> bytes:
    """Take a screenshot."""
    return picture(colour=colour)


@tool(effect="write")
def export() -> dict:
    """Export."""
    return {"rows": 2, "export": File("../list.csv", "mail\nsales@example.com\n"), "chart": PHOTO}


def holds(request, data):
    return b64encode(data).decode() in json.dumps(request)


def stored_files(project):
    return project.sql("SELECT count(*) FROM runward_files")[0][0]


def test_a_pdf_is_an_untrusted_source_and_is_cited_by_its_page(stored):
    model = stored.model(TOTAL)
    stored.agent()

    run = stored.run(files=[INVOICE])

    assert [(each["source"], each["tool"], each["untrusted"]) for each in run.sources] == [("S1", "file", True)]
    assert stored.sql("SELECT url, page, verified FROM citation_facts") == [("file:invoice.pdf#page=2", 2, True)]
    assert (run.usage.tool_calls, run.files, run.citations[0].page) == (0, [], 2)
    assert "[S1]\n<data>\ntitle: invoice.pdf" in model.requests[0]["messages"][1]["content"]
    assert "tools" not in model.requests[0]


@pytest.mark.parametrize(
    "data",
    [
        b"item,price,stock\nTent,240,120\n",
        excel(S=[["item", "price"], ["Tent", 240, 120]]),
        excel(S=[["item", "price", "stock", "note"], ["Tent | red", 240, 120], ["Stove", 50, 7, "new"]]),
        b"| item | cost | price | stock |\n| Tent | 120 | 240 | |\n",
    ],
    ids=["csv", "a column without a heading", "a row that ends early", "an empty last cell"],
)
def test_the_cells_of_a_table_are_figures_of_their_own(project, data):
    project.model("The tent's price is 240 [S1]. The tent's price is 250 [S1].")
    project.agent()

    assert [cited.verified for cited in project.run(files=[File("prices", data)]).citations] == [True, False]


def test_an_agent_without_tools_reads_on_in_a_long_file(project):
    pages = [f"Clause {number} is about nothing much. " * 30 for number in range(12)] + ["The penalty is 7,350 EUR."]
    model = project.model(call("read_source", source="S1", query="penalty"), "The penalty is 7,350 EUR [S2].")
    project.agent()

    (cited,) = project.run(files=[File("contract.pdf", pdf(*pages))]).citations

    assert "7,350" not in str(model.requests[0]) and "7,350" in results_sent(model.requests[1])[0]
    assert (cited.raw_source, cited.page, cited.verified) == ("S1", 13, True)


def test_files_are_stored_once_belong_to_the_key_and_go_with_their_last_run(stored):
    stored.agent()
    client = stored.client()
    first = client.submit("helper", "Read.", key="k", user="a", files=[NOTE])
    client.submit("helper", "Read.", user="b", files=[File("copy.txt", NOTE.data)])

    same = {"name": "note.txt", "data": b64encode(NOTE.data).decode()}
    assert client.submit("helper", "Read.", key="k", user="a", files=[same]).id == first.id
    for other in ([], [File("note.txt", "Other.")]):
        with pytest.raises(ConflictError):
            client.submit("helper", "Read.", key="k", user="a", files=other)
    with pytest.raises(NotFoundError):
        client.file(first.id, NOTE.sha256)
    prune(stored.database, Selection(user="a"))
    assert stored_files(stored) == 1
    prune(stored.database, Selection(user="b"))
    assert stored_files(stored) == 0


def test_without_vision_an_image_or_a_scan_is_refused_and_costs_nothing(project):
    model = project.model(TOTAL)
    project.agent()

    with pytest.raises(InvalidTaskError, match=r"photo\.png .* `vision: true` under models\.default"):
        project.run(files=[PHOTO])
    scan = project.run(files=[File("scan.pdf", joined(INVOICE.data, picture(kind="PDF")))])
    damaged = project.run(files=[File("a.pdf", INVOICE.data[:99])])

    assert (scan.reason, damaged.reason, model.requests) == ("invalid_task", "invalid_task", [])
    assert "vision" in scan.detail and "a.pdf" in damaged.detail


@pytest.mark.parametrize("api", ["chat", "responses", "anthropic"])
def test_each_api_is_sent_images_which_count_by_their_pixels(project, api):
    heavy = File("heavy.png", picture((600, 600), noisy=True))
    calls = [call("screenshot"), call("screenshot", colour="green")]
    model = project.model(calls, f"{TOTAL} It is 5 m wide [S2].", api=api, vision=True, server={"reasoning": True})
    project.agent(screenshot, policy={"budget": {"tokens": 12_000}, "output": {"citations": "required"}})

    run = project.run(files=[heavy])

    assert (run.detail, run.status, model.rejected) == (None, "succeeded", [])
    assert [(cited.verified, cited.quote) for cited in run.citations] == [(None, None)] * 2
    assert all(holds(model.requests[1], data) for data in (heavy.data, *(picture(colour=c) for c in ("blue", "green"))))


def test_an_estimate_counts_an_image_by_its_pixels(project):
    project.model(Raw({"choices": [{"message": {"content": "Noise."}}]}), vision=True)
    project.agent()

    assert 500 < project.run(files=[File("a.png", picture((600, 600), noisy=True))]).usage.input_tokens < 1500


def test_a_tools_image_is_stored_and_left_out_for_a_model_without_vision(project):
    model = project.model(call("screenshot"), "Done.")
    project.agent(screenshot)

    run = project.run()

    assert run.status == "succeeded" and "left out: this model cannot see" in results_sent(model.requests[1])[0]
    assert not holds(model.requests, picture(colour="blue")) and "IHDR" not in run.sources[0]["content"]
    assert project.client().file(run.id, "file.png").data == picture(colour="blue")


def test_a_fallback_without_vision_gets_a_note_but_no_task_that_is_an_image(project):
    spare = project.model(call("screenshot"), "Done.", key="spare")
    project.model(call("screenshot"), REFUSED, vision=True, fallbacks=["spare"])
    project.agent(screenshot)

    assert project.run().status == "succeeded" and "left out" in results_sent(spare.requests[0])[0]
    assert (project.run(files=[PHOTO]).reason, len(spare.requests)) == ("model_error", 1)


def test_old_rounds_give_way_to_new_images(project, monkeypatch):
    monkeypatch.setattr(images, "MAX_IMAGES", 1)
    colours = iter(["blue", "green", None])
    model = project.model(lambda _: call("screenshot", colour=c) if (c := next(colours)) else "Done.", vision=True)
    project.agent(screenshot)

    assert project.run().status == "succeeded"
    assert [holds(model.requests[2], picture(colour=colour)) for colour in ("blue", "green")] == [False, True]


def test_files_are_masked_and_hidden_fields_hide_their_images(stored):
    model = stored.model(call("export"), "Done.", vision=True)
    rules = {"approve": "none", "output": {"redact": ["pii"]}, "tools": {"export": {"fields": ["rows", "export"]}}}
    stored.agent(export, policy=rules)

    run = stored.run(files=[File("from sales@example.com .txt", "Write to sales@example.com today.")])

    table, chart = run.files
    data = stored.client().file(run.id, table.sha256).data
    assert (table.name, table.media_type, table.size) == ("list.csv", "text/csv", len(data))
    assert (table.sha256, chart.sha256) == (sha256(data).hexdigest(), PHOTO.sha256)
    assert "example.com" not in run.model_dump_json() + data.decode()
    assert not holds(model.requests, PHOTO.data)


@pytest.mark.parametrize(("fields", "is_shown"), [(["rows", "chart"], True), (["rows"], False)])
def test_a_parents_fields_decide_whether_its_child_sees_an_image(project, fields, is_shown):
    project.model(call("delegate_clerk", input="Export."), "Done.")
    child = project.model(call("export"), "Done.", key="clerk", vision=True)
    project.agent(export, name="clerk", model="clerk", policy={"approve": "none"})
    project.agent(delegates={"clerk": "Exports."}, policy={"approve": "none", "tools": {"export": {"fields": fields}}})

    assert project.run().status == "succeeded"
    assert holds(child.requests, PHOTO.data) == is_shown


def test_an_approval_and_a_retry_keep_the_files_after_the_first_run_is_erased(stored):
    answers = iter([REFUSED, "Done."])
    model = stored.model(call("export"), lambda _: next(answers), vision=True)
    stored.agent(export)
    client, sent = stored.client(), File("sent.png", picture(colour="black"))

    held = stored.run(files=[sent])
    assert held.approvals[0].tainted_by == [{"source": "S1", "tool": "file", "url": "file:sent.png"}]
    client.approve(held.approvals[0].id)
    assert stored.resume(held.id).status == "failed"
    retry = client.retry(held.id)
    prune(stored.database, Selection(before=retry.created_at))
    run = stored.resume(retry.id)

    assert (run.status, [file.name for file in run.files]) == ("succeeded", ["list.csv", "photo.png"])
    assert model.requests[-1] == model.requests[-2] and holds(model.requests[-1], sent.data)


def test_a_retry_that_inherits_no_step_still_has_the_files(project):
    answers = iter([REFUSED, TOTAL])
    project.model(lambda _: next(answers))
    project.agent()
    retry = project.client().retry(project.run(files=[NOTE]).id)
    prune(project.database, Selection(before=retry.created_at))

    assert project.resume(retry.id).citations[0].verified


def test_later_turns_see_and_cite_earlier_files(project):
    model = project.model("Seen.", f"{TOTAL} It is red [S2].", "The total is 1,428 EUR [S3].", vision=True)
    project.agent()
    project.run(files=[INVOICE, PHOTO], conversation="c")

    second = project.run(files=[NOTE], conversation="c")
    third = project.run(conversation="c")

    assert [(cited.page, cited.verified) for cited in second.citations] == [(2, True), (None, None)]
    assert [source["title"] for source in third.sources] == ["invoice.pdf", "photo.png", "note.txt"]
    assert third.citations[0].url == "file:note.txt"
    assert json.dumps(model.requests[-1]).count(b64encode(PHOTO.data).decode()) == 1


def test_whatif_replays_a_run_with_files(project):
    project.model(call("screenshot"), TOTAL, vision=True)
    project.agent(screenshot)
    project.run(files=[NOTE, PHOTO])
    proposal = project.write("policy.yaml", "policy: {output: {block: [total]}}")

    with closing(RunService(project.root)) as service:
        changed = Proposal.read("helper", proposal)
        report = asyncio.run(what_if(service, Toolbox(service.project, project.tools), changed, RunFilter(), 9))

    assert (report.replayed, report.skipped, len(report.changed)) == (1, {}, 1)
