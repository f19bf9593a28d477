"""Decides about a reply that calls no tool: it ends the run, or goes back to the model."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from runward.engine import prompts
from runward.engine.auditor import NOT_AUDITED, Auditor, revision_request
from runward.engine.done_mark import without_done_mark
from runward.engine.judge import Judge
from runward.engine.model_call import ModelCaller
from runward.engine.origins import edits_in
from runward.engine.outcomes import Finished, LimitReached
from runward.engine.resolved_agent import ResolvedAgent
from runward.engine.state import RunState
from runward.engine.steps import REVIEW_SUBSTEP, ModelStep, Position, ReviewStep
from runward.engine.user_rules import ask_rules
from runward.text import LARGE_CHARS, off_loop, to_json
from runward_policies.answer.review import NOT_DELIVERED, Review, review_answer
from runward_policies.citations.claims import with_standard_markers
from runward_policies.citations.judgement import Opinions
from runward_policies.output.masks import mask, mask_value
from runward_policies.output.rules import OutputRules
from runward_policies.output.structured import parse_json
from runward_policies.user_rules import Answer
from runward_policies.verdict import Verdict

MAX_CUT_OFF_CALLS = 2
_TOOL_REQUIRED = Verdict("tools", "deny", "tool_required", "The model answered without the required tool call.")
# No pattern finds these in the stored reply, so readers of the trace get none of it.
_UNMASKABLE = ("prompt_leak", "unseen_link")


@dataclass(frozen=True, slots=True)
class SendBack:
    feedback: str  # what the model has to change


class Reviewer:
    def __init__(self, run: RunState, resolved: ResolvedAgent, models: ModelCaller, system_prompt: str) -> None:
        agent, endpoints = run.agent, resolved.endpoints
        self._run = run
        self._system_prompt = system_prompt
        self._judge = Judge(run, endpoints["judge"]) if agent.policy.output.judge else None
        self._auditor = Auditor(run, models, endpoints["audit"], agent.auditor) if agent.auditor else None
        self._rules = [rule for rule in resolved.rules if rule.on == "answer"]
        self._sent_back: Counter[str] = Counter()

    async def review(self, step: ModelStep, *, has_called_tools: bool) -> Finished | SendBack:
        """Raises `LimitReached` if a limit made this reply the last. The run's best answer is up to date either way."""
        if failure := _failure_of(step):
            return failure
        run, position = self._run, step.position._replace(substep=REVIEW_SUBSTEP)

        async def decide(_: ReviewStep | None) -> ReviewStep:
            review = await self._decide(step, ReviewStep(position=position, name="accepted"), has_called_tools)
            best = run.best_answer
            return replace(review, output=best.output, citations=best.citations, findings=best.findings)

        review = await run.step(position, decide)
        run.best_answer = Finished(
            "stopped", output=review.output, citations=review.citations, findings=review.findings
        )
        if review.feedback is not None:
            self._sent_back[review.name] += 1
            return SendBack(review.feedback)
        status: Literal["stopped", "succeeded"] = "stopped" if review.reason else "succeeded"
        return replace(run.best_answer, status=status, reason=review.reason, detail=review.detail)

    async def _decide(self, step: ModelStep, accepted: ReviewStep, has_called_tools: bool) -> ReviewStep:
        run, limit = self._run, _limit_behind(step)
        if limit and step.reply.cut_off_call and limit.rule == "output_truncated":
            if not self._may_send_back("cut_off_call", MAX_CUT_OFF_CALLS):
                raise LimitReached(limit)
            return replace(accepted, name="cut_off_call", feedback=prompts.cut_off_call(step.max_output_tokens))
        if limit and not step.reply.text.strip():
            raise LimitReached(limit)
        # Only a run that was stored under schema 0001 has a later round and no review of this one.
        went_on = run.latest(Position(step.position.round + 1)) is not None
        if run.agent.tool_choice == "required" and not has_called_tools and not limit:
            run.journal.record_verdicts(step.seq, [_TOOL_REQUIRED])
            if not went_on and not self._may_send_back("tool_required"):
                raise LimitReached(_TOOL_REQUIRED)
            return replace(accepted, name="tool_required", feedback=prompts.TOOL_REQUIRED)
        if went_on:
            return await self._as_stored(step, accepted)

        checked = await self._check_in_full(step, None if limit else self._judge)
        run.journal.record_verdicts(step.seq, checked.verdicts)
        self._withhold(step, any(verdict.rule in _UNMASKABLE for verdict in checked.verdicts))
        run.best_answer = replace(run.best_answer, output=checked.output, citations=checked.citations)
        if limit:
            raise LimitReached(limit)
        if checked.fault is None:
            return await self._audit(step, accepted)
        if self._may_send_back("answer"):
            return replace(accepted, name="answer", feedback=checked.fault.feedback)
        detail = " ".join(verdict.detail for verdict in checked.verdicts if verdict.verdict == "deny")
        return replace(accepted, name="answer", reason=checked.fault.reason, detail=detail)

    async def _audit(self, step: ModelStep, accepted: ReviewStep) -> ReviewStep:
        run = self._run
        if self._auditor is None:
            return accepted
        run.best_answer = replace(run.best_answer, findings=[NOT_AUDITED])  # stands if the audit is cut short
        answer = str(with_standard_markers(without_done_mark(step.reply.text), run.sources.by_number))
        findings = await self._auditor.findings(step, answer, run.best_answer.citations)
        run.best_answer = replace(run.best_answer, findings=findings)
        if not findings:
            return accepted
        if self._may_send_back("audit", self._auditor.revisions):
            return replace(accepted, name="audit", feedback=revision_request(findings))
        detail = "The auditor still objects: see `findings`."
        return replace(accepted, name="audit", reason="audit_findings", detail=detail)

    async def _as_stored(self, step: ModelStep, review: ReviewStep) -> ReviewStep:
        """Schema 0001 recorded no reviews. A later round shows that this reply was sent back, and verdicts show why."""
        run, checked = self._run, await self._check(step)
        self._withhold(step, step.withheld)
        stored = [verdict for key, verdict in run.journal.verdicts.items() if key[0] == step.seq]
        denials = [verdict.detail for verdict in stored if verdict.verdict == "deny"]
        if any(verdict.policy == "auditor" for verdict in stored):
            run.best_answer = Finished("stopped", output=checked.output, citations=checked.citations, findings=denials)
            return replace(review, name="audit", feedback=revision_request(denials))
        feedback = checked.fault.feedback if checked.fault else "\n".join([NOT_DELIVERED, *denials])
        return replace(review, name="answer", feedback=feedback)

    def _may_send_back(self, check: str, times: int = 1) -> bool:
        return self._sent_back[check] < times and self._run.journal.spent.rounds < self._run.budget.rounds

    async def _check_in_full(self, step: ModelStep, judge: Judge | None) -> Review:
        """The user's own rules come last, since they are given the checked citations."""
        checked = await self._check(step)
        opinions = await judge.opinions(step, checked.cases) if judge else {}
        if opinions:
            checked = await self._check(step, opinions)
        refusals = await ask_rules(self._run, self._rules, step.position, partial(self._for_rules, step, checked))
        return await self._check(step, opinions, refusals) if refusals else checked

    async def _check(
        self, step: ModelStep, opinions: Opinions | None = None, user_verdicts: Sequence[Verdict] = ()
    ) -> Review:
        run, answer = self._run, without_done_mark(step.reply.text)
        check = partial(
            review_answer,
            answer,
            rules=run.agent.policy.output,
            schema=run.agent.output_schema,
            instructions=self._system_prompt,
            task_text=run.everything_asked,
            sources=run.sources.by_number,
            seen_urls=run.sources.seen_urls,
            opinions=opinions,
            user_verdicts=user_verdicts,
            edits=edits_in(run.journal.steps.values()),
        )
        # Links are looked for in all sources, and so is a cited figure that a tool has echoed.
        marked = str(with_standard_markers(answer, run.sources.by_number))
        reads_sources = "//" in answer or any(number in marked for number in run.sources.by_number)
        is_slow = len(answer) + (run.sources.chars if reads_sources else 0) > LARGE_CHARS
        if is_slow:
            self._withhold(step, True)  # it is stored while it is being checked
        review = await off_loop(check, is_slow)
        return await off_loop(partial(_masked, review, run.agent.masking), is_slow) if run.agent.callers else review

    def _for_rules(self, step: ModelStep, checked: Review) -> Answer:
        task, text = self._run.task, without_done_mark(step.reply.text)
        if self._run.agent.output_schema is not None:
            with suppress(ValueError):  # JSON's escapes would hide words from a rule
                text = to_json(parse_json(text))
        citations, context = tuple(checked.citations), deepcopy(task.context)
        return Answer(text=text, citations=citations, tenant=task.tenant, user=task.user, context=context)

    def _withhold(self, step: ModelStep, withheld: bool) -> None:
        if (changed := step.changed(withheld=withheld)) != self._run.journal.steps[step.seq]:
            self._run.record(changed)


def _failure_of(step: ModelStep) -> Finished | None:
    if step.reply.finish in ("content_filter", "refusal"):
        return Finished("failed", "model_refused", f"The model declined to answer ({step.reply.finish}).")
    if step.reply.finish == "schema_failed":
        fix = "Simplify output_schema, or set `profile: {enforces_schema: false}` for the model."
        return Finished("failed", "model_error", f"The provider could not enforce the answer's schema. {fix}")
    if not step.reply.text.strip() and not _limit_behind(step):
        return Finished("failed", "model_error", "The model's reply was empty. Retry, or use another model.")
    return None


def _masked(review: Review, rules: OutputRules) -> Review:
    """What a child's callers block is hidden in its answer, but is no reason to refuse that answer."""
    citations = [
        replace(cited, claim=mask(cited.claim, rules), quote=cited.quote and mask(cited.quote, rules))
        for cited in review.citations
    ]
    return replace(review, output=mask_value(review.output, rules), citations=citations)


def _limit_behind(step: ModelStep) -> Verdict | None:
    """The limit that made this reply the last, or cut it short."""
    if step.limit or step.reply.finish != "length":
        return step.limit
    fix = "That was all the budget allowed." if step.lowered_by else "Raise the model's max_output_tokens."
    detail = f"The reply was cut off at {step.max_output_tokens} tokens. {fix}"
    return Verdict("budget", "deny", step.lowered_by or "output_truncated", detail)
