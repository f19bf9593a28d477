"""What built-in tools may use of the run that calls them."""

from collections.abc import Sequence

from runward.engine.endpoint import Endpoint
from runward.engine.model import ModelError
from runward.engine.model_call import ModelCaller, Question, aside_room
from runward.engine.outcomes import LimitReached
from runward.engine.state import RunState
from runward.engine.steps import Position
from runward_policies.source import Source
from runward_tools.core.results import ToolError


class CallAccess:
    """The `RunAccess` of one tool call. Its model calls are substeps of that call, and are not paid for twice."""

    def __init__(self, run: RunState, models: ModelCaller, endpoints: Sequence[Endpoint], position: Position) -> None:
        self.task_text = run.task_text
        self._run = run
        self._models = models
        self._endpoints = endpoints
        self._position = position

    @property
    def model_room(self) -> int:
        return aside_room(self._endpoints)

    def source(self, number: str) -> Source | None:
        return self._run.sources.by_number.get(number)

    async def ask_model(self, instructions: str, text: str) -> str:
        self._position = self._position._replace(substep=self._position.substep + 1)
        question = Question.aside(self._position, "summary", instructions, text)
        try:
            reply = (await self._models.ask(question, self._endpoints)).reply
        except LimitReached as limit:
            self._run.journal.record_verdicts(self._run.latest_seq(), [limit.verdict])
            raise ToolError(limit.verdict.rule, f"{limit} Answer from what you have.") from None
        except ModelError as error:
            raise ToolError("model_error", str(error)) from None
        if reply.finish not in ("stop", "length") or not reply.text.strip():
            raise ToolError("model_error", "The summarising model gave no text. Use the sources themselves.")
        return reply.text
