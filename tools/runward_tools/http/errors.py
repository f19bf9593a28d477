"""How a verdict of the network policy reaches the tool."""

from runward_policies.verdict import Verdict
from runward_tools.core.results import DeniedError, OutcomeUnknownError


class RefusedError(DeniedError):
    """The network policy refused a request or its answer."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__("network_refused", verdict.detail, rule=verdict.rule)
        self.verdict = verdict


class RefusedAfterSendingError(RefusedError, OutcomeUnknownError):
    """A server got the request before its answer or redirect was refused, so a write may have happened."""


def raise_if_refused(verdict: Verdict | None) -> None:
    if verdict:
        raise RefusedError(verdict)
