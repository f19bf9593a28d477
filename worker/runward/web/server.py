"""Listening, and stopping."""

import logging
import socket

import uvicorn

from runward.client.service import RunService
from runward.errors import SettingsError
from runward.store import keys
from runward.web.access import is_loopback
from runward.web.app import create_app

SHUTDOWN_SECONDS = 10
log = logging.getLogger(__name__)


class Server(uvicorn.Server):
    """Listens from when it is made, and answers from `serve_until_stopped` on."""

    def __init__(self, service: RunService, host: str, port: int) -> None:
        family, address = _resolve(host)
        on_loopback = is_loopback(address)
        with service.database.reading() as connection:
            if not on_loopback and not keys.any_active(connection):
                raise SettingsError(
                    f"Serving on {host} needs an API key, and there is none in force. "
                    "Make one with `runward keys create`, or leave --host out."
                )
            self._keyless = not keys.any_ever_made(connection)
        self.app = create_app(service, on_loopback=on_loopback)
        self._listener = _listen(family, address, port)
        shown = f"[{address}]" if family == socket.AF_INET6 else address
        self.url = f"http://{shown}:{self._listener.getsockname()[1]}"
        super().__init__(
            uvicorn.Config(
                self.app,
                log_config=None,
                access_log=False,  # queries hold keys and user ids, and the log holds no content
                proxy_headers=False,
                server_header=False,
                ws="none",
                timeout_graceful_shutdown=SHUTDOWN_SECONDS,
            )
        )

    def serve_until_stopped(self) -> None:
        access = "to every program on this machine, as there are no keys" if self._keyless else "to holders of a key"
        log.info("Serving on %s %s.", self.url, access)
        self.run([self._listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.app.state.watches.stopping = True  # else open waits and streams would hold it up, and then be cut
        await super().shutdown(sockets)


def _resolve(host: str) -> tuple[socket.AddressFamily, str]:
    try:
        family, *_, address = min(socket.getaddrinfo(host, None, type=socket.SOCK_STREAM))  # IPv4 if it has both
    except (OSError, UnicodeError):
        raise SettingsError(f"--host {host!r} is not an address. Use one such as 127.0.0.1 or 0.0.0.0.") from None
    return family, str(address[0])


def _listen(family: socket.AddressFamily, address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port), family=family)
    except OSError as error:
        raise SettingsError(f"Cannot listen: {error.strerror}. Choose another --host or --port.") from None
    # asyncio does this only for its own sockets. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
