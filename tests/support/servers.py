"""The real HTTP server, in a thread of the test's process."""

import json
import threading
from contextlib import ExitStack, closing

import httpx
from sqlalchemy import text

from runward import tool
from runward.client.service import RunService
from runward.settings.project import Project
from runward.store import keys
from runward.testing import call
from runward.web.server import Server
from support.projects import PATIENCE_SECONDS, results_sent


class Served(ExitStack):
    """Settings are read when it starts, so configure the project first."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.server = Server(self.enter_context(closing(RunService(Project(folder.root)))), "127.0.0.1", 0)
        self._thread = threading.Thread(target=self.server.serve_until_stopped)
        self._thread.start()
        self.callback(self.stop)
        self.anyone = self.client()

    def client(self, secret=None):
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        options = {"timeout": PATIENCE_SECONDS, "trust_env": False, "verify": False}  # plain HTTP: skips loading CAs
        return self.enter_context(httpx.Client(base_url=self.server.url, headers=headers, **options))

    def key(self, name, tenant=None, roles=keys.ROLES):
        """An HTTP client with a new key."""
        with self.folder.database.writing() as connection:
            return self.client(keys.create(connection, name, tenant, roles)[1])

    def revoke(self, name):
        with self.folder.database.writing() as connection:
            keys.revoke(connection, name)

    @property
    def watches(self):
        return self.server.app.state.watches.open.total()

    def stop(self):
        self.server.should_exit = True
        self._thread.join(PATIENCE_SECONDS)


def serve(folder):
    return folder.enter_context(Served(folder))


def with_refunds(folder):
    """Gives the project an agent whose one call is held for approval. Returns the refunds that it has made."""
    made = []

    @tool(effect="write")
    def refund(order: str) -> str:
        """Refund an order."""
        made.append(order)
        return "Refunded."

    folder.model(lambda request: "Done." if results_sent(request) else call("refund", order="A1"))
    folder.agent(refund)
    return made


def lose_the_outcome(folder, approval_id):
    """As if the held call had been sent by a worker that then died."""
    with folder.database.writing() as connection:
        change = "UPDATE runward_waits SET reason = 'outcome_unknown' WHERE id = :id"
        connection.execute(text(change), {"id": approval_id})


def problem(response, status):
    """The detail of an answer that has to be a problem."""
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    body = response.json()
    assert (body["status"], set(body)) == (status, {"type", "title", "status", "detail"})
    return body["detail"]


def events_of(response):
    name = None
    for line in response.iter_lines():
        field, _, value = line.partition(": ")
        if field == "event":
            name = value
        elif field == "data":
            yield name, json.loads(value)
