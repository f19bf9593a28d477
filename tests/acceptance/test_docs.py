"""Every example in the README and the docs is run. docs/development.md has the rules."""

import re
import sqlite3
from contextlib import closing, nullcontext

import pytest
import yaml

from runward import tool
from runward.settings.agent import Agent
from runward.settings.files import read_yaml
from runward.settings.operator import Settings
from runward.testing import call
from support import processes, services
from support.examples import PAGES, ROOT, blocks
from support.projects import PATIENCE_SECONDS, Folder

DATABASES = ("SQLite", "PostgreSQL")
FILES = {r"# runward\.yaml\b": Settings, r"# agents/[^/\s]+\.yaml\b": Agent}


@tool(effect="read")
def stock(item: str) -> dict:
    """Count an item."""
    return {"item": item, "count": 1200}


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    with Folder(tmp_path_factory.mktemp("starter")) as folder:
        folder.json("init")
        folder.configure(**yaml.safe_load((folder.root / "runward.yaml").read_text()))
        folder.model("Done.")
        folder.worker()
        yield folder


@pytest.fixture(scope="module")
def filled(request, tmp_path_factory):
    """A database with a cited answer and a refused call in it, as some faults of a query show only on rows."""
    database = services.postgresql_database() if request.param == "PostgreSQL" else nullcontext()
    with database as url, Folder(tmp_path_factory.mktemp("filled"), url) as folder:
        folder.model([call("stock", item="tents"), call("unknown")], "We have 1,200 tents [S1].")
        folder.agent(stock)
        assert folder.run(tenant="acme", labels={"team": "care"}).status == "succeeded"
        yield folder


@pytest.mark.parametrize("page", [page for page in PAGES if blocks("python", [page])])
def test_the_python_examples_of_a_page_run(starter, page):
    script = ""
    for block in blocks("python", [page]):  # at their lines in the page, which a traceback then names
        script += "\n" * (block.line - 1 - script.count("\n")) + block.code
    path = starter.write("example_" + re.sub(r"\W", "_", page) + ".py", script)
    runner = ["-m", "pytest", "-q"] if re.search(r"(?m)^def test_", script) else []

    done = processes.run([*runner, path], starter.root, PATIENCE_SECONDS)

    assert done.returncode == 0, done.stdout + done.stderr


def databases_for(block):
    return [name for name in DATABASES if block.heading.startswith(f"-- {name}")] or DATABASES


def statements(code):
    start = 0
    for end in re.finditer(r";|\Z", code):
        if not end[0] or sqlite3.complete_statement(code[start : end.end()]):
            yield code[start : end.end()]
            start = end.end()


@pytest.mark.parametrize(
    ("filled", "block"),
    [(name, block) for name in DATABASES for block in blocks("sql") if name in databases_for(block)],
    indirect=["filled"],
    ids=str,
    scope="module",
)
def test_an_sql_example_runs(filled, block):
    # Through the driver's own cursor, which takes no `%` or `:` for a parameter.
    with filled.database.reading() as connection, closing(connection.connection.cursor()) as cursor:
        for statement in statements(block.code):
            if cursor.execute(statement).description:
                cursor.fetchall()


@pytest.mark.parametrize(
    ("block", "shape"),
    [
        pytest.param(block, shape, id=str(block))
        for block in blocks("yaml")
        for heading, shape in FILES.items()
        if re.match(heading, block.heading)
    ],
)
def test_a_settings_or_agent_example_is_valid(tmp_path, block, shape):
    (tmp_path / "example.yaml").write_text(block.code, encoding="utf-8")

    read_yaml(tmp_path / "example.yaml", shape)


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = (page.parent / name) if name else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"(?m)^#+ (.+)", target.read_text(encoding="utf-8"))
    return anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings_that_exist(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", (ROOT / page).read_text(encoding="utf-8"))
    links = re.findall(r"\]\(([^):]+)\)", prose)

    assert [link for link in links if not leads_somewhere(ROOT / page, link)] == []
