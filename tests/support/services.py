"""Real PostgreSQL, Redis and RabbitMQ servers, each with a corner of its own for every test."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote, urlsplit

import kombu.pools
import psycopg
import pytest
import redis

POSTGRESQL_URL = os.environ.get("RUNWARD_TEST_POSTGRESQL_URL", "postgresql://postgres@127.0.0.1:5432/postgres")
REDIS_URL = os.environ.get("RUNWARD_TEST_REDIS_URL", "redis://127.0.0.1:6379")
AMQP_URL = os.environ.get("RUNWARD_TEST_AMQP_URL", "amqp://guest:guest@127.0.0.1:5672")


def unavailable(reason):
    """On a user's machine a missing server skips its tests. In CI nothing may go untested."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def with_path(url, path):
    return urlsplit(url)._replace(path=f"/{path}").geturl()


@contextmanager
def postgresql_database(template="template0"):
    try:
        admin = psycopg.connect(POSTGRESQL_URL, autocommit=True, connect_timeout=3)
    except psycopg.OperationalError:
        unavailable("PostgreSQL does not answer; start it, or set RUNWARD_TEST_POSTGRESQL_URL")
    name = f"runward_test_{uuid.uuid4().hex[:12]}"
    with admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {template} ENCODING 'UTF8'")
        admin.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")  # no test cuts the server's power
        try:
            yield with_path(POSTGRESQL_URL, name)
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def redis_database():
    """The queues' names are fixed, so each test takes a numbered database that nothing else uses."""
    for number in range(15, 0, -1):
        url = with_path(REDIS_URL, number)
        with redis.Redis.from_url(url, socket_connect_timeout=3) as client:
            try:
                taken = client.eval("return redis.call('dbsize') == 0 and redis.call('set', 'taken', 1)", 0)
            except redis.ConnectionError:
                unavailable("Redis does not answer; start it, or set RUNWARD_TEST_REDIS_URL")
            if taken:
                try:
                    yield url
                finally:
                    client.flushdb()
                return
    unavailable("Redis has no empty database among 1 to 15")


@contextmanager
def rabbitmq_host():
    """A virtual host of this test process's own."""
    name = f"runward_test_{uuid.uuid4().hex[:12]}"
    if not shutil.which("rabbitmqctl") or _rabbitmqctl("add_vhost", name):
        unavailable("RabbitMQ is not running here, or rabbitmqctl may not create a virtual host")
    try:
        _rabbitmqctl("set_permissions", "-p", name, urlsplit(AMQP_URL).username, ".*", ".*", ".*")
        yield with_path(AMQP_URL, name)
    finally:
        _rabbitmqctl("delete_vhost", name)


def delete_queues(url):
    with kombu.Connection(url) as connection:
        for queue in ("runward", "runward.wake", "runward.intake", "runward.events"):
            connection.default_channel.queue_delete(queue)
    # A pooled connection declares a queue only once, and RabbitMQ would drop what the next test sends through it.
    kombu.pools.reset()


def _rabbitmqctl(*arguments):
    modest = {"RABBITMQ_CTL_ERL_ARGS": "+S 1 +sbwt none +sbwtdcpu none +sbwtdio none"}  # Erlang spins while it waits
    return subprocess.run(["rabbitmqctl", *arguments], capture_output=True, env=modest | os.environ).returncode


@contextmanager
def private_server(*command, files=None):
    """A server on a free loopback port, which is given. `{port}` in its command and its files stands for that."""
    if not (program := shutil.which(command[0], path=f"{os.environ['PATH']}:/usr/sbin")):
        unavailable(f"{command[0]} is not installed")
    port = free_port()
    user = "nobody" if os.geteuid() == 0 else None  # PgBouncer refuses to run as root
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        if user:
            shutil.chown(folder, user)
        for name, content in (files or {}).items():
            Path(folder, name).write_text(content.replace("{port}", str(port)))
        arguments = [program, *(argument.format(port=port) for argument in command[1:])]
        with subprocess.Popen(arguments, cwd=folder, user=user, stdout=log, stderr=log) as process:
            try:
                while not _listens(port):
                    assert process.poll() is None, os.pread(log.fileno(), 4000, 0)
                    time.sleep(0.01)
                yield port
            finally:
                process.kill()


@contextmanager
def pgbouncer(url, setting=""):
    """The URL of the same database behind PgBouncer, in transaction mode and otherwise with its defaults."""
    server = urlsplit(url)
    settings = f"""
[databases]
* = host={server.hostname} port={server.port or 5432}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {{port}}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
{setting}
"""
    files = {"pgbouncer.ini": settings, "users": f'"{server.username}" "{unquote(server.password or "")}"\n'}
    with private_server("pgbouncer", "pgbouncer.ini", files=files) as port:
        yield f"postgresql://{server.username}@127.0.0.1:{port}{server.path}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
