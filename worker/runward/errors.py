"""Errors for people: each message is one line that names the cause and the fix."""

PERCENT_ENCODE = "Percent-encode special characters in the password: %23 for #, %40 for @, %2F for / and %3F for ?."


class RunwardError(Exception):
    """The base of every error that Runward raises on purpose."""

    def __init__(self, message: str) -> None:
        super().__init__(" ".join(message.split()))


class SettingsError(RunwardError):
    """A setting, an agent file or a tool definition is wrong."""


class InvalidTaskError(RunwardError):
    """A task does not have the shape that it must have, or names something that is not configured."""


class NotFoundError(RunwardError):
    """No run or approval has that id."""

    @classmethod
    def of_run(cls, run_id: str) -> "NotFoundError":
        return cls(f"There is no run {run_id!r}. `runward list` shows the latest ones.")


class ConflictError(RunwardError):
    """The request contradicts what is stored: a key in use, a decision already made, a run already over."""


class UnavailableError(RunwardError):
    """The database or the broker cannot be reached."""


class InvalidArgumentError(RunwardError, ValueError):
    """Something other than a task is wrong: a filter, a limit, a name."""


class ForbiddenError(RunwardError):
    """The caller is known, and may not do this."""
