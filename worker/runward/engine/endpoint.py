"""A configured model, and what a process knows of its health. All its runs share this, and so back off together."""

import asyncio
import time
from dataclasses import dataclass, field

from runward.engine.model import BatchModel, Model, ModelError, Prompt, Reply, Usage
from runward.settings.models import ModelSettings
from runward_tools.core.pace import Pace


@dataclass(slots=True, eq=False)
class Endpoint:
    key: str
    settings: ModelSettings
    model: Model
    batch_model: BatchModel | None = None
    pace: Pace = field(default_factory=Pace)
    failing_until: float = 0  # until then it stands behind its fallbacks
    worked_at: float = 0  # when the last request that it answered was sent
    failed_at: float = 0  # when a call last ended in a passing error

    # These are kept by a worker's outage monitor. Without one, runs do not wait out an outage.
    is_monitored: bool = False
    outage: str | None = None  # why it is down for everyone

    @property
    def max_output_tokens(self) -> int:
        return min(self.settings.max_output_tokens, self.model.context_tokens // 4)

    async def complete(self, prompt: Prompt, max_output_tokens: int) -> tuple[Reply, Usage]:
        """Send one request within the model's timeout, or raise `ModelError`."""
        sent_at, seconds = time.time(), self.settings.timeout
        try:
            async with asyncio.timeout(seconds) as deadline:
                answer = await self.model.complete(prompt, max_output_tokens)
        except TimeoutError:
            if not deadline.expired():
                raise
            message = f"{self.model.name} gave no reply in {seconds:g} s. Raise models.{self.key}.timeout."
            raise ModelError("passing", message, maybe_billed=True) from None
        self.worked_at = max(self.worked_at, sent_at)
        return answer
