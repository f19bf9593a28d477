"""Where a run's knowledge came from, and which of it is untrusted."""

import re
import threading
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import unquote

from runward.engine.steps import Step
from runward.text import as_text, to_json
from runward_policies.calls.access import visible_part
from runward_policies.policy import Policy
from runward_policies.source import Source
from runward_policies.text.urls import comparable, urls_in
from runward_tools.core.results import Document, Hits, ToolResult


def to_step_fields(result: ToolResult) -> tuple[Any, dict[str, Any]]:
    """A tool's result as a step's `result` and `detail`, from which `Sources.add` can make its sources again."""
    if isinstance(result, Hits):
        return [{"title": hit.title, "url": hit.url, "snippet": hit.snippet} for hit in result.hits], {"hits": True}
    if isinstance(result, Document):
        origin = {
            "title": result.title,
            "url": result.url,
            "final_url": result.final_url,
            "parents": result.parents,
        }
        return result.text, {"origin": {name: value for name, value in origin.items() if value}}
    return result, {}


class Sources:
    def __init__(self, policy: Policy, given_text: str, *, untrusted_input: bool) -> None:
        self.by_number: dict[str, Source] = {}
        self.by_step: dict[int, list[Source]] = {}
        self.tainted_by: list[dict[str, str | None]] = []
        self._policy = policy
        self._seen_urls: set[str] = set()
        self._given_text = given_text
        self._unscanned: list[Step] = []
        self._scanning = threading.Lock()  # sync tools ask from their own threads
        if untrusted_input:
            self.tainted_by.append({"source": "input", "tool": None, "url": None})

    def add(self, step: Step) -> Sequence[Source]:
        """Number the sources of a finished tool step. Called in call order, when its round closes."""
        added = self.by_step[step.seq] = []
        for content, origin in self._contents(step) if step.status == "ok" else ():
            parents = tuple(origin.get("parents", ()))
            source = Source(
                number=f"S{len(self.by_number) + 1}",
                seq=step.seq,
                tool=step.name,
                content=content,
                title=origin.get("title"),
                url=origin.get("url"),
                final_url=origin.get("final_url"),
                parents=parents,
                untrusted=step.untrusted or any(self.by_number[name].untrusted for name in parents),
                computed=step.detail.get("computed", False),
                inputs=to_json(step.arguments) if step.detail.get("computed") else "",
            )
            self.by_number[source.number] = source
            added.append(source)
        self._unscanned.append(step)
        self._note_taint(step, added)
        return added

    def seen_urls(self) -> set[str]:
        """The URLs that the run was given or has read, as opposed to those that the model made up."""
        with self._scanning:
            self._seen_urls = self._seen_urls or urls_in(self._given_text)
            while self._unscanned:
                self._seen_urls |= self._urls_read(self._unscanned.pop())
            return self._seen_urls

    def _contents(self, step: Step) -> Iterator[tuple[str, dict[str, Any]]]:
        # What an earlier turn found has been narrowed already.
        rules = self._policy.tools.get(step.name) if step.position.round else None
        result = step.result if rules is None or rules.fields is None else visible_part(step.result, rules.fields)
        if not step.detail.get("hits"):
            yield as_text(result), step.detail.get("origin", {})
        elif isinstance(result, list):
            for hit in result:
                if isinstance(hit, dict):
                    yield str(hit.get("snippet", "")), {"title": hit.get("title"), "url": hit.get("url")}

    def _note_taint(self, step: Step, added: Sequence[Source]) -> None:
        if not step.untrusted:
            return
        self.tainted_by += [{"source": source.number, "tool": step.name, "url": source.url} for source in added]
        if step.status == "error":
            self.tainted_by.append({"source": f"error of step {step.seq}", "tool": step.name, "url": None})

    def _urls_read(self, step: Step) -> set[str]:
        # A summary, or a tool that echoes its arguments, would otherwise pass a made-up URL off as read.
        raw = [source for source in self.by_step[step.seq] if not source.parents and not source.computed]
        arguments = to_json(step.arguments)
        given = _words(arguments) | _words(" ".join(urls_in(arguments))) | {"http", "https"}
        in_text = {url for source in raw for url in urls_in(source.content) if not _words(url) <= given}
        return in_text | {comparable(url) for source in raw for url in (source.url, source.final_url) if url}


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", unquote(text).lower()))
