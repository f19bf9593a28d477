"""The program behind `support.processes`. Unlike multiprocessing's, its children go through Python's whole exit."""

import gc
import importlib
import json
import os
import pkgutil
import runpy
import signal
import socket
import sys
from pathlib import Path

# What the commands import only once they need it.
LIBRARIES = """aiohttp alembic.command celery.worker genai_prices.data kombu.transport.redis kombu.transport.sqlalchemy
    openai.resources.chat psycopg sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite"""


def preload():
    gc.disable()
    commands = pkgutil.iter_modules(importlib.import_module("runward.cli").__path__, "runward.cli.")
    for name in [*(command.name for command in commands), *LIBRARIES.split()]:
        importlib.import_module(name)
    gc.freeze()
    gc.enable()


def await_request(server):
    """Returns in a new process for each request, with its channel, stdout and stderr."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # leaves no zombies
    while descriptors := socket.recv_fds(server, 1, 3)[1]:
        if not os.fork():
            server.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            return descriptors
        for descriptor in descriptors:
            os.close(descriptor)
    os._exit(0)


def fork_and_report(channel):
    """Returns in the child. The parent stays behind, as only it can learn the exit status."""
    if not (child := os.fork()):
        os.close(channel)
        return
    try:
        os.write(channel, b"%d\n" % child)
        os.write(channel, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    finally:
        os._exit(0)


def run(first, *rest):
    if first == "-m":
        sys.argv = list(rest)
        runpy.run_module(rest[0], run_name="__main__", alter_sys=True)
    elif first == "-c":
        sys.argv = [first, *rest[1:]]
        exec(rest[0], {"__name__": "__main__"})
    else:
        sys.argv = [first, *rest]
        sys.path.insert(0, str(Path(first).resolve().parent))
        runpy.run_path(first, run_name="__main__")


def main():
    preload()
    channel, *outputs = await_request(socket.socket(fileno=int(sys.argv[1])))
    with os.fdopen(channel, "rb", closefd=False) as request:
        arguments, folder, environment = json.loads(request.readline())
    for number, output in enumerate(outputs, 1):
        os.dup2(output, number)
        os.close(output)
    fork_and_report(channel)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    run(*arguments)


if __name__ == "__main__":
    main()
