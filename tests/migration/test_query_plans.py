"""Straight after an upgrade, PostgreSQL knows enough about the new indexes to use them."""

from contextlib import closing

import psycopg
from sqlalchemy import select

from runward.store import retention
from runward.store.db import schema
from runward.store.db.database import Database
from runward.store.db.tables import texts
from support import services
from support.stored_project import STORED

MANY_TEXTS = """
    SET search_path = public;
    INSERT INTO runward_texts SELECT md5(n::text), '' FROM generate_series(1000, 9999) n;
    INSERT INTO runward_steps SELECT copy.*
    FROM (SELECT one AS step FROM runward_steps one LIMIT 1) first, generate_series(1000, 9999) n,
        json_populate_record(step, json_build_object('seq', n, 'result_sha256', md5(n::text))) copy;
    INSERT INTO runward_sources (run_id, source, seq, untrusted, content_sha256)
    SELECT run_id, 'S' || seq, seq, false, result_sha256 FROM runward_steps WHERE seq >= 1000;
    ANALYZE
"""


def test_pruning_does_not_read_every_step_and_source_for_each_page_of_texts():
    with services.postgresql_database() as url, closing(Database(url)) as database:
        with psycopg.connect(url) as first_release:
            first_release.execute((STORED / "0001-postgresql.sql").read_text(encoding="utf-8"))
            first_release.execute(MANY_TEXTS)

        schema.migrate(database)

        with database.reading() as connection:
            page = connection.scalars(select(texts.c.sha256).limit(10)).all()
            unused = select(texts.c.sha256).where(texts.c.sha256.in_(page), retention._UNUSED_TEXT)
            query = unused.compile(compile_kwargs={"literal_binds": True})
            plan = "\n".join(connection.exec_driver_sql(f"EXPLAIN {query}").scalars())
    assert "Seq Scan on runward_steps" not in plan and "Seq Scan on runward_sources" not in plan
