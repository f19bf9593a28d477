"""Readers of the queues. A message stays with the broker until it is acknowledged."""

import time
import uuid
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, Protocol

from amqp.method_framing import frame_handler
from amqp.serialization import decode_properties_basic
from kombu.transport.redis import Channel as RedisChannel

from runward.broker.connection import Broker
from runward.broker.embedded import EmbeddedInbox
from runward.broker.messages import Message

WAIT_SECONDS = 1
PREFETCH = 8
PING_SECONDS = 3.0
# RabbitMQ gives a silent reader's messages to others after two or three of these.
HEARTBEAT_SECONDS = 15
FORGET_READER_SECONDS = 3600
_HEADER_FRAME, _PROPERTIES_OFFSET, _NO_PROPERTIES = 2, 12, b"\0\0"  # of AMQP 0-9-1


class Inbox(Protocol):
    def peek(self) -> Message | None:
        """The next message, and the same one until it is acknowledged. Waits a moment if there is none."""

    def acknowledge(self) -> None: ...


@contextmanager
def open_inbox(broker: Broker, queue: str, lease_seconds: float) -> Iterator[Inbox]:
    """Raises `UnavailableError` when the broker fails, at once or later."""
    with broker.channel(queue, heartbeat=HEARTBEAT_SECONDS, frame_handler=_tolerant_frame_handler) as channel:
        if broker.file:
            with closing(EmbeddedInbox(broker.file, queue)) as embedded:
                yield embedded
        elif broker.is_redis:
            with channel.conn_or_acquire() as client, closing(_RedisInbox(client, queue, lease_seconds)) as inbox:
                yield inbox
        else:
            yield _AmqpInbox(channel, queue)


class _AmqpInbox:
    def __init__(self, channel: Any, queue: str) -> None:
        self._channel = channel
        self._queue = queue
        self._received: deque[Any] = deque()
        self._ping_at = time.monotonic() + PING_SECONDS
        channel.auto_decode = False
        channel.basic_qos(0, PREFETCH, False)
        channel.basic_consume(queue, callback=self._received.append)

    def peek(self) -> Message | None:
        if time.monotonic() >= self._ping_at:  # tells an empty queue from a silent broker, and counts as a heartbeat
            self._channel.queue_declare(self._queue, passive=True)
            self._ping_at = time.monotonic() + PING_SECONDS
        if not self._received:
            with suppress(TimeoutError):
                self._channel.connection.drain_events(timeout=WAIT_SECONDS)
        if not self._received:
            return None
        first = self._received[0]
        return Message(bytes(first.body or b""), first.headers or {}, first.properties.get("content_type"))

    def acknowledge(self) -> None:
        self._channel.basic_ack(self._received.popleft().delivery_tag)


def _tolerant_frame_handler(connection: Any, on_method: Any) -> Callable[[tuple[int, int, bytes]], Any]:
    """Leaves out properties that cannot be decoded. py-amqp would drop the connection, and get the message again."""
    handle: Any = frame_handler(connection, on_method)

    def on_frame(frame: tuple[int, int, bytes]) -> Any:
        kind, channel, payload = frame
        if kind == _HEADER_FRAME:
            try:
                decode_properties_basic(payload, _PROPERTIES_OFFSET)
            except Exception:
                payload = payload[:_PROPERTIES_OFFSET] + _NO_PROPERTIES
        return handle((kind, channel, payload))

    return on_frame


class _RedisInbox:
    """Moves each message to a list of its own, which other readers empty if this one stops showing signs of life."""

    def __init__(self, client: Any, queue: str, lease_seconds: float) -> None:
        self._client = client
        self._queue = queue
        self._by_priority = [queue, *(f"{queue}{RedisChannel.sep}{step}" for step in RedisChannel.priority_steps[1:])]
        self._readers = f"{queue}:readers"
        self._taken = f"{queue}:taken:{uuid.uuid4().hex}"
        self._lease_seconds = lease_seconds + WAIT_SECONDS
        self._sweep_at = 0.0
        self._body: bytes | None = None

    def peek(self) -> Message | None:
        self._client.zadd(self._readers, {self._taken: time.time() + self._lease_seconds})
        if time.monotonic() >= self._sweep_at:
            self._sweep()
        self._body = self._client.lindex(self._taken, -1)
        if self._body is None:
            self._body = self._take()
        return None if self._body is None else Message(self._body, enveloped=True)

    def acknowledge(self) -> None:
        self._client.lrem(self._taken, -1, self._body)

    def close(self) -> None:
        self._give_back(self._taken)
        self._client.zrem(self._readers, self._taken)

    def _take(self) -> Any:
        for source in self._by_priority:
            if (body := self._client.lmove(source, self._taken, "RIGHT", "LEFT")) is not None:
                return body
        return self._client.blmove(self._queue, self._taken, WAIT_SECONDS, "RIGHT", "LEFT")

    def _sweep(self) -> None:
        self._sweep_at = time.monotonic() + WAIT_SECONDS
        for taken, alive_until in self._client.zrangebyscore(self._readers, 0, time.time(), withscores=True):
            self._give_back(taken)
            # Not at once: a reader that was only paused may take one more message before its next sign of life.
            if alive_until < time.time() - FORGET_READER_SECONDS:
                self._client.zrem(self._readers, taken)

    def _give_back(self, taken: str | bytes) -> None:
        while self._client.lmove(taken, self._queue, "LEFT", "RIGHT") is not None:
            pass
