"""docs/sql.md against the real views."""

import re
import secrets
from datetime import datetime
from urllib.parse import urlsplit

import psycopg
import pytest
from sqlalchemy import inspect

from runward.store.db import schema, upgrade
from runward.store.db.views import VIEWS
from runward.store.queries.facts import columns_of
from runward.testing import call
from support import services
from support.examples import ROOT, blocks
from support.projects import Folder

PAGE = "docs/sql.md"
TYPES = {"text": str, "JSON": str, "integer": int, "number": float, "boolean": bool, "time": datetime}


def test_the_page_has_every_column_of_every_view_with_its_type(stored):
    sections = re.findall(r"(?ms)^## `(\w+)`$(.*?)(?=^## )", (ROOT / PAGE).read_text(encoding="utf-8"))
    row = re.compile(rf"(?m)^\| `(\w+)` \| ({'|'.join(TYPES)}) \| \S")
    documented = {view: [(name, TYPES[kind]) for name, kind in row.findall(text)] for view, text in sections}

    with stored.database.reading() as connection:
        views = inspect(connection).get_view_names()
        assert documented == {view: list(columns_of(connection, view).items()) for view in views}


@pytest.fixture
def shared(tmp_path, shop):
    """A project with one run, and the URL of the page's role. Roles are the server's, so it gets a name of its own."""
    role, password = f"runward_test_{secrets.token_hex(6)}", secrets.token_hex()
    [granting] = [block.code for block in blocks("sql", [PAGE]) if "CREATE ROLE" in block.code]
    with (
        services.postgresql_database() as url,
        Folder(tmp_path / "project", url) as project,
        psycopg.connect(url, autocommit=True) as owner,
    ):
        project.model(call("order"), "The total is 1200 [S1].")
        project.agent(shop.order)
        project.run(tenant="acme")
        owner.execute(f"{granting.replace('runward_reader', role)} ALTER ROLE {role} PASSWORD '{password}'")
        parts = urlsplit(url)
        try:
            yield project, parts._replace(netloc=f"{role}:{password}@{parts.netloc.rpartition('@')[2]}").geturl()
        finally:
            owner.execute(f"REVOKE ALL ON ALL TABLES IN SCHEMA public FROM {role}; DROP ROLE {role}")


def test_the_role_reads_every_view_and_no_table_also_after_a_migration(shared):
    project, url = shared
    project.database.write(upgrade.to_newest, schema.MIGRATIONS)
    tables = inspect(project.database.engine).get_table_names()
    assert "runward_texts" in tables

    with psycopg.connect(url, autocommit=True) as reader:
        for view in VIEWS:
            assert reader.execute(f"SELECT * FROM {view}").fetchall() == project.sql(f"SELECT * FROM {view}")
        for statement in [*(f"SELECT 1 FROM {table}" for table in tables), "DELETE FROM run_facts"]:
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                reader.execute(statement)


def test_the_role_can_export(shared, runward):
    project, url = shared
    project.set_variables(RUNWARD_DATABASE_URL=url)
    exported = runward(project, "export", "citation_facts", "--tenant", "acme", "--since", "1h", "--json").json
    assert (exported["claim"], exported["verified"]) == ("The total is 1200", True)

    with project.database.writing() as connection:
        connection.exec_driver_sql(f"REVOKE ALL ON step_facts FROM {urlsplit(url).username}")
    [line] = runward(project, "export", "step_facts", status=2).err.splitlines()
    assert "grant this role the views" in line and urlsplit(url).password not in line


def test_other_commands_tell_the_role_what_it_lacks(shared, runward):
    project, url = shared
    project.set_variables(RUNWARD_DATABASE_URL=url)
    [line] = runward(project, "list", status=2).err.splitlines()
    assert "permission denied" in line and "runward export" in line
