"""Connections to the broker, and what Runward itself sends through them."""

import re
import uuid
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from amqp.exceptions import NotFound
from filelock import FileLock
from kombu import Connection, Producer
from sqlalchemy import NullPool

from runward.broker.names import EVENT_QUEUE, INTAKE_QUEUE, TASK_QUEUE, WAKE_QUEUE, WAKE_TASK
from runward.broker.shared_channel import SharedChannel
from runward.broker.urls import read_url, without_login
from runward.errors import UnavailableError

CONNECT_SECONDS = 3
SILENCE_SECONDS = 5.0
_FIXES = {
    "certificate verify failed": "Connect by a name that the certificate lists. If a private authority has signed it, "
    "add ?ssl_ca_certs=/path/to/ca.pem to RUNWARD_BROKER_URL, or set SSL_CERT_FILE.",
    r"^(Cluster\w*|Moved|Ask)Error|in cluster mode": "Redis Cluster is not supported. Use a single Redis or RabbitMQ.",
    "": "Start it, or correct RUNWARD_BROKER_URL.",
}


class Broker:
    """Every method raises `UnavailableError` if the broker fails or is silent. Safe across threads and forks."""

    def __init__(self, url: str | None, state_dir: Path) -> None:
        # A file of its own, so that polling it never waits for a journal's commit.
        self.file = None if url else state_dir / "broker.db"
        self._urls = deque(re.split(r";(?=(?:amqp|redis)s?://)", url or f"sqla+sqlite:///{self.file}"))
        self.is_redis = self._urls[0].startswith("redis")
        self._wake_ups = SharedChannel(partial(self.channel, WAKE_QUEUE))
        self._events = SharedChannel(partial(self.channel, confirm_publish=True))

    def connect(self, *queues: str) -> None:
        """Make sure that the broker can be used, and has these queues."""
        with self.channel(*queues) as channel:
            if self.is_redis:
                with channel.conn_or_acquire() as client:
                    client.exists(TASK_QUEUE, INTAKE_QUEUE)  # a cluster refuses two keys in one command

    def wake_a_worker(self) -> None:
        if not self._wake_ups.is_busy:  # a wake-up is on its way, or the broker is silent and one waiter is enough
            with self._wake_ups.use() as channel:
                task = {"task": WAKE_TASK, "id": str(uuid.uuid4())}  # Celery's protocol 1
                Producer(channel).publish(task, routing_key=WAKE_QUEUE, delivery_mode=1)

    def publish_event(self, event_id: str, payload: str) -> None:
        """As bare JSON. Returns once the broker has it."""
        with self._events.use() as channel:
            if self.is_redis:
                with channel.conn_or_acquire() as client:
                    client.lpush(EVENT_QUEUE, payload)
                return
            _declare(channel, EVENT_QUEUE)  # each time, as RabbitMQ confirms and drops what is sent to a deleted queue
            properties = {"delivery_mode": 2, "message_id": event_id}
            message = channel.prepare_message(payload.encode(), content_type="application/json", properties=properties)
            channel.basic_publish(message, routing_key=EVENT_QUEUE)

    def close(self) -> None:
        self._wake_ups.close()
        self._events.close()

    @contextmanager
    def channel(self, *queues: str, **amqp_options: object) -> Iterator[Any]:
        """A kombu channel on a new connection, for one thread. The queues are declared."""
        url = self._urls[0]
        arguments = {} if self.file else {"connect_timeout": CONNECT_SECONDS} | read_url(url)
        try:
            if self.file:
                opening = _embedded_channel(url, self.file, queues)
            else:
                opening = _redis_channel(arguments) if self.is_redis else _amqp_channel(arguments, queues, amqp_options)
            with opening as channel:
                yield channel
        except Exception as error:  # each transport has errors of its own, with no common base
            if self._urls[0] == url:
                self._urls.rotate(-1)  # as in Celery, several URLs stand in for each other
            fix = next(fix for sign, fix in _FIXES.items() if re.search(sign, f"{type(error).__name__}: {error}"))
            raise UnavailableError(
                f"The broker {self.file or without_login(url)} cannot be used: {str(error).rstrip('.')}. {fix}"
            ) from error


@contextmanager
def _embedded_channel(url: str, file: Path, queues: tuple[str, ...]) -> Iterator[Any]:
    file.parent.mkdir(exist_ok=True)
    # kombu keeps one engine for the process, and its pool would be carried across a fork.
    with Connection(url, transport_options={"max_retries": 0, "poolclass": NullPool}) as connection:
        channel: Any = connection.default_channel
        with FileLock(f"{file}.lock"):  # kombu creates its tables on first use, and two processes would collide
            for queue in queues or [WAKE_QUEUE]:
                channel.queue_declare(queue)
        yield channel


@contextmanager
def _redis_channel(arguments: dict[str, Any]) -> Iterator[Any]:
    options = {"max_retries": 0, "socket_connect_timeout": CONNECT_SECONDS, "socket_timeout": SILENCE_SECONDS}
    with Connection(**arguments, transport_options=options) as connection:
        yield connection.default_channel


@contextmanager
def _amqp_channel(arguments: dict[str, Any], queues: tuple[str, ...], options: dict[str, object]) -> Iterator[Any]:
    # No heartbeat unless `options` has one: a publisher's connection lies idle, with no thread to keep it up.
    connection: Any = Connection(**arguments, transport_options={"heartbeat": 0, **options})
    try:
        connection.ensure_connection(max_retries=0).connection.sock.settimeout(SILENCE_SECONDS)
        for queue in queues:
            _declare(connection.default_channel, queue)
        yield connection.default_channel
        with suppress(Exception):  # only a courtesy, which keeps a warning out of RabbitMQ's log
            connection.release()
    finally:
        connection.collect()  # unlike releasing, this waits for no answer


def _declare(channel: Any, queue: str) -> None:
    """A queue that exists is left as it is: its operator may have made it a quorum queue."""
    try:
        channel.queue_declare(queue, passive=True)
    except NotFound:
        channel.queue_declare(queue, durable=True, auto_delete=False)
