"""`list` and `show`."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from runward.cli.opening import open_client, open_service
from runward.cli.output import AsJson, one_line, say, say_json, say_table
from runward.cli.report import money, output_text, say_run, status_of, step_summary

if TYPE_CHECKING:
    from runward.contract import TracedRun

app = typer.Typer()
RunId = Annotated[str, typer.Argument(metavar="RUN", help="The run's id.")]
_TASK_FIELDS = ("agent", "tenant", "user", "key", "conversation", "batch", "retry_of", "labels", "input")
_VERIFIED = {True: "yes", False: "NO", None: "cannot tell"}


@app.command("list")
def list_runs(
    status: Annotated[str | None, typer.Option(help="Only runs with this status, such as waiting.")] = None,
    limit: Annotated[int, typer.Option(help="At most so many.")] = 50,
    as_json: AsJson = False,
) -> None:
    """List runs, the newest first."""
    with open_client() as client:
        runs = client.list(status=status and status.lower(), limit=limit)
    if as_json:
        say_json([run.model_dump(mode="json") for run in runs])
    elif not runs:
        say("There are no such runs." if status else "There are no runs yet.")
    else:
        rows = (
            [
                run.id,
                f"{run.created_at:%Y-%m-%d %H:%M}",
                one_line(run.agent, 24),
                status_of(run),
                money(run.usage.usd),
                one_line(run.input, 60),
            ]
            for run in runs
        )
        say_table(["Run", "Created (UTC)", "Agent", "Status", "Cost", "Input"], rows)


@app.command()
def show(run_id: RunId, as_json: AsJson = False) -> None:
    """Show a run with its steps, sources and verdicts."""
    from runward.store.queries.traces import get_traced_run
    from runward.text import storable

    with closing(open_service()) as service, service.database.reading() as connection:
        run = get_traced_run(connection, storable(run_id))
    say_run(run, as_json)
    if as_json:
        return
    say()
    for field in _TASK_FIELDS:
        if (value := getattr(run, field)) not in (None, {}):
            say(f"{field.replace('_', ' ').capitalize()}: {one_line(value, 500)}")
    if run.output is not None:
        say(f"\n{output_text(run)}")
    for headings, rows in _tables(run):
        if rows:
            say()
            say_table(headings, rows)


def _tables(run: "TracedRun") -> list[tuple[list[str], list[list[str]]]]:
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
    citations = [[cited.source, _VERIFIED[cited.verified], one_line(cited.claim, 140)] for cited in run.citations]
    routes = [[route["route"], route["decided_by"], one_line(route["reason"], 200)] for route in run.routes]
    return [
        (["Route", "Decided by", "Why"], routes),
        (["Step", "Name", "Status", "Tokens", "ms", "What"], steps),
        (["Source", "Step", "Tool", "Where or what"], sources),
        (["Step", "Verdict", "Rule", "Why"], verdicts),
        (["Call", "Decision", "By", "When (UTC)", "Note"], decided),
        (["Cites", "Verified", "Claim"], citations),
        (["The auditor's findings"], [[one_line(finding, 500)] for finding in run.findings]),
    ]
