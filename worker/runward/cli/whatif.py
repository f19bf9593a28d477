"""`runward whatif`."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import aclosing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from runward.analysis.whatif import Proposal, what_if
from runward.analysis.whatif.report import ChangedRun, Report, Saving
from runward.cli.filters import OfBatch, OfTenant, Since, Until, run_filter
from runward.cli.options import AsJson
from runward.cli.output import counted, echo_result, one_line, tools_print_to_stderr
from runward.cli.project import open_service
from runward.cli.run_report import status_of
from runward.runner.toolbox import Toolbox
from runward.store.queries.lookups import RunFilter
from runward.text import dollars

MAX_GROUPS_SHOWN = 20


def command(
    agent: Annotated[str, typer.Argument(metavar="AGENT", help="Whose runs to replay.")],
    policy: Annotated[
        Path,
        typer.Option(metavar="FILE", help="A `policy:` to lay over each run's own, or an agent file to replace it."),
    ],
    tenant: OfTenant = None,
    batch: OfBatch = None,
    since: Since = None,
    until: Until = None,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many of the latest runs.")] = 1000,
    as_json: AsJson = False,
) -> None:
    wanted = run_filter(since, until, tenant=tenant, batch=batch)
    with tools_print_to_stderr():
        report = asyncio.run(_replay(Proposal.read(agent, policy), wanted, limit))
    echo_result(as_json, _as_json(report), "\n".join(_lines(report)))


async def _replay(proposal: Proposal, wanted: RunFilter, limit: int) -> Report:
    with open_service() as service:
        async with aclosing(Toolbox(service.project)) as toolbox:
            return await what_if(service, toolbox, proposal, wanted, limit)


def _as_json(report: Report) -> dict[str, Any]:
    return {
        "policy": "replaced" if report.replaces else "overlaid",
        "replayed": report.replayed,
        "has_more": report.has_more,
        "effects": report.effects,
        "saved": asdict(report.saved),
        "changed": [asdict(run) for run in report.changed],
        "skipped": [{"run_id": run_id, "why": why} for run_id, why in report.skipped.items()],
    }


def _lines(report: Report) -> Iterator[str]:
    if not report.replayed and not report.skipped:
        yield "There is nothing to replay: no ended or waiting run of this agent matches."
        return
    how = "in place of" if report.replaces else "laid over"
    yield f"With this policy {how} each run's own, {len(report.changed):,} of {report.replayed:,} runs would differ."
    if report.has_more:
        yield "Older runs were left out. Raise --limit to replay them."
    if report.changed:
        unknown = sum(run.would_be is None for run in report.changed)
        yield ", ".join(f"{effect}: {runs:,}" for effect, runs in report.effects.most_common()).capitalize() + "."
        yield f"Saved: {_saving(report.saved)}" + (
            f", without the {unknown:,} whose rest is unknown." if unknown else "."
        )
    groups = _alike(report.changed)
    for runs in groups[:MAX_GROUPS_SHOWN]:
        yield from _group_lines(runs)
    if left_out := sum(map(len, groups[MAX_GROUPS_SHOWN:])):
        yield f"\nLeft out: {counted(left_out, 'run')} with other changes; --json lists them all."
    for why in dict.fromkeys(report.skipped.values()):
        run_ids = [run_id for run_id, reason in report.skipped.items() if reason == why]
        yield f"\nNot replayed: {len(run_ids):,}, the latest being {run_ids[0]}. {why}"


def _alike(runs: Sequence[ChangedRun]) -> list[list[ChangedRun]]:
    """Runs that would change in the same way, the largest group first. Else one common change would hide the rest."""
    groups: dict[object, list[ChangedRun]] = {}
    for run in runs:
        changes = tuple((change.effect, change.name, change.rule) for change in run.changes)
        groups.setdefault((run.was, changes, run.would_be), []).append(run)
    return sorted(groups.values(), key=len, reverse=True)


def _group_lines(runs: Sequence[ChangedRun]) -> Iterator[str]:
    """The latest run stands for them all, but the saving is their sum."""
    run = runs[0]
    alike = f", and {len(runs) - 1:,} more like it" if runs[1:] else ""
    yield f"\n{run.run_id}: {status_of(run.was.status, run.was.reason)}{alike}"
    for change in run.changes:
        where = f"at step {change.seq} ({one_line(change.name, 40)})" if change.seq else f"in round {change.round}"
        why = f"no longer {change.rule}." if change.effect == "allowed" else f"{change.rule}. {change.detail}"
        yield f"  {change.effect} {where}: {one_line(why, 300)}"
    if run.would_be is None:
        yield "  The rest is unknown."
        return
    ending = status_of(run.would_be.status, run.would_be.reason)
    start = "If approved, it" if any(change.effect == "held" for change in run.changes) else "It"
    saved = sum((each.saved for each in runs if each.saved), Saving())
    saving = f", saving {_saving(saved)}" + (f" over the {len(runs):,} runs" if runs[1:] else "")
    yield f"  {start} would have {ending}{'' if saved == Saving() else saving}."


def _saving(saved: Saving) -> str:
    usd = dollars(saved.usd, "an unknown cost")
    return f"{counted(saved.tokens, 'token')}, {counted(saved.tool_calls, 'tool call')} and {usd}"
