"""The executor that answers tool calls from the record, and reaches nothing."""

import re
from dataclasses import replace
from typing import NoReturn

import httpx

from runward.analysis.whatif.recording import OffRecord
from runward.analysis.whatif.state import ReplayedRun
from runward.engine.delegation import Delegate
from runward.engine.executors import LiveExecutor
from runward.engine.sources import Sources
from runward.engine.steps import ToolStep
from runward_policies.network.rules import NetworkRules, check_composed, check_target
from runward_policies.verdict import Verdict
from runward_tools.builtin.research import extract_key_points, summarize_docs
from runward_tools.core.arguments import Arguments
from runward_tools.core.context import RunAccess, ToolContext
from runward_tools.core.definition import Tool
from runward_tools.core.results import Document
from runward_tools.http.errors import RefusedError

_WEB_URL = re.compile(r"https?://\S+", re.IGNORECASE)
_PERFORMED = ("ok", "error", "timeout", "lost", "unknown", "waiting")
_OUTCOME = ("content", "error", "computed", "unclear", "untrusted", "awaited")


class RecordedExecutor:
    def __init__(self, run: ReplayedRun) -> None:
        self._run = run

    async def execute(self, step: ToolStep, tool: Tool, arguments: Arguments, access: RunAccess) -> ToolStep:
        """The call ends as it did, unless the network policy or the time allowed now says otherwise."""
        run = self._run
        # These two only put sources before the model, and what that costs has to meet the budget again.
        if tool in (extract_key_points, summarize_docs):
            return await LiveExecutor(run, _closed_context).execute(step, tool, arguments, access)
        twin = run.recording.twin(step)
        if isinstance(twin, ToolStep) and isinstance(tool, Delegate):
            step = replace(step, child=twin.child)
            if twin.status == "waiting":
                return replace(step, status="waiting")
        if not isinstance(twin, ToolStep) or twin.status not in _PERFORMED:
            raise OffRecord
        if twin.changes != step.changes:  # under this policy nobody would have changed the call
            raise OffRecord
        stored = [verdict for seq, verdict in run.recording.verdicts if seq == twin.seq and verdict.policy == "network"]
        refusals = self._refusals(twin, stored)
        run.journal.record_verdicts(step.seq, refusals)
        if refusals != stored:
            return run.finished(step, "error", error=RefusedError(refusals[0]).to_json())
        if not step.writes and run.outlasts_budget(twin):
            return run.finished(step, "timeout", error={"error": "timeout", "message": "Time ran out."})
        return run.finished(step, twin.status, **{name: getattr(twin, name) for name in _OUTCOME})

    def _refusals(self, twin: ToolStep, stored: list[Verdict]) -> list[Verdict]:
        """Only a change of verdict counts: a URL that is stored is not always one that was requested."""
        run = self._run
        then, now = (_check_urls(twin, agent.network, run.sources) for agent in (run.pinned_agent, run.agent))
        if now and (then is None or now.rule != then.rule):
            return [now]
        if then and not now and any(refusal.rule == then.rule for refusal in stored):
            raise OffRecord
        return stored


def _closed_context(_step: ToolStep, access: RunAccess, _refusals: list[Verdict]) -> ToolContext:
    def unreachable() -> NoReturn:
        raise AssertionError("A replay opens no connection.")

    return ToolContext(
        tenant=None,
        user=None,
        run_id="",
        context={},
        idempotency_key="",
        _secrets={},
        _guard=unreachable,
        _run=access,
        _search=None,
    )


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
