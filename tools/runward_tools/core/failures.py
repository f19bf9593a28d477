"""A tool's exception as an error for the model, in the words of its cause and not only of what wrapped it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any
from urllib.error import HTTPError

from runward_tools.core.results import ToolError

MAX_CHARS = 1000
MAX_CAUSES = 5


def as_tool_error(error: Exception) -> ToolError:
    causes = list(islice(_causes(error, set()), 100))
    if isinstance(causes[0], ToolError) and len(causes) == 1:
        return causes[0]
    told: list[str] = []
    for cause in causes:
        words = _words(cause)
        if not told or (words and not any(words in earlier for earlier in told)):
            told.append(f"{type(cause).__name__}: {words}".removesuffix(": "))
    told = told[: MAX_CAUSES - 1] + told[MAX_CAUSES - 1 :][-1:]  # the last is the root cause
    room = MAX_CHARS // len(told)
    return ToolError("tool_failed", "; ".join(each[:room] for each in told))


@contextmanager
def noting_http_bodies() -> Iterator[None]:
    """For a tool's thread. urllib leaves an error's body unread, and reading it would block the event loop."""
    try:
        yield
    except Exception as error:
        for cause in _causes(error, set()):
            with suppress(Exception):
                if isinstance(cause, HTTPError) and "html" not in cause.headers.get("content-type", ""):
                    cause.add_note(cause.read(MAX_CHARS).decode(errors="replace"))
        raise


def _causes(error: BaseException | None, seen: set[int]) -> Iterator[BaseException]:
    """Outermost first. A group says nothing of its own, and a `ToolError` says all that its author wants said."""
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        if isinstance(error, BaseExceptionGroup):
            for member in error.exceptions:
                yield from _causes(member, seen)
            return
        if not type(error).__name__.endswith("RemoteTraceback"):  # a process pool's
            yield error
        if isinstance(error, ToolError):
            return
        error = error.__cause__ if error.__suppress_context__ else error.__context__


def _words(error: Any) -> str:
    """Its message and notes, and what the program or the server behind it said."""
    said = []
    with suppress(Exception):  # any of these may run the exception's own code
        said += [str(error), *getattr(error, "__notes__", ())]
        if hasattr(error, "returncode") or hasattr(error, "cmd"):  # a process that failed or timed out
            output = error.stderr or error.output or ""
            said.append((output.decode(errors="replace") if isinstance(output, bytes) else output)[-MAX_CHARS // 2 :])
        elif "html" not in error.response.headers.get("content-type", ""):
            said = [said[0].partition("\n")[0], *said[1:], error.response.text[:MAX_CHARS]]
    return " ".join(filter(None, (str(each).strip() for each in said)))
