"""A batch takes short cuts, and has to store what any other way in would."""

import json
from contextlib import closing
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select

from runward.batches.enqueue import enqueue
from runward.batches.plan import read_plan
from runward.batches.records import InputFile
from runward.batches.template import Template
from runward.client.service import RunService
from runward.contract import parse_task, plain_fields
from runward.settings.project import Project
from runward.store.db.tables import runs
from runward.store.queries.batches import Batch

CELLS = st.text() | st.text(" \0\ud800a", max_size=3) | st.text("as", min_size=195, max_size=205) | st.integers()


@given(st.fixed_dictionaries({"input": CELLS}, optional={"key": CELLS, "user": CELLS}))
def test_plain_fields_are_what_validation_gives(fields):
    if plain := plain_fields(fields, ("sas",)):
        task = parse_task({"agent": "a", **fields}, ("sas",))
        assert task.model_dump(mode="json", exclude_defaults=True) == {"agent": "a", **plain}


@pytest.mark.parametrize("microsecond", [0, 120])
def test_a_rows_run_is_stored_as_a_submitted_one(stored, monkeypatch, microsecond):
    moment = datetime(2026, 3, 2, 9, 0, 0, microsecond, UTC)
    monkeypatch.setattr("runward.store.queue.intake.now", lambda: moment)
    rows = [
        {"key": "007", "input": 'Größe "L" \\ 😀\npassword: hunter2', "user": "ann"},
        {"key": 8, "input": {"b": [2**70, 1.0, None], "a": "password: hunter2"}},
        {"key": "null", "input": "[1]", "user": 5},
    ]
    stored.write("in.jsonl", "".join(json.dumps(row) + "\n" for row in rows))
    source = InputFile(stored.root / "in.jsonl", Template(None))
    with closing(RunService(Project(stored.root))) as service, read_plan(service, source, "research", "acme") as plan:
        assert enqueue(service, plan, Batch("acme", "jobs"), tokens=None, usd=None) == 3
        for row in rows:  # a batch sorts an object's fields
            service.submit(json.loads(json.dumps({"agent": "research", "tenant": "acme", **row}, sort_keys=True)), None)
        alike = [column for column in runs.c if column.name not in ("id", "origin_id", "batch", "lane")]
        with service.database.reading() as connection:
            found = connection.execute(select(*alike).where(runs.c.created_at == moment).order_by(runs.c.id)).all()

    assert len(found) == 6 and found[:3] == found[3:]
