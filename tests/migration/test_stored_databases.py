"""Databases that earlier releases wrote open whole, and their unfinished runs go on."""

import json
import sqlite3
from contextlib import closing, nullcontext
from functools import partial

import psycopg
import pytest

from runward.store import keys
from runward.store.db import schema
from runward.store.queue import leases
from support import services
from support.projects import Folder
from support.stored_project import STORED, set_up, views_of, within

DUMPS = sorted(STORED.glob("*.sql"))


def _name(dump):
    return dump.stem


@pytest.fixture(params=DUMPS, ids=_name)
def restored(request, tmp_path):
    dump, is_sqlite = request.param.read_text(encoding="utf-8"), "sqlite" in request.param.stem
    with nullcontext() if is_sqlite else services.postgresql_database() as url:
        if is_sqlite:
            (tmp_path / ".runward").mkdir()
            with closing(sqlite3.connect(tmp_path / ".runward" / "runward.db")) as connection:
                connection.executescript(dump)
        else:
            with psycopg.connect(url) as connection:
                connection.execute(dump)
        with Folder(tmp_path, url) as folder:  # which migrates
            folder.expected = json.loads(request.param.with_suffix(".json").read_text(encoding="utf-8"))
            yield folder


def test_the_newest_schema_has_its_databases():
    assert {dump.stem for dump in STORED.glob(f"{schema.NEWEST}-*.sql")} == {
        f"{schema.NEWEST}-{kind}" for kind in ("sqlite", "postgresql")
    }


def test_every_run_row_and_key_is_as_it_was(restored):
    expected, views = restored.expected, views_of(restored)

    assert within(expected["runs"], [run.model_dump(mode="json") for run in restored.client().list(limit=100)])
    for view, rows in expected["views"].items():
        assert rows and len(views[view]) == len(rows), view
        assert [row for row in rows if not any(within(row, found) for found in views[view])] == []
    with restored.database.reading() as connection:
        assert keys.with_secret(connection, expected["api_key"]).tenant == "acme"


def test_unfinished_runs_go_on_without_doing_a_step_again(restored):
    shop, client = set_up(restored), restored.client()
    held, unknown = client.find("held"), client.find("unknown")

    client.approve(held.approvals[0].id)
    client.resolve(unknown.approvals[0].id, happened=True)
    assert restored.resume(held.id).status == restored.resume(unknown.id).status == "succeeded"
    assert (shop.looked_up, shop.sent) == ([], [("b@example.com", "Hello")])

    unfinished = [run.id for status in ("queued", "running") for run in client.list(status=status)]
    restored.database.write(partial(leases.requeue_expired, before=float("inf")))
    restored.dispatch()
    assert [client.get(run_id).status for run_id in unfinished] == ["succeeded"] * 6


@pytest.mark.parametrize(
    "restored", [dump for dump in DUMPS if not dump.stem.startswith("0001")], indirect=True, ids=_name
)
def test_a_tree_goes_on_with_its_files_signals_and_scores(restored):
    set_up(restored)
    client = restored.client()
    tree = client.find("tree")

    client.answer(tree.approvals[0].id, "Yes.")

    assert restored.resume(tree.id).status == "succeeded"
    assert client.file(tree.id, "label.bin").data == bytes(range(256))
    assert restored.sql("SELECT run_id, note FROM score_facts") == [(tree.id, "Quick.")]
