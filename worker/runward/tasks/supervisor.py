"""Keeps several worker processes running, since one can use only one core."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
from asyncio.subprocess import Process
from contextlib import suppress

FIRST_PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 30
log = logging.getLogger(__name__)


class Supervisor:
    def __init__(self, processes: int, concurrency: int) -> None:
        self._count = processes
        # -P keeps files in the current folder from standing in for the modules that Runward imports.
        self._command = [sys.executable, "-P", "-m", "runward", "worker", "--concurrency", str(concurrency)]
        self._alive: set[Process] = set()
        self._one_was_ready = asyncio.Event()
        self._stopping = asyncio.Event()

    async def run(self) -> int:
        """Serve until SIGTERM or SIGINT. Returns the exit status of a first process that could not start, or 0."""
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, self._stop)
        # One starts alone, so that a mistake in the settings is reported once and ends the command.
        first = asyncio.create_task(self._keep_one_running())
        await asyncio.wait([first, asyncio.create_task(self._one_was_ready.wait())], return_when="FIRST_COMPLETED")
        if first.done():
            return first.result()
        await asyncio.gather(first, *(self._keep_one_running() for _ in range(self._count - 1)))
        return 0

    def _stop(self) -> None:
        self._stopping.set()
        for process in self._alive:
            with suppress(ProcessLookupError):
                process.terminate()

    async def _keep_one_running(self) -> int:
        pause = FIRST_PAUSE_SECONDS
        while not self._stopping.is_set():
            was_ready, status = await self._run_process()
            if self._stopping.is_set():
                break
            if not self._one_was_ready.is_set():
                return max(status, 1)
            pause = FIRST_PAUSE_SECONDS if was_ready else min(2 * pause, LONGEST_PAUSE_SECONDS)
            log.error("A worker process ended with status %d. Another starts in %g s.", status, pause)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), pause)
        return 0

    async def _run_process(self) -> tuple[bool, int]:
        """Returns whether it got ready, and its exit status."""
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                link = theirs.fileno()
                process = await asyncio.create_subprocess_exec(*self._command, f"--supervisor={link}", pass_fds=[link])
            self._alive.add(process)
            if self._stopping.is_set():  # since it was started
                self._stop()
            ours.setblocking(False)
            if was_ready := bool(await asyncio.get_running_loop().sock_recv(ours, 1)):
                self._one_was_ready.set()
            status = await process.wait()
            self._alive.discard(process)
            return was_ready, status


class SupervisorLink:
    """A worker process's end of the socket to its supervisor."""

    def __init__(self, descriptor: int) -> None:
        self._socket = socket.socket(fileno=descriptor)
        self._socket.set_inheritable(False)

    def report_ready(self) -> None:
        threading.Thread(target=self._stop_with_supervisor, name="runward-supervisor", daemon=True).start()

    def _stop_with_supervisor(self) -> None:
        with suppress(OSError):
            self._socket.send(b".")
            self._socket.recv(1)  # returns when the supervisor has been killed
        os.kill(os.getpid(), signal.SIGTERM)
