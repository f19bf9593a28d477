"""The far ends of a worker: a webhook receiver, and producers that send any bytes."""

import base64
import json
import sqlite3
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import amqp
import kombu
import redis
from celery import Celery
from standardwebhooks import Webhook

SECRET = "whsec_" + base64.b64encode(b"thirty-two bytes for the tests..").decode()


class Listener(ThreadingHTTPServer):
    """Keeps every POST, and answers with what `answer` returns. Until `listen`, its port refuses connections."""

    def __init__(self, answer=lambda: 204):
        super().__init__(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self.request_queue_size = 64
        self.server_bind()
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answer = answer
        self.headers = {"location": "/moved"}
        self.posts = []
        self._serving = threading.Thread(target=self.serve_forever, args=[0.02], daemon=True)

    def listen(self):
        self.server_activate()
        self._serving.start()
        return self

    def server_close(self):
        if self._serving.is_alive():
            self.shutdown()
        super().server_close()

    def events(self):
        """As a user's service reads them: a bad signature raises."""
        return [Webhook(SECRET).verify(body, headers) for headers, body in list(self.posts)]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.posts.append((dict(self.headers), self.rfile.read(int(self.headers["content-length"]))))
        self.send_response(self.server.answer())
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


def add_webhook(folder, name="billing", *, up=True, **options):
    listener = folder.enter_context(Listener(**options))
    folder.set_variables(HOOK_SECRET=SECRET)
    entry = {"url": f"{listener.url}/hook", "secret_env": "HOOK_SECRET"}
    folder.configure(webhooks=folder.settings.get("webhooks", {}) | {name: entry})
    return listener.listen() if up else listener


def broker_url(folder):
    return folder.variables["RUNWARD_BROKER_URL"] or f"sqla+sqlite:///{folder.root}/.runward/broker.db"


def send_task(folder, task, *, name="runward.run", protocol=2, **options):
    with Celery(broker=broker_url(folder), set_as_current=False) as producer:
        producer.conf.task_protocol = protocol
        return producer.send_task(name, kwargs=task, queue="runward", **options).id


def push(folder, queue, body, **properties):
    """These very bytes. Only RabbitMQ has properties."""
    url, body = broker_url(folder), body if isinstance(body, bytes) else json.dumps(body).encode()
    if url.startswith("redis"):
        with redis.Redis.from_url(url) as client:
            client.lpush(queue, body)
    elif url.startswith("amqp"):
        with kombu.Connection(url, transport_options={"confirm_publish": True}) as connection:
            channel = connection.default_channel
            channel.basic_publish(amqp.Message(body, **properties), routing_key=queue)
    else:
        with kombu.Connection(url) as connection:
            connection.default_channel.queue_declare(queue)
            connection.default_channel.session.close()  # kombu would keep its pooled connection until it is collected
        with closing(sqlite3.connect(folder.root / ".runward/broker.db")) as connection, connection:
            connection.execute(
                "INSERT INTO kombu_message (visible, payload, version, queue_id) "
                "SELECT 1, ?, 1, id FROM kombu_queue WHERE name = ?",
                [body, queue],
            )
