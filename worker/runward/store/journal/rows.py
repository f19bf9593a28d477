"""Steps and sources to rows, and back. This is where masked text is put beside the verbatim."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, select

from runward.engine.model import Usage
from runward.engine.steps import Position, Step
from runward.store.db.tables import steps, texts
from runward.text import as_text, storable, to_json
from runward_policies.calls.budget import Price
from runward_policies.output.masks import BLOCKED, mask, mask_value
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source
from runward_policies.verdict import Verdict


class RowMaker:
    """Makes the rows of one run, and gathers the texts that they point to."""

    def __init__(self, run_id: str, rules: OutputRules, secrets: Sequence[str]) -> None:
        self.run_id = run_id
        self._secrets = secrets
        self.rules = rules
        self.texts: dict[str, str] = {}
        self._shown_by_verbatim: dict[str, str] = {}

    def take_texts(self) -> dict[str, str]:
        taken, self.texts = self.texts, {}
        return taken

    def step(self, step: Step) -> dict[str, Any]:
        shown_arguments = mask_value(step.arguments, self.rules)
        result_hash, shown_hash = self._result_hashes(step)
        return {
            "run_id": self.run_id,
            "seq": step.seq,
            **step.position._asdict(),
            "attempt": step.attempt,
            "kind": step.kind,
            "name": mask(step.name, self.rules) if step.status == "denied" else step.name,
            "purpose": step.purpose,
            "effect": step.effect,
            "status": step.status,
            "arguments": to_json(step.arguments),
            "shown_arguments": None if shown_arguments == step.arguments else to_json(shown_arguments),
            "result_sha256": result_hash,
            "shown_result_sha256": None if shown_hash == result_hash else shown_hash,
            "result_is_text": isinstance(step.result, str),
            "detail": to_json(step.detail),
            "input_tokens": step.usage.input_tokens,
            "cached_tokens": step.usage.cached_tokens,
            "output_tokens": step.usage.output_tokens,
            "reasoning_tokens": step.usage.reasoning_tokens,
            "estimated": step.usage.estimated,
            "input_price": float(step.price.input) if step.price else None,
            "output_price": float(step.price.output) if step.price else None,
            "usd": step.usd,
            "started_at": datetime.fromtimestamp(step.started_at, UTC),
            "duration_ms": step.duration_ms,
            "untrusted": step.untrusted,
            "inherited": step.inherited,
        }

    def source(self, source: Source) -> dict[str, Any]:
        # Most sources are their step's whole result, which has been masked already.
        shown_hash = self._shown_by_verbatim.get(_digest(source.content)) or self._keep(self._masked(source.content))
        return {
            "run_id": self.run_id,
            "source": source.number,
            "seq": source.seq,
            "parents": to_json(source.parents) if source.parents else None,
            **{name: mask_value(getattr(source, name), self.rules) for name in ("title", "url", "final_url")},
            "untrusted": source.untrusted,
            "content_sha256": shown_hash,
        }

    def decision(self, seq: int, verdict: Verdict) -> dict[str, Any]:
        detail = mask(storable(verdict.detail, self._secrets), self.rules)
        return {"run_id": self.run_id, "seq": seq, **asdict(verdict), "detail": detail}

    def late_outcome(self, step: Step) -> dict[str, Any]:
        outcome = {"status": step.status, "result": mask_value(step.result, self.rules)}
        return {"run_id": self.run_id, "seq": step.seq, "outcome": to_json(outcome)}

    def _result_hashes(self, step: Step) -> tuple[str | None, str | None]:
        if step.result is None:
            return None, None
        shown = step.result | {"text": BLOCKED} if step.detail.get("withheld") else step.result
        shown = mask_value(shown, self.rules)
        verbatim_hash = self._keep(as_text(step.result))
        shown_hash = verbatim_hash if shown is step.result else self._keep(as_text(shown))
        self._shown_by_verbatim[verbatim_hash] = shown_hash
        return verbatim_hash, shown_hash

    def _masked(self, content: str) -> str:
        """JSON is masked value by value: as text, its escapes would hide matches and the marks would break it."""
        try:
            value = json.loads(content) if content.startswith(("{", "[")) else content
        except (ValueError, RecursionError):
            value = content
        masked = mask_value(value, self.rules)
        return content if masked is value else as_text(masked)

    def _keep(self, content: str) -> str:
        digest = _digest(content)
        self.texts[digest] = content
        return digest


def _digest(content: str) -> str:
    return sha256(content.encode()).hexdigest()


def load_steps(connection: Connection, run_id: str) -> list[Step]:
    query = (
        select(steps, texts.c.content)
        .outerjoin(texts, texts.c.sha256 == steps.c.result_sha256)
        .where(steps.c.run_id == run_id)
        .order_by(steps.c.seq)
    )
    return [_step(row) for row in connection.execute(query)]


def _step(row: Any) -> Step:
    return Step(
        seq=row.seq,
        position=Position(row.round, row.call, row.substep),
        attempt=row.attempt,
        kind=row.kind,
        name=row.name,
        status=row.status,
        started_at=row.started_at.timestamp(),
        purpose=row.purpose,
        effect=row.effect,
        arguments=json.loads(row.arguments),
        result=row.content if row.result_is_text or row.content is None else json.loads(row.content),
        detail=json.loads(row.detail),
        usage=Usage(row.input_tokens, row.cached_tokens, row.output_tokens, row.reasoning_tokens, row.estimated),
        price=None if row.input_price is None else Price(input=row.input_price, output=row.output_price),
        usd=row.usd,
        duration_ms=row.duration_ms,
        untrusted=row.untrusted,
        inherited=row.inherited,
    )
