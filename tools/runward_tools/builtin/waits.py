"""The model's own ways to suspend its run."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from runward_tools.core.definition import tool
from runward_tools.core.results import MAX_WAIT_SECONDS, AskUser, ToolError, Wait

MAX_QUESTION_CHARS = 4000


@tool(effect="read")
async def ask_user(question: Annotated[str, Field(pattern=r"\S", max_length=MAX_QUESTION_CHARS)]) -> AskUser:
    """Ask the user a question, and get the answer. Use when only the user can tell you what you need; not for
    anything that a tool can look up.

    Args:
        question: One question that can be understood by itself.
    """
    return AskUser()


@tool(effect="read")
async def wait_until(time: Annotated[str, Field(max_length=40)]) -> Wait | dict[str, str]:
    """Pause, and go on at a later time. Use when something has to be done or checked later; not for finding out
    what time it is.

    Args:
        time: ISO 8601 with a UTC offset, such as 2025-01-31T09:30+01:00.
    """
    try:
        moment = datetime.fromisoformat(time)
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None:
        fix = "Give a date, a time and a UTC offset, such as 2025-01-31T09:30+01:00."
        raise ToolError("invalid_arguments", f"{time!r} is no time with a zone. {fix}", field="time")
    now = datetime.now(UTC)
    seconds = (moment - now).total_seconds()
    if seconds > MAX_WAIT_SECONDS:
        raise ToolError("invalid_arguments", f"{time} is more than 100 years away. Check the year.", field="time")
    if seconds <= 0:
        return {"note": "That time has passed already, so there was no wait.", "now": now.isoformat(timespec="seconds")}
    return Wait(seconds=seconds)
