"""`runward show`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from runward.cli.options import AsJson
from runward.cli.output import echo, echo_err, one_line, writing
from runward.cli.project import open_service
from runward.cli.run_report import echo_run, status_of, step_summary
from runward.cli.tables import echo_table
from runward.contract import SKIPPED_STEPS, TracedRun
from runward.store.queries.trees import below
from runward.text import pretty

_TASK_FIELDS = (
    "agent",
    "tenant",
    "user",
    "key",
    "conversation",
    "batch",
    "retry_of",
    "parent",
    "fork_of",
    "labels",
    "input",
)
_STEP_HEADINGS = ["Step", "Name", "Status", "Tokens", "ms", "What"]
_VERIFIED = {True: "yes", False: "NO", None: "cannot tell"}


def command(
    run_id: Annotated[str, typer.Argument(metavar="RUN", help="The run's id.")],
    save_files: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the run's files into this folder.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    with open_service() as service:
        run = service.show(run_id)
        if save_files:
            saved = [_save(save_files / file.name, service.file(run.id, file.sha256).data) for file in run.files]
            echo_err("\n".join(f"Wrote {path}." for path in saved) or "The run has no files.")
        descendants = service.database.read(below, [run.id])
    echo_run(run, as_json)
    if as_json:
        return
    echo()
    for field in _TASK_FIELDS:
        if (value := getattr(run, field)) not in (None, {}):
            echo(f"{field.replace('_', ' ').capitalize()}: {one_line(value, 500)}")
    if run.rehearsal:
        echo("Rehearsal: its writes are recorded, and not performed.")
    if run.output is not None:
        echo(f"\n{pretty(run.output)}")
    tree = [
        [each.id, one_line(each.agent, 30), status_of(each.status, each.reason), each.parent] for each in descendants
    ]
    for headings, rows in (*_tables(run), (["Child run", "Agent", "Status", "Parent"], tree)):
        if rows:
            echo()
            echo_table(headings, rows)
            if headings == _STEP_HEADINGS and run.steps[-1]["seq"] > len(run.steps):
                echo(SKIPPED_STEPS)


def _save(wanted: Path, data: bytes) -> Path:
    """A model may have chosen the name, so no other file is overwritten: the new one gets a number."""
    path, number = wanted, 1
    with writing(wanted):
        wanted.parent.mkdir(parents=True, exist_ok=True)
        while os.path.lexists(path):
            if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
                return path
            path = wanted.with_stem(f"{wanted.stem}-{(number := number + 1)}")
        with path.open("xb") as file:
            file.write(data)
    return path


def _tables(run: TracedRun) -> list[tuple[list[str], list[list[str]]]]:
    steps = [
        [
            str(step["seq"]),
            one_line(step["name"], 30),
            step["status"],
            str(step["input_tokens"] + step["output_tokens"] or ""),
            "" if step["duration_ms"] is None else str(step["duration_ms"]),
            step_summary(step),
        ]
        for step in run.steps
    ]
    sources = [
        [
            source["source"],
            str(source["seq"]),
            source["tool"],
            one_line(source["url"] or source["content"], 100),
        ]
        for source in run.sources
    ]
    verdicts = [
        [str(verdict["seq"] or ""), verdict["verdict"], verdict["rule"], one_line(verdict["detail"], 200)]
        for verdict in run.decisions
    ]
    decided = [
        [
            one_line(approval.tool, 30),
            approval.status,
            one_line(approval.decided_by or "", 30),
            f"{approval.decided_at:%Y-%m-%d %H:%M}",
            one_line(approval.note or "", 200),
        ]
        for approval in run.approvals
        if approval.decided_at
    ]
    citations = [
        [
            cited.source + (f", page {cited.page}" if cited.page else ""),
            _VERIFIED[cited.verified],
            one_line(cited.claim, 140),
        ]
        for cited in run.citations
    ]
    changed = [
        [one_line(approval.tool, 30), one_line(approval.arguments, 200), one_line(approval.changed_arguments, 200)]
        for approval in run.approvals
        if approval.changed_arguments is not None
    ]
    scores = [
        [score.name, f"{score.value:.15g}", one_line(score.scored_by, 30), one_line(score.note or "", 200)]
        for score in run.scores
    ]
    routes = [[route["route"], route["decided_by"], one_line(route["reason"], 200)] for route in run.routes]
    return [
        (["Route", "Decided by", "Why"], routes),
        (_STEP_HEADINGS, steps),
        (["Source", "Step", "Tool", "Where or what"], sources),
        (["Step", "Verdict", "Rule", "Why"], verdicts),
        (["Call", "Decision", "By", "When (UTC)", "Note"], decided),
        (["Call", "Asked for", "Changed to"], changed),
        (["Cites", "Verified", "Claim"], citations),
        (["File", "Type", "Bytes"], [[file.name, file.media_type, f"{file.size:,}"] for file in run.files]),
        (["Score", "Value", "By", "Note"], scores),
        (["The auditor's findings"], [[one_line(finding, 500)] for finding in run.findings]),
    ]
