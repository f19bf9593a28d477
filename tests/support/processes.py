"""Python processes that start in milliseconds, as forks of one that has already imported Runward.

Each has its own arguments, folder, environment and output, takes signals, and exits as any Python program does.
A test of what is imported, of the interpreter's own options or of `gc.unfreeze` needs `subprocess` instead.
"""

import atexit
import json
import os
import select
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

_FIRST_ENVIRONMENT = dict(os.environ)  # before any test has changed it


class Process:
    """The part of `subprocess.Popen` that tests use. `arguments` are `-m MODULE ...`, `-c CODE ...` or `SCRIPT ...`."""

    def __init__(self, arguments, cwd, stdout, stderr, stdin=None, server=None):
        self.args = [str(argument) for argument in arguments]
        self.returncode = None
        with socket.socket(socket.AF_UNIX) as ours, Path(os.devnull).open() as nothing:
            ours.connect(server or fork_server())
            socket.send_fds(ours, [b"."], [file.fileno() for file in (stdin or nothing, stdout, stderr)])
            ours.sendall(json.dumps([self.args, str(cwd), dict(os.environ)]).encode() + b"\n")
            self._reports = ours.makefile("rb", buffering=0)  # the process id, and later the exit status
        self.pid = int(self._reports.readline())

    def poll(self, timeout=0):
        if self.returncode is None and select.select([self._reports], [], [], timeout)[0]:
            with self._reports:
                self.returncode = int(self._reports.readline())
        return self.returncode

    def wait(self, timeout=None):
        if self.poll(timeout) is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.wait()


def run(arguments, cwd, timeout):
    """As `subprocess.run` with `capture_output` and `text`."""
    with tempfile.TemporaryFile("w+") as stdout, tempfile.TemporaryFile("w+") as stderr:
        with Process(arguments, cwd, stdout, stderr) as process:
            process.wait(timeout)
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(process.args, process.returncode, stdout.read(), stderr.read())


def python_command(server=None):
    """A shell command to stand in for `python -P`, for programs that start processes themselves."""
    return shlex.join([sys.executable, "-P", "-S", __file__, server or fork_server()])


def _relay(server, *arguments):
    process = Process(arguments, Path.cwd(), sys.stdout, sys.stderr, sys.stdin, server)
    signal.signal(signal.SIGTERM, lambda *_: os.kill(process.pid, signal.SIGTERM))
    return process.wait()


@cache
def fork_server(*modules):
    """The address of one that has imported these modules, or else Runward. It ends when its stdin closes."""
    cleanup = ExitStack()
    atexit.register(cleanup.close)
    address = str(Path(cleanup.enter_context(tempfile.TemporaryDirectory()), "socket"))
    with socket.create_server(address, family=socket.AF_UNIX) as listener:
        command = [sys.executable, "-P", Path(__file__).with_name("fork_server.py"), str(listener.fileno())]
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "pass_fds": [listener.fileno()]}
        cleanup.enter_context(subprocess.Popen([*command, *modules], env=_FIRST_ENVIRONMENT, **streams))
    return address


if __name__ == "__main__":
    sys.exit(_relay(*sys.argv[1:]))
