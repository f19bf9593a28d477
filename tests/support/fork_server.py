"""The program behind `support.processes`. Unlike multiprocessing's, its children go through Python's whole exit."""

import gc
import importlib
import json
import os
import pkgutil
import runpy
import select
import signal
import socket
import sys
from pathlib import Path

# What the commands import only once they need it.
LIBRARIES = """aiohttp alembic.command celery.worker genai_prices.data httpcore2 kombu.transport.redis
    kombu.transport.sqlalchemy openai.resources.chat psycopg sqlalchemy.dialects.postgresql
    sqlalchemy.dialects.sqlite runward_tools.core.docstring runward_tools.core.validation"""


def runward_s_modules():
    commands = pkgutil.iter_modules(importlib.import_module("runward.cli").__path__, "runward.cli.")
    return [*(command.name for command in commands), *LIBRARIES.split()]


def preload(modules):
    gc.disable()
    for name in modules or runward_s_modules():
        importlib.import_module(name)
    gc.freeze()
    # A worker unfreezes its objects as it stops, and Python's exit would then spend seconds on all that is preloaded.
    gc.unfreeze = lambda: None
    gc.enable()


def await_request(server):
    """Returns in a new process for each request, with its channel, stdin, stdout and stderr."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # leaves no zombies
    while sys.stdin not in select.select([server, sys.stdin], [], [])[0]:
        channel, _ = server.accept()
        if not os.fork():
            server.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            streams = socket.recv_fds(channel, 1, 3)[1]
            return channel.detach(), *streams
        channel.close()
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


def reopen_standard_streams():
    """Python's objects remember what kind of file they were opened on."""
    for number, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
        old, buffering = getattr(sys, name), 1 if name == "stderr" else -1
        new = os.fdopen(number, mode, buffering, encoding=old.encoding, errors=old.errors, closefd=False)
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)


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
    preload(sys.argv[2:])
    channel, *streams = await_request(socket.socket(fileno=int(sys.argv[1])))
    with os.fdopen(channel, "rb", closefd=False) as request:
        arguments, folder, environment = json.loads(request.readline())
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    reopen_standard_streams()
    fork_and_report(channel)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    run(*arguments)


if __name__ == "__main__":
    main()
