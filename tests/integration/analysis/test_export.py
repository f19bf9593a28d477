import csv
import io
import json
import sys
from datetime import datetime

import duckdb
import pandas
import pytest

from runward.analysis import export as exporting
from runward.analysis import parquet
from runward.errors import UnavailableError
from runward.store.db.views import VIEWS
from runward.store.queries.facts import columns_of, streaming
from runward.store.queries.lookups import RunFilter
from runward.testing import call

FORMULA = '=HYPERLINK("x");\n"订单",\x1b[2J'
DUCKDB_TYPES = {str: "VARCHAR", int: "BIGINT", float: "DOUBLE", bool: "BOOLEAN", datetime: "TIMESTAMP WITH TIME ZONE"}


def fill(project, shop):
    project.model(call("order"), "The total is 1200 [S1].")
    project.agent(shop.order)
    return project.run(FORMULA, tenant="acme"), project.run("Second.", user="ann")


@pytest.mark.parametrize("stored", ["postgresql"], indirect=True)
def test_every_column_is_typed_as_postgresql_types_it(stored):
    types = {"text": str, "character varying": str, "integer": int, "bigint": int, "double precision": float}
    types |= {"boolean": bool, "timestamp with time zone": datetime}
    query = "SELECT column_name, data_type FROM information_schema.columns WHERE table_name = :view"
    with stored.database.reading() as connection:
        for view in VIEWS:
            assert columns_of(connection, view) == {name: types[kind] for name, kind in stored.sql(query, view=view)}


def test_pandas_and_duckdb_read_the_right_types_and_values(stored, shop, runward, monkeypatch):
    monkeypatch.setattr(parquet, "GROUP_ROWS", 4)
    steps = [step for run in fill(stored, shop) for step in run.steps]
    wanted = {"seq": int, "name": str, "usd": float, "estimated": bool, "started_at": datetime, "result": str}
    readers = {
        "csv": lambda path: pandas.read_csv(path, parse_dates=["started_at"]),
        "jsonl": lambda path: pandas.read_json(path, lines=True),
        "parquet": pandas.read_parquet,
    }
    for suffix, read in readers.items():
        path = stored.root / f"out/steps.{suffix}"
        assert runward(stored, "export", "step_facts", "--out", str(path), "--json").json["rows"] == 6
        frame = read(path)
        assert "".join(frame[name].dtype.kind for name in wanted) == "iOfbMO", suffix
        assert list(frame.usd) == pytest.approx([step["usd"] for step in steps])
        assert list(frame.result) == [step["result"] for step in steps]
        assert list(frame.started_at) == [pandas.Timestamp(step["started_at"]) for step in steps]
        table = duckdb.sql(f"SELECT {', '.join(wanted)} FROM '{path}'")
        found = dict(zip(wanted, map(str, table.types), strict=True))
        assert found == {name: DUCKDB_TYPES[kind] for name, kind in wanted.items()}, suffix
        seconds = [moment for (moment,) in table.select("epoch(started_at)").fetchall()]
        assert seconds == pytest.approx([moment.timestamp() for moment in frame.started_at], abs=1e-5)


def test_every_view_exports_and_an_empty_one_keeps_its_types(stored, shop, runward):
    fill(stored, shop)
    for view in VIEWS:
        rows = runward(stored, "export", view, "--out", "v.parquet", "--json").json["rows"]
        table = duckdb.sql(f"FROM '{stored.root}/v.parquet'")
        with stored.database.reading() as connection:
            assert list(map(str, table.types)) == [DUCKDB_TYPES[kind] for kind in columns_of(connection, view).values()]
        assert rows == len(table) == len(stored.sql(f"SELECT 1 FROM {view}"))


@pytest.mark.parametrize("stored", ["postgresql"], indirect=True)
def test_rows_stay_on_the_server_until_they_are_written(stored):
    with (
        stored.database.reading() as connection,
        streaming(connection, "step_facts", columns_of(connection, "step_facts"), RunFilter(), []),
    ):
        [statement] = connection.exec_driver_sql("SELECT statement FROM pg_cursors WHERE name <> ''").scalars()
    assert "FROM step_facts" in statement


def test_filters_choose_runs_and_rows(stored, shop, runward):
    first, second = fill(stored, shop)

    def found(*arguments, view="step_facts"):
        rows = csv.DictReader(io.StringIO(runward(stored, "export", view, *arguments).out))
        return [(row["run_id"], row.get("seq")) for row in rows]

    assert found("--tenant", "acme", "--where", "kind=tool") == [(first.id, "2")]
    assert found("--user", "ann", "--where", "seq=3", "--where", "estimated=false") == [(second.id, "3")]
    assert found("--since", second.created_at.isoformat(), view="source_facts") == [(second.id, "2")]
    assert found("--where", "tenant=", "--since", "1h", view="run_facts") == [(second.id, None)]
    assert found("--until", "2020-01-01") == found("--status", "failed") == found("--where", "name=' OR 1=1 --") == []


def test_a_formula_stays_text_in_csv_and_is_untouched_in_json(project, shop, runward):
    fill(project, shop)
    assert next(csv.DictReader(io.StringIO(runward(project, "export", "run_facts").out)))["input"] == f"'{FORMULA}"
    assert runward(project, "export", "run_facts", "--tenant", "acme", "--json").json["input"] == FORMULA


@pytest.mark.parametrize("name", ["runs.csv", "runs.parquet"])
def test_a_failed_export_leaves_the_old_file_and_nothing_else(project, shop, runward, monkeypatch, name):
    def breaking():
        yield 0
        raise UnavailableError("The database went away.")

    fill(project, shop)
    old = project.write(f"out/{name}", "old")
    monkeypatch.setattr(parquet, "GROUP_ROWS", 1)
    monkeypatch.setattr(exporting, "count", breaking)
    runward(project, "export", "run_facts", "--out", str(old), status=2)
    assert [(path.name, path.read_text()) for path in old.parent.iterdir()] == [(name, "old")]


def test_a_mistake_gets_one_line(project, runward, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    for arguments, message in [
        (["run_facts", "--status", "faild"], "Did you mean failed?"),
        (["runs_facts"], "Did you mean run_facts?"),
        (["runward_steps"], "There is no view"),
        (["run_facts", "--out", "x.txt"], ".parquet"),
        (["run_facts", "--out", "x.parquet"], "Install runward[parquet]"),
        (["run_facts", "--where", "agnt=x"], "Did you mean agent?"),
        (["run_facts", "--where", "rounds"], "COLUMN=VALUE"),
        (["run_facts", "--where", f"rounds={10**30}"], "less than"),
        (["run_facts", "--status", "done"], "is not a status"),
        (["run_facts", "--since", "yesterday"], "is no time"),
        (["run_facts", "--since", "1d", "--until", "7d"], "--since 1d is not before --until 7d"),
    ]:
        [line] = runward(project, "export", *arguments, status=2).err.splitlines()
        assert message in line and "?." not in line, json.dumps(arguments)
