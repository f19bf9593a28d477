"""The viewer in real Chromium: on SQLite over HTTP, and on PostgreSQL behind HTTPS."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from runward.testing import call
from support.browsers import OFFLINE, Viewer
from support.projects import PATIENCE_SECONDS, eventually, results_sent
from support.servers import with_refunds
from support.services import unavailable
from support.shop import Shop
from support.sites import Site, reply

PASSAGE = "The warranty on kettles lasts 24 months."


def planted(place):
    return f"<script>window.planted='{place}'</script><img src=x onerror=window.planted='{place}'>"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        unavailable("Chromium is not on PATH; install it")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def viewer(request, tmp_path_factory):
    with ExitStack() as stack:
        deployed = request.param == "postgresql"
        url = stack.enter_context(request.getfixturevalue("_postgresql_pool").lend()) if deployed else None
        yield stack.enter_context(Viewer(tmp_path_factory.mktemp("project"), url, tls=deployed))


@pytest.fixture
def project(viewer):
    with viewer.project() as folder:
        yield folder


@pytest.fixture(scope="module")
def _context(browser, viewer):
    with browser.new_context(base_url=viewer.url, ignore_https_errors=True) as context:
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        yield context


@pytest.fixture
def page(_context, viewer, project):
    """Signed in as dana. Nothing may be thrown in it, or refused by its content policy, which would hide an escape."""
    viewer.sign_in(_context)
    with _context.new_page() as page:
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


def assert_inert(page):
    assert page.evaluate("window.planted") is None
    assert page.locator("body script, main img, dialog img").count() == 0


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
    page.get_by_role("button", name="Submit").click()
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
    page.get_by_role("button", name="Approve").click()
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
    for path in ("/", "/new", f"/runs/{run_id}#step-2", f"/runs/{run_id}/sources/S1", "/runs"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        assert_inert(page)
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/runs/{run_id}")
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_a_half_written_note_outlives_an_update(project, page, aside):
    shop = Shop()
    project.model([call("refund", amount=1), call("refund", amount=2)], "Done.")
    project.agent(shop.refund)
    run = aside(project.run).result()
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"/runs/{run.id}")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.get_by_label("Note").last.focus()
    page.keyboard.type("Too ")
    project.client().approve(run.approvals[0].id)
    look_again(page)
    expect(page.locator(".approval")).to_have_count(1)
    page.keyboard.type("much.")
    page.get_by_role("button", name="Reject").click()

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
