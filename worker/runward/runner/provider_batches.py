"""Sends the calls of `--provider-batch` runs to their provider in batches, and brings the results back."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from runward.engine.model import BatchResult, ModelError, Prompt, Usage
from runward.errors import SettingsError
from runward.llm.batch_api import Intent, RemoteBatch, ResultsMissingError, StillUnknownError
from runward.llm.provider import ProviderModel
from runward.runner.monitor import Monitor
from runward.runner.runtime import Runtime
from runward.store.db.database import AnyRow
from runward.store.queue import batch_calls, provider_batches
from runward.store.queue.batch_calls import NOT_RUN, Settlement
from runward.store.queue.provider_batches import COLLECTING, SETTLED_AT_ONCE
from runward.text import storable

P = ParamSpec("P")
T = TypeVar("T")
IDLE_SECONDS, BUSY_SECONDS = 1, 0.2
MAX_POLL_SECONDS = 30
MAX_AT_ONCE = 4
# A request that may have reached the provider has this long to show in its list, before the batch is sent again.
LISTED_AFTER_SECONDS = 15
REQUEST_SECONDS = 1800  # for an upload or a download
MIN_PATIENCE_SECONDS = 60
log = logging.getLogger(__name__)


class BatchMonitor(Monitor):
    """Each worker has one. They share the work through leases."""

    activity = "Looking after provider batches"
    grace_seconds = 5  # a batch that is cut off while it is being sent has to be searched for

    def __init__(self, runtime: Runtime, on_requeued: Callable[[], object]) -> None:
        super().__init__(IDLE_SECONDS)
        self._runtime = runtime
        self._database = runtime.store.database
        self._on_requeued = on_requeued
        self._busy_until = 0.0
        self._models: dict[str, ProviderModel] = {}
        for name in runtime.project.settings.models:
            with suppress(SettingsError):  # such as a missing key, which its runs will report
                self._models[name] = runtime.model(name)

    async def _look(self) -> None:
        read, persist = self._database.aread, self._database.persist
        self._poll.interval = BUSY_SECONDS if time.time() < self._busy_until else IDLE_SECONDS
        if not await read(provider_batches.has_work):
            return
        while call_ids := await read(provider_batches.unwanted):
            await persist(partial(provider_batches.drop, call_ids=call_ids))
        for group in await read(provider_batches.ready_groups, list(self._models)):
            await persist(partial(provider_batches.gather, group=group))
        lease_seconds = self._runtime.project.environment.lease_seconds
        for batch_id in await read(provider_batches.due, list(self._models)):
            if batch_id in self._jobs or len(self._jobs) >= MAX_AT_ONCE or self._runtime.store.handing_over:
                continue
            if claimed := await persist(partial(provider_batches.claim, batch_id=batch_id, seconds=lease_seconds)):
                visit = _Visit(self._runtime, self._models[claimed.model], claimed, self._on_requeued)
                self._start(batch_id, visit.run())
                self._poll.interval, self._busy_until = BUSY_SECONDS, time.time() + 2 * IDLE_SECONDS


class _ClaimLost(Exception):
    pass


class _Visit:
    """Takes one claimed batch a step further. Whatever it does may be cut off, and is safe to do again."""

    def __init__(self, runtime: Runtime, model: ProviderModel, row: AnyRow, on_requeued: Callable[[], object]) -> None:
        self._project = runtime.project
        self._database = runtime.store.database
        self._lease_seconds = runtime.project.environment.lease_seconds
        self._model = model
        self._api = model.batches()
        self._read = self._database.aread
        self._row = row
        self._on_requeued = on_requeued
        self._label = f"{row.id}-{row.refusals}"
        self._may_exist = row.sent_at is not None or row.remote_id is not None

    async def run(self) -> None:
        renewing, row, now = asyncio.create_task(self._renew()), self._row, time.time()
        pause = min((now - row.created_at) / 10, MAX_POLL_SECONDS)
        try:
            try:
                changes = await self._advance() | {"failing_since": None}
            except ModelError as error:
                changes = await self._failed(error)
                pause = max(pause, IDLE_SECONDS, min(error.retry_after or 0, 10 * MAX_POLL_SECONDS))
            renewing.cancel()
            await self._write(provider_batches.save, row, **changes, due_at=time.time() + pause)
        except _ClaimLost:
            log.info("A provider batch of %s has gone to another worker.", row.batch)
        finally:
            renewing.cancel()

    async def _advance(self) -> dict[str, Any]:
        """Returns what changes in the batch's row."""
        row = self._row
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                remote = await (self._api.get(row.remote_id) if row.remote_id else self._find_or_create())
                return {} if remote is None else await self._follow(remote)
        except StillUnknownError:
            return {"phase": "sent, not yet confirmed"}
        except (TimeoutError, LookupError, TypeError, ValueError, AttributeError) as error:
            raise ModelError(
                "passing", f"The batch API gave no usable answer ({error!r}).", maybe_billed=True
            ) from error

    async def _find_or_create(self) -> RemoteBatch | None:
        """None if there is nothing to follow yet."""
        row = self._row
        wanted = await self._read(provider_batches.calls_in, row.id)
        if row.sent_at is not None:
            looked_at = time.time()
            if remote := await self._api.find(Intent(self._label, list(wanted), row.size, row.created_at)):
                await self._write(provider_batches.record_created, row, remote.id)
                return remote
            if looked_at < row.sent_at + LISTED_AFTER_SECONDS:
                raise StillUnknownError
            self._may_exist = False
        if row.refusals and await self._read(provider_batches.has_others_at_provider, row):
            return None
        await self._take_out([call_id for call_id, is_wanted in wanted.items() if not is_wanted])
        if not (requests := await self._read(provider_batches.requests_in, row.id)):
            await self._write(provider_batches.close, row)
            return None
        return await self._create(requests)

    async def _create(self, requests: Mapping[str, str]) -> RemoteBatch | None:
        row, (path, body) = self._row, await self._api.prepare(self._label, requests)
        began = time.time()
        intent = {"sent_at": began, "size": len(requests), "due_at": began + self._lease_seconds}
        # A worker that was paused here may have been replaced by now.
        if not await self._write(provider_batches.save, row, **intent) or time.time() > began + self._lease_seconds:
            raise _ClaimLost
        self._may_exist = True
        try:
            remote = self._api.read(await self._model.batch_http.json("POST", path, body))
        except ModelError as error:
            self._may_exist = error.maybe_billed
            await self._write(provider_batches.save, row, sent_at=time.time() if self._may_exist else None)
            if not self._may_exist:
                with suppress(ModelError):
                    await self._api.discard(body)
            raise
        if await self._write(provider_batches.record_created, row, remote.id):
            log.info("Sent %d calls of %s to %s as batch %s.", len(requests), row.batch, row.model, remote.id)
            return remote
        await self._api.cancel(remote.id)
        raise _ClaimLost

    async def _follow(self, remote: RemoteBatch) -> dict[str, Any]:
        row = self._row
        if not remote.has_ended:
            if not remote.is_cancelling and not await self._read(provider_batches.is_wanted, row.id):
                await self._api.cancel(remote.id)
            return {"phase": remote.phase.replace("_", " ")}
        if remote.queue_was_full:
            await self._hold_back(split=not await self._read(provider_batches.has_others_at_provider, row))
        else:
            await self._collect(remote)
        with suppress(ModelError):  # the provider deletes them itself within a month
            await self._api.clean_up(remote)
        return {}

    async def _hold_back(self, *, split: bool) -> None:
        """The provider has no room for it. It is sent again under a new label, or half of it is."""
        refused = {"remote_id": None, "sent_at": None, "refusals": self._row.refusals + 1, "is_held_back": True}
        if not await self._write(provider_batches.save, self._row, **refused, phase="waiting for room"):
            raise _ClaimLost
        call_ids = list(await self._read(provider_batches.calls_in, self._row.id))
        await self._take_out(call_ids[(len(call_ids) + 1) // 2 :] if split else [])

    async def _take_out(self, call_ids: list[str]) -> None:
        if call_ids and not await self._write(provider_batches.take_out, self._row, call_ids):
            raise _ClaimLost

    async def _collect(self, remote: RemoteBatch) -> None:
        await self._write(provider_batches.save, self._row, phase=COLLECTING)
        results: dict[str, BatchResult] = {}
        rest = NOT_RUN
        try:
            async for call_id, result in self._api.results(remote):
                if call_id is None:
                    rest = Settlement(result, Usage())
                else:
                    results.setdefault(call_id, result)
                if len(results) == SETTLED_AT_ONCE:
                    await self._settle(results)
                    results = {}
        except ModelError as error:
            # A download may have been cut off. But what two in a row lack will never come, and may have been billed.
            if not (isinstance(error, ResultsMissingError) and self._row.phase.endswith(str(error))):
                await self._settle(results)
                raise
            rest = Settlement(BatchResult(BatchResult.NOT_RUN, str(error)), None)
        await self._settle(results)
        await self._close(rest)

    async def _settle(self, results: Mapping[str, BatchResult]) -> None:
        calls = await self._read(batch_calls.still_out, list(results))
        settlements = await asyncio.to_thread(lambda: {call.id: self._priced(call, results[call.id]) for call in calls})
        await self._write(batch_calls.settle, settlements)
        self._on_requeued()

    def _priced(self, call: AnyRow, result: BatchResult) -> Settlement:
        result = storable(result, self._project.secrets)
        try:
            _, usage = self._model.read_batched(result, call.request, Prompt("", ()), call.max_output_tokens)
        except ModelError:  # in a batch, only what succeeded is billed
            return Settlement(result, None if result.status == 200 else Usage())
        if usage.estimated:
            return Settlement(result, None)
        return Settlement(result, usage, self._model.batch_price(usage.input_tokens))

    async def _close(self, rest: Settlement) -> None:
        """`rest` is for the calls that have no result."""
        row = self._row
        if not await self._write(provider_batches.save, row, phase=COLLECTING):
            raise _ClaimLost
        call_ids = list(await self._read(provider_batches.calls_in, row.id))
        for start in range(0, len(call_ids), SETTLED_AT_ONCE):
            await self._write(batch_calls.settle, dict.fromkeys(call_ids[start : start + SETTLED_AT_ONCE], rest))
        await self._write(provider_batches.close, row)
        self._on_requeued()

    async def _failed(self, error: ModelError) -> dict[str, Any]:
        row, now, cause = self._row, time.time(), storable(str(error), self._project.secrets)
        log.warning("A provider batch of %s cannot go on for now. %s", row.batch, cause)
        since = row.failing_since or now
        patience = max(self._project.model(row.model).outage_seconds, MIN_PATIENCE_SECONDS)
        if not self._may_exist and error.kind == "context_length" and row.size > 1:
            await self._hold_back(split=True)
            return {}
        # What may have been paid for is not given up at the first refusal.
        if now > since + patience or not (self._may_exist or error.kind in ("passing", "throttled")):
            await self._close(Settlement(BatchResult(BatchResult.FAILED, cause), None if self._may_exist else Usage()))
        return {"phase": f"retrying: {cause}", "failing_since": since}

    async def _renew(self) -> None:
        while True:
            await asyncio.sleep(self._lease_seconds / 3)
            await self._write(provider_batches.save, self._row, due_at=time.time() + self._lease_seconds)

    async def _write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._database.persist(lambda connection: work(connection, *args, **kwargs))
