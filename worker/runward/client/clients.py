"""Submit, read and steer runs from Python. The database libraries are loaded with the first client, not on import."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable, Coroutine, Mapping, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Self, TypeVar

from runward import client, telemetry

if TYPE_CHECKING:
    from datetime import datetime

    from runward.contract import Run, Score, Signal
    from runward.settings.python_agent import Agent
    from runward_tools.core.files import File

P = ParamSpec("P")
T = TypeVar("T")


class Client:
    """Talks to a project's database and broker. Safe to share between threads.

    Args:
        project: The project folder; by default `RUNWARD_PROJECT`, or else the current folder.
    """

    def __init__(self, project: str | os.PathLike[str] | None = None) -> None:
        self._service = client.RunService(project)

    def submit(
        self,
        agent: str | Agent,
        input: Any,
        *,
        key: str | None = None,
        tenant: str | None = None,
        user: str | None = None,
        conversation: str | None = None,
        context: Mapping[str, Any] | None = None,
        budget: Mapping[str, Any] | None = None,
        labels: Mapping[str, Any] | None = None,
        webhook: str | None = None,
        files: Sequence[File | Mapping[str, str | bytes]] | None = None,
        not_before: datetime | str | None = None,
    ) -> Run:
        """Enqueue a task. The same task under the same key returns the run that it has already."""
        names = {"key": key, "tenant": tenant, "user": user, "conversation": conversation, "webhook": webhook}
        sent = {"agent": agent, "input": input, "context": context, "budget": budget, "labels": labels, **names}
        return self._service.submit(sent | {"files": files, "not_before": not_before}, telemetry.current_trace_parent())

    def get(self, run_id: str) -> Run:
        return self._service.get(run_id)

    def file(self, run_id: str, name_or_hash: str) -> File:
        """One of the run's `files`, by its name or its `sha256`."""
        return self._service.file(run_id, name_or_hash)

    def find(self, key: str, *, tenant: str | None = None) -> Run:
        """The run that has this key. After a retry, that is the retry."""
        return self._service.find(key, tenant)

    def wait(
        self,
        run_id: str | None = None,
        *,
        key: str | None = None,
        tenant: str | None = None,
        timeout: float | None = None,
    ) -> Run:
        """The run once it has ended, or waits for a person or a signal. Raises `TimeoutError` after `timeout` seconds.

        A `key` in place of the id also waits for the run to appear, as that of a task sent to the broker has yet to.
        """
        return self._service.wait(run_id, key, tenant, timeout)

    def cancel(self, run_id: str, *, by: str | None = None) -> Run:
        """End a run and its descendants. Its `detail` names `by`, or else the operating system's user."""
        return self._service.cancel(run_id, by)

    def retry(self, run_id: str, *, latest: bool = False) -> Run:
        """The one new run that goes on from a failed or stopped one, with a fresh budget.

        With `latest`, it goes on under today's agent file.
        """
        return self._service.retry(run_id, latest)

    def fork(self, run_id: str, at: int, *, latest: bool = False, live: bool = False) -> Run:
        """A new run that has this one's steps before the step `at`. Its writes are rehearsed unless it is `live`."""
        return self._service.fork(run_id, at, latest, live)

    def approve(
        self, approval_id: str, *, by: str | None = None, note: str | None = None, set: Mapping[str, Any] | None = None
    ) -> Run:
        """Let one held call run. The model reads the note.

        Args:
            by: Is recorded, and is the operating system's user unless given.
            set: Changes the call's arguments, by their paths: `{"amount": 40, "items.0.count": 1}`.
        """
        return self._service.decide(approval_id, "approved", by, note, set)

    def reject(self, approval_id: str, *, by: str | None = None, note: str | None = None) -> Run:
        """Refuse one held call. The model reads the note."""
        return self._service.decide(approval_id, "rejected", by, note)

    def resolve(self, approval_id: str, *, happened: bool, by: str | None = None, note: str | None = None) -> Run:
        """Settle an unknown outcome. A call that has not `happened` is run again."""
        return self._service.resolve(approval_id, happened, by, note)

    def answer(self, approval_id: str, text: str, *, by: str | None = None) -> Run:
        """Answer a question of `ask_user`. The text becomes the call's result."""
        return self._service.decide(approval_id, "answered", by, text)

    def signal(self, name: str, payload: Any = None, *, tenant: str | None = None, by: str | None = None) -> Signal:
        """Wake the tenant's runs that wait for `name`. If none does, the signal is kept for seven days."""
        return self._service.signal(name, payload, tenant, by)

    def score(self, run_id: str, name: str, value: float, note: str | None = None, *, by: str | None = None) -> Score:
        """Record a number about a run. It replaces an earlier score of that name `by` the same scorer."""
        return self._service.score(run_id, name, value, note, by)

    def list(
        self,
        *,
        status: str | None = None,
        agent: str | None = None,
        tenant: str | None = None,
        user: str | None = None,
        conversation: str | None = None,
        batch: str | None = None,
        score: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        cursor: str | None = None,
        limit: int = 50,
    ) -> list[Run]:
        """The newest runs first. For the next page, give the last run's id as the `cursor`."""
        names = {"agent": agent, "tenant": tenant, "user": user, "conversation": conversation, "batch": batch}
        wanted = {"status": status, "score": score, "since": since, "until": until, "cursor": cursor, **names}
        return self._service.runs(wanted, limit)

    def close(self) -> None:
        self._service.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _in_thread(
    method: Callable[Concatenate[Client, P], T],
) -> Callable[Concatenate[AsyncClient, P], Coroutine[Any, Any, T]]:
    @wraps(method)
    async def call(self: AsyncClient, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.to_thread(method, self._client, *args, **kwargs)

    return call


class AsyncClient:
    """`Client` for async code: the same methods, awaited. None of them blocks the event loop."""

    def __init__(self, project: str | os.PathLike[str] | None = None) -> None:
        self._client = Client(project)

    submit = _in_thread(Client.submit)
    get = _in_thread(Client.get)
    file = _in_thread(Client.file)
    find = _in_thread(Client.find)
    cancel = _in_thread(Client.cancel)
    retry = _in_thread(Client.retry)
    fork = _in_thread(Client.fork)
    approve = _in_thread(Client.approve)
    reject = _in_thread(Client.reject)
    resolve = _in_thread(Client.resolve)
    answer = _in_thread(Client.answer)
    signal = _in_thread(Client.signal)
    score = _in_thread(Client.score)
    list = _in_thread(Client.list)
    close = _in_thread(Client.close)

    async def wait(
        self,
        run_id: str | None = None,
        *,
        key: str | None = None,
        tenant: str | None = None,
        timeout: float | None = None,
    ) -> Run:
        """As `Client.wait`. It holds no thread between its reads, and can be cancelled."""
        return await self._client._service.wait_async(run_id, key, tenant, timeout)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()
