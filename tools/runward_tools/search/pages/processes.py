"""Parsers in child processes. In a thread, a parser would hold the GIL, and could not be stopped."""

import faulthandler
import os
import pickle
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from runward_tools.core.isolation import in_own_thread
from runward_tools.core.slots import Slots
from runward_tools.search.pages.page import Page, UnreadableError

Parsed = Page | str  # or why there is none

MAX_PARSE_SECONDS = 90
MAX_IDLE_SECONDS = 60


class Parsers:
    """Up to `limit` processes that run `module`, each started when first needed and then used again."""

    def __init__(self, module: str, limit: int) -> None:
        # -P keeps the project's files from shadowing Python's modules.
        self._command = [sys.executable, "-P", "-m", f"{__package__}.{module}"]
        self._limit = limit
        self._reset()
        if hasattr(os, "register_at_fork"):  # two parents must not talk through one pipe
            os.register_at_fork(after_in_child=self._reset)

    async def parse(self, content: object) -> Page:
        """Raises `UnreadableError`. Cancelling this kills the process."""
        async with self._slots.take():
            process = self._idle_or_new()
            try:
                parsed = await in_own_thread(partial(_ask, process, content), "parser")
            except BaseException as error:
                _kill(process)
                if not isinstance(error, OSError | EOFError | pickle.PickleError):
                    raise
                cause = f"crashed or took over {MAX_PARSE_SECONDS} s (exit status {process.returncode})"
                raise UnreadableError(f"Its parser {cause}.") from None
            self._idle.append((time.monotonic(), process))
        if isinstance(parsed, str):
            raise UnreadableError(parsed)
        return parsed

    def _reset(self) -> None:
        self._slots = Slots(self._limit)
        self._idle: deque[tuple[float, Popen[bytes]]] = deque()

    def _idle_or_new(self) -> Popen[bytes]:
        with suppress(IndexError):  # none is idle
            while len(self._idle) > 1 and self._idle[0][0] < time.monotonic() - MAX_IDLE_SECONDS:
                _kill(self._idle.popleft()[1])
            while (process := self._idle.pop()[1]).poll() is not None:
                _kill(process)
            return process
        # A session of its own, so that Ctrl-C lets a stopping worker finish its calls.
        return Popen(self._command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=True)


def serve(parse: Callable[[Any], Parsed]) -> None:
    """The child's side. It ends with an EOFError when its parent is gone."""
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    while True:
        content = pickle.load(sys.stdin.buffer)
        faulthandler.dump_traceback_later(MAX_PARSE_SECONDS, exit=True)  # also ends an orphan
        pickle.dump(parse(content), answers)
        answers.flush()
        faulthandler.cancel_dump_traceback_later()


def _ask(process: Popen[bytes], content: object) -> Parsed:
    assert process.stdin and process.stdout
    pickle.dump(content, process.stdin)
    process.stdin.flush()
    parsed: Parsed = pickle.load(process.stdout)
    return parsed


def _kill(process: Popen[bytes]) -> None:
    with suppress(OSError), process:  # closes the pipes and waits
        process.kill()
