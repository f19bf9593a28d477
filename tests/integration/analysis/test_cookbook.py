"""The queries of docs/cookbook.md, as they stand there, over real runs on a scripted model."""

import re
from contextlib import closing, nullcontext
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from statistics import mean

import pytest
from pytest import approx
from sqlalchemy import update

from integration.analysis.rehearsing import rehearse
from runward import tool
from runward.store.db.tables import runs
from runward.testing import call
from runward.testing.scripted import Raw
from runward_tools.core.results import Document
from support import services
from support.examples import ROOT
from support.projects import Folder
from support.shop import Shop

PAGE = (ROOT / "docs/cookbook.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"(?ms)^## (.*?)$(.*?)(?=^## |\Z)", PAGE))
RETURNS, MOVED, SHIPPING = (f"https://example.com/{path}" for path in ("returns", "old", "shipping"))
TEXTS = {RETURNS: "Returns are accepted within 30 days of delivery.", SHIPPING: "Parcels take 3 days to arrive."}
DOWN = Raw({"error": {"message": "Down."}}, 400)
MAIL = call("send_email", to="ann@example.com")


@tool(effect="read")
def page(url: str) -> Document:
    """Read a page."""
    final_url = RETURNS if url == MOVED else url
    return Document(TEXTS[final_url], url=url, final_url=final_url)


@tool(effect="read")
def stock(item: str, padding: int = 0) -> str:
    """Count an item."""
    if item == "kites":
        raise ValueError("No such item.")
    return "We have 12." + "." * padding


def summary_of(*urls):
    return [[call("page", url=url) for url in urls], call("summarize_docs", sources=["S1", "S2"])]


SCRIPTS = {
    "small": [call("stock", item="tents"), "We have 12 [S1]."],
    "large": [call("stock", item="tents", padding=3000), "We have 12 [S1]."],
    "miscounted": [call("stock", item="tents", padding=3000), "We have 21 [S1]."],
    "down": [DOWN],
    "troubled": [
        [call("stock", item="kites"), call("stock", item="tents"), call("refund", amount=80), call("delete_all")],
        [MAIL, call("fetch_web_page", url="https://ads.example.com/"), call("refund", amount=90)],
        DOWN,
    ],
    "mail": [MAIL, "Done."],
    "summarised": [*summary_of(SHIPPING, RETURNS), "Returns are accepted within 30 days [S3]."],
    "mixed": [*summary_of(SHIPPING, RETURNS), "Parcels take 3 days [S3]."],
    "redirected": [call("page", url=MOVED), "Returns are accepted [S1]."],
    "uncited": [call("page", url=RETURNS), "Send it back."],
    "unrelated": [call("page", url=SHIPPING), "Parcels take 3 days [S1]."],
    "hello": ["Hello."],
    "something else": ["Hello."],
}


def turn(request):
    messages = request["messages"]
    script = SCRIPTS.get(messages[1]["content"], ["unclear"])  # a router's question, or a summary's
    return script[sum(message["role"] == "assistant" for message in messages)]


class History:
    def __init__(self, project):
        self.project, self.client = project, project.client()
        project.model(turn)
        project.model(turn, key="unpriced", price=None)
        project.tools += [page, stock, *Shop().tools]
        self.support()
        self.operations()
        self.research()
        self.evaluations()

    def run(self, task, agent, *, day=3, seconds=1, **fields):
        return self.dated(self.project.run(task, agent, **fields), day, seconds)

    def dated(self, run, day, seconds):
        """The only things that are made up."""
        with self.project.database.writing() as connection:
            made_up = {"created_at": datetime(2026, 3, day, 12, tzinfo=UTC), "active_seconds": seconds}
            connection.execute(update(runs).where(runs.c.id == run.id).values(made_up))
        return run

    def support(self):
        care = {"agent": "support", "tenant": "acme", "labels": {"team": "care"}}
        self.project.agent("stock", name="support")
        self.first_day = [self.run("small", day=1, seconds=seconds, **care) for seconds in (4, 1)]
        self.project.agent("stock", name="support", instructions="Help more.")
        self.second_day = [self.run(task, day=2, seconds=at, **care) for task, at in (("large", 9), ("miscounted", 2))]
        self.run("down", "support", day=2, tenant="globex")
        self.run("large", "support", day=2, seconds=3, tenant="globex")

    def operations(self):
        project, client = self.project, self.client
        policy = {"tools": {"refund": {"arguments": {"amount": {"max": 50}}}}, "network": {"deny": ["example.com"]}}
        project.agent("stock", "refund", "send_email", "fetch_web_page", name="ops", policy=policy)
        self.troubled = self.run("troubled", "ops")
        client.approve(self.troubled.approvals[0].id)
        project.resume(self.troubled.id)
        self.retried = project.resume(client.retry(self.troubled.id).id)
        rejected, self.waiting = self.run("mail", "ops"), self.run("mail", "ops")
        client.reject(rejected.approvals[0].id)
        self.dated(project.resume(rejected.id), 3, 1)

    def research(self):
        project = self.project
        project.agent("page", "summarize_docs", name="reader")
        project.agent(name="greeter", model="unpriced")
        routes = {"greeter": {"when": "Greetings.", "keywords": ["hello"]}, "reader": "Pages."}
        project.agent(name="front", routes=routes, default_route="greeter")
        self.read = {
            task: self.run(task, "reader") for task in ("summarised", "mixed", "redirected", "uncited", "unrelated")
        }
        for task in ("hello", "hello", "something else"):
            self.run(task, "front")

    def evaluations(self):
        """They would show in every query, were they counted."""
        for task, agent in (("large", "support"), ("troubled", "ops"), ("summarised", "reader"), ("hello", "front")):
            self.dated(rehearse(self.project, task, agent, tenant="acme"), 2, 1)

    def query(self, heading):
        other = "-- PostgreSQL" if self.project.database.is_sqlite else "-- SQLite"
        [sql] = [code for code in re.findall(r"(?s)```sql\n(.*?)```", SECTIONS[heading]) if not code.startswith(other)]
        with self.project.database.reading() as connection, closing(connection.connection.cursor()) as cursor:
            if not self.project.database.is_sqlite:
                cursor.execute("SET timezone = 'UTC'")
            return [tuple(map(plain, row)) for row in cursor.execute(sql).fetchall()]


def plain(value):
    if isinstance(value, Decimal | float):
        return approx(float(value))
    return str(value) if hasattr(value, "isoformat") else value


def cost(some):
    return sum(run.usage.usd for run in some)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def history(request, tmp_path_factory):
    database = services.postgresql_database() if request.param == "postgresql" else nullcontext()
    with database as url, Folder(tmp_path_factory.mktemp("cookbook"), url) as project:
        yield History(project)


def test_every_query_has_a_test():
    assert set(re.findall(r'history\.query\("(.*?)"\)', Path(__file__).read_text())) == set(SECTIONS)


def test_cost(history):
    rows = history.query("Cost per day, tenant and agent")
    assert rows[:2] == [
        ("2026-03-01", "acme", "support", 2, cost(history.first_day), 0),
        ("2026-03-02", "acme", "support", 2, cost(history.second_day), 0),
    ]
    assert ("2026-03-03", None, "greeter", 3, None, 3) in rows
    assert ("2026-03-03", None, "reader", 5, cost(history.read.values()), 0) in rows


def test_the_doubled_cost_is_traced_to_longer_prompts_and_then_to_one_tool(history):
    def factors(day, some):
        calls = [step for run in some for step in run.steps if step["kind"] == "model"]
        read, written = (mean(step[name] for step in calls) for name in ("input_tokens", "output_tokens"))
        return (day, "default", "loop", cost(some), 2, 2, read, 0, written, 1, 2)

    assert cost(history.second_day) > 1.8 * cost(history.first_day)
    assert history.query("Why the cost doubled") == [
        factors("2026-03-01", history.first_day),
        factors("2026-03-02", history.second_day),
    ]
    assert history.query("Which tool's results grew") == [
        ("stock", "2026-03-01", 2, 11),
        ("stock", "2026-03-02", 2, 3011),
    ]


def test_latency(history):
    assert history.query("Latency: p50 and p95") == [
        ("greeter", 3, 1, 1),
        ("ops", 1, 1, 1),
        ("reader", 5, 1, 1),
        ("support", 5, 3, 9),
    ]


def test_failures_are_counted_once_and_refusals_not_at_all(history):
    assert any(step["inherited"] and step["status"] == "error" for step in history.retried.steps)
    [(*counts, example)] = history.query("The tools that fail most")
    assert counts == ["stock", 7, 1, 100 / 7] and "No such item." in example


def test_blocked(history):
    rows = history.query("What was blocked, and why")
    assert [row[:4] for row in rows] == [
        ("tools", "argument_limit", "refund", 2),
        ("approval", "rejected", "send_email", 1),
        ("network", "host_denied", "fetch_web_page", 1),
        ("tools", "not_allowed", "delete_all", 1),
    ]
    assert "50" in rows[0][4] and rows[0][5] == history.troubled.id


def test_versions(history):
    old, new = history.query("Version against version")
    assert old[2:] == (2, 100, 2, cost(history.first_day) / 2, 2.5, 0)
    assert (*new[2:5], *new[6:]) == (4, 75, 1.5, 3.75, 1)


def test_a_sentence_leads_through_a_summary_to_its_page(history):
    [(*found, _, content)] = history.query("From a sentence to its raw data")
    claim, text = "Returns are accepted within 30 days", TEXTS[RETURNS]
    arguments = f'{{"url":"{RETURNS}"}}'
    assert found == [history.read["summarised"].id, claim, True, "summarize_docs", text, "page", arguments, RETURNS]
    assert content == text


def test_a_wrong_url_is_found_behind_summaries_and_redirects_and_uncited(history):
    tasks = {run.id: task for task, run in history.read.items()}
    rows = history.query("Every answer that relied on a wrong URL")
    assert [(tasks[row[0]], row[-1]) for row in rows] == [
        ("summarised", 1),
        ("mixed", 1),
        ("redirected", 1),
        ("uncited", 0),
    ]


def test_routes(history):
    assert history.query("Where routers send tasks") == [
        ("front", "greeter", "default", 1, 1),
        ("front", "greeter", "rule", 2, 2),
    ]


def test_an_approval_that_a_retry_inherited_is_counted_once(history):
    assert [approval.status for approval in history.retried.approvals] == ["approved"]
    [(*counts, since)] = history.query("What people approve")
    assert counts == ["send_email", 3, 1, 1, 0, 1] and since


def test_labels(history):
    care, rest = history.query("Cost by label")
    assert care == ("care", 4, cost([*history.first_day, *history.second_day]))
    assert rest[:2] == (None, 14)
