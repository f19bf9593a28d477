"""Needs nothing of tests/conftest.py, so that `--confcutdir` can run this folder against an earlier release."""

import pytest

from compatibility.shop import Receiver, Shop, follow_plan
from runward.testing import ScriptedModel
from support import services


@pytest.fixture(scope="package")
def model():
    with ScriptedModel(follow_plan) as model:
        yield model


@pytest.fixture(scope="package")
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def idle(tmp_path, model, receiver):
    """A project of the test's own, with no process running."""
    with Shop(tmp_path / "shop", model, receiver) as shop:
        yield shop


@pytest.fixture(scope="package")
def on_embedded(tmp_path_factory, model, receiver):
    with Shop(tmp_path_factory.mktemp("embedded"), model, receiver) as shop:
        shop.start_worker()
        yield shop


@pytest.fixture(scope="package")
def on_redis(tmp_path_factory, model, receiver):
    """With PostgreSQL."""
    with (
        services.postgresql_database() as database,
        services.redis_database() as broker,
        Shop(tmp_path_factory.mktemp("redis"), model, receiver, database=database, broker=broker) as shop,
    ):
        assert shop.command("migrate").status == 0
        shop.start_worker()
        yield shop


@pytest.fixture(scope="package")
def on_rabbitmq(tmp_path_factory, model, receiver):
    with (
        services.rabbitmq_host() as broker,
        Shop(tmp_path_factory.mktemp("rabbitmq"), model, receiver, broker=broker) as shop,
    ):
        shop.start_worker()
        yield shop


@pytest.fixture
def shop(request):
    """A project with a worker, which tests share. A parameter names its broker."""
    return request.getfixturevalue(f"on_{getattr(request, 'param', 'embedded')}")
