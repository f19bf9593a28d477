"""Asks the user's own rules, once for each call or answer."""

import asyncio
import inspect
import logging
import time
from collections.abc import Callable, Sequence
from functools import partial

from runward.engine.state import RunState
from runward.engine.steps import RULES_AFTER_CHANGE_SUBSTEP, RULES_SUBSTEP, Position, RuleStep
from runward_policies.user_rules import Rule
from runward_policies.verdict import Verdict
from runward_tools.core.definition import MAX_HUNG_THREADS
from runward_tools.core.isolation import Call, in_own_thread, start_contained

log = logging.getLogger(__name__)


async def ask_rules(
    run: RunState, rules: Sequence[Rule], about: Position, subject: Callable[[], object], *, changed: bool = False
) -> list[Verdict]:
    """The verdicts of those that object. Each gets a `subject` of its own, so none can change what another sees.

    A call that its approver has `changed` is judged a second time.
    """
    if not rules:
        return []
    position = about._replace(substep=RULES_AFTER_CHANGE_SUBSTEP if changed else RULES_SUBSTEP)

    async def ask(_: RuleStep | None) -> RuleStep:
        step, known = RuleStep(position=position, name="rules"), run.known_verdicts(position)
        asked = [rule for rule in rules if rule.name not in known]
        given = await asyncio.gather(*(_verdict(run, rule, subject()) for rule in asked))
        verdicts = {**known, **{rule.name: verdict for rule, verdict in zip(asked, given, strict=True)}}
        return run.finished(step, "ok", verdicts={rule.name: verdicts[rule.name] for rule in rules})

    step = await run.step(position, ask)
    if step.verdicts.keys() != {rule.name for rule in rules}:  # it was taken over from a run of another agent file
        step = run.record(await ask(step))
    return [verdict for verdict in step.verdicts.values() if verdict]


async def _verdict(run: RunState, rule: Rule, subject: object) -> Verdict | None:
    call = Call(f"rules of {id(run)}", time.monotonic() + rule.timeout, rule.threads)
    if (hung := call.hung_threads()) >= MAX_HUNG_THREADS:
        return rule.failure(f"{hung} earlier calls of it are still running past their timeout")

    async def judge() -> Verdict | None:
        work = partial(rule.function, subject)
        is_async = inspect.iscoroutinefunction(rule.function)
        returned = work() if is_async else await in_own_thread(partial(call.counted, work), rule.name)
        return rule.verdict(await returned if inspect.isawaitable(returned) else returned)

    running = start_contained(call, judge)
    try:
        done, _ = await asyncio.wait([running], timeout=rule.timeout)
    finally:
        running.cancel()
    if not done:
        return rule.failure(f"it gave no verdict in {rule.timeout:g} s")
    if (error := running.exception()) is None:
        return running.result()
    log.warning("The rule %s raised %s.", rule.name, type(error).__name__)
    # The model reads why its answer was refused, and an error's text may hold the task's `context`.
    return rule.failure(f"{type(error).__name__}: {error}" if rule.on == "call" else type(error).__name__)
