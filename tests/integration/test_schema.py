import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, text

from runward import Client, SettingsError
from runward.store import retention
from runward.store.db import schema, tables
from runward.store.db.database import Database
from support import services

CONTRACT = {
    "run_facts": "run_id agent agent_version tenant user_id key conversation batch retry_of labels input output status "
    "reason rounds tool_calls input_tokens output_tokens usd created_at started_at finished_at",
    "step_facts": "run_id seq round kind name purpose attempt status arguments result input_tokens cached_tokens "
    "output_tokens reasoning_tokens input_price output_price usd estimated started_at duration_ms",
    "source_facts": "run_id source seq tool parents url final_url content content_sha256 fetched_at",
    "decision_facts": "run_id seq policy verdict rule detail",
    "citation_facts": "run_id claim source tool raw_source url quote verified",
}


def test_pruning_looks_a_text_up_by_the_start_of_its_hash(stored):
    query = select(tables.texts.c.sha256).where(tables.texts.c.sha256 == "a", retention._UNUSED_TEXT)
    with stored.database.reading() as connection:
        if not stored.database.is_sqlite:  # the tables are empty
            connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
        explain = "EXPLAIN QUERY PLAN" if stored.database.is_sqlite else "EXPLAIN"
        plan = connection.exec_driver_sql(f"{explain} {query.compile(compile_kwargs={'literal_binds': True})}").all()

    lookups = r"(?:INDEX|using|on) (runward_\w+)(?: \(<expr>=\?| [^\n]*\n *Index Cond: \(substr)"
    assert set(re.findall(lookups, "\n".join(row[-1] for row in plan))) == {
        "runward_steps_result",
        "runward_sources_content",
    }


@pytest.mark.filterwarnings("ignore:.*expression-based index")  # which SQLite cannot describe
def test_the_migrations_make_the_declared_tables_and_the_promised_views(stored):
    with stored.database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": schema.VERSION_TABLE})
        differences = [(change, item.name) for change, item in compare_metadata(context, tables.Row.metadata)]
        assert differences == ([] if stored.database.is_sqlite else [("remove_index", "runward_runs_text")])
        for view, columns in CONTRACT.items():
            assert set(columns.split()) <= set(connection.execute(text(f"SELECT * FROM {view}")).keys())


def test_a_schema_from_a_later_release_is_refused(stored):
    with stored.database.writing() as connection:
        connection.execute(text(f"UPDATE {schema.VERSION_TABLE} SET version_num = '9999'"))
    with pytest.raises(SettingsError, match="Upgrade Runward"):
        stored.client().list()
    with pytest.raises(SettingsError, match="Upgrade Runward"):
        schema.migrate(stored.database)


def test_postgresql_is_migrated_only_when_told_to(project):
    with services.postgresql_database() as url:
        project.set_variables(RUNWARD_DATABASE_URL=url)
        with pytest.raises(SettingsError, match="runward migrate"):
            project.client().list()
        assert project.json("migrate")["to"] == schema.NEWEST
        with Client(project.root) as client:
            assert client.list() == []
        database = Database(url)
        database.write(lambda connection: connection.execute(text("UPDATE runward_version SET version_num = '0000'")))
        database.close()
        with pytest.raises(SettingsError, match=r"older schema.*runward migrate"):
            project.client().list()


def test_sqlite_migrates_itself_however_many_open_it_at_once(tmp_path):
    def list_runs(_):
        with Client(tmp_path) as client:
            return client.list()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(list_runs, range(4))) == [[]] * 4
