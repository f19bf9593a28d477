"""Makes the rows of what a run records. This is where masked text is put beside the verbatim."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from runward.engine.steps import Attachment, ModelStep, Step, ToolStep, TurnStep, images_of
from runward.store.db.step_rows import columns_of
from runward.store.db.texts import text_hash
from runward.text import as_text, storable, to_json
from runward_policies.output.masks import BLOCKED, Masker, mask_value
from runward_policies.output.rules import OutputRules
from runward_policies.source import Image, Source
from runward_policies.verdict import Verdict

_NO_RESULT: dict[str, str | None] = dict.fromkeys(("inline_result", "result_sha256", "shown_result_sha256"))


class RowMaker:
    """Makes the rows of one run, and gathers the texts that they point to."""

    def __init__(self, run_id: str, rules: OutputRules, secrets: Sequence[str]) -> None:
        self._run_id = run_id
        self._secrets = secrets
        self._masker = Masker(rules)  # which remembers the keys that it has seen
        self._rules = rules
        self._texts: dict[str, str] = {}
        self._shown_by_verbatim: dict[str, str] = {}

    def take_texts(self) -> dict[str, str]:
        taken, self._texts = self._texts, {}
        return taken

    def step(self, step: Step) -> dict[str, Any]:
        row = columns_of(step, self._keep_masked)
        arguments, result = row["arguments"], row.pop("result")
        # A model call's arguments are only its tools' names and its output limit.
        shown_arguments = arguments if isinstance(step, ModelStep) else self._masker.value(arguments)
        return row | {
            "run_id": self._run_id,
            "name": self._masker.text(step.name) if step.status == "denied" else step.name,
            "arguments": to_json(arguments),
            "shown_arguments": None if shown_arguments == arguments else to_json(shown_arguments),
            **self._result_columns(step, result),
            "result_is_text": isinstance(result, str),
            "detail": to_json(row["detail"]),
        }

    def files(self, step: Step, contents: dict[str, bytes]) -> Iterator[dict[str, Any]]:
        """The step's uses of files. The bytes of new ones are added to `contents`."""
        attached = [part for part in step.content if isinstance(part, Attachment)] if isinstance(step, ToolStep) else []
        parts: list[Attachment | Image] = [*attached, *images_of(step)]
        if isinstance(step, ToolStep) and step.child:
            parts += [image for call in step.child.calls for source in call.sources for image in source.images]
            parts += step.child.files
        for number, part in enumerate(parts):
            row = {"run_id": self._run_id, "seq": step.seq, "number": number, "sha256": part.sha256}
            if isinstance(part, Attachment):
                row |= {"name": self._masker.text(part.name), "media_type": part.media_type, "size": part.size}
            if part.data or not part.size:
                contents[part.sha256] = part.data
            yield row

    def arguments(self, step: Step) -> Iterator[dict[str, Any]]:
        for number, origin in enumerate(step.origins if isinstance(step, ToolStep) else (), 1):
            # As in the step's arguments, its name tells a password from a word.
            name = next((name for name in reversed(origin.path.split(".")) if not name.isdigit()), "")
            value = self._masker.value(origin.value, name)
            yield asdict(origin) | {
                "run_id": self._run_id,
                "seq": step.seq,
                "number": number,
                "path": self._masker.text(origin.path),
                "value": as_text(value),
                "value_is_text": isinstance(value, str),
                "calculated_from": self._masker.value(origin.calculated_from),
            }

    def source(self, source: Source) -> dict[str, Any]:
        # Most sources are their step's whole result, which has been masked already.
        shown_hash = self._shown_by_verbatim.get(text_hash(source.content))
        return {
            "run_id": self._run_id,
            "source": source.number,
            "seq": source.seq,
            "parents": to_json(source.parents) if source.parents else None,
            **{name: self._masker.value(getattr(source, name)) for name in ("title", "url", "final_url")},
            "untrusted": source.untrusted,
            "content_sha256": shown_hash or self._keep(masked_content(source.content, self._rules)),
            "tool": source.tool,
            "fetched_at": datetime.fromtimestamp(source.fetched_at, UTC),
        }

    def decision(self, seq: int, verdict: Verdict) -> dict[str, Any]:
        detail = self._masker.text(storable(verdict.detail, self._secrets))
        return {"run_id": self._run_id, "seq": seq, **asdict(verdict), "detail": detail}

    def late_outcome(self, step: ToolStep) -> dict[str, Any]:
        outcome = {"status": step.status, "result": self._masker.value(columns_of(step, self._keep)["result"])}
        return {"run_id": self._run_id, "seq": step.seq, "outcome": to_json(outcome)}

    def _result_columns(self, step: Step, result: Any) -> dict[str, str | None]:
        if result is None:
            return _NO_RESULT
        shown = result | {"text": BLOCKED} if isinstance(step, ModelStep) and step.withheld else result
        if not isinstance(step, TurnStep):  # no view shows those
            shown = self._masker.value(shown)
        if isinstance(step, ModelStep) and shown is result:  # no source shares it, so a hash would only take space
            return _NO_RESULT | {"inline_result": as_text(result)}
        verbatim_hash = self._keep(as_text(result))
        shown_hash = verbatim_hash if shown is result else self._keep(as_text(shown))
        self._shown_by_verbatim.setdefault(verbatim_hash, shown_hash)
        masked_hash = None if shown_hash == verbatim_hash else shown_hash
        return _NO_RESULT | {"result_sha256": verbatim_hash, "shown_result_sha256": masked_hash}

    def _keep_masked(self, content: str) -> str:
        """An earlier turn's source, which was masked when it was loaded."""
        digest = self._keep(content)
        self._shown_by_verbatim[digest] = digest
        return digest

    def _keep(self, content: str) -> str:
        digest = text_hash(content)
        self._texts[digest] = content
        return digest


def masked_content(content: str, rules: OutputRules) -> str:
    """JSON is masked value by value: as text, its escapes would hide matches and the marks would break it."""
    try:
        value = json.loads(content) if content.startswith(("{", "[")) else content
    except (ValueError, RecursionError):
        value = content
    masked = mask_value(value, rules)
    return content if masked is value else as_text(masked)
