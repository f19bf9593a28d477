"""Headers, connections and sizes, against servers that misbehave below the level of JSON."""

import asyncio
import contextlib
import gzip
import json
import socket
import threading

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from runward.engine.model import ModelError
from runward.llm.transport import MAX_REPLY_BYTES
from runward.testing.scripted import Raw, ScriptedModel
from support.providers import PROMPT, chat_reply, complete_once, error_from, model_at


def request_seen(**settings):
    seen = []

    async def handle(request):
        seen.append(request)
        return web.json_response(chat_reply(content="Hi").body)

    async def run():
        async with RawTestServer(handle) as server:
            await complete_once(model_at(str(server.make_url("/v1")), **settings))

    asyncio.run(run())
    return seen[0]


def error_after(sent_back, scheme="http"):
    async def handle(reader, writer):
        await reader.read(65536)
        writer.write(sent_back)
        writer.close()

    async def run():
        async with await asyncio.start_server(handle, "127.0.0.1", 0) as server:
            await complete_once(model_at(f"{scheme}://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"))

    with pytest.raises(ModelError) as raised:
        asyncio.run(run())
    return raised.value


def test_nothing_from_openai_variables_reaches_a_host_unasked(monkeypatch):
    ambient = dict.fromkeys(["OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID"], "ambient")
    for name, value in {**ambient, "OPENAI_CUSTOM_HEADERS": "X-Token: ambient"}.items():
        monkeypatch.setenv(name, value)
    headers = request_seen(env=ambient).headers
    assert "Authorization" not in headers
    assert "ambient" not in json.dumps(dict(headers))


def test_the_key_and_extra_headers_are_sent():
    env = {"KEY": "sk-1\n", "GATE": "g-2"}
    seen = request_seen(env=env, api_key_env="KEY", headers={"X-Title": "Shop"}, headers_env={"X-Gate": "GATE"})
    assert [seen.headers[name] for name in ("Authorization", "X-Title", "X-Gate")] == [
        "Bearer sk-1",
        "Shop",
        "g-2",
    ]
    assert seen.content_type == "application/json"


def test_azure_takes_its_own_header_and_a_query():
    seen = request_seen(env={"KEY": "az"}, api_key_env="KEY", provider="azure", query={"api-version": "1"})
    assert (seen.headers["api-key"], seen.headers.get("Authorization")) == ("az", None)
    assert seen.path_qs == "/v1/chat/completions?api-version=1"


def test_a_refused_connection_is_not_billed():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        base_url = f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1"
        error = error_from(base_url)
    assert (error.kind, error.maybe_billed) == ("passing", False)
    assert f"{base_url} cannot be reached" in str(error)


@pytest.mark.parametrize(
    "sent_back",
    [
        b"",
        b"no HTTP at all\r\n\r\n",
        b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{",
        b"HTTP/1.1 200 OK\r\nContent-Length: 3\r\nContent-Encoding: gzip\r\n\r\nabc",
        b"HTTP/1.1 200 \xff\r\nContent-Length: 0\r\n\r\n",
    ],
)
def test_a_connection_that_breaks_after_sending_is_maybe_billed(sent_back):
    error = error_after(sent_back)
    assert (error.kind, error.maybe_billed) == ("passing", True)


def test_https_to_a_plain_server_is_final():
    error = error_after(b"HTTP/1.1 400 Bad Request\r\n\r\n", scheme="https")
    assert (error.kind, error.maybe_billed) == ("final", False)
    assert "http://" in str(error)


@pytest.mark.parametrize("status", [200, 500])
def test_a_body_that_inflates_past_the_limit_is_an_error(status):
    body = gzip.compress(b" " * (MAX_REPLY_BYTES + 1), compresslevel=1)
    with ScriptedModel(Raw(body, status, {"Content-Encoding": "gzip"})) as server:
        assert "over 16 MiB" in str(error_from(server.base_url))


def test_more_calls_than_a_default_pool_holds_are_in_flight_at_once():
    everyone = threading.Barrier(150, timeout=60)

    async def run(model):
        async with contextlib.aclosing(model):
            return await asyncio.gather(*(model.complete(PROMPT, 100) for _ in range(everyone.parties)))

    with ScriptedModel(lambda request: str(everyone.wait())) as server:
        results = asyncio.run(run(model_at(server.base_url)))
    assert len({reply.text for reply, _ in results}) == everyone.parties


def test_cancelling_a_trickling_reply_closes_its_connection():
    trickling, closed = asyncio.Event(), asyncio.Event()

    async def handle(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n ")
        trickling.set()
        with contextlib.suppress(ConnectionError):
            await reader.read()
        closed.set()
        writer.close()

    async def run():
        async with await asyncio.start_server(handle, "127.0.0.1", 0) as server, asyncio.timeout(60):
            model = model_at(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1")
            pending = asyncio.create_task(model.complete(PROMPT, 100))
            await trickling.wait()
            pending.cancel()
            await closed.wait()
            await model.aclose()
            return pending

    assert asyncio.run(run()).cancelled()
