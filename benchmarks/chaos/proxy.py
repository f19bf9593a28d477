"""A TCP proxy on loopback that can go silent, and can speak TLS for a server that does not."""

import asyncio
import ctypes
import socket
import struct
import threading
from contextlib import suppress
from urllib.parse import urlsplit

_SO_ATTACH_FILTER = 26  # on Linux
_DROP_ALL = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0))  # the socket filter "return 0"


class Proxy:
    """`url` is the server's URL through the proxy. A silent connection still acknowledges packets, and never closes."""

    def __init__(self, url, tls=None):
        self._target = urlsplit(url)
        self._tls = tls
        self.accepts = True  # otherwise new connections are silent from the start
        self.trigger = None  # the next connection that sends these bytes gets no answer to them
        self.silenced = set()
        self._clients = set()
        self._writers = []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._server = self._loop.run_until_complete(asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=self._tls))
        login, at, _ = self._target.netloc.rpartition("@")
        self.url = self._target._replace(
            netloc=f"{login}{at}127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        ).geturl()
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def silence(self, dropping_packets=False):
        """The connections that are open now."""
        self.silenced |= self._clients
        for client in list(self._clients) if dropping_packets else ():
            if not client.is_closing():
                program = struct.pack("HP", 1, ctypes.addressof(_DROP_ALL))
                client.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER, program)

    def still_waiting(self):
        """How many silent connections their clients have not yet closed."""
        return len(self.silenced & self._clients)

    async def _serve(self, from_client, client):
        try:
            from_server, server = await asyncio.open_connection(self._target.hostname, self._target.port)
        except OSError:
            client.close()
            return
        self._clients.add(client)
        if not self.accepts:
            self.silenced.add(client)
        self._writers += [client, server]
        answering = asyncio.create_task(self._forward(from_server, client, client))
        await self._forward(from_client, server, client)
        self._clients.discard(client)
        await answering

    async def _forward(self, reader, writer, client):
        with suppress(OSError):
            while data := await reader.read(65536):
                if client in self.silenced:
                    continue
                writer.write(data)
                if self.trigger and self.trigger in data:
                    self.trigger = None
                    self.silenced.add(client)
        if client not in self.silenced:
            writer.close()

    async def _close(self):
        self._server.close()
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for writer in self._writers:
                writer.transport.abort()
            await asyncio.wait(tasks, timeout=0.05)
