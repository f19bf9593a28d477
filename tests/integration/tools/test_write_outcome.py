"""What is known about a write that raised: by its exception alone, and by what its requests met."""

import asyncio
import errno
import http.client
import smtplib
import socket
import sqlite3
import subprocess
import urllib.error
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

import aiohttp
import httpcore
import httpx
import psycopg
import pytest
import redis
import requests
import sqlalchemy

from runward_tools.core.results import OutcomeUnknownError, RemoteToolError, ToolError
from runward_tools.core.write_outcome import write_outcome
from support.sites import Harness, Site, hang_up, redirect, reply
from support.tool_calls import context


def foreign(name, **attributes):
    """An exception shaped like one of a library that is not installed."""
    return type(name, (Exception,), attributes)()


def wrapping(inner, link="__cause__", outer=None):
    outer = outer or RuntimeError("The refund failed.")
    setattr(outer, link, inner)
    return outer


def grpc_error(name):
    return foreign("_InactiveRpcError", code=lambda _: SimpleNamespace(name=name))


def its_own_cause():
    error = ValueError()
    return wrapping(error, outer=error)


UNKNOWN = [
    OutcomeUnknownError("pending", "Not confirmed."),
    TimeoutError(),
    subprocess.TimeoutExpired("pay", 1),
    requests.ReadTimeout(),
    requests.ConnectionError("Connection aborted."),
    requests.HTTPError(response=SimpleNamespace(status_code=502)),
    requests.exceptions.ChunkedEncodingError(),
    urllib.error.URLError(TimeoutError()),
    urllib.error.HTTPError("/", 504, "Gateway Timeout", None, None),
    http.client.RemoteDisconnected(),
    http.client.IncompleteRead(b""),
    httpx.WriteError(""),
    aiohttp.ServerDisconnectedError(),
    aiohttp.ClientOSError(errno.ECONNRESET, "reset"),
    aiohttp.ClientResponseError(None, (), status=503),
    asyncio.IncompleteReadError(b"", 1),
    BrokenPipeError(),
    smtplib.SMTPServerDisconnected(),
    redis.TimeoutError(),
    redis.ConnectionError("Connection closed by server."),
    psycopg.errors.QueryCanceled(),
    psycopg.OperationalError("consuming input failed: server closed the connection unexpectedly"),
    sqlalchemy.exc.OperationalError("COMMIT", {}, psycopg.OperationalError("the connection is lost")),
    foreign("ReadTimeoutError"),
    foreign("ClientError", response={"ResponseMetadata": {"HTTPStatusCode": 500}}),
    foreign("APIError", http_status=500),
    grpc_error("DEADLINE_EXCEEDED"),
    grpc_error("UNAVAILABLE"),
]
UNCLEAR = [
    KeyError("timeout"),
    RuntimeError("The refund failed."),
    RemoteToolError("tool_failed", "Out of stock."),
    subprocess.CalledProcessError(1, "pay"),
    ConnectionRefusedError(),
    httpx.ConnectError(""),
    wrapping(socket.gaierror(), outer=requests.ConnectionError()),
    requests.HTTPError(response=SimpleNamespace(status_code=404)),
    smtplib.SMTPDataError(550, "No such user"),
    sqlite3.OperationalError("no such table: refunds"),
    psycopg.errors.UniqueViolation(),
    foreign("ClientError", response={"ResponseMetadata": {"HTTPStatusCode": 400}}),
    foreign("OddError", status=property(lambda _: 1 / 0)),
    grpc_error("INVALID_ARGUMENT"),
    its_own_cause(),
]


@pytest.mark.parametrize(
    ("error", "expected"),
    [(error, "unknown") for error in UNKNOWN] + [(error, "unclear") for error in UNCLEAR],
    ids=lambda value: value if isinstance(value, str) else type(value).__name__,
)
def test_an_exception_counts_the_same_however_it_is_wrapped(error, expected):
    group = ExceptionGroup("", [ValueError(), wrapping(error)])
    for raised in (error, wrapping(error), wrapping(wrapping(error, "__context__")), group):
        assert write_outcome(raised, context()) == expected


@pytest.fixture(scope="module")
def site():
    with Site() as site:
        site.routes = {f"/{status}": reply({}, status) for status in (200, 404, 409, 502, 504)}
        site.routes |= {"/lost": hang_up, "/303": redirect("/404", 303), "/307": redirect("/200", 307)}
        yield site


@pytest.fixture(scope="module", params=["sync", "async"])
def net(request):
    def never_answers():
        raise httpcore.ConnectTimeout from TimeoutError()

    with Harness(request.param) as net:
        net.names |= {"gone.test": [], "closed.test": ["127.0.0.2"], "silent.test": never_answers}
        yield net


@pytest.fixture
def call(net, site):
    ctx = replace(context(), _guard=net.guard)

    def send(line):
        method, target = line.split()
        url = site.url(target) if target.startswith("/") else site.url(host=target)
        response = (
            ctx.http.request(method, url) if net.mode == "sync" else net.runner.run(ctx.ahttp.request(method, url))
        )
        response.raise_for_status()

    return SimpleNamespace(ctx=ctx, send=send)


@pytest.mark.parametrize(
    ("earlier", "last", "expected"),
    [
        ([], "POST /504", "unknown"),
        ([], "DELETE /502", "unknown"),
        ([], "POST /lost", "unknown"),
        ([], "POST /303", "unknown"),
        ([], "GET /504", "unknown"),
        (["POST /307"], KeyError(), "unknown"),
        (["PUT /200"], KeyError(), "unknown"),
        (["POST /504"], "POST /409", "unknown"),
        (["POST /200"], "GET /404", "unknown"),
        (["POST /200"], "POST gone.test", "unknown"),
        (["POST /200"], "POST closed.test", "unknown"),
        (["POST /200"], "secret", "unknown"),
        (["POST /409"], subprocess.TimeoutExpired("pay", 1), "unknown"),
        ([], "POST /409", "not_done"),
        ([], "POST gone.test", "not_done"),
        ([], "POST silent.test", "not_done"),
        ([], "POST closed.test", "not_done"),
        ([], "secret", "not_done"),
        (["GET /200", "POST /409", "PATCH silent.test"], KeyError(), "not_done"),
        (["POST /200"], ToolError("declined", "Declined."), "not_done"),
        (["POST /504"], wrapping(TimeoutError(), outer=ToolError("not_paid", "Checked: not paid.")), "not_done"),
        (["GET /200"], KeyError(), "unclear"),
        ([], "GET /404", "unclear"),
    ],
)
def test_the_requests_of_a_call_decide(call, earlier, last, expected):
    for line in earlier:
        with suppress(httpx.HTTPError):
            call.send(line)
    with pytest.raises(Exception) as caught:
        if isinstance(last, Exception):
            raise last
        call.ctx.secret("bank") if last == "secret" else call.send(last)
    assert write_outcome(caught.value, call.ctx) == expected


def test_a_request_from_another_thread_counts(call):
    with ThreadPoolExecutor(1) as thread:
        thread.submit(call.send, "POST /200").result()
    assert write_outcome(KeyError(), call.ctx) == "unknown"


def test_a_failure_to_connect_does_not_hide_the_timeout_that_came_before(call):
    with pytest.raises(httpx.ConnectError) as caught:
        try:
            raise subprocess.TimeoutExpired("pay", 1)
        except subprocess.TimeoutExpired:
            call.send("POST gone.test")
    assert write_outcome(caught.value, call.ctx) == "unknown"
