"""The viewer's pages, as HTML over HTTP."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from decimal import Decimal

import pytest
from sqlalchemy import update

from runward import tool
from runward.store import keys
from runward.store.db.columns import now
from runward.store.db.tables import runs, steps
from runward.store.queries import run_pages
from runward.testing import call
from runward.web.viewer import formats
from runward.web.viewer import runs as run_list
from runward.web.viewer.charts import Chart, Series
from runward_tools.core.results import Document
from support.pages import page_of, signed_in, texts
from support.projects import PATIENCE_SECONDS, eventually
from support.servers import lose_the_outcome, serve, with_refunds


def stored_run(folder, served, input="Hello", age=timedelta(0), **columns):
    """A run that has ended, with these columns."""
    run_id = served.anyone.post("/v1/runs", json={"agent": "research", "input": input}).json()["id"]
    at = now() - age
    aged_id = f"{int(at.timestamp() * 10**6):013x}{run_id[13:]}"
    ended = {"id": aged_id, "status": "succeeded", "created_at": at, "finished_at": at}
    with folder.database.writing() as connection:
        connection.execute(update(runs).where(runs.c.id == run_id).values(ended | columns))
    return aged_id


def reader_of(text, url=None):
    @tool(effect="read")
    def read() -> Document:
        """Read the terms."""
        return Document(text, "Terms", url)

    return read


def test_signing_in_and_out(project):
    served = serve(project)
    assert served.anyone.get("/sign-in?next=/runs").headers["location"] == "/runs"  # there are no keys yet
    with project.database.writing() as connection:
        _, secret = keys.create(connection, "desk", None, ["read"])
    client = served.client()

    assert client.get("/runs?q=a").headers["location"] == "/sign-in?next=%2Fruns%3Fq%3Da"
    assert "unknown or revoked" in page_of(client.post("/sign-in", data={"key": "rw_x"}), 403).text_content()
    for wanted, reached in [("/runs?q=a", "/runs?q=a"), ("//x.example", "/"), ("/\\x.example", "/"), ("/\t/x", "/")]:
        response = client.post("/sign-in", data={"key": secret, "next": wanted})
        assert response.headers["location"] == reached
    assert response.headers["set-cookie"].endswith("HttpOnly; Path=/; SameSite=lax")
    assert secret not in client.get("/runs").raise_for_status().text
    assert client.get("/v1/runs").status_code == 401  # the cookie opens no API
    over_tls = {"Origin": served.server.url.replace("http", "https")}
    assert "Secure" in served.client().post("/sign-in", data={"key": secret}, headers=over_tls).headers["set-cookie"]

    client.post("/sign-out")
    assert client.get("/").status_code == 303
    client.post("/sign-in", data={"key": secret})
    served.revoke("desk")
    assert (client.get("/").status_code, len(client.cookies)) == (303, 0)


def test_every_page_and_form_holds_to_tenants_roles_and_its_own_site(project, shop):
    project.model(call("order"), call("refund", amount=5), "Done.")
    project.agent(*shop.tools)
    run = project.run("A private question", tenant="acme")
    served, here = serve(project), f"/runs/{run.id}"
    parts = ("", "/pulse", "/diagnosis", "/text/input", "/steps/2/result", "/sources/S1", "/sources/S1/text")
    forms = (f"/approvals/{run.approvals[0].id}/approved", f"{here}/cancel", f"{here}/retry")
    owner, other = signed_in(served, "owner", "acme"), signed_in(served, "other", "globex")
    reader, approver = signed_in(served, "reader", "acme", ["read"]), signed_in(served, "approver", "acme", ["approve"])

    for path in (here + part for part in parts):
        statuses = [client.get(path).status_code for client in (reader, other, approver, served.anyone)]
        assert statuses == [200, 404, 403, 303], path
    for path in forms:
        assert [client.post(path).status_code for client in (other, reader, served.anyone)] == [404, 403, 303], path
    for path in (*forms, "/new", "/sign-in", "/sign-out"):
        for header in ({"Origin": "http://x.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}):
            assert "other sites" in page_of(owner.post(path, headers=header), 403).text_content()
    for path in ("/", "/runs", "/runs?q=private", f"/runs?q={run.id}", "/approvals"):
        listed = "//main//*[@data-row]"
        assert not page_of(other.get(path)).xpath(f"{listed} | //*[@class='count']"), path
        assert page_of(owner.get(path, follow_redirects=True)).xpath(listed), path
    for path in ("/?tenant=acme", "/runs?tenant=acme"):
        page_of(other.get(path), 403)
    assert page_of(approver.get("/", follow_redirects=True)).xpath("//article//form")
    assert not page_of(reader.get(here)).xpath("//main//form")
    assert project.traced(run.id).status == "waiting"


def test_the_overview_adds_up_by_agent_and_period(stored):
    served = serve(stored)
    assert "No runs in the last 7d" in page_of(served.anyone.get("/")).text_content()
    for seconds, status in [(1.04, "succeeded"), (2, "succeeded"), (3, "failed"), (41.7, "succeeded")]:
        stored_run(stored, served, agent="a", status=status, active_seconds=seconds, usd=Decimal("0.25"))
    stored_run(stored, served, agent="a", status="cancelled", active_seconds=500, usd=None)
    stored_run(stored, served, agent="a", rehearsal=True, usd=Decimal(9))
    stored_run(stored, served, agent="b", age=timedelta(days=2), active_seconds=0.25, usd=None)
    stored_run(stored, served, agent="c", age=timedelta(days=8))

    page = page_of(served.anyone.get("/"))

    assert texts(page, "//tbody/tr") == ["a 5 75% ≥ $1.00 $0.25 2 s 42 s", "b 1 100% – – 250 ms 250 ms"]
    assert "without 2 of unknown cost" in page.text_content()
    assert page.xpath("(//figure)[2]//circle/@cy") == ["0.0%", "25.0%"]
    days = page.xpath("(//figure)[1]//text[@y='100%']/following-sibling::*[1]/@href")
    assert len(days) in (3, 4) and all("T00%3A00&until" in day for day in days)  # a date stands where its day begins
    (period,) = page.xpath("(//figure)[1]//a[contains(., 'b: 1')]/@href")
    assert texts(page_of(served.anyone.get(period)), "//tbody/tr/td[3]") == ["b"]
    assert len(page_of(served.anyone.get("/?last=30d")).xpath("//tbody/tr")) == 3
    assert texts(page_of(served.anyone.get("/?agent=b")), "//tbody/tr/td[1]") == ["b"]


def test_agents_beyond_the_colours_share_one(project):
    served = serve(project)
    for number in range(8):
        stored_run(project, served, agent=f"a{number}")
    page = page_of(served.anyone.get("/"))
    assert texts(page, "(//figcaption)[1]/span") == ["a0", "a1", "a2", "a3", "a4", "others"]
    assert len(page.xpath("//tbody/tr")) == 8


def test_filtering_searching_and_paging(stored, monkeypatch):
    monkeypatch.setattr(run_list, "PAGE", 2)
    monkeypatch.setattr(run_pages, "CHUNK_ROWS", 1)
    served = serve(stored)
    inputs = ["Red kettle", "100% wool", "退货政策是什么", "red scarf", "Blue kettle"]
    for number, input in enumerate(inputs):
        status = "failed" if number == 1 else "succeeded"
        stored_run(
            stored,
            served,
            input,
            key=f"k{number}",
            batch="e",
            status=status,
            output=f"Reply{number}",
            rehearsal=not number,
        )

    def found(path):
        page = page_of(served.anyone.get(path))
        later = page.xpath("//a[@rel='next']/@href")
        return texts(page, "//a[@data-row]") + (found(later[0]) if later else [])

    assert found("/runs?q=&status=&agent=") == inputs[::-1]
    assert found("/runs?status=failed") == found("/runs?q=%25") == found("/runs?q=k1") == ["100% wool"]
    assert found("/runs?q=KETTLE+red") == found("/runs?q=reply0") == ["Red kettle"]
    assert found("/runs?q=退货") == ["退货政策是什么"]
    assert found("/runs?q=_") == found("/runs?q=%00") == found("/runs?until=0001-01-01T00:00") == []
    assert found("/runs?until=9999-01-01T00:00") == inputs[::-1]
    assert texts(page_of(served.anyone.get("/runs?q=k0")), "//tbody//*[@class='tag']") == ["eval"]
    monkeypatch.setattr(run_pages, "SEARCH_SECONDS", 0)
    assert "has not reached the oldest" in page_of(served.anyone.get("/runs?q=wool")).text_content()
    assert found("/runs?q=wool") == ["100% wool"]
    assert found("/runs?q=reply") == inputs[::-1]


def test_bad_requests_get_a_page_with_the_cause(project):
    project.agent()
    client = serve(project).anyone
    for path, status, cause in [
        ("/runs?status=faild", 422, "failed"),
        ("/runs?since=yesterday", 422, "since"),
        ("/runs?q=" + "a+" * 11, 422, "10 words"),
        ("/?last=1y", 422, "30d"),
        ("/runs/%00", 404, "no run"),
        ("/runs/x/steps/99999999999/result", 422, "seq"),
        ("/static/app.py", 404, "no such file"),
    ]:
        assert cause in texts(page_of(client.get(path), status), "//*[@role='alert']")[0], path
    page_of(client.post("/new", content=b"input=%ff"), 422)

    task = {"agent": "helper", "input": "One\r\nline", "key": "k"}
    run_id = client.post("/new", data=task).headers["location"].rpartition("/")[2]
    assert project.traced(run_id).input == "One\nline"
    refused = page_of(client.post("/new", data={**task, "input": "</textarea>Two"}), 409)
    assert texts(refused, "//textarea") == ["</textarea>Two"]
    client.post(f"/runs/{run_id}/cancel")
    assert texts(page_of(client.get(f"/runs/{run_id}")), "//*[@id='heading']/span") == ["cancelled"]


def test_the_timeline_overlaps_parallel_calls_and_cuts_pauses_out(project, shop, monkeypatch):
    project.model([call("order", order_id="A1"), call("order", order_id="A2")], "Done.")
    project.agent(shop.order, policy={"budget": {"rounds": 5, "tokens": 9000}})
    run = project.run(budget={"rounds": 3, "tokens": 50_000})
    with project.database.writing() as connection:
        for seq, (start, seconds) in enumerate([(0, 1), (1, 2), (1, 1), (3 * 3600 + 3, 1)], 1):
            timing = {"started_at": run.created_at + timedelta(seconds=start), "duration_ms": 1000 * seconds}
            connection.execute(update(steps).where(steps.c.seq == seq).values(timing))
    client = serve(project).anyone

    page = page_of(client.get(f"/runs/{run.id}"))

    bars = [(bar.get("x"), bar.get("width")) for bar in page.xpath("//*[@id='timeline']//rect")]
    assert bars == [("0.0%", "25.0%"), ("25.0%", "50.0%"), ("25.0%", "25.0%"), ("75.0%", "25.0%")]
    assert texts(page, "//*[@class='pause']") == ["3 h later"]
    assert texts(page, "//*[@class='axis']/span") == ["0", "2 s", "4 s"]
    assert "calls order ×2" in texts(page, "//*[@id='line-1']")[0]
    assert list(map(float, page.xpath("//progress/@max"))) == [9000, 3, 600]
    monkeypatch.setattr("runward.web.viewer.run.MAX_STEPS", 3)
    (later,) = page_of(client.get(f"/runs/{run.id}")).xpath("//a[@rel='next']/@href")
    assert page_of(client.get(later)).xpath("//details[@class='step']/@id") == ["step-4"]


def test_a_running_run_names_the_calls_that_have_no_result_yet(project):
    released = threading.Event()

    @tool(effect="read")
    def look(slowly: bool, at: int) -> bool:
        """Look."""
        return not slowly or released.wait(PATIENCE_SECONDS)

    project.model([call("look", slowly=at > 0, at=at) for at in range(3)], "Done.")
    project.agent(look)
    client = serve(project).anyone
    with ThreadPoolExecutor() as threads:
        running = threads.submit(project.run)
        try:
            [(run_id,)] = eventually(lambda: project.sql("SELECT run_id FROM step_facts WHERE kind = 'tool'"))
            meanwhile = page_of(client.get(f"/runs/{run_id}"))
        finally:
            released.set()
    assert texts(meanwhile, "//*[@id='unanswered']/code") == ["look ×2"]
    assert not page_of(client.get(f"/runs/{running.result().id}")).xpath("//*[@id='unanswered']")


def test_a_chart_joins_neighbours_and_marks_a_value_that_stands_alone():
    series = Series("a", 0, [1, 0.5, None, 0.25, None])
    chart = Chart("Success rate", [series], formats.percent, ceiling=1)
    assert (chart.path(series), chart.dots(series)) == ("M10.0 0.0L30.0 50.0", [(70, 75)])


def test_a_stopped_run_shows_its_verdict_and_diagnosis_and_can_be_retried(project, shop):
    project.model(call("order"), call("order"), call("order", order_id="A2"), "Done.")
    project.agent(shop.order, policy={"budget": {"rounds": 3}})
    run = project.run()
    client = serve(project).anyone

    assert "budget_rounds" in texts(page_of(client.get(f"/runs/{run.id}")), "//*[@id='reason']")[0]
    (verdict,) = page_of(client.get(f"/runs/{run.id}")).xpath("//*[@id='verdicts']//li[code='repeated_read']")
    assert verdict.xpath("a/@href") == [f"/runs/{run.id}#step-4"]
    assert "Repeats a call" in page_of(client.get(f"/runs/{run.id}/diagnosis")).text_content()
    retry = page_of(client.post(f"/runs/{run.id}/retry", follow_redirects=True))
    assert "inherited" in texts(retry, "//*[@id='step-2']//*[@class='tag']")


def test_a_routed_run_has_the_budget_of_its_specialist(project):
    project.model("Done.")
    project.agent(name="billing", policy={"budget": {"rounds": 2}})
    project.write("agents/desk.yaml", "routes: {billing: Invoices.}\ndefault_route: billing")
    run = project.run(agent="desk")
    page = page_of(serve(project).anyone.get(f"/runs/{run.id}"))
    assert texts(page, "//h1") == ["desk → billing"]
    assert page.xpath("//progress[@aria-label='Rounds used']/@max") == ["2"]


def test_each_marker_leads_to_its_own_passage_however_large_the_source(stored):
    first, second = "Kettles cost 40 euros.", "Toasters weigh 2 kilograms."
    content = f"{first} {'Nothing more is known. ' * 5000}{second} The end."
    stored.model(call("read"), f"- {second[:-1]} [S1].\n- {first[:-1]} [S1].\n- Ovens are blue [S7].")
    stored.agent(reader_of(content, "javascript:alert(1)"))
    run = stored.run()
    client = serve(stored).anyone

    response = client.get(f"/runs/{run.id}")
    links = page_of(response).xpath("//*[@class='answer']//a/@href")

    assert len(response.text) < 25_000
    assert texts(page_of(response), "//*[@class='answer']//span[@class='cite unsupported']") == ["S7"]
    for link, passage in zip(links, (second, first), strict=True):
        source = client.get(link)
        assert texts(page_of(source), "//mark") == [passage]
        assert len(source.text) < 30_000
        assert "javascript:alert(1)" in source.text and 'href="javascript' not in source.text
    for path in ("sources/S1/text", "steps/2/result"):
        whole = client.get(f"/runs/{run.id}/{path}")
        assert (whole.text, whole.headers["content-type"]) == (content, "text/plain; charset=utf-8")
    for path in ("sources/S7", "sources/S7?citation=3", "sources/S1?citation=9", "steps/9/result"):
        page_of(client.get(f"/runs/{run.id}/{path}"), 404)


def test_an_answer_is_formatted_but_links_to_nothing_except_its_sources(project):
    url = "https://shop.example/terms"
    answer = f'[Terms]({url}) ![x]({url}) <a href="{url}">a</a>\n\n```"><b>\n[S1]\n```\n\n|a|\n|-:|\n|*b* `<i>`|'
    project.model(call("read"), answer)
    project.agent(reader_of("Terms.", url))
    run = project.run()

    page = page_of(serve(project).anyone.get(f"/runs/{run.id}"))

    (shown,) = page.xpath("//*[@class='answer']")
    assert {node.tag for node in shown.iterdescendants()} == {
        *("p", "pre", "a", "table", "thead", "tbody", "tr", "th", "td", "em", "code")
    }
    assert texts(shown, ".//a") == ["S1"] and not shown.xpath(".//@style")
    assert f"[Terms]({url})" in shown.text_content()
    assert page.xpath(f"//a[@href='{url}']/@rel") == ["noreferrer"]


def test_a_citation_of_a_calculation_shows_the_calculation_and_its_input(project):
    project.model(call("read"), call("calculate", expression="40 * 3"), "Three kettles cost **120** euros <b> [S2].")
    project.agent(reader_of("Hello. Kettles cost 40 euros."), "calculate")
    run = project.run()
    client = serve(project).anyone

    page = page_of(client.get(f"/runs/{run.id}"))
    source = page_of(client.get(page.xpath("//*[@class='answer']//a/@href")[0]))

    assert texts(page, "//*[@id='citations']/summary") == ["Citations: 1 verified"]
    assert texts(source, "//*[@class='claims']//div") == ["Three kettles cost 120 euros <b>"]
    assert "40 * 3" in texts(source, "//*[@class='derived']")[0]
    assert texts(source, "//mark") == ["Kettles cost 40 euros."]


def test_a_structured_answer_has_citations_too(project):
    project.model(call("read"), '{"price": "Kettles cost 40 euros [S1].", "note": "<b>"}')
    project.agent(reader_of("Hello. Kettles cost 40 euros."), output_schema={"type": "object"})
    run = project.run({"ask": "price"})
    client = serve(project).anyone
    (answer,) = page_of(client.get(f"/runs/{run.id}")).xpath("//*[@class='answer']/pre")
    assert '"note": "<b>"' in answer.text_content()
    assert texts(page_of(client.get(answer.xpath("a/@href")[0])), "//mark") == ["Kettles cost 40 euros."]


def test_only_a_pending_approval_shows_what_is_masked(project, shop):
    address = "care@shop.example"
    project.model(call("read"), call("send_email", to=address), f"We wrote to {address} [S1].")
    project.agent(reader_of(f"We wrote to {address}."), shop.send_email, policy={"output": {"redact": ["pii"]}})
    run = project.run(f"Write to {address}.")
    client = serve(project).anyone
    assert texts(page_of(client.get("/approvals")), "//table[@class='origins']//td[1]") == ["Hello", address]

    decision = f"/approvals/{run.approvals[0].id}/approved"
    assert client.post(decision, data={"note": f"{address} is ours."}).headers["location"] == "/approvals"
    assert "settled already" in page_of(client.post(decision), 409).text_content()
    assert project.resume(run.id).status == "succeeded"

    parts = ["", "/diagnosis", "/text/input", "/text/output", "/sources/S1?citation=1", "/sources/S1/text"]
    parts += [f"/steps/{seq}/{part}" for seq in range(1, 6) for part in ("arguments", "result")]
    for path in ("/runs", *(f"/runs/{run.id}{part}" for part in parts)):
        assert address not in client.get(path).raise_for_status().text, path
    assert not page_of(client.get(f"/runs?q={address}")).xpath("//tbody/tr")


def test_the_inbox_settles_an_unknown_outcome(project):
    with_refunds(project)
    run = project.run()
    lose_the_outcome(project, run.approvals[0].id)
    client = serve(project).anyone
    (form,) = page_of(client.get("/approvals")).xpath("//article//form")
    assert texts(form, "button") == ["Run it again", "It happened"]
    assert form.xpath("button/@formaction")[0].endswith("/run_again")
    client.post(form.action)
    assert project.traced(run.id).approvals[0].status == "happened"


@pytest.mark.parametrize(
    ("spell", "value", "spelt"),
    [
        (formats.money, None, "–"),
        (formats.money, 0, "$0.00"),
        (formats.money, 0.000_003_24, "$0.00000324"),
        (formats.money, 0.000_14, "$0.00014"),
        (formats.money, Decimal("0.003"), "$0.003"),
        (formats.money, 1234.5, "$1,234.50"),
        (formats.round_money, 0.09, "$0.09"),
        (formats.round_money, 0.003, "$0.003"),
        (formats.round_money, 100, "$100.00"),
        (formats.percent, 0.99999, "99.9%"),
        (formats.percent, 1, "100%"),
        (formats.duration, 0.9999, "1 s"),
        (formats.duration, 150, "2.5 min"),
        (formats.visible, "<é中\n", "&lt;é中\n"),
        (formats.visible, "a\u200b", 'a<span class="unseen">U+200B</span>'),
        (formats.visible, "\u3164", '<span class="unseen">U+3164</span>'),
        (formats.visible, "\U000e0041", '<span class="unseen">U+E0041</span>'),
    ],
)
def test_formats(spell, value, spelt):
    assert spell(value) == spelt
