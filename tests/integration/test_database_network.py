"""Silent connections, a transaction pooler, and URLs whose password needs escaping."""

import asyncio
import sys
import traceback
from contextlib import closing, nullcontext

import psycopg
import pytest
from benchmarks.chaos.proxy import Proxy
from sqlalchemy import text

from runward.errors import SettingsError, UnavailableError
from runward.store.db import postgresql
from runward.store.db.database import Database
from runward.store.queries import facts
from runward.store.queries.lookups import RunFilter
from runward.web.metrics import exposition
from support import services
from support.projects import Folder


def plain_proxy(url):
    return Proxy(f"{url}?sslmode=disable")  # so that it can read its trigger


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(postgresql, "SILENCE_SECONDS", 0.5)
    monkeypatch.setattr(postgresql, "CONNECT_SECONDS", 2)  # the least that libpq takes


@pytest.fixture(params=["direct", "pgbouncer"])
def route(request):
    return services.pgbouncer if request.param == "pgbouncer" else nullcontext


@pytest.fixture
def proxy(postgresql_url, impatient):
    with plain_proxy(postgresql_url) as proxy:
        yield proxy


@pytest.mark.parametrize("dropping_packets", [False, True] if sys.platform == "linux" else [False])
def test_a_client_replaces_connections_that_went_silent_in_its_pool(proxy, tmp_path, dropping_packets):
    with Folder(tmp_path, proxy.url) as folder:
        folder.agent()
        client = folder.client()
        run = client.submit("helper", "Hi")
        proxy.silence(dropping_packets)
        assert client.get(run.id) == run


def test_a_database_that_is_wholly_silent_is_reported_down_until_it_answers(proxy):
    with closing(Database(proxy.url)) as database:
        assert b"runward_database_up 1" in exposition(database)
        proxy.accepts = False
        proxy.silence()
        assert b"runward_database_up 0" in exposition(database)
        proxy.accepts = True
        assert b"runward_database_up 1" in exposition(database)


def test_a_silent_transaction_loses_its_locks_and_is_done_again(route, postgresql_url, impatient, monkeypatch):
    monkeypatch.setattr(postgresql, "_BEGIN", postgresql._BEGIN.replace("10s", "0"))  # the server would wait for ever
    with (
        route(postgresql_url) as url,
        Proxy(f"{url}?sslmode=disable") as proxy,
        closing(Database(proxy.url)) as database,
    ):
        database.write(lambda connection: connection.execute(text("CREATE TABLE counter AS SELECT 0 AS n")))
        proxy.trigger = b"UPDATE counter"
        count = database.persist(lambda connection: connection.scalar(text("UPDATE counter SET n = n + 1 RETURNING n")))
        assert (asyncio.run(count), len(proxy.silenced)) == (1, 1)


def test_a_long_statement_may_take_its_time_and_its_silent_end_is_noticed(route, postgresql_url, impatient):
    with (
        route(postgresql_url) as url,
        Proxy(f"{url}?sslmode=disable") as proxy,
        closing(Database(proxy.url)) as database,
    ):
        assert database.read(lambda connection: connection.scalar(text("SELECT 7 FROM pg_sleep(1.2)"))) == 7
        proxy.trigger = b"pg_sleep"
        with pytest.raises(UnavailableError, match=r"no answer within 0\.5 seconds"):
            database.read(lambda connection: connection.scalar(text("SELECT pg_sleep(0.7)")))


def test_a_statement_that_cannot_be_asked_about_is_waited_for_up_to_a_limit(postgresql_url, impatient, monkeypatch):
    with services.pgbouncer(postgresql_url, "default_pool_size = 1") as url, closing(Database(url)) as database:
        assert database.read(lambda connection: connection.scalar(text("SELECT 7 FROM pg_sleep(1.4)"))) == 7
        monkeypatch.setattr(postgresql, "CROWDED_SECONDS", 0)
        with pytest.raises(UnavailableError, match="no answer"):
            database.read(lambda connection: connection.scalar(text("SELECT pg_sleep(600)")))


@pytest.mark.parametrize("statement", [b"INSERT INTO runward_steps", b"COMMIT", b"lease_until <"])
def test_a_worker_finishes_its_runs_whichever_answer_is_lost(proxy, tmp_path, statement):
    with Folder(tmp_path, proxy.url) as folder:
        model = folder.model(lambda _request: setattr(proxy, "trigger", statement) or "Hello.")
        folder.agent()
        run = folder.client().submit("helper", "Hi")
        folder.dispatch(lambda: proxy.silenced and folder.traced(run.id).status == "succeeded")
        assert len(model.requests) == 1


def test_migrate_runs_and_export_work_behind_pgbouncer_and_leave_nothing_in_its_sessions(tmp_path):
    with services.postgresql_database() as direct, services.pgbouncer(direct) as url, Folder(tmp_path, url) as folder:
        folder.model("Hello.")
        folder.agent()
        client = folder.client()
        run_ids = [client.submit("helper", "Hi").id for _ in range(20)]
        folder.dispatch(workers=2)

        with facts.reading_views(url) as connection:
            columns = facts.columns_of(connection, "run_facts")
            with facts.streaming(connection, "run_facts", columns, RunFilter(), []) as rows:
                assert [(row.run_id, row.status) for row in rows] == [(run_id, "succeeded") for run_id in run_ids]
        with psycopg.connect(url) as session:  # the one that was used last
            assert session.execute("SELECT name FROM pg_prepared_statements").fetchall() == []
            assert session.execute("SHOW idle_in_transaction_session_timeout").fetchone() == ("0",)


def test_a_direct_connection_keeps_its_prepared_statements(postgresql_url):
    with closing(Database(postgresql_url)) as database, database.reading() as connection:
        assert [connection.scalar(text("SELECT count(*) FROM pg_prepared_statements")) for _ in range(7)][-1] == 1


@pytest.mark.parametrize("middle", ["#", "/", "?", ":", "[", "%", "@", "@x/", "@x?", "@x:", "@x/y?z=", "/@", "#?/@"])
def test_no_part_of_a_password_is_shown(middle, closed_port):
    url = f"postgresql://user:Alpha{middle}Omega@127.0.0.1:{closed_port}/runward"
    with pytest.raises(SettingsError if "@" in middle else UnavailableError) as raised:
        Database(url).read(print)
    shown = "".join(traceback.format_exception(raised.value))
    assert "Alpha" not in shown and "Omega" not in shown
    assert ("Percent-encode" in shown) == ("@" in middle)


def test_an_at_sign_may_stand_in_a_user_or_an_option_and_an_unknown_option_is_named(closed_port):
    database = Database(
        f"postgresql://me@corp:secret@127.0.0.1:{closed_port}/runward?application_name=a@b&pgbouncer=true"
    )
    with pytest.raises(UnavailableError, match='invalid connection option "pgbouncer"'):
        database.read(print)
