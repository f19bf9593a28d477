"""The viewer's inbox, waits and batches, as HTML over HTTP."""

import json

from lxml import html

from runward import Wait, tool
from runward.testing import call
from runward.testing.scripted import Raw
from runward.web.viewer import batches, inbox
from support.pages import page_of, signed_in, texts
from support.servers import serve
from support.teams import ask, children, team

CARDS = "//article//h2"


def test_the_inbox_is_filtered_and_paged_within_a_tenant(stored, shop, monkeypatch):
    monkeypatch.setattr(inbox, "PAGE", 2)
    stored.model([call("refund", amount=40), call("send_email", to="ann@shop.example")])
    stored.agent(*shop.tools)
    stored.model(call("ask_user", question="Which?"), key="asker")
    stored.agent("ask_user", name="asker", model="asker")
    private = stored.run("A broken kettle", tenant="acme", user="u7")
    stored.run("100% wool", "asker", tenant="globex")
    served = serve(stored)
    operator, other = signed_in(served, "operator"), signed_in(served, "other", "globex", ["approve"])

    def found(path, client=operator):
        page = page_of(client.get(path))
        return texts(page, CARDS) + [card for later in page.xpath("//a[@rel='next']/@href") for card in found(later)]

    assert found("/approvals?q=&kind=&agent=&tenant=") == ["refund", "send_email", "ask_user"]
    for query in ("kind=question", "agent=asker", "tenant=globex", "q=%25"):
        assert found(f"/approvals?{query}") == ["ask_user"], query
    assert found("/approvals?q=KETTLE+ann@") == found("/approvals?q=u7+send") == ["send_email"]
    assert found("/approvals?q=%00") == found("/approvals?tenant=acme", other) == []
    assert found(f"/approvals?keep={private.approvals[0].id}", other) == ["ask_user"]
    assert texts(page_of(other.get("/approvals")), "//*[contains(@class, 'task')]/dd") == ["100% wool"]
    for query in ("kind=all", "keep=x", "q=" + "a+" * 11):
        page_of(operator.get(f"/approvals?{query}"), 422)


def test_a_childs_call_shows_both_tasks_and_a_cancel_names_its_sender_all_the_way_down(stored):
    @tool
    def pay() -> str:
        """Pay."""
        raise RuntimeError("The bank hung up.")

    unheld = {"policy": {"approve": "none"}}
    team(stored, [ask("Pay it.")], [call("pay")], pay, clerk=unheld, **unheld)
    run, client = stored.run("Settle A1."), signed_in(serve(stored), "dana")
    assert texts(page_of(client.get("/approvals")), "//*[contains(@class, 'task')]/dd") == ["Settle A1.", "Pay it."]

    page = page_of(client.post(f"/runs/{run.id}/cancel", follow_redirects=True))

    (child,) = children(stored, run)
    write, _held_repeat = [step["seq"] for step in child.steps if step["name"] == "pay"]
    assert child.detail == stored.traced(run.id).detail == "Cancelled by dana."
    assert page.xpath("//*[contains(@class, 'unconfirmed')][contains(., 'possibly')]//@href") == [
        f"/runs/{child.id}#step-{write}"
    ]


def test_a_signal_is_sent_only_while_its_step_waits(project):
    @tool(effect="read")
    def await_payment() -> Wait:
        """Wait."""
        return Wait(signal="paid")

    project.model(call("await_payment"), "Done.")
    project.agent(await_payment)
    run, served = project.run(tenant="acme"), serve(project)
    rehearsal = project.resume(project.client().fork(run.id, 1).id)
    path, client = f"/runs/{run.id}/steps/2/signal", signed_in(served, "dana")

    page_of(signed_in(served, "other", "globex").post(path), 404)
    page_of(signed_in(served, "reader", "acme", ["read"]).post(path), 403)
    page_of(client.post(f"/runs/{rehearsal.id}/steps/2/signal"), 409)
    assert "not JSON" in page_of(client.post(path, data={"payload": "{paid}"}), 422).text_content()
    assert client.post(path, data={"payload": '{"usd": 5}'}).status_code == 303
    refused = page_of(client.post(path, headers={"Referer": f"{served.server.url}/runs/{run.id}"}), 409)

    assert refused.xpath("//a[.='Go back']/@href") == [f"{served.server.url}/runs/{run.id}"]
    assert project.sql("SELECT 1 FROM runward_kept_signals") == []
    assert json.loads(project.resume(run.id).steps[1]["result"]) == {"usd": 5}


def test_the_form_starts_a_run_later(project):
    project.agent()
    task = {"agent": "helper", "input": "Hi", "not_before": "2999-03-02T09:00"}
    page = page_of(serve(project).anyone.post("/new", data=task, follow_redirects=True))
    assert "2999-03-02T09:00" in texts(page, "//*[@id='reason']")[0]


def test_a_batch_holds_to_tenants_roles_and_masks(stored, monkeypatch):
    monkeypatch.setattr(batches, "PAGE", 1)
    stored.model(Raw({"error": {"message": "No."}}, 400))
    stored.agent(policy={"output": {"redact": ["pii"]}})
    stored.write("rows.csv", "key,input\nb,Write to care@shop.example\na,Hello\n")
    for tenant in ("acme", "globex"):
        stored.json("batch", "helper", "rows.csv", "--name", "三月 & co", "--tenant", tenant)
    stored.resume(stored.sql("SELECT min(run_id) FROM run_facts")[0][0])
    served, named = serve(stored), "?name=三月+%26+co&tenant=acme"
    owner, other = signed_in(served, "owner", "acme"), signed_in(served, "other", "globex")
    reader, operator = signed_in(served, "reader", "acme", ["read"]), signed_in(served, "operator")

    for path in ("", "/pulse", "/results.csv", "/results.xlsx"):
        assert [each.get(f"/batch{path}{named}").status_code for each in (reader, other)] == [200, 404], path
    for path in ("/retry", "/cancel"):
        assert [each.post(f"/batch{path}{named}").status_code for each in (reader, other)] == [403, 404], path
    assert not page_of(reader.get(f"/batch{named}")).xpath("//main//form")
    assert texts(page_of(reader.get("/batches")), "//tbody//td[3]") == ["acme"]
    (older,) = page_of(operator.get("/batches")).xpath("//a[@rel='next']/@href")
    assert texts(page_of(operator.get(older)), "//tbody//td[3]") == ["acme"]
    page_of(operator.get("/batch?name=%00"), 404)

    owner.post(f"/batch/retry{named}", data={"reason": "budget_usd"})
    assert texts(page_of(owner.get(f"/batch{named}")), "//article//p") == ["1 row failed model_error"]
    owner.post(f"/batch/retry{named}", data={"latest": "on"})
    page = page_of(owner.post(f"/batch/cancel{named}", follow_redirects=True))

    assert texts(page, "//*[@id='progress']//a[@class]") == ["2 cancelled"]
    assert stored.sql("SELECT DISTINCT detail FROM run_facts WHERE status = 'cancelled'") == [("Cancelled by owner.",)]
    results = owner.get(f"/batch/results.jsonl{named}")
    assert [json.loads(line)["key"] for line in results.text.splitlines()] == ["b", "a"]
    assert "Write to" in results.text and "care@" not in results.text


def test_a_runs_page_explains_skipped_step_numbers_and_a_scorer_without_a_key(project):
    project.model("Hello.")
    project.agent()
    alone, turn, browser = project.run(), project.run(conversation="c"), serve(project).anyone
    browser.post(f"/runs/{turn.id}/thumbs", data={"value": "0"})

    plain, skipping = (page_of(browser.get(f"/runs/{run.id}")) for run in (alone, turn))

    assert [len(texts(page, "//*[@id='skipped']")) for page in (plain, skipping)] == [0, 1]
    assert texts(skipping, "//*[@id='scores']//bdi") == ["a local user"]
    assert project.sql("SELECT scored_by FROM score_facts") == [("(no key)",)]


def test_a_delegates_file_is_current_under_its_callers_too(project):
    team(project, [ask(), "Done."], ["Fine."])
    project.run()
    project.agent(name="clerk", model="clerk", instructions="Be brief.")
    project.run()
    project.run(agent="clerk")

    rows = page_of(serve(project).anyone.get("/versions?agent=clerk")).xpath("//tbody/tr")

    assert [texts(row, ".//*[@class='tag']") for row in rows] == [["current"], ["current", "delegated"], ["delegated"]]


def test_a_command_in_a_message_is_shown_as_code_and_the_rest_as_text(project):
    page = html.fromstring(serve(project).anyone.get("/runs/<i>").text)
    assert texts(page, "//*[@role='alert']/*") == ["runward list"] and "<i>" in texts(page, "//*[@role='alert']")[0]
