"""Saves what a database for each test would cost: creating it, dropping it, compiling its SQL, and syncing it."""

import sqlite3
import uuid
from contextlib import contextmanager

import psycopg
from sqlalchemy import Engine, Pool, event

from runward.store.db.schema import VERSION_TABLE
from support.services import POSTGRESQL_URL, with_path

# A change to a table, a view, a grant or a setting writes a row in one of these catalogs, which changes its xmin.
CATALOGS = "pg_namespace pg_class pg_attribute pg_constraint pg_rewrite pg_trigger pg_proc pg_default_acl"
FINGERPRINT = f"""
SELECT {", ".join(f"(SELECT sum(xmin::text::bigint) FROM {catalog})" for catalog in CATALOGS.split())},
    (SELECT array_agg(setconfig::text) FROM pg_db_role_setting WHERE setdatabase = pg_database.oid),
    datacl::text, datconnlimit, (SELECT array_agg(version_num) FROM {VERSION_TABLE})
FROM pg_database WHERE datname = current_database()
"""
# In one statement, so that foreign keys are checked once all the rows are gone.
WRITE_EMPTYING = f"""
SELECT 'WITH ' || string_agg(format('%I AS (DELETE FROM public.%I)', tablename, tablename), ', ')
    || ' SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = ''S'''
FROM pg_tables WHERE schemaname = 'public' AND tablename != '{VERSION_TABLE}'
"""


class DatabasePool:
    """Lends copies of a template. One that comes back with only its rows changed is emptied and lent again."""

    def __init__(self, template):
        self._template = template
        self._admin = psycopg.connect(POSTGRESQL_URL, autocommit=True)
        self._spare = []

    @contextmanager
    def lend(self):
        name, fingerprint = self._spare.pop() if self._spare else self._create()
        try:
            yield with_path(POSTGRESQL_URL, name)
        finally:
            self._take_back(name, fingerprint)

    def close(self):
        with self._admin:
            for name, _ in self._spare:
                self._drop(name)

    def _create(self):
        name = _new_name()
        self._admin.execute(f"CREATE DATABASE {name} TEMPLATE {self._template}")
        self._admin.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")  # no test cuts the server's power
        with _connect(name) as connection:
            return name, connection.execute(FINGERPRINT).fetchone()

    def _take_back(self, name, fingerprint):
        try:
            self._admin.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name])
            renamed = _new_name()  # out of the reach of any thread that the test left behind
            self._admin.execute(f"ALTER DATABASE {name} RENAME TO {renamed}")
            name = renamed
            with _connect(name) as connection:
                if connection.execute(FINGERPRINT).fetchone() == fingerprint:
                    connection.execute(connection.execute(WRITE_EMPTYING).fetchone()[0])
                    self._spare.append((name, fingerprint))
                    return
        except psycopg.Error:
            pass  # the test has broken it
        self._drop(name)

    def _drop(self, name):
        self._admin.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")


def _new_name():
    return f"runward_test_{uuid.uuid4().hex[:12]}"


def _connect(name):
    return psycopg.connect(with_path(POSTGRESQL_URL, name), autocommit=True)


class _StatementsByDialect(dict):
    """SQLAlchemy's keys start with an engine's own dialect object. Here all those of one kind count as the same."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, statement):
        super().__setitem__((key[0].name, *key[1:]), statement)


def share_compiled_statements():
    """A worker compiles each statement once, but the tests make a thousand engines."""
    statements = _StatementsByDialect()
    event.listen(Engine, "engine_connect", lambda connection: connection.execution_options(compiled_cache=statements))


def skip_sqlite_s_syncs():
    """In this process only. Each commit would wait for the disk, and no test cuts the power."""

    @event.listens_for(Pool, "checkout")
    def skip(connection, record, _proxy):
        if isinstance(connection, sqlite3.Connection) and not record.info.get("skips_syncs"):
            record.info["skips_syncs"] = True
            connection.execute("PRAGMA synchronous = OFF")
