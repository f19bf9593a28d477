"""A backtest's report in the terminal."""

from collections.abc import Iterator
from itertools import zip_longest

from runward.analysis.backtest.comparison import Comparison
from runward.analysis.backtest.report import Report
from runward.cli.output import counted, echo, one_line
from runward.cli.run_report import status_of
from runward.cli.tables import echo_table
from runward.text import as_text, dollars, to_json

MAX_RUNS_SHOWN = 20
WIDTH = 64  # of each side
_LEAD = 20  # how much is shown of what two texts share before they part


def echo_report(report: Report) -> None:
    if not (report.compared or report.not_run or report.skipped):
        echo(f"There is nothing to compare: no ended or waiting run of {report.agent} matches.")
        return
    changed = report.changed
    for comparison in changed[:MAX_RUNS_SHOWN]:
        echo(f"{comparison.before.run_id}: {one_line(comparison.before.input, 100)}")
        echo_table(["", "Before", f"After ({comparison.after.run_id})"], _rows(comparison))
        echo()
    if left_out := len(changed[MAX_RUNS_SHOWN:]):
        echo(f"Not shown: {counted(left_out, 'more changed run')}. --html and --json list them.\n")
    if report.compared:
        echo_table(["Totals", "Before", "After", "Change"], report.figures())
        echo()
    echo(f"Under {report.against}, {len(changed):,} of {counted(report.compared, 'compared run')} changed.")
    for remark in report.remarks():
        echo(remark)
    echo(f"Spent: {dollars(report.usd, 'an unknown cost')}. Its runs are the batch {report.batch}.")


def _rows(comparison: Comparison) -> Iterator[list[str]]:
    before, after, changes = comparison.before, comparison.after, comparison.changes
    for removed, added in zip_longest(comparison.removed, comparison.added, fillvalue="–"):
        yield ["  write", *_where_they_part(str(removed), str(added))]
    if "status" in changes:
        yield ["  status", *(status_of(side.status, side.reason) for side in (before, after))]
        if after.detail:
            yield ["", "", one_line(after.detail, 300)]
    if "route" in changes:
        yield ["  route", *(side.route or "–" for side in (before, after))]
    if "answer" in changes:
        yield [
            "  answer",
            *_where_they_part(*("–" if side.output is None else as_text(side.output) for side in (before, after))),
        ]
    for call in after.off_record:
        if call.outcome != "rehearsed":
            yield ["  off record", "", one_line(f"{call.outcome}: {call.tool} {to_json(call.arguments)}", WIDTH)]


def _where_they_part(before: str, after: str) -> list[str]:
    """Long texts that begin alike would look the same once they are cut."""
    shared = next((at for at, (old, new) in enumerate(zip_longest(before, after)) if old != new), 0)
    if shared > 2 * _LEAD and max(len(before), len(after)) > WIDTH:
        before, after = (f"{text[:_LEAD]}…{text[max(shared - _LEAD // 2, _LEAD) :]}" for text in (before, after))
    return [one_line(text, WIDTH) for text in (before, after)]
