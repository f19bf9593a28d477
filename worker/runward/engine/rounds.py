"""Gets each round's reply: decides whether it has to be the last, and keeps the prompt inside the context."""

from collections.abc import Sequence
from dataclasses import astuple

from runward.engine import prompts
from runward.engine.context import TOKENS_PER_MESSAGE, History
from runward.engine.model import ModelError, ToolSpec
from runward.engine.model_call import Asker, Endpoint, Question
from runward.engine.outcomes import LimitReached
from runward.engine.state import RunState
from runward.engine.steps import Position, Step
from runward_policies.calls.budget import MIN_OUTPUT_TOKENS, exhausted, reserve
from runward_policies.calls.repeats import check_progress
from runward_policies.verdict import Verdict
from runward_tools.builtin.read_source import read_source
from runward_tools.core.definition import Tool


class Reasoner:
    def __init__(self, run: RunState, asker: Asker, endpoints: Sequence[Endpoint], tools: Sequence[Tool]) -> None:
        room_tokens = min(endpoint.model.context_tokens - endpoint.max_output_tokens for endpoint in endpoints)
        self.history = History(run, room_tokens)
        self._run = run
        self._asker = asker
        self._endpoints = endpoints
        self._specs = [_spec(tool) for tool in tools]

    async def next_reply(self, number: int, idle_rounds: Sequence[bool]) -> Step:
        step = self._run.latest(Position(number))
        while step is None or step.status != "ok":
            try:
                step = await self._asker.ask(self._question(number, idle_rounds), self._endpoints)
            except ModelError as error:
                if error.kind != "context_length" or not self.history.shrink(self._tools()):
                    raise
        self.history.add_reply(step, self._tools() if step.purpose == "loop" else ())
        return step

    def has_round_after(self, step: Step) -> bool:
        already_taken = self._run.latest(Position(step.position.round + 1)) is not None
        return already_taken or self._run.journal.spent.rounds < self._run.budget.rounds

    def _question(self, number: int, idle_rounds: Sequence[bool]) -> Question:
        history = self.history
        if self._run.journal.spent.rounds >= self._run.budget.rounds:
            raise LimitReached(self._out_of_rounds())
        history.fit(self._tools())
        limit = self._closing_limit(idle_rounds)
        tools, note = ((), prompts.LAST_ROUND) if limit else (self._tools(), None)
        require_tool = bool(tools) and self._run.agent.tool_choice == "required" and not idle_rounds
        note_tokens = len(note) + TOKENS_PER_MESSAGE if note else 0
        detail = {"dropped": history.dropped, "limit": limit and astuple(limit)}
        return Question(
            Position(number),
            "best_answer" if limit else "loop",
            history.prompt(tools, require_tool=require_tool, note=note),
            lambda model: history.most_tokens(tools, model) + note_tokens,
            detail={name: value for name, value in detail.items() if value},
        )

    def _closing_limit(self, idle_rounds: Sequence[bool]) -> Verdict | None:
        """Why this round has to be the last: the model would never get to see the result of another call."""
        run, model = self._run, self._endpoints[0].model
        if not self._specs:
            return None
        if run.journal.spent.rounds + 1 >= run.budget.rounds:
            return self._out_of_rounds()
        if not idle_rounds:  # there is nothing to answer from yet
            return None
        prompt_tokens = self.history.most_tokens(self._tools(), model.name)
        two_calls = reserve(run.allowances(), 2 * prompt_tokens, 2 * MIN_OUTPUT_TOKENS, model.price(prompt_tokens))
        if isinstance(two_calls, Verdict):
            return exhausted(two_calls.rule, "What was left of the budget could not pay for another round of tools.")
        return check_progress(idle_rounds)

    def _out_of_rounds(self) -> Verdict:
        return exhausted("budget_rounds", f"The run has used its {self._run.budget.rounds} rounds.")

    def _tools(self) -> Sequence[ToolSpec]:
        # Every round pays for every tool's description, so this one is offered only once it has a use.
        if self._specs and self.history.shortened and all(spec.name != read_source.name for spec in self._specs):
            self._specs = [*self._specs, _spec(read_source)]
        return self._specs


def _spec(tool: Tool) -> ToolSpec:
    return ToolSpec(tool.wire_name, tool.description, tool.parameters)
