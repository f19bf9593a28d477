"""Gives a run that may be killing its workers a process of its own, so that it can take no other run with it."""

import asyncio
import sys
from contextlib import suppress
from dataclasses import asdict
from functools import partial

from runward.runner.runtime import Runtime
from runward.store.queue import leases
from runward.store.queue.claims import Claim
from runward.text import to_json

LOST_LEASES_BEFORE_ISOLATION = 2
# One bad run makes suspects of all that shared its worker, and each process costs over 100 MB.
MAX_PROCESSES = 4


class Isolation:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._room = asyncio.Semaphore(MAX_PROCESSES)
        self._children: set[asyncio.subprocess.Process] = set()

    async def drive(self, claim: Claim) -> None:
        store = self._runtime.store
        async with self._room:
            exit_status = None if store.handing_over else await self._in_child(claim)
        # Neither changes anything if the child has concluded its attempt.
        if store.handing_over:
            await store.database.persist(partial(leases.release, claim=claim))
        else:
            await store.database.persist(partial(leases.note_crash, claim=claim, how=f"exit status {exit_status}"))

    def hand_over(self) -> None:
        for child in self._children:
            with suppress(ProcessLookupError):
                child.terminate()

    async def _in_child(self, claim: Claim) -> int:
        # -P keeps files in the current folder from standing in for the modules that Runward imports.
        command = [sys.executable, "-P", "-m", "runward.runner.subprocess_main", str(self._runtime.project.root)]
        child = await asyncio.create_subprocess_exec(
            *command, stdin=asyncio.subprocess.PIPE, stdout=sys.__stderr__, start_new_session=True
        )
        assert child.stdin
        self._children.add(child)
        if self._runtime.store.handing_over:  # since it was started
            self.hand_over()
        try:
            child.stdin.write(f"{to_json(asdict(claim))}\n".encode())
            return await child.wait()
        finally:
            self._children.discard(child)
            child.stdin.close()  # the child ends when this closes, as it does if this process dies
