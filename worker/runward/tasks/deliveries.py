"""Delivers the outbox's events. Each destination has a loop of its own, so a dead one holds up no other."""

import asyncio
import logging
import ssl
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property, partial

import httpx
from standardwebhooks import Webhook as Signer

from runward.broker import EVENT_QUEUE
from runward.broker.events import EventQueue
from runward.client.service import RunService
from runward.errors import UnavailableError
from runward.store.db.columns import now
from runward.store.queue import outbox
from runward.store.queue.outbox import Delivery
from runward.telemetry.metrics import DELIVERY_ATTEMPTS

POLL_SECONDS = 0.25
AT_ONCE = 16
SEND_SECONDS = 15
log = logging.getLogger(__name__)

Send = Callable[[Delivery], Awaitable[str | None]]  # answers with what went wrong, if anything did


class Courier:
    """Raises `SettingsError` if a destination could never be served."""

    def __init__(self, service: RunService) -> None:
        project = service.project
        self._service = service
        self._senders: dict[str, Send] = {
            name: partial(self._post, webhook.url, Signer(webhook.signing_key(name, project.variables)))
            for name, webhook in project.settings.webhooks.items()
        }
        self._events = EventQueue(service.broker)
        self._publisher = ThreadPoolExecutor(1, "runward-events")
        if project.settings.events:
            self._senders[outbox.BROKER] = self._publish

    async def serve(self, stopping: asyncio.Event) -> None:
        try:
            await asyncio.gather(*(self._serve(destination, stopping) for destination in self._senders))
        finally:
            self._publisher.submit(self._events.close)
            self._publisher.shutdown(wait=False)
            if "_http" in self.__dict__:
                await self._http.aclose()

    @cached_property
    def _http(self) -> httpx.AsyncClient:
        limits = httpx.Limits(max_connections=None)
        return httpx.AsyncClient(verify=ssl.create_default_context(), trust_env=False, timeout=None, limits=limits)

    async def _serve(self, destination: str, stopping: asyncio.Event) -> None:
        while not stopping.is_set():
            try:
                if await self._deliver_due(destination):
                    continue
            except Exception:
                log.exception("Delivering events failed. Trying again.")
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), POLL_SECONDS)

    async def _deliver_due(self, destination: str) -> bool:
        seconds = SEND_SECONDS + self._service.project.environment.lease_seconds
        claim = partial(outbox.claim, destination=destination, most=AT_ONCE, seconds=seconds)
        deliveries = await self._service.database.persist(claim)
        await asyncio.gather(*(self._deliver(destination, delivery) for delivery in deliveries))
        return bool(deliveries)

    async def _deliver(self, destination: str, delivery: Delivery) -> None:
        try:
            # Counted from the claim, so that a worker which was held up has stopped before another may start.
            async with asyncio.timeout(delivery.claimed_at + SEND_SECONDS - time.time()):
                error = await self._senders[destination](delivery)
        except TimeoutError:
            error = f"no answer within {SEND_SECONDS} seconds"
        status = await self._service.database.persist(partial(outbox.settle, delivery=delivery, error=error))
        name = destination or EVENT_QUEUE
        DELIVERY_ATTEMPTS.labels(name, "error" if error else "ok").inc()
        facts = {"run_id": delivery.run_id, "destination": name, "reason": error}
        if status == "failed":
            log.error("An event is given up. `runward redeliver` sends it again.", extra=facts)
        elif error:
            log.warning("An event was not delivered, and will be sent again.", extra=facts)

    async def _post(self, url: str, signer: Signer, delivery: Delivery) -> str | None:
        at = now()
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery.event_id,
            "webhook-timestamp": str(int(at.timestamp())),
            "webhook-signature": signer.sign(delivery.event_id, at, delivery.payload),
        }
        try:  # streamed, so that the answer's body is never read
            async with self._http.stream("POST", url, content=delivery.payload, headers=headers) as response:
                return None if response.is_success else f"HTTP {response.status_code}"
        except (httpx.HTTPError, OSError) as error:
            return type(error).__name__  # its text may quote the URL or the answer

    async def _publish(self, delivery: Delivery) -> str | None:
        publish = partial(self._events.publish, delivery.event_id, delivery.payload)
        try:
            await asyncio.get_running_loop().run_in_executor(self._publisher, publish)
        except UnavailableError as error:
            return str(error)
        return None
