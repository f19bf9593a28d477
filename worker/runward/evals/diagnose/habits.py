"""What only many runs show: a path that never varies, and approvals that are never refused."""

from collections import defaultdict
from collections.abc import Iterator

from runward.evals.diagnose.finding import Finding
from runward.store.queries.traces import Trace
from runward.text import quoted

MIN_RUNS = 10
MIN_SAME_SHARE = 0.9
MIN_APPROVALS = 10
# How to let a call through, by the rule that held it.
_WIDENING = {
    "write": "Set policy.tools.{tool}.approve_unless to the range seen so far, or its `approve` to `never`.",
    "tool_threshold": "Widen policy.tools.{tool}.approve_unless.",
    "tool_always": "Replace `approve: always` under policy.tools.{tool} with approve_unless limits.",
    "approve_all": "Change policy.approve from `all` to `writes`.",
    "tainted_write": "Keep it for runs that have read untrusted text, or try `approve: unsourced` with whatif.",
    "unsourced_write": "Give the agent a tool that looks up or calculates the values that have no source.",
}
_OTHER_RULE = "See whether the rule {rule} has to hold all these calls."


class Habits:
    def __init__(self) -> None:
        self._runs_by_path: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._rulings: dict[str, list[tuple[str, str]]] = defaultdict(list)  # by tool: status and run
        self._held_by: dict[str, set[str]] = defaultdict(set)

    def add(self, trace: Trace) -> None:
        if trace.rehearsal:  # an evaluation repeats its cases, and no person decides in it
            return
        run = trace.run
        if run.status == "succeeded":
            self._runs_by_path[tuple(call.tool for call in trace.calls if call.status == "ok")].append(run.id)
        has_copies = run.retry_of or run.fork_of  # of its original's approvals
        for approval in run.approvals:
            if approval.status in ("approved", "rejected", "expired") and not has_copies:
                ruling = approval.status if approval.changed_arguments is None else "changed"
                self._rulings[approval.tool].append((ruling, run.id))
        for call in trace.calls:
            self._held_by[call.tool].update(each.rule for each in call.decisions if each.verdict == "hold")

    def findings(self) -> Iterator[Finding]:
        yield from self._same_path()
        yield from self._always_approved()

    def _same_path(self) -> Iterator[Finding]:
        total = sum(map(len, self._runs_by_path.values()))
        for path, runs in self._runs_by_path.items():
            if path and total >= MIN_RUNS and len(runs) >= MIN_SAME_SHARE * total:
                evidence = f"{len(runs)} of {total} successful runs called exactly: {quoted(' → '.join(path))}."
                fix = "Make these calls in plain code and put their results in the task's input: one round is left."
                yield Finding(
                    "same_path", None, "The model is paid to choose a path that is known.", [evidence], fix, runs
                )

    def _always_approved(self) -> Iterator[Finding]:
        for tool, rulings in self._rulings.items():
            if len(rulings) >= MIN_APPROVALS and all(status == "approved" for status, _ in rulings):
                rules = sorted(self._held_by[tool])
                yield Finding(
                    "always_approved",
                    tool,
                    f"People approve every call of {tool}, so its autonomy could widen.",
                    [f"All {len(rulings)} requests were approved; none was changed, rejected or left to expire."],
                    " ".join(_WIDENING.get(rule, _OTHER_RULE).format(tool=tool, rule=rule) for rule in rules),
                    list(dict.fromkeys(run for _, run in rulings)),
                )
