"""The loop: ask the model, run the tools it wants, record, repeat.

Every step is first looked up in the journal and only done if it is not there. So a run that is recovered,
approved or retried simply goes through the loop again from its start.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from runward.engine import prompts
from runward.engine.answer import review_step
from runward.engine.auditor import NOT_AUDITED, Audit, revision_request
from runward.engine.model import ToolMessage, UserMessage
from runward.engine.outcomes import Finished, LimitReached
from runward.engine.rounds import Reasoner
from runward.engine.state import RunState
from runward.engine.steps import Step
from runward.engine.tool_call import Actor
from runward_policies.verdict import Verdict

_DONE = re.compile(rf"[ \t]*[*`]*(?<![A-Za-z0-9_]){prompts.DONE_MARK}(?![A-Za-z0-9_])[*`]*(?:[.!。]\s*$)?")
_TOOL_REQUIRED = Verdict("tools", "deny", "tool_required", "The model answered without the required tool call.")


class Loop:
    def __init__(self, run: RunState, reasoner: Reasoner, actor: Actor, audit: Audit | None) -> None:
        self.best_so_far = Finished("stopped")  # what the run ends with if a limit is reached now
        self._run = run
        self._reasoner = reasoner
        self._actor = actor
        self._audit = audit
        self._sent_back: Counter[str] = Counter()

    async def run(self) -> Finished:
        number = 0
        while True:
            number += 1
            step = await self._reasoner.next_reply(number, self._actor.idle_rounds)
            reply = step.reply
            if reply.calls and step.purpose == "loop" and not _DONE.search(reply.text):
                results = await self._actor.act(number, reply.calls)
                self._reasoner.history.add_results([call.id for call in reply.calls], results)
            elif finished := await self._conclude(step):
                return finished

    async def _conclude(self, step: Step) -> Finished | None:
        """End the run on this reply, or send the reply back and return None."""
        reply, limit = step.reply, _limit_behind(step)
        if reply.finish in ("content_filter", "refusal"):
            return Finished("failed", "model_refused", f"The model declined to answer ({reply.finish}).")
        if not reply.text.strip():
            if limit:
                raise LimitReached(limit)
            return Finished("failed", "model_error", "The model's reply was empty. Retry, or use another model.")
        if self._run.agent.tool_choice == "required" and not self._actor.idle_rounds and not limit:
            self._run.journal.record_verdicts(step.seq, [_TOOL_REQUIRED])
            if not self._send_back(step, "tool_required", prompts.TOOL_REQUIRED):
                raise LimitReached(_TOOL_REQUIRED)
            return None
        answer = _DONE.sub("", reply.text).strip()
        review = await review_step(self._run, step, answer, self._reasoner.history.system)
        self.best_so_far = replace(self.best_so_far, output=review.output, citations=review.citations)
        if limit:
            raise LimitReached(limit)
        if review.fault is None:
            return await self._audited(step, answer)
        if self._send_back(step, "answer", review.fault.feedback):
            return None
        return replace(self.best_so_far, reason=review.fault.reason, detail=_denials(review.verdicts))

    async def _audited(self, step: Step, answer: str) -> Finished | None:
        if self._audit is None:
            return replace(self.best_so_far, status="succeeded")
        self.best_so_far = replace(self.best_so_far, findings=[NOT_AUDITED])  # stands if the audit is cut short
        findings = await self._audit.findings(step, answer, self.best_so_far.citations)
        self.best_so_far = replace(self.best_so_far, findings=findings)
        if not findings:
            return replace(self.best_so_far, status="succeeded")
        if self._send_back(step, "audit", revision_request(findings), times=self._audit.revisions):
            return None
        return replace(self.best_so_far, reason="audit_findings", detail="The auditor still objects: see `findings`.")

    def _send_back(self, step: Step, fault: str, feedback: str, times: int = 1) -> bool:
        if self._sent_back[fault] >= times or not self._reasoner.has_round_after(step):
            return False
        self._sent_back[fault] += 1
        for call in step.reply.calls:
            self._reasoner.history.add(ToolMessage(call.id, prompts.NOT_RUN))
        self._reasoner.history.add(UserMessage(feedback))
        return True


def _limit_behind(step: Step) -> Verdict | None:
    """The limit that made this reply the last, or cut it short."""
    if step.purpose == "best_answer":
        return Verdict(*step.detail["limit"])
    if step.reply.finish != "length":
        return None
    rule = step.detail.get("lowered_by", "output_truncated")
    fix = "That was all the budget allowed." if "lowered_by" in step.detail else "Raise the model's max_output_tokens."
    return Verdict(
        "budget",
        "deny",
        rule,
        f"The reply was cut off at {step.arguments['max_output_tokens']} tokens. {fix}",
    )


def _denials(verdicts: Sequence[Verdict]) -> str:
    return " ".join(verdict.detail for verdict in verdicts if verdict.verdict == "deny")
