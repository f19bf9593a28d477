"""The rules about answers, and what follows from them: what may leave, and what the model must repair."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from pydantic import JsonValue

from runward_policies.answer import checks
from runward_policies.answer.facts import AnswerFacts, Objection
from runward_policies.answer.presentation import cut, with_source_list
from runward_policies.citations.judgement import Case, Opinions, cases_in, judged
from runward_policies.citations.resolution import Citation, CitationChecker
from runward_policies.origins.finder import Given, OriginFinder
from runward_policies.origins.laundering import is_laundered
from runward_policies.output.masks import BLOCK_RULES, BLOCKED, Masker, mask
from runward_policies.output.rules import OutputRules
from runward_policies.output.structured import parse_json, strings_in
from runward_policies.source import Source
from runward_policies.verdict import Verdict

# All are asked, because the model gets one chance to repair and must hear all that is wrong.
ANSWER_RULES: list[Callable[[AnswerFacts], Iterable[Objection]]] = [
    checks.check_schema,
    checks.check_blocked_words,
    checks.check_prompt_leak,
    checks.check_links,
    checks.check_length,
    checks.check_citations,
    checks.check_user_verdicts,
]
NOT_DELIVERED = "Your answer was not delivered. Write it again in full."
_REDACTED_DETAIL = {"secrets": "A secret was removed.", "pii": "Personal data was removed."}
# Under these rules the answer's words are the harm, so its claims are withheld with it.
_HARMFUL = BLOCK_RULES | {"prompt_leak", "unseen_link"}


@dataclass(frozen=True, slots=True)
class Fault:
    reason: Literal["output_blocked", "citations_unverified"]
    feedback: str  # for the model


@dataclass(frozen=True, slots=True)
class Review:
    output: JsonValue  # with a fault: what may still be shown if the run stops here
    citations: list[Citation]
    verdicts: list[Verdict]
    fault: Fault | None
    cases: list[Case]  # what a judge could still decide


def review_answer(
    text: str,
    *,
    rules: OutputRules,
    schema: Mapping[str, Any] | None,
    instructions: str,
    task_text: str,
    sources: Mapping[str, Source],
    seen_urls: Callable[[], set[str]],
    opinions: Opinions | None = None,
    user_verdicts: Sequence[Verdict] = (),
    edits: Sequence[Given] = (),
) -> Review:
    """`opinions` are a judge's, on the `cases` of an earlier review of the same answer. `edits` are approvers'."""
    try:
        answer, json_error = text if schema is None else parse_json(text), None
    except ValueError as error:
        answer, json_error = text, str(error)
    finder = OriginFinder([Given("input", task_text), Given("instructions", instructions), *edits], sources)
    checker = CitationChecker(sources, task_text, rules, instructions, partial(is_laundered, finder))
    masker = Masker(rules)
    output = masker.value(answer)
    facts = AnswerFacts(
        text="\n".join(strings_in(answer)),
        output=output,
        masked_by=masker.matched,
        json_error=json_error,
        citations=[judged(one, opinions or {}, rules) for one in checker.check(output)],
        rules=rules,
        schema=schema,
        instructions=instructions,
        task_text=task_text,
        sources=sources,
        seen_urls=seen_urls,
        user_verdicts=user_verdicts,
    )
    objections = [objection for rule in ANSWER_RULES for objection in rule(facts)]

    return _concluded(facts, objections, checker)


def _concluded(facts: AnswerFacts, objections: list[Objection], checker: CitationChecker) -> Review:
    """Of an answer with objections nothing may leave, unless it is only too long and can be cut."""
    rules, output = facts.rules, facts.output
    broken = {objection.rule for objection in objections}
    if broken == {"max_chars"} and not facts.user_verdicts and rules.max_chars and facts.schema is None:
        output = cut(str(output), rules.max_chars)
        facts = replace(facts, output=output, citations=checker.check(output))
        if any(checks.check_citations(facts)):
            output = None
    elif broken:
        output = None
    citations = [one.citation for one in facts.citations]
    if broken & _HARMFUL or facts.user_verdicts:
        citations = [replace(citation, claim=BLOCKED) for citation in citations]
    if rules.source_list and facts.schema is None and isinstance(output, str):
        output = with_source_list(output, citations, facts.sources, rules)
    # An answer that the output rules refuse is not worth a judge's fee, and may be unfit to send anywhere.
    cases = cases_in(facts.citations) if rules.judge and all(one.policy == "citations" for one in objections) else []
    return Review(output, citations, _verdicts(facts.masked_by, objections), _fault(objections, rules), cases)


def _verdicts(matched: Set[str], objections: list[Objection]) -> list[Verdict]:
    redactions = [Verdict("output", "redact", rule, _REDACTED_DETAIL[rule]) for rule in sorted(matched - BLOCK_RULES)]
    return redactions + [Verdict(one.policy, "deny", one.rule, one.detail) for one in objections]


def _fault(objections: list[Objection], rules: OutputRules) -> Fault | None:
    if not objections:
        return None
    repairs = dict.fromkeys(f"- {objection.repair}" for objection in objections)
    feedback = mask("\n".join([NOT_DELIVERED, *repairs]), rules)
    # Length alone would have let part of the answer out, so it names the reason only when it is alone.
    gravest = min(objections, key=lambda objection: objection.rule == "max_chars")
    return Fault("citations_unverified" if gravest.policy == "citations" else "output_blocked", feedback)
