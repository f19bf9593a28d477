"""A private PostgreSQL, Redis or RabbitMQ on a free loopback port, which may be killed and started again."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import kombu
import psycopg
import redis

START_SECONDS = 300
# Debian keeps these off the path, or puts wrappers there that use the system's own instance.
_PROGRAM_FOLDERS = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), Path("/usr/lib/rabbitmq/bin")]


class MissingProgramError(Exception):
    pass


def wait_for(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _program(name: str) -> str:
    if found := shutil.which(name, path=os.pathsep.join([*map(str, _PROGRAM_FOLDERS), os.environ["PATH"]])):
        return found
    raise MissingProgramError(f"{name} is not installed. Install it, or choose another database or broker.")


class Server(ExitStack):
    url: str
    crash_signal = signal.SIGKILL
    user: str | None = None

    def __enter__(self) -> Self:
        with ExitStack() as undo:
            undo.push(self)
            self.port = _free_port()
            self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="runward-chaos-")))
            if self.user:
                shutil.chown(self.folder, self.user)
            self._command = self._set_up()
            self.start()
            undo.pop_all()
        return self

    def start(self) -> None:
        self._process = self._spawn(*self._command)
        wait_for(lambda: self._process.poll() is not None or self._answers(), START_SECONDS)
        if not self._answers():
            raise RuntimeError(f"{self._command[0]} did not start:\n{(self.folder / 'log').read_text()}")

    def crash(self) -> None:
        self._end(self._process)

    def _spawn(self, program: str, *arguments: object) -> subprocess.Popen[bytes]:
        with (self.folder / "log").open("a") as log:
            process = subprocess.Popen(
                [_program(program), *map(str, arguments)],
                cwd=self.folder,
                env={"PATH": os.environ["PATH"], "HOME": str(self.folder), "LANG": "C.UTF-8", **self._variables()},
                user=self.user,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.callback(self._end, process)
        return process

    def _end(self, process: subprocess.Popen[bytes]) -> None:
        if process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, self.crash_signal)
            process.wait()

    def _answers(self) -> bool:
        try:
            with kombu.Connection(self.url, connect_timeout=2) as connection:
                connection.connect()
        except Exception:  # each transport has errors of its own
            return False
        return True

    def _set_up(self) -> list[object]:
        """Prepare the folder, set `url`, and return the command that starts the server."""
        raise NotImplementedError

    def _variables(self) -> dict[str, str]:
        return {}


class PostgreSQL(Server):
    crash_signal = signal.SIGQUIT  # no checkpoint, so the next start is a crash recovery; but its children end too
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root

    def _set_up(self) -> list[object]:
        self.url = f"postgresql://chaos@127.0.0.1:{self.port}/postgres"
        self._spawn("initdb", "data", "--username=chaos", "--auth=trust", "--encoding=UTF8", "--no-sync").wait()
        # The server keeps every connection that has gone silent, so it needs room for many.
        return ["postgres", "-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", "", "-N", 500]

    def _answers(self) -> bool:
        try:
            psycopg.connect(self.url, connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Server):
    """Keeps nothing on disk, so each crash is a flush as well."""

    def _set_up(self) -> list[object]:
        self.url = f"redis://127.0.0.1:{self.port}/0"
        return ["redis-server", "--bind", "127.0.0.1", "--port", self.port, "--save", ""]

    def flush(self) -> None:
        with redis.Redis.from_url(self.url) as client:
            client.flushall()


class RabbitMQ(Server):
    def _set_up(self) -> list[object]:
        self.url = f"amqp://guest:guest@127.0.0.1:{self.port}//"
        self._mapper_port, self._cluster_port = _free_port(), _free_port()
        (self.folder / "plugins").write_text("[].")
        (self.folder / "rabbitmq.conf").write_text("distribution.listener.interface = 127.0.0.1\n")
        (self.folder / "env.conf").touch()
        self._spawn("epmd")  # Erlang would start one that outlives the node
        return ["rabbitmq-server"]

    def _variables(self) -> dict[str, str]:
        return {
            "ERL_EPMD_ADDRESS": "127.0.0.1",
            "ERL_EPMD_PORT": str(self._mapper_port),
            "RABBITMQ_NODENAME": "chaos@localhost",
            "RABBITMQ_NODE_IP_ADDRESS": "127.0.0.1",
            "RABBITMQ_NODE_PORT": str(self.port),
            "RABBITMQ_DIST_PORT": str(self._cluster_port),
            "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}",
            "RABBITMQ_CONF_ENV_FILE": str(self.folder / "env.conf"),
            "RABBITMQ_CONFIG_FILE": str(self.folder / "rabbitmq.conf"),
            "RABBITMQ_ENABLED_PLUGINS_FILE": str(self.folder / "plugins"),
            "RABBITMQ_MNESIA_BASE": str(self.folder / "data"),
            "RABBITMQ_LOG_BASE": str(self.folder / "logs"),
        }
