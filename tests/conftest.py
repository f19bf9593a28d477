import gc
import os
import signal
import socket
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from runward.cli import OBJECTS_BETWEEN_COLLECTIONS
from runward.store.db import schema
from runward.store.db.database import Database
from support import services, tiers
from support.databases import DatabasePool, share_compiled_statements, skip_sqlite_s_syncs
from support.projects import Folder

gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
share_compiled_statements()
skip_sqlite_s_syncs()
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")

# Under nohup or `&`, SIGINT is ignored. Child processes would inherit that, and never hear a test's Ctrl-C.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

# No test may reach the model, the database or the broker that this shell happens to be set up for.
for name in list(os.environ):
    if name.startswith(("RUNWARD_", "OPENAI_")) and not name.startswith("RUNWARD_TEST_"):
        del os.environ[name]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the engine, the policies and the tools, with no server")


def pytest_ignore_collect(collection_path, config):
    return True if config.option.quick and not tiers.holds_quick_tests(collection_path) else None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        config.hook.pytest_deselected(items=list(filter(tiers.needs_a_server, items)))
        items[:] = [test for test in items if not tiers.needs_a_server(test)]


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests stay, so no collection needs to walk them


@pytest.fixture(autouse=True)
def _forget_tool_modules(monkeypatch, tmp_path_factory):
    """One process loads many projects here, whose modules have the same names."""
    monkeypatch.setattr(sys, "path", sys.path[:])
    before = set(sys.modules)
    yield
    for name in set(sys.modules) - before:
        if str(getattr(sys.modules[name], "__file__", "")).startswith(str(tmp_path_factory.getbasetemp())):
            del sys.modules[name]


@pytest.fixture(scope="session")
def outside_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside test data is not beside the checkout")
    return folder


@pytest.fixture
def project(tmp_path):
    """A project on SQLite and the embedded broker."""
    with Folder(tmp_path / "project") as folder:
        yield folder


@pytest.fixture(params=["sqlite", "postgresql"])
def stored(request, tmp_path):
    """A project on each database."""
    database_url = request.getfixturevalue("postgresql_url") if request.param == "postgresql" else None
    with Folder(tmp_path / "project", database_url) as folder:
        yield folder


@pytest.fixture(params=["embedded", "redis", "rabbitmq"])
def brokered(request, tmp_path):
    """A project on each broker: the embedded one with SQLite, the others with PostgreSQL."""
    if request.param == "embedded":
        yield request.getfixturevalue("project")
        return
    broker_url = request.getfixturevalue(f"{request.param}_url")
    with Folder(tmp_path / "project", request.getfixturevalue("postgresql_url"), broker_url) as folder:
        yield folder


@pytest.fixture
def postgresql_url(_postgresql_pool):
    """An empty database with the newest schema."""
    with _postgresql_pool.lend() as url:
        yield url


@pytest.fixture(scope="session")
def _postgresql_pool():
    with services.postgresql_database() as url:
        with closing(Database(url)) as database:
            schema.migrate(database)
        with closing(DatabasePool(template=database.engine.url.database)) as pool:
            yield pool


@pytest.fixture
def closed_port():
    """A loopback port that is this test's, and refuses connections."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@pytest.fixture
def redis_url():
    with services.redis_database() as url:
        yield url


@pytest.fixture
def rabbitmq_url(_rabbitmq_host):
    yield _rabbitmq_host
    services.delete_queues(_rabbitmq_host)


@pytest.fixture(scope="session")
def _rabbitmq_host():
    with services.rabbitmq_host() as url:
        yield url
