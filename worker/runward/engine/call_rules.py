"""Decides what becomes of a tool call before anything runs: refused, held, answered from before, or let through."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from runward.engine.model import ToolCall
from runward.engine.state import RunState
from runward.engine.steps import Position, Step, StepStatus
from runward.text import to_json
from runward_policies.calls.access import ToolRules, check_arguments, check_tool
from runward_policies.calls.approval import check_approval
from runward_policies.calls.repeats import check_repeat
from runward_policies.verdict import Verdict
from runward_tools.builtin.read_source import read_source
from runward_tools.core.definition import Arguments, Tool
from runward_tools.core.results import ToolError

_NO_RULES = ToolRules()


@dataclass(frozen=True, slots=True)
class Call:
    """What the model asked for, matched to a tool. It has valid `arguments`, or else a `problem`."""

    position: Position
    asked: ToolCall
    tool: Tool | None
    arguments: Arguments | None = None
    problem: ToolError | None = None

    @classmethod
    def of(cls, position: Position, asked: ToolCall, tool: Tool | None) -> "Call":
        if tool is None:
            return cls(position, asked, None)
        if asked.broken_arguments is not None:
            problem = ToolError("invalid_arguments", "The arguments were not a JSON object. Send them again as one.")
            return cls(position, asked, tool, problem=problem)
        try:
            return cls(position, asked, tool, tool.validate(asked.arguments))
        except ToolError as problem:
            return cls(position, asked, tool, problem=problem)

    @property
    def name(self) -> str:
        return self.tool.name if self.tool else self.asked.name[:200]

    @property
    def writes(self) -> bool:
        return self.tool is not None and self.tool.effect != "read"

    @property
    def given(self) -> Any:
        return self.arguments.given if self.arguments else self.asked.broken_arguments or self.asked.arguments

    @property
    def fingerprint(self) -> str:
        """Equal for calls that mean the same, whatever the order of their arguments or the defaults spelt out."""
        meaning = self.given
        if self.tool and self.arguments:
            # Not the completed arguments: a default such as a fresh id would make every repeat look new.
            schemas = self.tool.parameters.get("properties", {})
            meaning = {name: value for name, value in meaning.items() if value != _default(schemas.get(name))}
        return blake2b(to_json([self.name, meaning], sort_keys=True).encode(), digest_size=12).hexdigest()


def _default(schema: object) -> object:
    return schema.get("default") if isinstance(schema, dict) else None


class Screen:
    def __init__(self, run: RunState, tools: Mapping[str, Tool]) -> None:
        self._run = run
        self._tools = tools
        self._seqs_by_fingerprint: dict[str, list[int]] = defaultdict(list)
        for step in run.journal.steps.values():
            if "fingerprint" in step.detail:
                self._seqs_by_fingerprint[step.detail["fingerprint"]].append(step.seq)

    def begin(self, call: Call) -> Step:
        """A new attempt at the call, not yet recorded."""
        fingerprint, effect = call.fingerprint, call.tool.effect if call.tool else None
        step = self._run.begin(
            call.position,
            kind="tool",
            name=call.name,
            effect=effect,
            arguments=call.given,
            detail={"fingerprint": fingerprint},
        )
        self._seqs_by_fingerprint[fingerprint].append(step.seq)
        return step

    def screen(self, call: Call) -> Step:
        """The call's first step: still `started` if it may run, and otherwise recorded with what kept it back."""
        step, policy = self.begin(call), self._run.agent.policy
        if verdict := check_tool(call.asked.name, self._tools):
            listed = {tool.wire_name for tool in self._tools.values() if tool is not read_source}
            return self._keep_back(step, "denied", verdict, allowed_tools=sorted(listed))
        if call.problem:
            return self._run.settle(step, "error", call.problem.to_json())
        assert call.tool and call.arguments
        rules = policy.tools.get(call.name, _NO_RULES)
        if verdict := check_arguments(call.arguments.complete, rules):
            return self._keep_back(step, "denied", verdict)
        if kept_back := self._screen_repeat(step, call.tool):
            return kept_back
        tainted_by = [str(taint["source"]) for taint in self._run.sources.tainted_by]
        if verdict := check_approval(
            policy.approve,
            rules,
            writes=call.writes,
            arguments=call.arguments.complete,
            tainted_by=tainted_by,
        ):
            return self._keep_back(step, "held", verdict)
        return step

    def is_idle(self, steps: Sequence[Step]) -> bool:
        """Whether a round held only calls that earlier rounds had made, and none of them brought anything new."""
        return all(
            step.status != "ok" and any(twin.position.round < step.position.round for twin in self._twins(step))
            for step in steps
        )

    def _screen_repeat(self, step: Step, tool: Tool) -> Step | None:
        twins = [twin for twin in self._twins(step) if twin.status in ("ok", "held", "rejected")]
        if not twins:
            return None
        earlier = twins[-1]
        # By time, not position: an approved write runs after the free calls that followed it in its reply.
        written_since = any(
            other.writes and other.status in ("ok", "error", "unknown") and other.started_at >= earlier.started_at
            for other in self._run.journal.steps.values()
        )
        verdict = check_repeat(
            earlier.status, writes=step.writes, repeatable=tool.repeatable, written_since=written_since
        )
        if verdict is None:
            return None
        if verdict.rule == "repeated_read":
            return self._keep_back(step, "repeated", verdict, {"repeat_of": earlier.seq})
        return self._keep_back(step, "denied", verdict)

    def _twins(self, step: Step) -> list[Step]:
        steps = self._run.journal.steps
        seqs = self._seqs_by_fingerprint[step.detail["fingerprint"]]
        return [steps[seq] for seq in seqs if seq in steps and steps[seq].position != step.position]

    def _keep_back(self, step: Step, status: StepStatus, verdict: Verdict, detail: Any = None, **more: Any) -> Step:
        self._run.journal.record_verdicts(step.seq, [verdict])
        return self._run.settle(step, status, {"error": verdict.rule, "message": verdict.detail, **more}, detail)
