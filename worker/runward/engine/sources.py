"""Where a run's knowledge came from, and which of it is untrusted."""

import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import reduce
from typing import Any
from urllib.parse import unquote

from runward.engine.steps import ChildResult, Data, EarlierCall, Text, ToolStep, images_of
from runward.settings.agent import Agent
from runward.text import as_text, to_json
from runward_policies.calls.access import visible_part
from runward_policies.citations.claims import renumber
from runward_policies.source import Source
from runward_policies.text.urls import comparable, urls_in
from runward_tools.core.results import Document, Hit


class Sources:
    def __init__(self, agent: Agent, given_text: str, given_urls: Sequence[str]) -> None:
        self.by_number: dict[str, Source] = {}
        self.by_step: dict[int, list[Source]] = {}
        self.earlier_calls: dict[str, EarlierCall] = {}  # behind the sources of earlier turns, by their numbers
        self.tainted_by: list[dict[str, str | None]] = []
        self.chars = len(given_text)
        self._agent = agent
        self._given_urls = given_urls
        self._seen_urls: set[str] = set()
        self._given_text = given_text
        self._unscanned: list[tuple[Any, Sequence[Source]]] = []  # with the arguments of their call
        self._scanning = threading.Lock()  # sync tools ask from their own threads
        if agent.untrusted_input:
            self.tainted_by.append({"source": "input", "tool": None, "url": None})

    def add_round(self, steps: Sequence[ToolStep]) -> list[Source]:
        """Number the sources of a round's finished steps in call order, and then those behind children's answers."""
        for step in steps:
            self._add(step)
        behind = [source for step in steps if step.child for source in self._add_behind_answer(step, step.child)]
        return [*(source for step in steps for source in self.by_step[step.seq]), *behind]

    def _add(self, step: ToolStep) -> None:
        # A task's file is no tool's result, and neither is the notice that a wait has expired.
        is_result = step.position.round > 0 and not (step.awaited and step.awaited.expired)
        fields = self._agent.visible_fields(step.name) if is_result else []
        added = self.by_step[step.seq] = [
            replace(
                source,
                number=f"S{number}",
                untrusted=step.untrusted or any(self.by_number[name].untrusted for name in source.parents),
            )
            for number, source in enumerate(sources_of(step, fields), len(self.by_number) + 1)
        ]
        self._index(step.arguments, added, taints=added if step.untrusted else ())
        if step.untrusted and step.status == "error":
            self.tainted_by.append({"source": f"error of step {step.seq}", "tool": step.name, "url": None})

    def _add_behind_answer(self, step: ToolStep, child: ChildResult) -> list[Source]:
        """The child's sources become this run's own, so that a citation of its answer leads to raw data."""
        if not (answers := self.by_step[step.seq]):
            return []
        theirs = [source.number for call in child.calls for source in call.sources]
        numbers = {old: f"S{number}" for number, old in enumerate(theirs, len(self.by_number) + 1)}

        def adopted(source: Source, parents: Sequence[str]) -> Source:
            content = renumber(source.content, numbers) if source.is_worded else source.content
            return replace(source, content=content, parents=tuple(numbers[old] for old in parents if old in numbers))

        # An answer that cites nothing rests on all that its run has read.
        answer = replace(adopted(answers[0], child.cited or theirs), refuted=tuple(child.refuted))
        self.by_number[answer.number] = answers[0] = answer
        for call in child.calls:
            own = [
                replace(adopted(each, each.parents), number=numbers[each.number], seq=step.seq) for each in call.sources
            ]
            self._index(call.arguments, own, taints=())  # the answer has tainted the run already
        return [self.by_number[number] for number in numbers.values()]

    def add_earlier(self, call: EarlierCall) -> None:
        self.earlier_calls |= {source.number: call for source in call.sources}
        self._index(call.arguments, call.sources, taints=[source for source in call.sources if source.untrusted])

    def seen_urls(self) -> set[str]:
        """The URLs that the run was given or has read, as opposed to those that the model made up."""
        with self._scanning:
            self._seen_urls = self._seen_urls or {*urls_in(self._given_text), *self._given_urls}
            while self._unscanned:
                self._seen_urls |= _urls_read(*self._unscanned.pop())
            return self._seen_urls

    def _index(self, arguments: Any, sources: Sequence[Source], taints: Sequence[Source]) -> None:
        inputs = to_json(arguments)
        self.by_number |= {source.number: replace(source, inputs=inputs) for source in sources}
        self.chars += len(inputs) + sum(len(source.content) for source in sources)
        self._unscanned.append((arguments, sources))
        self.tainted_by += [{"source": source.number, "tool": source.tool, "url": source.url} for source in taints]


def sources_of(step: ToolStep, fields: Sequence[Sequence[str]] = ()) -> Iterator[Source]:
    """One for each text in its content, narrowed to each list of `fields` and not yet numbered."""
    for part in step.content:
        if isinstance(part, Text):
            yield Source(
                number="",
                seq=step.seq,
                tool=step.name,
                untrusted=step.untrusted,
                computed=step.computed,
                wrote=step.writes,
                fetched_at=step.started_at,
                is_answer=bool(step.child),
                images=images_of(step),
                **_visible(part, fields),
            )


def _visible(part: Text, fields: Sequence[Sequence[str]]) -> dict[str, Any]:
    def narrowed(value: Any) -> Any:
        return reduce(visible_part, fields, value)

    match part:
        case Data(value):
            return {"content": as_text(narrowed(value))}
        case Document(text, title, url, final_url, parents):
            origin = {"title": title, "url": url, "final_url": final_url, "parents": tuple(parents)}
            return {"content": as_text(narrowed(text)), **origin}
        case Hit():
            hit = narrowed(asdict(part))
            return {"content": hit.get("snippet", ""), "title": hit.get("title"), "url": hit.get("url")}


def _urls_read(arguments: Any, sources: Sequence[Source]) -> set[str]:
    # A summary, or a tool that echoes its arguments, would otherwise pass a made-up URL off as read.
    raw = [source for source in sources if source.is_raw]
    asked = to_json(arguments)
    given = _words(asked) | _words(" ".join(urls_in(asked))) | {"http", "https"}
    fetched = {comparable(url) for source in raw for url in (source.url, source.final_url) if url}
    # A page may link to the folder above it, which tells its own site nothing new.
    sites = tuple("/".join(comparable(source.final_url).split("/")[:3]) + "/" for source in raw if source.final_url)
    in_text = {url for source in raw for url in urls_in(source.content)}
    return fetched | {url for url in in_text if url.startswith(sites) or not _words(url) <= given}


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", unquote(text).lower()))
