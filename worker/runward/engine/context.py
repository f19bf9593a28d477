"""The conversation that the model sees, and how large it can be.

It only ever grows at its end, which keeps providers' prompt caches warm, until it nears the context limit.
Then the oldest rounds give way to a memo, and enough of them at once that the cache has time to warm again.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from runward.engine import images, prompts
from runward.engine.model import Message, Prompt, Reply, ToolCall, ToolMessage, ToolSpec, UserMessage
from runward.engine.state import RunState
from runward.engine.steps import EarlierTurn, ModelStep, ToolStep, reply_to_json
from runward.text import to_json
from runward_policies.source import Image, Source
from runward_tools.core.excerpt import size_of

MAX_SOURCE_BYTES = 8000
MIN_SOURCE_BYTES = 300
MAX_FINDING_BYTES = 300
# What a chat template adds: role markers around each message, and its own words on how to call tools.
TOKENS_PER_MESSAGE = 16
TOKENS_PER_PROMPT = 64
TOKENS_FOR_TOOL_USE = 256
# Prose takes about four bytes a token, and figures or JSON about two.
DENSE_BYTES_PER_TOKEN = 2


@dataclass(slots=True)
class _Round:
    messages: list[Message] = field(default_factory=list)
    steps: Sequence[ToolStep] = ()
    size: int = 0
    turn: EarlierTurn | None = None
    images: list[Image] = field(default_factory=list)


class History:
    def __init__(self, run: RunState, room_tokens: int, *, vision: bool = False) -> None:
        self.system = prompts.system_prompt(run.agent, has_files=run.has_files)
        self.dropped = 0  # how many rounds the memo stands for
        self.shortened = False  # whether the model has seen less than all of some source
        self._run = run
        self._room_tokens = room_tokens
        self._vision = vision
        self._task = self._task_message()
        self._memo: str | None = ""
        self._rounds: list[_Round] = []
        self._counted: ModelStep | None = None  # the latest reply whose provider counted the prompt
        self._size_counted = 0
        self._sized_tools: Sequence[ToolSpec] = ()
        self._tool_size = 0
        for turn in run.earlier_turns:
            self._add_turn(turn)

    def add_reply(self, step: ModelStep, tools: Sequence[ToolSpec]) -> None:
        self.drop(step.dropped)
        if step.usage.input_tokens and not step.usage.estimated:
            self._counted, self._size_counted = step, self._size(tools)
        self._rounds.append(_Round())
        self._append(step.reply, size_of(to_json([reply_to_json(step.reply), step.reply.echo])))

    def add_results(self, calls: Sequence[ToolCall], steps: Sequence[ToolStep]) -> None:
        sources = self._run.sources
        shown = [source for step in steps for source in prompts.sources_shown(step, sources)]
        room = self._room_for_each(shown)
        self._rounds[-1].steps = steps
        for call, step in zip(calls, steps, strict=True):
            text = prompts.tool_message(step, sources, self._focus(step), room)
            self._add(ToolMessage(call.id, text, images.of_sources(prompts.sources_shown(step, sources))))

    def send_back(self, reply: Reply, feedback: str) -> None:
        for call in reply.calls:
            self._add(ToolMessage(call.id, prompts.NOT_RUN))
        self._add(UserMessage(feedback))

    def prompt(self, tools: Sequence[ToolSpec], note: str | None) -> Prompt:
        task_at = max(len(self._run.earlier_turns), self.dropped)
        messages = [message for kept in self._rounds[self.dropped : task_at] for message in kept.messages]
        messages.append(replace(self._task, text=self._task.text + self._current_memo()))
        messages += [message for kept in self._rounds[task_at:] for message in kept.messages]
        if note and isinstance(messages[-1], UserMessage):  # some chat templates refuse two in a row
            messages[-1] = replace(messages[-1], text=f"{messages[-1].text}\n\n{note}")
        elif note:
            messages.append(UserMessage(note))
        return Prompt(self.system, messages, tools, output_schema=self._run.agent.output_schema)

    def most_tokens(self, tools: Sequence[ToolSpec], model: str) -> int:
        """An upper bound: the provider's last count, and a token for every byte that it has not counted."""
        size, counted = self._size(tools), self._counted
        if counted is None or counted.name != model or counted.dropped != self.dropped:
            return size
        return counted.usage.input_tokens + max(size - self._size_counted, 0)

    def fit(self, tools: Sequence[ToolSpec]) -> None:
        if self._likely_tokens(tools) > self._room_tokens:
            self._trim(tools)
        while not images.fit(self._images()):
            self.drop(self.dropped + 1)

    def shrink(self, tools: Sequence[ToolSpec]) -> bool:
        """The provider found the prompt too long after all. Returns whether there was anything to drop."""
        dropped = self.dropped
        self._room_tokens = min(self._room_tokens, self._likely_tokens(tools) * 3 // 4)
        self._trim(tools)
        return self.dropped > dropped

    @property
    def holds_earlier_turns(self) -> bool:
        return self.dropped < len(self._run.earlier_turns)

    def drop_earlier_turns(self) -> None:
        """The older half of those that are left."""
        self.drop((self.dropped + len(self._run.earlier_turns) + 1) // 2)

    def _task_message(self) -> UserMessage:
        run, sources = self._run, self._run.file_sources
        # They stay in every prompt, and each of their bytes is reserved as a token.
        room = self._room_for_each(sources, run.budget.tokens // 4)
        files = prompts.files_message(sources, f"{run.task_text[:2000]} {run.agent.instructions[:2000]}", room)
        return UserMessage(prompts.task_message(run.agent, run.task_text) + files, images.of_sources(sources))

    def _images(self) -> list[Image]:
        return [*self._task.images, *(image for kept in self._rounds[self.dropped :] for image in kept.images)]

    def _add_turn(self, turn: EarlierTurn) -> None:
        sources = [source for call in turn.calls for source in call.sources]
        room = self._room_for_each(sources)
        self._rounds.append(_Round(turn=turn))
        self._add(UserMessage(prompts.turn_message(self._run.agent, turn, room), images.of_sources(sources)))
        self._append(Reply(turn.answer), size_of(turn.answer))

    def _room_for_each(self, sources: Sequence[Source], total: int | None = None) -> int:
        """One round's sources share about a third of the context, or else `total`. Notes whether that cuts any."""
        total = self._room_tokens if total is None else min(total, self._room_tokens)
        room = max(MIN_SOURCE_BYTES, min(MAX_SOURCE_BYTES, total // max(len(sources), 1)))
        self.shortened |= any(size_of(source.content) > room for source in sources)
        return room

    def _add(self, message: UserMessage | ToolMessage) -> None:
        shown = self._rounds[-1].images
        if message.images and not self._vision:
            message = images.left_out(message, images.NO_VISION)
        elif message.images and not images.fit([*self._task.images, *shown, *message.images]):
            message = images.left_out(message, images.NO_ROOM)
        shown += message.images
        self._append(message, _size_of(message))

    def _append(self, message: Message, size: int) -> None:
        self._rounds[-1].messages.append(message)
        self._rounds[-1].size += size + TOKENS_PER_MESSAGE

    def _size(self, tools: Sequence[ToolSpec]) -> int:
        fixed = size_of(self.system) + _size_of(self._task) + size_of(self._current_memo()) + TOKENS_PER_PROMPT
        if tools is not self._sized_tools:
            self._sized_tools = tools
            self._tool_size = sum(size_of(to_json(tool)) + 2 * TOKENS_PER_MESSAGE for tool in tools)
        history = sum(kept.size for kept in self._rounds[self.dropped :])
        return fixed + self._tool_size + (TOKENS_FOR_TOOL_USE if tools else 0) + history

    def _likely_tokens(self, tools: Sequence[ToolSpec]) -> int:
        size = self._size(tools)
        if self._counted is None:
            pictured = images.tokens(self._images())
            return (size - pictured) // DENSE_BYTES_PER_TOKEN + pictured
        known = min(size, self._size_counted)
        return self._counted.usage.input_tokens * known // self._size_counted + (size - known) // DENSE_BYTES_PER_TOKEN

    def _trim(self, tools: Sequence[ToolSpec]) -> None:
        size = self._size(tools)
        excess = size - size * (self._room_tokens // 2) // max(self._likely_tokens(tools), 1)
        dropped = self.dropped
        # The results of the latest round have not been seen yet, so they stay.
        while excess > 0 and dropped < max(len(self._rounds) - 1, len(self._run.earlier_turns)):
            excess -= self._rounds[dropped].size
            dropped += 1
        self.drop(dropped)

    def drop(self, rounds: int) -> None:
        if rounds > self.dropped:
            self.dropped, self.shortened, self._memo = rounds, True, None

    def _current_memo(self) -> str:
        if self._memo is None:
            dropped = self._rounds[: self.dropped]
            turns, steps = [old.turn for old in dropped if old.turn], [step for old in dropped for step in old.steps]
            entries = len(steps) + sum(2 + 2 * len(turn.calls) for turn in turns)
            room = min(MAX_FINDING_BYTES, self._room_tokens // 2 // max(entries, 1))
            lines = [line for turn in turns for line in prompts.turn_memo_lines(turn, room)]
            lines += [prompts.memo_line(step, self._run.sources, self._focus(step), room) for step in steps]
            self._memo = prompts.memo(lines)
        return self._memo

    def _focus(self, step: ToolStep) -> str:
        return f"{self._run.task_text[:2000]} {to_json(step.arguments)[:500]}"


def _size_of(message: UserMessage | ToolMessage) -> int:
    return size_of(message.text) + images.tokens(message.images)
