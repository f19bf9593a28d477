"""Where a run's knowledge came from, and which of it is untrusted."""

import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any
from urllib.parse import unquote

from runward.engine.steps import Data, EarlierCall, Text, ToolStep, images_of
from runward.text import as_text, to_json
from runward_policies.calls.access import visible_part
from runward_policies.policy import Policy
from runward_policies.source import Source
from runward_policies.text.urls import comparable, urls_in
from runward_tools.core.results import Document, Hit


class Sources:
    def __init__(self, policy: Policy, given_text: str, *, untrusted_input: bool) -> None:
        self.by_number: dict[str, Source] = {}
        self.by_step: dict[int, list[Source]] = {}
        self.earlier_calls: dict[str, EarlierCall] = {}  # behind the sources of earlier turns, by their numbers
        self.tainted_by: list[dict[str, str | None]] = []
        self.chars = len(given_text)
        self._policy = policy
        self._seen_urls: set[str] = set()
        self._given_text = given_text
        self._unscanned: list[tuple[Any, Sequence[Source]]] = []  # with the arguments of their call
        self._scanning = threading.Lock()  # sync tools ask from their own threads
        if untrusted_input:
            self.tainted_by.append({"source": "input", "tool": None, "url": None})

    def add(self, step: ToolStep) -> Sequence[Source]:
        """Number the sources of a finished tool step. Called in call order, when its round closes."""
        rules = self._policy.tools.get(step.name) if step.position.round else None
        added = self.by_step[step.seq] = [
            replace(
                source,
                number=f"S{number}",
                untrusted=step.untrusted or any(self.by_number[name].untrusted for name in source.parents),
            )
            for number, source in enumerate(sources_of(step, rules.fields if rules else None), len(self.by_number) + 1)
        ]
        self._index(step.arguments, added, taints=added if step.untrusted else ())
        if step.untrusted and step.status == "error":
            self.tainted_by.append({"source": f"error of step {step.seq}", "tool": step.name, "url": None})
        return added

    def add_earlier(self, call: EarlierCall) -> None:
        self.earlier_calls |= {source.number: call for source in call.sources}
        self._index(call.arguments, call.sources, taints=[source for source in call.sources if source.untrusted])

    def seen_urls(self) -> set[str]:
        """The URLs that the run was given or has read, as opposed to those that the model made up."""
        with self._scanning:
            self._seen_urls = self._seen_urls or urls_in(self._given_text)
            while self._unscanned:
                self._seen_urls |= _urls_read(*self._unscanned.pop())
            return self._seen_urls

    def _index(self, arguments: Any, sources: Sequence[Source], taints: Sequence[Source]) -> None:
        self.by_number |= {source.number: source for source in sources}
        self.chars += sum(len(source.content) for source in sources)
        self._unscanned.append((arguments, sources))
        self.tainted_by += [{"source": source.number, "tool": source.tool, "url": source.url} for source in taints]


def sources_of(step: ToolStep, fields: Sequence[str] | None = None) -> Iterator[Source]:
    """One for each text in its content, narrowed to `fields` and not yet numbered."""
    inputs = to_json(step.arguments) if step.computed else ""
    blank = Source("", step.seq, step.name, "", untrusted=step.untrusted, computed=step.computed, inputs=inputs)
    for part in step.content:
        if isinstance(part, Text):
            yield replace(blank, fetched_at=step.started_at, images=images_of(step), **_visible(part, fields))


def _visible(part: Text, fields: Sequence[str] | None) -> dict[str, Any]:
    def narrowed(value: Any) -> Any:
        return value if fields is None else visible_part(value, fields)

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
    raw = [source for source in sources if not source.parents and not source.computed]
    asked = to_json(arguments)
    given = _words(asked) | _words(" ".join(urls_in(asked))) | {"http", "https"}
    fetched = {comparable(url) for source in raw for url in (source.url, source.final_url) if url}
    # A page may link to the folder above it, which tells its own site nothing new.
    sites = tuple("/".join(comparable(source.final_url).split("/")[:3]) + "/" for source in raw if source.final_url)
    in_text = {url for source in raw for url in urls_in(source.content)}
    return fetched | {url for url in in_text if url.startswith(sites) or not _words(url) <= given}


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", unquote(text).lower()))
