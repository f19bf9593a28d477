"""The scripted model's HTTP server: a thread for each connection, so that a turn may block."""

import contextlib
import json
import socket
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any


@dataclass(frozen=True)
class Raw:
    """A reply that is sent as it stands: text or bytes unchanged, anything else as JSON."""

    body: Any
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def content(self) -> bytes:
        body = self.body if isinstance(self.body, str | bytes) else json.dumps(self.body)
        return body.encode() if isinstance(body, str) else body


class LoopbackServer(ThreadingTCPServer):
    """Answers each POST with `respond(path, body, headers)`, from its creation until `stop`."""

    daemon_threads = True
    request_queue_size = 4096

    def __init__(self, respond: Callable[[str, bytes, Mapping[str, str]], Raw]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.respond = respond
        self.port = self.server_address[1]
        self._connections: set[socket.socket] = set()
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().close_request(request)

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
        # A kept-alive connection would otherwise go on being answered.
        for connection in self._connections.copy():
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    server: LoopbackServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # tests cancel calls and kill workers
            super().handle()

    def do_POST(self) -> None:
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionAbortedError
        sent_headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.respond(self.path.partition("?")[0], body, sent_headers)
        content = response.content
        headers = {"Content-Type": "application/json", "Content-Length": str(len(content))}
        headers.update({name.title(): value for name, value in response.headers.items()})
        self.send_response_only(response.status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay out of the test's output."""
