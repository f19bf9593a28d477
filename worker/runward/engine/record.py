"""The tool calls of a stored run and its descendants, as a backtest looks them up: by tool and arguments."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import httpx

from runward.engine.sources import Sources
from runward.engine.state import RunState
from runward.engine.steps import ToolStep
from runward.engine.waits import Resolution
from runward.text import to_json
from runward_policies.network.rules import NetworkRules, check_composed, check_target
from runward_policies.output.rules import OutputRules
from runward_policies.verdict import Verdict
from runward_tools.core.results import Document, error_json
from runward_tools.http.errors import RefusedError

_WEB_URL = re.compile(r"https?://\S+", re.IGNORECASE)
_OUTCOME = ("content", "error", "computed", "unclear", "untrusted", "awaited")


@dataclass(frozen=True, slots=True)
class Place:
    """Where a run stands in its tree."""

    agent: str
    path: str  # the positions of the calls that led to it; empty for the root


@dataclass(frozen=True, slots=True)
class RecordedCall:
    """Verbatim. `masking` is what its readers get it under."""

    place: Place
    step: ToolStep  # the last attempt
    asked: Any  # the arguments as the model gave them, which an approver may have changed
    waits: Mapping[str, tuple[str, Resolution]]  # by reason, the last one's id and how it stands
    refusals: Sequence[Verdict]  # by the network guard
    network: NetworkRules
    masking: OutputRules

    def is_like(self, other: "RecordedCall") -> bool:
        """Whether the model asked for the same."""
        if self.step.changes or other.step.changes:
            return self.step.name == other.step.name and _is_equal(self.asked, other.asked)
        return self.is_for(other.step)

    def is_for(self, step: ToolStep) -> bool:
        # The fingerprint leaves defaults out, so it differs for the same arguments once a default has changed.
        own = self.step
        return own.name == step.name and (
            own.fingerprint == step.fingerprint or _is_equal(own.arguments, step.arguments)
        )


def nearest(calls: Sequence[RecordedCall], place: Place) -> Sequence[RecordedCall]:
    """Those of the run at the same place, or else of the same agent, or else all."""
    same_agent = [call for call in calls if call.place.agent == place.agent]
    return [call for call in same_agent if call.place == place] or same_agent or calls


def reached_its_tool(step: ToolStep) -> bool:
    return step.status in ("ok", "error", "timeout", "unknown", "waiting")


def as_recorded(
    run: RunState, step: ToolStep, twin: ToolStep, network: NetworkRules, refusals: Sequence[Verdict]
) -> ToolStep | None:
    """`step` with the outcome that `twin` had under `network`, unless the run's own network policy refuses it.

    None if that policy lets through what was refused then. Only a change of verdict counts, because a URL that is
    stored is not always one that was requested.
    """
    then, now = (_check_urls(twin, rules, run.sources) for rules in (network, run.agent.network))
    if now and (then is None or now.rule != then.rule):
        run.journal.record_verdicts(step.seq, [now])
        return run.finished(step, "error", error=error_json(RefusedError(now)))
    if then and not now and any(refusal.rule == then.rule for refusal in refusals):
        return None
    run.journal.record_verdicts(step.seq, refusals)
    return run.finished(step, twin.status, **{name: getattr(twin, name) for name in _OUTCOME})


def _is_equal(one: Any, other: Any) -> bool:
    """As JSON, in which true is not 1."""
    return bool(one == other) and to_json(one, sort_keys=True) == to_json(other, sort_keys=True)


def _check_urls(step: ToolStep, rules: NetworkRules, sources: Sources) -> Verdict | None:
    """Judges the arguments that are a URL and nothing else, and the page that the call ended at."""
    pages = [part for part in step.content if isinstance(part, Document)]
    asked = _web_urls([*step.arguments.values(), *(page.url for page in pages)])
    for url in [*asked, *_web_urls([page.final_url for page in pages])]:
        host = url.raw_host.decode()
        verdict = check_target(url.scheme, host, url.port, rules)
        if verdict is None and url in asked and sources.tainted_by:
            verdict = check_composed(str(url), host, rules, step.arguments, sources.seen_urls())
        if verdict:
            return verdict
    return None


def _web_urls(values: list[object]) -> list[httpx.URL]:
    texts = [value.strip() for value in values if isinstance(value, str)]
    try:
        return [httpx.URL(text) for text in texts if _WEB_URL.fullmatch(text)]
    except (httpx.InvalidURL, UnicodeError):  # refused under every policy
        return []
