"""Delivers the outbox's events. Each destination has a loop of its own, so a dead one holds up no other."""

import asyncio
import logging
import ssl
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial

import httpx
from standardwebhooks import Webhook as Signer

from runward.broker.names import EVENT_QUEUE
from runward.client.service import RunService
from runward.errors import UnavailableError
from runward.runner.monitor import logging_errors
from runward.store.db.changes import WATCH_SECONDS, Poll
from runward.store.db.columns import now
from runward.store.queue import outbox
from runward.store.queue.outbox import Delivery, Failure
from runward.telemetry.metrics import DELIVERY_ATTEMPTS
from runward_tools.http.retry_after import retry_after

AT_ONCE = 16
SEND_SECONDS = 15
log = logging.getLogger(__name__)


class EventSender:
    """Raises `SettingsError` if a destination could never be served."""

    def __init__(self, service: RunService) -> None:
        project = service.project
        self._service = service
        self._send: dict[str, Callable[[Delivery], Awaitable[Failure | None]]] = {
            name: partial(self._post, webhook.url, list(map(Signer, webhook.signing_keys(name, project.variables))))
            for name, webhook in project.settings.webhooks.items()
        }
        self._publishing = ThreadPoolExecutor(1, "runward-events")
        if project.settings.events:
            self._send[outbox.BROKER] = self._publish

    async def serve(self, stopping: asyncio.Event) -> None:
        try:
            await asyncio.gather(*(self._serve(destination, stopping) for destination in self._send))
        finally:
            self._publishing.shutdown(wait=False)
            if "_http" in self.__dict__:
                await self._http.aclose()

    @cached_property
    def _http(self) -> httpx.AsyncClient:
        limits = httpx.Limits(max_connections=None)
        return httpx.AsyncClient(verify=ssl.create_default_context(), trust_env=False, timeout=None, limits=limits)

    async def _serve(self, destination: str, stopping: asyncio.Event) -> None:
        """Keeps up to AT_ONCE deliveries under way, and starts the next as soon as any of them ends."""
        lease = SEND_SECONDS + self._service.project.environment.lease_seconds
        sending: set[asyncio.Task[None]] = set()
        poll, one_ended = Poll(interval=WATCH_SECONDS), asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            while not stopping.is_set():
                one_ended.clear()
                sending = {task for task in sending if not task.done()}
                with logging_errors("Delivering events"):
                    if free := AT_ONCE - len(sending):
                        for delivery in await self._service.database.persist(
                            partial(outbox.claim, destination=destination, most=free, seconds=lease)
                        ):
                            sending.add(tasks.create_task(self._deliver(delivery, one_ended)))
                await poll.asleep(one_ended)

    async def _deliver(self, delivery: Delivery, ended: asyncio.Event) -> None:
        with logging_errors("Delivering events"):
            try:
                # Counted from the claim, so that a worker which was held up has stopped before another may start.
                async with asyncio.timeout(delivery.claimed_at + SEND_SECONDS - time.time()):
                    failure = await self._send[delivery.destination](delivery)
            except TimeoutError:
                failure = Failure(f"no answer within {SEND_SECONDS} seconds")
            status = await self._service.database.persist(partial(outbox.settle, delivery=delivery, failure=failure))
            _report(delivery, failure, status)
        ended.set()

    async def _post(self, url: str, signers: list[Signer], delivery: Delivery) -> Failure | None:
        at = now()
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery.event_id,
            "webhook-timestamp": str(int(at.timestamp())),
            "webhook-signature": " ".join(signer.sign(delivery.event_id, at, delivery.payload) for signer in signers),
        }
        try:  # streamed, so that the answer's body is never read
            async with self._http.stream("POST", url, content=delivery.payload, headers=headers) as response:
                if response.is_success:
                    return None
                return Failure(f"HTTP {response.status_code}", retry_after(response.headers) or 0)
        except (httpx.HTTPError, OSError) as error:
            return Failure(type(error).__name__)  # its text may quote the URL or the answer

    async def _publish(self, delivery: Delivery) -> Failure | None:
        publish = partial(self._service.broker.publish_event, delivery.event_id, delivery.payload)
        try:
            await asyncio.get_running_loop().run_in_executor(self._publishing, publish)
        except UnavailableError as error:
            return Failure(str(error))
        return None


def _report(delivery: Delivery, failure: Failure | None, status: str) -> None:
    name = delivery.destination or EVENT_QUEUE
    DELIVERY_ATTEMPTS.labels(name, "error" if failure else "ok").inc()
    if failure is None:
        return
    facts = {"run_id": delivery.run_id, "destination": name, "reason": failure.error}
    if failure.error == outbox.GONE:
        log.error("A webhook wants no more events, and gets none until `runward redeliver`.", extra=facts)
    elif status == "failed":
        log.error("An event is given up. `runward redeliver` sends it again.", extra=facts)
    else:
        log.warning("An event was not delivered, and will be sent again.", extra=facts)
