"""What a backtest found."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from runward.analysis.backtest.comparison import KINDS, Comparison, Side, Totals, Write
from runward.evals.stats import SIGNIFICANT, sign_test
from runward.text import dollars

_FIGURES = {
    "Succeeded": "succeeded",
    "Writes": "writes",
    "Cost": "usd",
    "Tokens": "tokens",
    "Rounds": "rounds",
    "Citations": "citations",
    "Verified citations": "verified_citations",
}


@dataclass(slots=True)
class Report:
    agent: str
    against: str
    agent_version: str
    batch: str
    has_more: bool = False  # than the limit let in
    compared: int = 0
    left_record: int = 0
    off_record: Counter[tuple[str, str]] = field(default_factory=Counter)  # calls, by tool and outcome
    before: Totals = field(default_factory=Totals)
    after: Totals = field(default_factory=Totals)
    skipped: dict[str, str] = field(default_factory=dict)  # why each cannot be compared, by run id
    not_run: dict[str, str] = field(default_factory=dict)  # what cut each off
    usd: float | None = 0  # what the backtest has cost, with the runs that were cut off
    _changed: list[Comparison] = field(default_factory=list)

    def add(self, comparison: Comparison) -> None:
        before, after = comparison.before, comparison.after
        self.compared += 1
        self.left_record += bool(after.off_record)
        self.off_record.update((call.tool, call.outcome) for call in after.off_record)
        self.before += before.totals
        self.after += after.totals
        if comparison.changes:
            self._changed.append(comparison)

    @property
    def changed(self) -> list[Comparison]:
        """The weightiest changes first, since a real model rewords nearly every answer. Then the newest."""
        newest = sorted(self._changed, key=lambda each: each.before.run_id, reverse=True)
        return sorted(newest, key=lambda each: KINDS.index(each.changes[0]))

    @property
    def changes(self) -> dict[str, int]:
        """How many runs have each kind."""
        found = Counter(kind for each in self._changed for kind in each.changes)
        return {kind: found[kind] for kind in KINDS}

    def figures(self) -> Iterator[tuple[str, str, str, str]]:
        """Each total's title, what it was, what it would be, and the difference."""
        for title, name in _FIGURES.items():
            before, after = getattr(self.before, name), getattr(self.after, name)
            written = (dollars(each, "unknown") if name == "usd" else f"{each:,}" for each in (before, after))
            change = f"{(after - before) / before:+.1%}" if before and after not in (None, before) else ""
            yield title, next(written), next(written), change

    def remarks(self) -> Iterator[str]:
        """In sentences, for the terminal and the page alike."""
        if kinds := [f"{kind} in {runs:,}" for kind, runs in self.changes.items() if runs]:
            yield f"What changed: {', '.join(kinds)}."
        gains = Counter(each.after.totals.succeeded - each.before.totals.succeeded for each in self._changed)
        if gains[1] or gains[-1]:
            chance = sign_test(gains[1], gains[-1])
            verdict = "unlikely to be chance" if chance < SIGNIFICANT else "which may be chance"
            yield f"Newly succeeding: {gains[1]:,}, no longer succeeding: {gains[-1]:,}, {verdict} (p = {chance:.2g})."
        if self.compared:
            calls = ", ".join(f"{tool} {how} {count:,}×" for (tool, how), count in self.off_record.most_common(10))
            yield f"Left the record: {self.left_record:,} of {self.compared:,}" + (f" ({calls})." if calls else ".")
        if any(outcome == "refused" for _, outcome in self.off_record):
            yield "A refused read may itself be why a run changed. --live-reads makes such reads for real."
        for word, causes in (("Not run", self.not_run), ("Skipped", self.skipped)):
            for why, count in Counter(causes.values()).items():
                latest = max(run_id for run_id in causes if causes[run_id] == why)
                yield f"{word}: {count:,}, the latest being {latest}. {why}"
        if self.has_more:
            yield "Older runs were left out. Raise --limit to take them in."

    def as_json(self) -> dict[str, Any]:
        plain = ("agent", "against", "agent_version", "batch", "compared", "has_more", "left_record", "changes", "usd")
        return {
            **{name: getattr(self, name) for name in plain},
            "off_record": [{"tool": tool, "outcome": how, "calls": n} for (tool, how), n in self.off_record.items()],
            "totals": {"before": asdict(self.before), "after": asdict(self.after)},
            "changed": [_comparison_json(each) for each in self.changed],
            "not_run": [{"run_id": run_id, "why": why} for run_id, why in self.not_run.items()],
            "skipped": [{"run_id": run_id, "why": why} for run_id, why in self.skipped.items()],
        }


def _comparison_json(comparison: Comparison) -> dict[str, Any]:
    before, after = comparison.before, comparison.after
    return {
        "run_id": before.run_id,
        "input": before.input,
        "scores": before.scores,
        "changes": comparison.changes,
        "before": _side_json(before),
        "after": _side_json(after),
        "added_writes": [_write_json(write) for write in comparison.added],
        "removed_writes": [_write_json(write) for write in comparison.removed],
        "off_record": [asdict(call) for call in after.off_record],
    }


def _side_json(side: Side) -> dict[str, Any]:
    own = {name: getattr(side, name) for name in ("run_id", "status", "reason", "detail", "route", "output")}
    figures = {name: value for name, value in asdict(side.totals).items() if name not in ("succeeded", "writes")}
    return own | {"writes": [_write_json(write) for write in side.writes]} | figures


def _write_json(write: Write) -> dict[str, Any]:
    return {name: getattr(write, name) for name in ("tool", "arguments", "asked", "outcome")}
