"""The search of runs finds the same with PostgreSQL's index as by reading every run."""

import uuid
from contextlib import closing

import pytest
from sqlalchemy import select, text, update
from sqlalchemy.exc import ProgrammingError

from runward.store.db import schema
from runward.store.db.columns import now
from runward.store.db.database import Database
from runward.store.db.tables import runs
from runward.store.queries import run_pages, trigrams

pytestmark = pytest.mark.parametrize("stored", ["postgresql"], indirect=True)
TEXTS = ["Red KETTLE", "100% wool_blend", "退货政策是什么", "O'Neil\\path a&b (x:*)!", "ÄRGER\nim Büro", "z", "ab cd"]
ENDED = {"status": "succeeded", "finished_at": now()}


@pytest.fixture
def add(stored, monkeypatch):
    monkeypatch.setattr(run_pages, "CHUNK_ROWS", 1)
    monkeypatch.setattr(run_pages, "SEARCH_SECONDS", 60)
    client = stored.client()

    def add(input, **columns):
        run_id = client.submit("research", input).id
        if columns:
            stored.database.write(lambda db: db.execute(update(runs).where(runs.c.id == run_id).values(columns)))
        return run_id

    return add


def found(connection, *words):
    return [row.id for row in run_pages.search(connection, [], words, 50).rows]


def candidates(connection, *words):
    [condition] = trigrams.narrowing(connection, words, 60)
    return set(connection.scalars(select(runs.c.id).where(condition)))


def test_every_part_of_every_word_is_found(stored, add):
    ids = {each: add(each, **ENDED) for each in TEXTS}
    with stored.database.reading() as connection:
        for each, run_id in ids.items():
            parts = {word[at : at + size] for word in each.split() for at in range(len(word)) for size in (1, 2, 3, 5)}
            assert all(run_id in candidates(connection, part.swapcase()) for part in parts), each
        assert found(connection, "ettl", "RED") == [ids["Red KETTLE"]]
        assert candidates(connection, "退货") == {ids["退货政策是什么"]}
        assert candidates(connection, "zeppelin") == candidates(connection, "red", "wool") == set()
        assert connection.scalar(text("SHOW enable_seqscan")) == "on"


def test_every_column_and_state_is_found_and_nothing_masked(stored, add):
    ended = [add("-", **ENDED, **{name: "an otter"}) for name in ("output", "key", "user_id", "labels", "reason")]
    states = [
        {},
        {"status": "running", "lease_until": 1},
        *({"status": s, "reason": "x"} for s in ("queued", "waiting")),
    ]
    unfinished = [add("otters", **state) for state in states]
    add("password: hunter2zebra", **ENDED), add("newer", **ENDED), add("newest", **ENDED)
    with stored.database.reading() as connection:
        assert found(connection, "otter") == [*ended, *unfinished][::-1]
        assert found(connection, "zebra") == [] and candidates(connection, "zebra") == set(unfinished)


def test_the_query_matches_the_index(stored, add):
    add("kettle", **ENDED)
    with stored.database.reading() as connection:
        connection.execute(trigrams._SETTINGS, {"milliseconds": "0"})
        plan = connection.scalars(text(f"EXPLAIN {trigrams._CANDIDATES}"), {"wanted": "ket", "most": 9}).all()
    assert "runward_runs_text" in str(plan) and "Seq Scan" not in str(plan)


@pytest.mark.parametrize(("name", "value"), [("MAX_CANDIDATES", 1), ("_WANTED", text("SELECT pg_sleep(60)"))])
def test_where_the_index_does_not_help_the_runs_are_read(stored, add, monkeypatch, name, value):
    ids = [add("kettle", **ENDED) for _ in range(4)]
    monkeypatch.setattr(trigrams, name, value)
    with stored.database.reading() as connection:
        assert trigrams.narrowing(connection, ["kettle"], 0.05) == []
        monkeypatch.setattr(trigrams, "narrowing", lambda *_: [])
        assert found(connection, "kettle") == ids[::-1]


def test_a_role_that_cannot_create_extensions_can_migrate(stored):
    role, url = f"runward_test_{uuid.uuid4().hex[:12]}", stored.database.engine.url
    with stored.database.writing() as connection:
        connection.execute(text(f"CREATE ROLE {role}; CREATE SCHEMA {role} AUTHORIZATION {role}"))
    try:
        as_role = url.update_query_dict({"options": f"-c role={role} -c search_path={role}"})
        with closing(Database(as_role.render_as_string(hide_password=False))) as database:
            assert schema.migrate(database) is None
            assert database.read(candidates, "kettle") == set()
            with pytest.raises(ProgrammingError), database.writing() as connection:
                connection.execute(text("CREATE SCHEMA needs_the_same_right_as_an_extension"))
    finally:
        with stored.database.writing() as connection:
            connection.execute(text(f"DROP OWNED BY {role} CASCADE; DROP ROLE {role}"))
