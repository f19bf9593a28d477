"""Running other people's code so that it cannot end or block the event loop."""

import asyncio
import contextlib
import contextvars
import threading
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")


def start_contained(call: Callable[[], Awaitable[T]]) -> asyncio.Future[T]:
    """A task that ends with a result or an `Exception`, and as cancelled only if its holder cancels it."""

    async def guarded() -> T:
        try:
            return await call()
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


def in_own_thread(call: Callable[[], T], name: str) -> asyncio.Future[T]:
    """Run `call` in a new daemon thread. In a pool, stuck calls would starve others and hold up the exit."""
    loop = asyncio.get_running_loop()
    future: asyncio.Future[T] = loop.create_future()

    def report(settle: Callable[..., object], outcome: object) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed, so nobody is waiting
            loop.call_soon_threadsafe(lambda: future.done() or settle(outcome))

    def work() -> None:
        try:
            report(future.set_result, call())
        except BaseException as error:
            report(future.set_exception, _ordinary(error))

    context = contextvars.copy_context()
    threading.Thread(target=context.run, args=(work,), name=f"tool {name}", daemon=True).start()
    return future


def _ordinary(error: BaseException) -> Exception:
    # A future refuses to hold StopIteration.
    if isinstance(error, Exception) and not isinstance(error, StopIteration):
        return error
    return RuntimeError(f"The tool raised {error!r}.")
