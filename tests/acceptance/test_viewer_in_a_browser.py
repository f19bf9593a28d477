"""The viewer in real Chromium. A test runs on SQLite over HTTP, or if `deployed` on PostgreSQL behind HTTPS."""

import csv
import json
import re
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from playwright.sync_api import expect, sync_playwright
from sqlalchemy import update

from runward import File, Wait, tool
from runward.store.db.columns import now
from runward.store.db.tables import runs
from runward.testing import call
from runward.testing.scripted import Raw
from support.browsers import OFFLINE, Viewer
from support.projects import PATIENCE_SECONDS, eventually, results_sent
from support.servers import lose_the_outcome, with_refunds
from support.services import unavailable
from support.shop import Shop
from support.sites import Site, reply
from support.teams import ask, team

PASSAGE = "The warranty on kettles lasts 24 months."
REFUSED = Raw({"error": {"message": "No."}}, 400)
deployed = pytest.mark.parametrize("viewer", ["postgresql"], indirect=True)


def planted(place):
    return f"<script>window.planted='{place}'</script><img src=x onerror=window.planted='{place}'>"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        unavailable("Chromium is not on PATH; install it")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture(scope="module")
def _sqlite(browser, tmp_path_factory):
    with Viewer(browser, tmp_path_factory.mktemp("project"), None, tls=False) as viewer:
        yield viewer


@pytest.fixture(scope="module")
def _postgresql(browser, tmp_path_factory, _postgresql_pool):
    with _postgresql_pool.lend() as url, Viewer(browser, tmp_path_factory.mktemp("project"), url, tls=True) as viewer:
        yield viewer


@pytest.fixture
def viewer(request):
    return request.getfixturevalue("_" + getattr(request, "param", "sqlite"))


@pytest.fixture
def project(viewer):
    with viewer.project() as folder:
        yield folder


@pytest.fixture
def page(viewer, project):
    """Signed in as dana. Nothing may be thrown in it, or refused by its content policy, which would hide an escape."""
    viewer.sign_in()
    with viewer.context.new_page() as page:
        complaints = []
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda message: "Content Security" in message.text and complaints.append(message.text))
        page.on("request", lambda sent: "://127.0.0.1:" in sent.url or complaints.append(sent.url))
        yield page
    assert complaints == []


@pytest.fixture
def aside(project):
    """Playwright runs an event loop in the test's thread, so runs are driven from another."""
    with ThreadPoolExecutor(1) as threads:
        yield threads.submit


def sign_in(page, viewer):
    page.context.clear_cookies()
    page.goto("/new")
    page.get_by_label("API key").fill(viewer.key("desk", "acme"))
    page.keyboard.press("Enter")
    page.wait_for_url("**/new")
    assert [cookie["secure"] for cookie in page.context.cookies()] == [viewer.url.startswith("https:")]


def look_again(page):
    """A page asks for news when its tab comes to the front, which saves a test the wait for its next turn."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def press(within, name):
    """Clicks a button without waiting out the second for which a new one takes no clicks."""
    button = within.get_by_role("button", name=name, exact=True)
    end_guard(button)
    button.click()


def end_guard(button):
    button.evaluate("button => button.getAnimations().forEach(guard => guard.finish())")


def double_click(button, gap_ms):
    """As a hand does: the second click goes to the same place, whatever is there by then."""
    end_guard(button)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The guards age by the gap and no more, however late a busy machine makes the second click.
    devtools = button.page.context.new_cdp_session(button.page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    button.page.mouse.click(*place)
    button.page.wait_for_timeout(gap_ms)
    button.page.wait_for_function(
        "ms => document.getAnimations().map(guard => guard.currentTime = Math.max(guard.currentTime, ms))", arg=gap_ms
    )
    button.page.mouse.click(*place)
    devtools.detach()


def held_refunds(project, shop, *amounts, **task):
    project.model([call("refund", amount=amount) for amount in amounts], "Done.")
    project.agent(shop.refund)
    return project.run(**task)


def statuses(project, run):
    return [approval.status for approval in project.traced(run.id).approvals]


def slow_payment(project, timeout):
    """Gives the project an agent whose one write goes on until it is released."""
    began, released, paid = threading.Event(), threading.Event(), []

    @tool(timeout=timeout)
    def pay(amount: int) -> dict:
        """Pay."""
        began.set()
        released.wait(PATIENCE_SECONDS)
        paid.append(amount)
        return {"receipt": "R-77"}

    project.model(call("pay", amount=5), "Done.")
    project.agent(pay, policy={"approve": "none"})
    project.callback(released.set)
    return began, released, paid


def assert_inert(page):
    assert page.evaluate("window.planted") is None
    assert page.locator("body script, main img, dialog img").count() == 0


@deployed
def test_submit_watch_approve_and_follow_a_citation(viewer, project, page, aside):
    site, shop, may_answer = project.enter_context(Site()), Shop(), threading.Event()
    site.routes["/terms"] = reply(f"Terms of sale. {planted('page')}\n\n{PASSAGE}\n\nWe deliver on weekdays.")
    project.configure(network={"allow_private": ["127.0.0.1/32"]})

    def script(request):
        if not request.get("tools"):
            return "- Kettles have a warranty of 24 months."
        if len(results_sent(request)) == 4:
            may_answer.wait(PATIENCE_SECONDS)
            return f"{planted('answer')}\n\nThe warranty on **kettles** lasts 24 months [S3]."
        return {
            0: [call("fetch_web_page", url=site.url("/terms")), call("order", order_id="A1")],
            2: call("extract_key_points", sources=["S1"]),
            3: call("send_email", to="care@shop.example\u202e", body=planted("arguments")),
        }[len(results_sent(request))]

    project.model(script)
    project.agent("fetch_web_page", "extract_key_points", shop.order, shop.send_email)
    project.callback(may_answer.set)
    sign_in(page, viewer)

    page.get_by_label("Agent").select_option("helper")
    page.get_by_label("Input").fill(f"{planted('input')} Read {site.url('/terms')} and write to us.")
    press(page, "Submit")
    status = page.locator("#heading .status")
    expect(status).to_have_text("queued")
    run_id = page.url.rpartition("/")[2]
    page.evaluate("window.notReloaded = true")
    aside(project.resume, run_id).result()
    expect(status).to_have_text("waiting")
    assert page.evaluate("window.notReloaded")
    expect(page.locator("#exchange")).to_contain_text(planted("input"))
    assert_inert(page)

    page.keyboard.type("ga")
    page.wait_for_url("**/approvals")
    expect(page.locator(".origins")).to_contain_text("care@shop.exampleU+202E")
    expect(page.locator(".origins")).to_contain_text(planted("arguments"))
    expect(page.locator(".approval .notice")).to_contain_text(site.url("/terms"))
    assert_inert(page)
    assert shop.sent == []
    page.get_by_label("Note").fill("Checked.")
    press(page, "Approve")
    expect(page.get_by_text("Nothing waits for you.")).to_be_visible()

    page.goto(f"/runs/{run_id}")
    page.locator("#step-2 summary").click()
    finishing = aside(project.resume, run_id)
    expect(page.locator("#timeline .status", has_text="started")).to_be_visible()
    eventually(lambda: shop.sent)
    may_answer.set()
    expect(status).to_have_text("succeeded")
    (approval,) = finishing.result().approvals
    assert (approval.decided_by, approval.note, len(shop.sent)) == ("desk", "Checked.", 1)
    expect(page.locator("#step-2 pre")).to_be_visible()  # what was opened stays open
    expect(page.locator(".answer")).to_contain_text(planted("answer"))
    expect(page.locator("#diagnosis [data-content]")).to_be_visible()

    page.locator(".answer").get_by_role("link", name="S3").click()
    panel = page.get_by_role("dialog")
    expect(panel.locator("mark")).to_contain_text(PASSAGE)
    expect(panel.locator(".chain code")).to_have_text(["extract_key_points", "fetch_web_page"])
    expect(panel.locator(".document")).to_contain_text(planted("page"))
    assert_inert(page)
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()

    page.set_viewport_size({"width": 360, "height": 740})
    for path in ("/", "/new", "/approvals", f"/runs/{run_id}#step-2", f"/runs/{run_id}/sources/S1", "/runs"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        assert_inert(page)
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/runs/{run_id}")
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_a_half_written_note_outlives_an_update(project, page, aside):
    run = aside(held_refunds, project, Shop(), 1, 2).result()
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"/runs/{run.id}")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.get_by_label("Note").last.focus()
    page.keyboard.type("Too ")
    project.client().approve(run.approvals[0].id)
    look_again(page)
    expect(page.locator(".settled")).to_have_count(1)
    page.keyboard.type("much.")
    press(page, "Reject")

    expect(page.locator("#heading .status")).to_have_text("queued")
    decided = [(each.status, each.note) for each in project.traced(run.id).approvals]
    assert decided == [("approved", None), ("rejected", "Too much.")]


def test_a_form_on_another_site_cannot_approve(viewer, project, page, aside):
    with_refunds(project)
    run = aside(project.run, tenant="acme").result()
    site = project.enter_context(Site())
    # On another port of the same host, so that the browser does send the cookie.
    form = f'<form method=post action="{viewer.url}/approvals/{run.approvals[0].id}/approved"><button>Go'
    site.fallback = reply(form, headers={"Content-Type": "text/html"})
    sign_in(page, viewer)

    page.goto(site.url())
    page.get_by_role("button").click()

    expect(page.get_by_role("alert")).to_contain_text("other sites")
    assert project.traced(run.id).approvals[0].status == "pending"


# No money moves unreviewed


@pytest.mark.parametrize(("place", "gap_ms"), [("inbox", 200), ("inbox", 500), ("run", 350)])
def test_a_double_click_on_approve_decides_one_call(project, page, aside, place, gap_ms):
    run = aside(held_refunds, project, Shop(), 10, 900).result()
    page.goto("/approvals" if place == "inbox" else f"/runs/{run.id}")

    double_click(page.get_by_role("button", name="Approve").first, gap_ms)

    expect(page.locator(".settled")).to_contain_text("By dana")
    expect(page.locator("form[aria-busy]")).to_have_count(0)
    assert statuses(project, run) == ["approved", "pending"]


def test_a_double_click_on_run_again_or_retry_acts_once(project, page, aside):
    run = aside(held_refunds, project, Shop(), 10, 900).result()
    for approval in run.approvals:
        lose_the_outcome(project, approval.id)
    page.goto("/approvals")
    double_click(page.get_by_role("button", name="Run it again").first, 350)
    expect(page.locator(".settled")).to_contain_text("By dana")
    expect(page.locator("form[aria-busy]")).to_have_count(0)
    assert statuses(project, run) == ["run_again", "pending"]

    project.model(REFUSED)
    failed = aside(project.run).result()
    page.goto(f"/runs/{failed.id}")
    double_click(page.get_by_role("button", name="Retry with today's agent"), 350)  # where "Cancel run" will be
    expect(page.locator("#about")).to_contain_text("Retry of")
    assert project.sql("SELECT retry_of, status FROM run_facts WHERE retry_of IS NOT NULL") == [(failed.id, "queued")]


def test_a_held_call_shows_every_value_that_the_function_will_get(project, page, aside):
    shop = Shop()
    project.model([call("send_email", to="ann@shop.example"), call("order")], "Done.")
    project.agent(shop.send_email, shop.order, policy={"approve": "all"})
    run = aside(project.run, "Write to ann@shop.example.").result()
    default = re.compile(r"body\s*Hello\s*a default")

    page.goto("/approvals")
    write, read = page.locator(".approval", has_text="send_email"), page.locator(".approval", has_text="order")
    expect(write).to_contain_text(default)
    expect(read).to_contain_text(re.compile(r"order_id\s*A1"))
    write.get_by_role("link", name="from the input").click()
    expect(page.get_by_role("dialog").locator("mark")).to_have_text("ann@shop.example")
    page.goto(f"/runs/{run.id}")
    expect(page.locator(".step", has=page.locator("b", has_text="send_email"))).to_contain_text(default)
    page.set_viewport_size({"width": 360, "height": 740})
    assert write.get_by_role("cell", name="ann@shop.example").bounding_box()["width"] > 250  # a phone's whole line


def test_a_write_that_finishes_late_says_so_before_it_can_be_run_again(viewer, project, page, aside):
    _, released, paid = slow_payment(project, timeout=0.05)
    run, finished = project.client().submit("helper", "Pay 5."), threading.Event()
    aside(project.dispatch, finished.is_set)
    try:
        project.reaches(run.id, "waiting")
        page.goto(f"/runs/{run.id}")
        with viewer.context.new_page() as unaware:
            unaware.goto("/approvals")
            unaware.evaluate("Object.defineProperty(document, 'hidden', {value: true})")  # so it asks for no news
            expect(page.locator(".late")).to_have_count(0)

            released.set()

            expect(page.locator(".approval .late")).to_contain_text(re.compile("it was done.*R-77", re.DOTALL))
            press(unaware, "Run it again")
            expect(unaware.locator("#problem")).to_contain_text("has just reported")
            expect(unaware.locator(".late")).to_contain_text("R-77")
    finally:
        finished.set()
    assert (statuses(project, run), paid) == (["pending"], [5])


@deployed
def test_cancelling_during_a_write_asks_first_and_shows_it_as_possibly_done(project, page, aside):
    began, released, _ = slow_payment(project, timeout=PATIENCE_SECONDS)
    run, finished = project.client().submit("helper", "Pay 5."), threading.Event()
    aside(project.dispatch, finished.is_set)
    try:
        assert began.wait(PATIENCE_SECONDS)
        page.goto(f"/runs/{run.id}")
        press(page, "Cancel run")
        expect(page.get_by_role("alertdialog")).to_contain_text("pay has been sent")
        page.keyboard.press("Enter")  # which means no
        expect(page.get_by_role("alertdialog")).to_be_hidden()
        assert project.traced(run.id).status == "running"

        press(page, "Cancel run")
        press(page, "Yes, cancel")

        expect(page.locator("#reason")).to_have_text("Cancelled by dana.")
        expect(page.locator(".unconfirmed")).to_contain_text("possibly done pay was sent in step 2")
        released.set()
        expect(page.locator(".unconfirmed .late")).to_contain_text("it was done")
        expect(page.locator("[data-pulse]")).to_have_count(0)
    finally:
        finished.set()


def test_the_form_refuses_a_near_miss_of_a_tenant(project, page):
    project.agent()
    page.goto("/new")
    page.get_by_label("Input").fill("Refund A1.")
    page.get_by_label("Tenant").fill("acme ")
    press(page, "Submit")

    expect(page.get_by_role("alert")).to_contain_text("only by case or spacing")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 'acme'?")
    expect(page.get_by_label("Input")).to_have_value("Refund A1.")
    assert project.sql("SELECT 1 FROM run_facts") == []


# It shows what is so


def test_the_research_agents_markers_open_raw_passages_in_the_colour_of_their_claims(project, page, aside):
    project.write("library/terms.md", f"# Terms\n\nWe deliver on weekdays.\n\n{PASSAGE}\n")
    project.configure(search={"corpus": "library"})

    def script(request):
        if not request.get("tools"):
            return "Kettles have a warranty of 24 months."
        turns = [call("research_search", query="kettles warranty"), call("summarize_docs", sources=["S1"])]
        answer = "The warranty on kettles lasts 24 months [S2]. The warranty on toasters lasts 96 months [S2]."
        return [*turns, answer][len(results_sent(request))]

    project.model(script)
    run = aside(project.run, "How long is the warranty?", "research").result()
    page.goto(f"/runs/{run.id}")

    assert [each.verified for each in run.citations] == [True, False]
    markers = page.locator(".answer .cite")
    assert markers.count() > 2, "the answer ends in a list of sources"
    true, false = (markers.nth(at).evaluate("marker => getComputedStyle(marker).color") for at in (0, 1))
    assert (true, false) == ("rgb(61, 91, 217)", "rgb(192, 52, 52)")
    markers.first.click()
    expect(page.get_by_role("dialog").locator("mark")).to_contain_text(PASSAGE)
    expect(page.get_by_role("dialog").locator("[aria-current] code")).to_have_text("research_search")


def test_markdown_keeps_the_marks_inside_figures_and_ids(project, page, aside):
    kept = "It is 2*3*4 or 5 * 6 * 7 for mia_li_3668, in __init__ and logs/*/a/*/b, on card ****1234 or **** 5678."
    project.model(f"{kept}\n\n**Total:** *about* 24")
    project.agent()
    page.goto(f"/runs/{aside(project.run).result().id}")

    expect(page.locator(".answer p")).to_have_text([kept, "Total: about 24"])
    expect(page.locator(".answer :is(strong, em)")).to_have_text(["Total:", "about"])


def test_a_real_models_markdown_loses_nothing_but_its_marks(project, page, aside, outside_data):
    messages = (
        message
        for each in json.loads((outside_data / "airline_conversations.json").read_bytes())
        for message in each["traj"]
    )
    answers = [each["content"] for each in messages if each["role"] == "assistant" and each["content"]]
    marked = [answer for answer in answers if re.search(r"[*_#|]|^\s*(-|\d+\.) ", answer, re.MULTILINE)]
    pages = [[]]
    for answer in marked:
        if len("".join(pages[-1]) + answer) > 28_000:
            pages.append([])
        pages[-1].append(answer)
    project.model("Done.")
    project.agent()
    run = aside(project.run).result()
    page.set_viewport_size({"width": 360, "height": 740})
    assert len(marked) > 50

    for text in map("\n\n".join, pages):
        with project.database.writing() as connection:
            connection.execute(update(runs).values(output=text))
        page.goto(f"/runs/{run.id}")
        # A browser draws the numbers of a list, so they are not in its text.
        page.evaluate("for (const item of document.querySelectorAll('li[value]')) item.prepend(item.value + '. ')")
        shown = page.locator(".answer").inner_text()
        assert shown.split() == re.sub(r"(?m)^\s*(-|#+) |\*\*", "", text).split()
        assert page.locator(".answer strong").count() == text.count("**") // 2
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


@deployed
def test_filters_and_links_find_the_runs_that_they_name(project, page, aside):
    project.model("Done.")
    project.agent(name="billing")
    project.write("agents/desk.yaml", "routes: {billing: Invoices.}\ndefault_route: billing")
    routed = aside(project.run, "Routed", "desk", user="ann", conversation="chat").result()
    project.client().submit("research", "Another user's", user="bob", conversation="chat")
    listed = page.locator("a[data-row]")

    page.goto("/runs")
    page.get_by_label("Agent", exact=True).select_option("billing")
    expect(listed).to_have_text(["Routed"])
    page.go_back()
    expect(listed).to_have_count(2)
    expect(page.get_by_label("Agent", exact=True)).to_have_value("")
    page.goto(f"/runs/{routed.id}")
    page.get_by_role("link", name="chat").click()
    expect(listed).to_have_text(["Routed"])


def test_the_overview_covers_its_period_and_counts_as_the_list_does(project, page, aside):
    project.model(REFUSED)
    project.agent()
    client, failed = project.client(), aside(project.run).result()
    client.retry(failed.id)
    client.fork(failed.id, 1)
    for minutes in (24 * 60 - 3, 24 * 60 + 3):
        at, run = now() - timedelta(minutes=minutes), client.submit("helper", "Old")
        aged = {"id": f"{int(at.timestamp() * 10**6):013x}{run.id[13:]}", "created_at": at}
        with project.database.writing() as connection:
            connection.execute(update(runs).where(runs.c.id == run.id).values(aged))

    page.goto("/?last=24h")

    expect(page.locator("tbody td").nth(1)).to_have_text("2")  # the retry, and the younger of the old ones
    page.locator("tbody").get_by_role("link", name="helper").click()
    expect(page.locator(".runs a[data-row]")).to_have_text(["Please help.", "Old"])


def test_a_queued_run_names_what_it_waits_for(project, page):
    project.agent()
    client, reason = project.client(), page.locator("#reason")
    first, second = (client.submit("helper", "Hi", tenant="acme", conversation="chat") for _ in range(2))
    page.goto(f"/runs/{second.id}")
    expect(reason).to_contain_text(f"behind run {first.id} of its conversation")

    client.cancel(first.id)
    look_again(page)
    expect(reason).to_contain_text("none is running. Start one with runward worker.")

    assert project.claim(client.submit("helper", "Hi", tenant="acme").id)
    look_again(page)
    expect(reason).to_contain_text("tenant acme may have only 1 running at once")


def test_the_eval_report_names_the_cases_that_got_worse(project, page):
    project.model("Yes.")
    project.model(lambda request: "No." if "refund" in request["messages"][-1]["content"] else "Yes.", key="new")
    project.agent()
    cases = [{"name": name, "input": name, "expect": {"contains": "yes"}} for name in ("refund", "greeting")]
    project.write("cases.yaml", json.dumps({"agent": "helper", "repeats": 1, "cases": cases}))
    project.command("eval", "cases.yaml", "--model", "new", "--against-model", "default", "--html", "report.html")

    page.set_content((project.root / "report.html").read_text(encoding="utf-8"))

    expect(page.locator("#worse")).to_have_text("Worse with helper on new: refund")


# It is easy to work in


@deployed
def test_the_inbox_updates_around_the_approver(project, page, aside):
    shop, task = Shop(), "Refund these orders. " + "They came late. " * 30 + "The end."
    run = aside(held_refunds, project, shop, 1, 2, 3, 4, 5, input=task).result()
    cards, scrolled = page.locator(".approval"), lambda: page.evaluate("scrollY")
    page.goto("/approvals")
    expect(cards.first.locator(".task")).to_contain_text("Refund these orders.")
    cards.first.locator(".task summary").click()
    assert "The end." in cards.first.locator(".task").inner_text()
    cards.nth(4).get_by_label("Note").fill("Ask Lee.")
    cards.nth(3).evaluate("card => card.scrollIntoView({block: 'center'})")
    place = scrolled()

    press(cards.nth(3), "Approve")
    expect(cards.nth(3)).to_contain_text("By dana")
    later = aside(held_refunds, project, shop, 77, input="Another task").result()
    expect(cards.last).to_contain_text("Another task")  # by itself
    assert scrolled() == place > 0
    expect(cards.nth(4).get_by_label("Note")).to_have_value("Ask Lee.")
    assert "The end." in cards.first.locator(".task").inner_text()

    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")  # so it asks for no news
    project.client().reject(run.approvals[4].id, by="lee", note="Paid already.")
    press(cards.nth(4), "Approve")
    expect(page.locator("#problem")).to_contain_text("The decision by lee stands.")
    expect(cards.nth(4)).to_contain_text("Paid already.")
    assert statuses(project, run) == ["pending"] * 3 + ["approved", "rejected"]

    page.get_by_role("searchbox").fill("another")
    page.keyboard.press("Enter")
    expect(cards).to_have_count(1)
    press(cards, "Approve")
    expect(page.get_by_text("Nothing that waits matches")).to_be_visible()
    page.goto(f"/runs/{later.id}")
    expect(page.locator("#line-2")).to_contain_text("approved by dana")


def test_a_live_update_keeps_the_readers_place_and_long_text_can_be_read(project, page, aside):
    shop, long_id = Shop(), "A" * 300 + "-last"
    project.model([call("order", order_id=f"{at}{long_id}") for at in range(8)], call("refund", amount=1), "Done.")
    project.agent(shop.order, shop.refund)
    run = aside(project.run, "A line.\n" * 100, labels={"note": "word " * 100 + "at last"}).result()
    page.goto(f"/runs/{run.id}")
    page.locator("#about summary").click()
    assert "at last" in page.locator("#about").inner_text()
    page.locator("#line-9").click()
    expect(page.locator("#step-9 dd").first).to_have_text(f"7{long_id}")
    page.locator("#exchange .text").evaluate("input => input.scrollTop = 200")
    page.locator("#line-5").evaluate("line => line.scrollIntoView()")
    top = page.locator("#line-9").bounding_box()["y"]

    project.client().approve(run.approvals[0].id)
    aside(project.resume, run.id).result()
    look_again(page)

    expect(page.locator("#heading .status")).to_have_text("succeeded")
    assert page.locator("#line-9").bounding_box()["y"] == pytest.approx(top, abs=1)
    assert page.locator("#exchange .text").evaluate("input => input.scrollTop") == 200


def test_a_long_job_is_led_from_its_page(project, page, aside):
    """A file goes in, a child asks, a signal comes, a refund is changed, a file comes out, and the run is forked."""
    shop = Shop()

    @tool(effect="read")
    def await_carrier() -> Wait:
        """Wait for the carrier."""
        return Wait(signal="parcel/7")

    @tool(effect="read")
    def receipt() -> File:
        """Write the receipt."""
        return File("receipt.txt", b"40 euros")

    turns = [ask(), call("await_carrier"), [call("refund", amount=400), call("receipt")], "Done."]
    own = (await_carrier, shop.refund, receipt)
    team(project, turns, [call("ask_user", question="Which order?"), "It is A1."], "ask_user", own=own)
    page.goto("/new")
    page.get_by_label("Agent").select_option("helper")
    page.get_by_label("Input").fill("Settle this claim.")
    page.get_by_label("Files").set_input_files({"name": "claim.txt", "mimeType": "text/plain", "buffer": b"It broke."})
    press(page, "Submit")
    page.wait_for_url("**/runs/*")
    run_id, card = page.url.rpartition("/")[2], page.locator(".approval:not(.settled)")

    def go_on(once):
        expect(once).to_be_visible()
        aside(project.resume, run_id).result()
        look_again(page)

    go_on(page.locator("#heading .queued"))
    expect(card).to_contain_text("Which order?")
    expect(page.locator("#children")).to_contain_text("waiting clerk")
    card.get_by_label("Answer").fill("A1")
    press(card, "Answer")
    go_on(page.locator(".settled .answered"))
    expect(page.locator("#reason")).to_contain_text('the signal "parcel/7"')
    page.get_by_text("Send the signal that").click()
    page.get_by_label("Payload").fill('{"state": "lost"}')
    press(page, "Send the signal")
    go_on(page.get_by_text("signalled by dana", exact=True))
    card.get_by_text("Change the arguments").click()
    card.get_by_label("Changes").fill("amount=forty")
    press(card, "Approve")
    expect(page.locator("#problem")).to_contain_text("does not take the changed arguments")
    card.get_by_label("Changes").fill("amount=40")
    press(card, "Approve")
    go_on(page.locator(".settled .approved"))

    with page.expect_download() as download:
        page.get_by_role("link", name="receipt.txt").click()
    assert (download.value.path().read_bytes(), [amount for amount, _ in shop.refunded]) == (b"40 euros", [40])
    page.locator("#exchange").get_by_role("link", name="claim.txt").click()
    expect(page.get_by_role("dialog")).to_contain_text("It broke.")
    page.keyboard.press("Escape")
    page.locator(".step summary").last.click()
    press(page.locator(".step").last, "Fork from here")
    expect(page.locator("#heading .tag")).to_have_text("rehearsal")
    expect(page.locator("#about")).to_contain_text("Fork of")


@deployed
def test_a_batch_is_followed_retried_and_downloaded(project, page, aside):
    shop, broken = Shop(), True

    def script(request):
        asked = request["messages"][1]["content"]
        return REFUSED if broken and "bad" in asked else call("order") if "loop" in asked else f"={asked}"

    project.model(script)
    project.agent(shop.order, policy={"budget": {"rounds": 2}})
    project.write("rows.csv", "key,input\na,bad one\nb,good\nc,loop\nd,bad two\n")
    project.json("batch", "helper", "rows.csv", "--name", "March/..", "--tenant", "acme", "--usd", "5")
    page.goto("/batches")
    page.get_by_role("link", name="March/..").click()
    counts, failures = page.locator("#progress a.status"), page.locator(".failure p:first-child")
    expect(counts).to_have_text(["4 queued"])

    aside(project.dispatch).result()
    look_again(page)
    expect(failures).to_have_text(["2 rows failed model_error", "1 row stopped budget_rounds"])
    broken = False
    press(page.locator("#failed-model_error"), "Retry")
    expect(counts).to_have_text(["2 queued", "1 succeeded", "1 stopped"])
    aside(project.dispatch).result()
    look_again(page)
    expect(counts).to_have_text(["3 succeeded", "1 stopped"])

    [(usd,)] = project.sql("SELECT sum(usd) FROM run_facts")
    assert float(re.search(r"\$([\d.]+)\s*of \$5", page.locator("#progress").inner_text())[1]) == pytest.approx(
        usd, 0.01
    )
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [(row["key"], row["input"], row["output"]) for row in rows if row["status"] == "succeeded"] == [
        ("a", "bad one", "'=bad one"),
        ("b", "good", "'=good"),
        ("d", "bad two", "'=bad two"),
    ]
    page.get_by_role("link", name="1 row").click()
    expect(page.locator(".runs a[data-row]")).to_have_text(["loop"])
