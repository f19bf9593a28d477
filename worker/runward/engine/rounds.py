"""Gets each round's reply: decides whether it has to be the last, and keeps the prompt inside the context."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from runward.engine import prompts
from runward.engine.context import TOKENS_PER_MESSAGE, History
from runward.engine.model import ToolSpec
from runward.engine.model_call import ModelCaller, Question
from runward.engine.outcomes import LimitReached
from runward.engine.resolved_agent import ResolvedAgent
from runward.engine.state import RunState
from runward.engine.steps import ModelStep, Position, ToolStep
from runward.text import off_loop
from runward_policies.calls.budget import MIN_OUTPUT_TOKENS, exhausted, reserve
from runward_policies.calls.repeats import check_progress
from runward_policies.verdict import Verdict
from runward_tools.builtin.read_source import read_source
from runward_tools.core.definition import Tool


class Rounds:
    def __init__(self, run: RunState, resolved: ResolvedAgent, models: ModelCaller) -> None:
        endpoints = resolved.endpoints["main"]
        room_tokens = min(endpoint.model.context_tokens - endpoint.max_output_tokens for endpoint in endpoints)
        self._history = History(run, room_tokens, vision=endpoints[0].settings.vision)
        self.system_prompt = self._history.system
        self._number = 0  # of the latest round
        self._run = run
        self._models = models
        # A fallback that cannot see the task's images would answer without them.
        needs_vision = any(source.images for source in run.file_sources)
        self._endpoints = [endpoint for endpoint in endpoints if endpoint.settings.vision or not needs_vision]
        self._specs = [_spec(tool) for tool in resolved.tools]

    async def next_reply(self, idle_rounds: Sequence[bool]) -> ModelStep:
        """A reply that the provider has only paused takes a round, and is sent back for the model to go on."""
        while True:
            self._number += 1
            step = await self._reply(self._number, idle_rounds)
            if step.reply.finish != "paused" or step.limit:
                return step

    async def add_results(self, reply: ModelStep, steps: Sequence[ToolStep]) -> None:
        await self._run.compute(partial(self._history.add_results, reply.reply.calls, steps))

    def send_back(self, reply: ModelStep, feedback: str) -> None:
        self._history.send_back(reply.reply, feedback)

    async def _reply(self, number: int, idle_rounds: Sequence[bool]) -> ModelStep:
        run, make_question = self._run, partial(self._question, number, idle_rounds)

        async def shorter() -> Question | None:
            return await run.compute(lambda: make_question() if self._history.shrink(self._tools()) else None)

        async def ask(latest: ModelStep | None) -> ModelStep:
            if latest and latest.status == "batched":  # it may have been shortened after a refusal
                self._history.drop(latest.dropped)
            return await self._models.ask(await run.compute(make_question), self._endpoints, shorter)

        step = await run.step(Position(number), ask)
        # Only a replay has to write a memo here.
        await off_loop(lambda: self._history.add_reply(step, self._tools()), step.dropped > self._history.dropped)
        return step

    def _question(self, number: int, idle_rounds: Sequence[bool]) -> Question:
        history = self._history
        if self._run.journal.spent.rounds >= self._run.budget.rounds:
            raise LimitReached(self._out_of_rounds())
        history.fit(self._tools())
        # Earlier turns must leave enough of the budget for a round of tools and an answer.
        while history.holds_earlier_turns and not idle_rounds and self._cap_short_of(calls=2 if self._specs else 1):
            history.drop_earlier_turns()
        limit = self._closing_limit(idle_rounds)
        # Some providers refuse a history that holds calls unless their tools are declared.
        tools = self._tools() if idle_rounds or not limit else ()
        # An agent without tools has such a history if it made up a call, or had tools before `retry --latest`.
        only_declared = [_spec(read_source)] if idle_rounds and not tools else []
        tools = tools or only_declared
        note = prompts.LAST_ROUND if limit else None
        prompt = replace(
            history.prompt(tools, note),
            require_tool=bool(tools) and self._run.agent.tool_choice == "required" and not idle_rounds,
            forbid_tools=bool((tools and limit) or only_declared),
        )
        note_tokens = len(note) + TOKENS_PER_MESSAGE if note else 0
        return Question(
            Position(number),
            "best_answer" if limit else "loop",
            prompt,
            lambda model: history.most_tokens(tools, model) + note_tokens,
            limit,
            history.dropped,
        )

    def _closing_limit(self, idle_rounds: Sequence[bool]) -> Verdict | None:
        """Why this round has to be the last: the model would never get to see the result of another call."""
        if not self._specs:
            return None
        if self._run.journal.spent.rounds + 1 >= self._run.budget.rounds:
            return self._out_of_rounds()
        if not idle_rounds:  # there is nothing to answer from yet
            return None
        if short := self._cap_short_of(calls=2):
            return exhausted(short, "What was left of the budget could not pay for another round of tools.")
        return check_progress(idle_rounds)

    def _cap_short_of(self, calls: int) -> str | None:
        """The run's own cap that cannot pay for so many more calls with today's prompt."""
        model = self._endpoints[0].model
        tokens = self._history.most_tokens(self._tools(), model.name)
        reserved = reserve(self._run.allowances(), calls * tokens, calls * MIN_OUTPUT_TOKENS, model.price(tokens))
        return reserved.rule if isinstance(reserved, Verdict) else None

    def _out_of_rounds(self) -> Verdict:
        rounds = self._run.budget.rounds
        return exhausted("budget_rounds", f"The run has used its {rounds} round{'s' * (rounds != 1)}.")

    def _tools(self) -> Sequence[ToolSpec]:
        # Every round pays for every tool's description, so this one is offered only once it has a use.
        is_useful = self._history.shortened and (self._specs or self._run.has_files)
        if is_useful and all(spec.name != read_source.name for spec in self._specs):
            self._specs = [*self._specs, _spec(read_source)]
        return self._specs


def _spec(tool: Tool) -> ToolSpec:
    return ToolSpec(tool.wire_name, tool.description, tool.parameters)
