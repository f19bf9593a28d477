"""Running other people's code so that it cannot end or block the event loop, or take all its threads."""

import asyncio
import contextlib
import contextvars
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar
from weakref import WeakSet, WeakValueDictionary

T = TypeVar("T")

THREADS_PER_RUN = 32


@dataclass(frozen=True, slots=True)
class Call:
    """One tool call, as the pools that runs share see it."""

    run_id: str
    deadline: float
    threads: dict[int, float]  # the deadline of each thread that works for this tool, in any call

    def counted(self, work: Callable[[], T]) -> T:
        """Do `work`, with the current thread among the tool's."""
        self.threads[threading.get_ident()] = self.deadline
        try:
            return work()
        finally:
            del self.threads[threading.get_ident()]

    def hung_threads(self) -> int:
        now = time.monotonic()
        return sum(deadline < now for deadline in list(self.threads.values()))


current_call: contextvars.ContextVar[Call] = contextvars.ContextVar("current_call")


class _PoolPerRun(ThreadPoolExecutor):
    """The loop's default executor. Tools' `asyncio.to_thread` would otherwise hold up every DNS lookup."""

    def __init__(self) -> None:
        super().__init__(THREADS_PER_RUN, "asyncio")  # for Runward's own work, outside any call
        self._pools: WeakValueDictionary[str, ThreadPoolExecutor] = WeakValueDictionary()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if (call := current_call.get(None)) is None:
            return super().submit(fn, *args, **kwargs)
        pool = self._pools.setdefault(call.run_id, ThreadPoolExecutor(THREADS_PER_RUN, "tool"))
        future = pool.submit(call.counted, partial(fn, *args, **kwargs))
        future.add_done_callback(lambda _: pool)  # the pool and its threads last as long as its futures
        return future


_loops_with_pools: WeakSet[asyncio.AbstractEventLoop] = WeakSet()


def start_contained(call: Call, work: Callable[[], Awaitable[T]]) -> asyncio.Future[T]:
    """A task that ends with a result or an `Exception`, and as cancelled only if its holder cancels it."""
    if (loop := asyncio.get_running_loop()) not in _loops_with_pools:
        _loops_with_pools.add(loop)
        loop.set_default_executor(_PoolPerRun())

    async def guarded() -> T:
        current_call.set(call)
        try:
            return await work()
        except (Exception, asyncio.CancelledError):
            raise
        except BaseException as error:  # asyncio would let SystemExit and KeyboardInterrupt end the loop
            raise _ordinary(error) from error

    async def supervised() -> T:
        try:
            # A task of its own, so that a tool that cancels its current task is not mistaken for our holder.
            return await asyncio.create_task(guarded())
        except asyncio.CancelledError as error:
            if task.cancelling():
                raise
            raise _ordinary(error) from error

    task: asyncio.Task[T] = asyncio.create_task(supervised())
    return task


def in_own_thread(work: Callable[[], T], name: str) -> asyncio.Future[T]:
    """Run `work` in a new daemon thread. In a pool, stuck calls would starve others and hold up the exit."""
    loop = asyncio.get_running_loop()
    future: asyncio.Future[T] = loop.create_future()

    def report(settle: Callable[..., object], outcome: object) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed, so nobody is waiting
            loop.call_soon_threadsafe(lambda: future.done() or settle(outcome))

    def run() -> None:
        try:
            report(future.set_result, work())
        except BaseException as error:
            report(future.set_exception, _ordinary(error))

    context = contextvars.copy_context()
    threading.Thread(target=context.run, args=(run,), name=f"tool {name}", daemon=True).start()
    return future


def _ordinary(error: BaseException) -> Exception:
    # A future refuses to hold StopIteration.
    if isinstance(error, Exception) and not isinstance(error, StopIteration):
        return error
    return RuntimeError(f"The tool raised {error!r}.")
