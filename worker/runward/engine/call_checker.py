"""Gathers the facts about a tool call, and records what the rules about calls make of it before anything runs."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from runward.engine.calls import Call
from runward.engine.conversation import record_earlier_calls
from runward.engine.delegation import Delegate
from runward.engine.origins import Tracer
from runward.engine.state import RunState
from runward.engine.steps import ErrorJson, StepStatus, ToolStep
from runward.engine.user_rules import ask_rules
from runward.text import off_loop, storable, to_json
from runward_policies import user_rules
from runward_policies.calls.facts import NO_RULES, CallFacts, EarlierOutcome
from runward_policies.calls.rules import check_call, strictest
from runward_policies.user_rules import Rule
from runward_policies.verdict import Verdict
from runward_tools.core.definition import Tool
from runward_tools.core.leaves import Leaf
from runward_tools.core.results import error_json

_STATUS_BY_RULE: dict[str, StepStatus] = {"repeated_read": "repeated", "outcome_unknown": "unknown"}
# An earlier step that is still `unknown` was settled with "run again", so it counts as not done.
_OUTCOMES: dict[str, EarlierOutcome | None] = {"ok": "ok", "held": "held", "rejected": "rejected", "unknown": None}


@dataclass(slots=True)
class EarlierWrites:
    """What has become of the writes before a call in the same reply."""

    held: bool = False
    postponed: bool = False  # one needs no approval, but stands behind a held one
    rejected: bool = False


class CallChecker:
    def __init__(self, run: RunState, tools: Sequence[Tool], rules: Sequence[Rule]) -> None:
        self._run = run
        self._rules = [rule for rule in rules if rule.on == "call"]
        self._tracer = Tracer(run)
        self._listed = sorted(tool.wire_name for tool in tools)
        self._seqs_by_fingerprint: dict[str, list[int]] = defaultdict(list)
        for step in self._run.tool_steps():
            self._seqs_by_fingerprint[step.fingerprint].append(step.seq)

    def begin(self, call: Call, earlier: ToolStep | None = None) -> ToolStep:
        """A new attempt at the call, not yet recorded. It keeps what the approver of an `earlier` one said."""
        effect = call.tool.effect if call.tool else None
        step = self._run.begin(
            ToolStep(
                position=call.position,
                name=call.name,
                effect=effect,
                arguments=call.given,
                fingerprint=call.fingerprint,
                changes=earlier.changes if earlier else None,
                note=earlier.note if earlier else None,
                origins=earlier.origins if earlier else (),
            )
        )
        self._seqs_by_fingerprint[step.fingerprint].append(step.seq)
        return step

    async def check(self, call: Call, before: EarlierWrites) -> ToolStep:
        """The call's first step: still `started` if it may run, and otherwise with what kept it back."""
        run, step = self._run, self.begin(call)
        if call.problem:
            return run.finished(step, "error", error=error_json(call.problem))
        twin = next(filter(_counts_as_made, reversed(self._twins(step))), None)
        step, facts = await self._traced(call, step, self._facts(call, twin, before))
        if not (verdicts := await self._verdicts(step, facts)):
            return step
        run.journal.record_verdicts(step.seq, verdicts)
        verdict = verdicts[0]
        status: StepStatus = "held" if verdict.verdict == "hold" else "denied"
        if verdict.policy != user_rules.POLICY:  # a user's rule may have any name
            status = _STATUS_BY_RULE.get(verdict.rule, status)
        error = _error(verdicts) | ({} if call.tool else {"allowed_tools": self._listed})
        return run.finished(step, status, error=error, repeat_of=twin.seq if twin and status == "repeated" else None)

    async def check_changed(self, asked: Call, step: ToolStep) -> ToolStep:
        """`step` with the arguments that its approver has set. They need no second approval, but may be refused."""
        call = asked.changed(step.changes)
        run, step = self._run, replace(step, arguments=call.given, fingerprint=call.fingerprint)
        self._seqs_by_fingerprint[step.fingerprint].append(step.seq)
        if call.problem:
            return run.finished(step, "error", error=error_json(call.problem))
        before = {(leaf.path, to_json(leaf.value)) for leaf in asked.leaves}
        changed = [
            leaf for leaf in call.leaves if leaf.kind != "name" and (leaf.path, to_json(leaf.value)) not in before
        ]
        edited = [leaf for leaf in changed if leaf.path.partition(".")[0] in (step.changes or ())]
        step, facts = await self._traced(call, step, self._facts(call, None, EarlierWrites()), edited)
        verdicts = await self._verdicts(step, facts)
        if not verdicts or verdicts[0].verdict != "deny":
            return step
        run.journal.record_verdicts(step.seq, verdicts)
        return run.finished(step, "denied", error=_error(verdicts))

    def held_call(self, call: Call) -> dict[str, Any] | None:
        """All that an approver's changes are checked against, since deciding imports no tool."""
        if call.tool is None or call.arguments is None:
            return None
        own, *callers = (
            policy.tools.get(call.name, NO_RULES).model_dump(mode="json", exclude_none=True)["arguments"]
            for policy in self._run.agent.policies
        )
        held = {
            "schema": call.tool.full_schema,
            "arguments": call.arguments.complete,
            "limits": own,
            "callers": callers,
        }
        return dict(storable(held, self._run.secrets))  # a default may be a secret

    def is_idle(self, steps: Sequence[ToolStep]) -> bool:
        """Whether a round held only calls that earlier rounds had made, and none of them brought anything new.

        Inherited rounds do not count, or the retry of a run that repeated itself would stop before its first call.
        """
        return not any(step.inherited for step in steps) and all(
            step.status != "ok" and any(twin.position.round < step.position.round for twin in self._twins(step))
            for step in steps
        )

    async def _traced(
        self, call: Call, step: ToolStep, facts: CallFacts, edited: Sequence[Leaf] = ()
    ) -> tuple[ToolStep, CallFacts]:
        """`step` and `facts` with the origins of the arguments, for a write or a call that has a `from` limit."""
        run = self._run
        if not call.writes and not self._has_from(call.name):
            return step, facts
        origins = await self._tracer.trace(call.leaves, edited)
        if call.writes:
            step = replace(step, origins=storable(origins, run.secrets))
            record_earlier_calls(run, [each.source for each in origins if each.source and not each.source_run_id])
        exempt = [*edited, *(leaf for leaf in call.leaves if leaf.kind == "default")]
        return step, facts._replace(origins=tuple(origins), comes_from=partial(self._tracer.comes_from, exempt))

    def _has_from(self, tool: str) -> bool:
        return any(rules.has_from for rules in self._run.agent.rules_about(tool))

    async def _verdicts(self, step: ToolStep, facts: CallFacts) -> list[Verdict]:
        """The one that decides, and then those of the user's other rules that agree with it."""
        if facts.writes and await self._was_sent_elsewhere(step.fingerprint):
            facts = facts._replace(sent_elsewhere=True)

        is_slow = self._has_from(facts.tool) and self._tracer.is_slow(facts.arguments)
        verdict = await off_loop(partial(self._verdict, facts), is_slow)
        asked: list[Verdict] = []
        # The user's rules are spared a call that is refused whatever they say. Of the built-in denials, only that
        # of `approval` stands after their holds in `CALL_RULES`.
        if self._rules and (verdict is None or verdict.verdict == "hold" or verdict.policy == "approval"):
            subject = partial(_for_rules, facts)
            asked = await ask_rules(self._run, self._rules, step.position, subject, changed=bool(step.changes))
        if asked:
            verdict = await off_loop(partial(self._verdict, facts._replace(user_verdicts=asked)), is_slow)
        if verdict is None:
            return []
        return [verdict, *(each for each in asked if each != verdict and each.verdict == verdict.verdict)]

    def _verdict(self, facts: CallFacts) -> Verdict | None:
        """A child's call has to satisfy its ancestors' policies too."""
        return strictest(
            check_call(facts._replace(rules=policy.tools.get(facts.tool, NO_RULES), approve=policy.approve))
            for policy in self._run.agent.policies
        )

    def _facts(self, call: Call, twin: ToolStep | None, before: EarlierWrites) -> CallFacts:
        """Without `rules` and `approve`, which `_verdict` fills in for each policy."""
        earlier = _OUTCOMES.get(twin.status, "unclear") if twin else None
        if twin is None and call.writes and call.fingerprint in self._run.unclear_writes():
            earlier = "unclear"
        return CallFacts(
            tool=call.name,
            arguments=call.arguments.complete if call.arguments else None,
            allowed=call.tool is not None,
            writes=call.writes,
            repeatable=call.tool is not None and call.tool.repeatable,
            tainted_by=[str(taint["source"]) for taint in self._run.sources.tainted_by],
            earlier=earlier,
            written_since=before.postponed or (twin is not None and self._written_since(twin)),
            follows_rejected_write=before.rejected,
            delegation=call.delegation,
            delegate_may_write=isinstance(call.tool, Delegate) and call.tool.may_write,
            tenant=self._run.task.tenant,
            user=self._run.task.user,
            context=self._run.task.context,
        )

    async def _was_sent_elsewhere(self, fingerprint: str) -> bool:
        run = self._run
        if fingerprint in run.sent_before():
            return True
        return bool(run.handover.originals) and fingerprint in await run.journal.writes_since(run.handover.originals)

    def _written_since(self, read: ToolStep) -> bool:
        def may_have_written(step: ToolStep) -> bool:
            if step.child:  # a child may have written, but that is no reason to delegate the same task again
                return not read.child
            return step.writes and step.status in ("ok", "error", "unknown")

        # By time, not position: an approved write runs after the reads that followed it in its reply.
        # A wait counts too, because the world has moved on meanwhile.
        return any(
            (may_have_written(step) and step.started_at >= read.started_at)
            or (step.awaited is not None and step.position.round >= read.position.round)
            for step in self._run.tool_steps()
        )

    def _twins(self, step: ToolStep) -> list[ToolStep]:
        """The identical calls at other positions."""
        found = map(self._run.journal.steps.get, self._seqs_by_fingerprint[step.fingerprint])
        others = (twin for twin in found if isinstance(twin, ToolStep) and twin.position != step.position)
        return [twin for twin in others if twin.fingerprint == step.fingerprint]  # an approver may have changed one


def _for_rules(facts: CallFacts) -> user_rules.Call:
    return user_rules.Call(
        tool=facts.tool,
        arguments=deepcopy(facts.arguments),
        origins=facts.origins,
        tainted=facts.tainted,
        tenant=facts.tenant,
        user=facts.user,
        context=deepcopy(facts.context),
    )


def _error(verdicts: Sequence[Verdict]) -> ErrorJson:
    return {"error": verdicts[0].rule, "message": " ".join(verdict.detail for verdict in verdicts)}


def _counts_as_made(step: ToolStep) -> bool:
    # A retry has a fresh budget and perhaps a better prompt, so a child that was stopped is worth asking again.
    if step.inherited and step.child and not step.child.succeeded:
        return False
    return step.status in _OUTCOMES or step.unclear
