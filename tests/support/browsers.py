"""What the browser tests share: one project and server for each database, and HTTPS in front of it."""

import select
import socket
import socketserver
import ssl
import threading
from contextlib import ExitStack

import trustme
from sqlalchemy import delete

from runward.store import keys
from runward.store.db import tables
from runward.web.viewer.pages import COOKIE
from support.projects import PATIENCE_SECONDS, Folder
from support.servers import serve

OFFLINE = [
    *("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"),
    *("--disable-sync", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
]
TENANTS = {"acme": {"concurrency": 1}}


class TlsProxy(socketserver.ThreadingTCPServer):
    """Ends TLS, and passes everything on unchanged."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self._port, self._tls = port, ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        trustme.CA().issue_cert("127.0.0.1").configure_cert(self._tls)
        self.url = f"https://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def finish_request(self, request, _address):
        request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with (
            self._tls.wrap_socket(request, server_side=True) as browser,
            socket.create_connection(("127.0.0.1", self._port)) as server,
        ):
            other = {browser: server, server: browser}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                other[ready].sendall(data)

    def handle_error(self, *_):
        pass  # a browser hangs up whenever it likes

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Viewer(ExitStack):
    def __init__(self, browser, root, database_url, tls):
        super().__init__()
        self._root, self._database_url = root, database_url
        self._served = serve(self.enter_context(self.project()))
        self.url = self._served.server.url
        if tls:
            self.url = self.enter_context(TlsProxy(int(self.url.rpartition(":")[2]))).url
        self.context = self.enter_context(browser.new_context(base_url=self.url, ignore_https_errors=True))
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)

    def project(self):
        """The server's project, emptied."""
        folder = Folder(self._root, self._database_url)
        folder.configure(tenants=TENANTS)
        with folder.database.writing() as connection:
            for table in (tables.runs, tables.api_keys, tables.workers, tables.batches, tables.ledgers):
                connection.execute(delete(table))
        return folder

    def key(self, name, tenant=None, roles=keys.ROLES):
        with self._served.folder.database.writing() as connection:
            return keys.create(connection, name, tenant, roles)[1]

    def sign_in(self, name="dana", **key):
        self.context.add_cookies([{"name": COOKIE, "value": self.key(name, **key), "url": self.url}])
