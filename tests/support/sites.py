"""Web servers on loopback, and a guarded network whose names all lead to them."""

import asyncio
import json
import select
import socket
import threading
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from runward_policies.network.rules import NetworkRules, OperatorNetwork
from runward_tools.http.network import Network


@dataclass
class Received:
    method: str
    path: str
    headers: Message
    body: bytes
    client_port: int


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle_any(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.received.append(Received(self.command, self.path, self.headers, body, self.client_address[1]))
        self.server.routes.get(self.path.partition("?")[0], self.server.fallback)(self)

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = do_CONNECT = handle_any

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """Answers each path with its entry in `routes`, and any other with "ok"."""

    request_queue_size = 64

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.scheme = "https" if tls else "http"
        self.routes = {}
        self.fallback = reply("ok")
        self.received = []
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def url(self, path="/", host="127.0.0.1"):
        return f"{self.scheme}://{host}:{self.server_port}{path}"

    def handle_error(self, *_):
        pass  # clients hang up on purpose

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def reply(body="", status=200, headers=None):
    if isinstance(body, dict):
        body = json.dumps(body)
    data = body.encode() if isinstance(body, str) else body

    def send(handler):
        handler.send_response(status)
        for name, value in {
            "Content-Type": "text/plain",
            "Content-Length": len(data),
            **(headers or {}),
        }.items():
            if value is not None:
                handler.send_header(name, str(value))
        handler.end_headers()
        if handler.command != "HEAD":
            handler.wfile.write(data)

    return send


def redirect(location, status=302):
    return reply(status=status, headers={"Location": location})


def hang_up(handler):
    handler.close_connection = True


def tunnel_to(site):
    """A proxy's answer to CONNECT. It leads to `site` whatever was asked for."""

    def relay(handler):
        handler.close_connection = True
        with socket.create_connection(site.server_address) as upstream:
            handler.wfile.write(b"HTTP/1.1 200 Connected\r\n\r\n")
            other = {upstream: handler.connection, handler.connection: upstream}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                other[ready].sendall(data)

    return relay


class Harness:
    """One worker's network. Every name resolves to 127.0.0.1 unless `names` says otherwise."""

    def __init__(self, mode="async", **settings):
        self.mode = mode
        self.names = {}
        self.lookups = []
        self.refusals = []
        self.network = Network(OperatorNetwork(**{"allow_private": ["127.0.0.1/32"], **settings}), self._resolve)
        self.runner = asyncio.Runner()

    def _resolve(self, name):
        self.lookups.append(name)
        answer = self.names.get(name, ["127.0.0.1"])
        return answer() if callable(answer) else answer

    def guard(self, tool="lookup", arguments=None, seen=None, **rules):
        return self.network.guard(
            tool=tool,
            rules=NetworkRules(**rules),
            arguments=arguments or {},
            seen_urls=None if seen is None else lambda: seen,
            refusals=self.refusals,
        )

    def send(self, url, guard=None, method="GET", **options):
        """One request as one tool call, through the sync or the async client."""
        guard = guard or self.guard()
        if self.mode == "sync":
            return guard.client().request(method, url, **options)
        return self.runner.run(guard.async_client().request(method, url, **options))

    def rules_broken(self):
        return [verdict.rule for verdict in self.refusals]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.runner.run(self.network.aclose())
        self.runner.close()
