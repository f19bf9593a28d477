"""The environment's proxy and certificate authorities, with a model and a proxy on loopback."""

import asyncio
import shutil
import ssl
import subprocess
from base64 import b64encode
from contextlib import asynccontextmanager, closing, suppress

import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from runward.engine.model import ModelError
from runward.errors import SettingsError
from runward.llm.proxies import proxy_for
from runward.llm.transport import tls_context
from support.providers import chat_reply, complete_once, model_at
from support.services import unavailable

HOST = "127.0.0.2"  # a proxy is never used for 127.0.0.1
KEYS = {"env": {"KEY": "secret-key", "GATE": "secret-gate"}, "api_key_env": "KEY", "headers_env": {"X-Gate": "GATE"}}
LOGIN = "Proxy-Authorization: Basic " + b64encode(b"ann:a@b[c").decode()


@pytest.fixture(autouse=True)
def authority(monkeypatch, tmp_path):
    made = trustme.CA()
    made.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setattr("os.environ", {"SSL_CERT_FILE": str(tmp_path / "authority.pem")})
    tls_context.cache_clear()
    yield made
    tls_context.cache_clear()


async def forward(reader, writer):
    with closing(writer), suppress(ConnectionError):
        while chunk := await reader.read(65536):
            writer.write(chunk)


@asynccontextmanager
async def proxy_to(port, heads, refusal):
    """Yields its address, and notes the head of each connection's first request."""

    async def handle(reader, writer):
        heads.append((head := await reader.readuntil(b"\r\n\r\n")).decode())
        if refusal:
            writer.write(refusal)
            writer.close()
            return
        from_model, to_model = await asyncio.open_connection(HOST, port)
        if head.startswith(b"CONNECT"):
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            to_model.write(head)
        await asyncio.gather(forward(reader, to_model), forward(from_model, writer))

    async with await asyncio.start_server(handle, "127.0.0.1", 0) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"


@pytest.fixture
def call(monkeypatch, authority):
    """Asks a model, with `{proxy}` and `{port}` in the variables filled in. Returns what the proxy could read."""

    async def answer(request):
        assert request.headers["Authorization"] == "Bearer secret-key"
        return web.json_response(chat_reply(content="Hi").body)

    async def run(scheme, refusal, variables):
        tls, heads = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
        authority.issue_cert(HOST).configure_cert(tls)
        server = RawTestServer(answer, host=HOST)
        await server.start_server(ssl=tls if scheme == "https" else None)
        async with server, proxy_to(server.port, heads, refusal) as proxy:
            for name, value in variables.items():
                monkeypatch.setenv(name, value.format(proxy=proxy, port=server.port))
            reply, _ = await complete_once(model_at(str(server.make_url("/v1")), **KEYS))
        assert reply.text == "Hi"
        return "".join(heads)

    return lambda scheme, refusal=None, **variables: asyncio.run(run(scheme, refusal, variables))


@pytest.mark.parametrize("variable", ["HTTPS_PROXY", "https_proxy", "ALL_PROXY"])
@pytest.mark.parametrize("value", ["http://{proxy}", "{proxy}"])
def test_https_goes_through_a_tunnel_that_shows_the_proxy_no_key(call, variable, value):
    seen = call("https", **{variable: value})
    assert seen.startswith(f"CONNECT {HOST}:")
    assert "secret" not in seen


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "ALL_PROXY"])
def test_http_goes_to_the_proxy_as_it_is(call, variable):
    seen = call("http", **{variable: "http://{proxy}"})
    assert seen.startswith(f"POST http://{HOST}:")
    assert "Proxy-Authorization" not in seen


@pytest.mark.parametrize(("scheme", "variable"), [("http", "HTTPS_PROXY"), ("https", "HTTP_PROXY")])
def test_the_other_schemes_proxy_is_not_used(call, scheme, variable):
    assert call(scheme, **{variable: "http://{proxy}"}) == ""


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize("password", ["a%40b%5Bc", "a@b[c"])
def test_the_proxy_gets_the_login_in_its_url(call, scheme, password):
    assert LOGIN in call(scheme, ALL_PROXY=f"http://ann:{password}@{{proxy}}")


def test_no_proxy_leaves_the_proxy_out(call):
    assert call("https", HTTPS_PROXY="http://{proxy}", NO_PROXY="a.test, 127.0.0.0/8") == ""


@pytest.mark.parametrize(
    ("entry", "covered", "other"),
    [
        ("corp.test", "corp.test", "mycorp.test"),
        ("Corp.Test", "llm.corp.test:8443", "corp.test.org"),
        (".corp.test", "llm.corp.test", "corp.test"),
        ("*.corp.test", "a.llm.corp.test", "corp.test"),
        ("corp.test:8443", "llm.corp.test:8443", "llm.corp.test:8444"),
        ("https://corp.test", "corp.test", "llm.corp.test"),
        ("http://a.test,b.test", "b.test", "a.test"),
        ("10.0.0.0/8", "10.2.3.4:8443", "11.2.3.4"),
        ("10.2.3.4", "10.2.3.4", "10.2.3.44"),
        ("10.2.3.4:8443", "10.2.3.4:8443", "10.2.3.4"),
        ("fd00::/8", "[fd00::1]", "[fe80::1]"),
        ("[fd00::1]:8443", "[fd00::1]:8443", "[fd00::1]"),
        ("a:b:c, , <local>, /, b.test", "b.test", "a.test"),
        ("a.test, *", "b.test", None),
    ],
)
def test_no_proxy_takes_names_ports_urls_and_ranges(monkeypatch, entry, covered, other):
    monkeypatch.setenv("HTTPS_PROXY", "proxy.test:3128")
    monkeypatch.setenv("NO_PROXY", entry)
    assert proxy_for(f"https://{covered}/v1") is None
    assert other is None or proxy_for(f"https://{other}/v1") == "http://proxy.test:3128"


def test_a_proxy_is_not_used_for_this_machine(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "proxy.test:3128")
    assert {proxy_for(f"http://{host}:8080/v1") for host in ("localhost", "127.0.0.1", "[::1]")} == {None}


def test_a_proxys_refusal_is_not_billed_and_does_not_quote_its_password(call):
    with pytest.raises(ModelError) as raised:
        call("https", b"HTTP/1.1 407 Who?\r\n\r\n", HTTPS_PROXY="http://ann:password@{proxy}")
    assert (raised.value.kind, raised.value.maybe_billed) == ("passing", False)
    assert "407" in str(raised.value) and "password" not in str(raised.value)
    assert "HTTPS_PROXY" in str(raised.value)


def test_a_malformed_proxy_is_named_without_its_password(call):
    with pytest.raises(SettingsError, match="HTTPS_PROXY is malformed") as raised:
        call("https", HTTPS_PROXY="http://ann:hush#word@{proxy}")
    assert "hush" not in str(raised.value)


def test_a_folder_of_authorities_is_trusted(call, tmp_path):
    subprocess.run([shutil.which("openssl") or unavailable("openssl is not on PATH"), "rehash", tmp_path], check=True)
    assert call("https", SSL_CERT_FILE="", SSL_CERT_DIR=str(tmp_path)) == ""


def test_another_authority_is_not_trusted_through_a_proxy(call, tmp_path):
    trustme.CA().cert_pem.write_to_path(tmp_path / "authority.pem")
    with pytest.raises(ModelError, match="SSL_CERT_FILE") as raised:
        call("https", HTTPS_PROXY="http://{proxy}")
    assert (raised.value.kind, raised.value.maybe_billed) == ("final", False)


@pytest.mark.parametrize("name", ["missing.pem", "junk.pem"])
def test_a_file_of_authorities_that_cannot_be_read_is_named(call, tmp_path, name):
    (tmp_path / "junk.pem").write_text("junk")
    with pytest.raises(SettingsError, match=f"SSL_CERT_FILE.*{name}"):
        call("https", SSL_CERT_FILE=str(tmp_path / name))
