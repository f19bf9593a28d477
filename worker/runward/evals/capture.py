"""Turns a stored run into a case at the end of an eval file."""

import json
import re
import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import yaml
from sqlalchemy import Connection

from runward.contract import Approval, Run
from runward.errors import ConflictError, SettingsError
from runward.evals.cases import MAX_TURNS, EvalFile
from runward.evals.rehearsal import get_tree
from runward.settings.files import read_yaml
from runward.store.db.files import load_file
from runward.store.db.texts import load_texts
from runward.store.queries.conversations import earlier_turns
from runward.store.queries.stored_runs import task_of_run
from runward.store.queries.traces import Trace
from runward.store.queue import signals
from runward_policies.output.masks import mask_value
from runward_policies.output.rules import OutputRules

_FIRST_CASE = re.compile(rb"^cases:.*?^( *)-", re.MULTILINE | re.DOTALL)


def add_case(
    connection: Connection, run_id: str, path: Path, agent: str | None = None, behaviour: dict[str, Any] | None = None
) -> dict[str, Any]:
    """Appends, and so keeps the file's comments and layout. A missing file is created, for `agent` or the run's own.

    The case expects the run's own `behaviour`, unless it is given another's.
    """
    tree = get_tree(connection, run_id)
    run, file = tree[0].run, read_yaml(path, EvalFile) if path.exists() else None
    agent = file.agent if file else agent or run.agent
    behaviour = dict(behaviour or behaviour_of(tree))
    if agent == behaviour["expect"].get("route"):  # the case goes straight to the specialist
        behaviour["expect"] = _given(**behaviour["expect"] | {"route": None})
    saved: dict[str, str] = {}
    case = _case(connection, tree, behaviour, partial(_files, connection, saved))
    if file is None:
        before, indent = _as_yaml({"agent": agent}).encode() + b"cases:", "  "
    elif any(known.name == case["name"] for known in file.cases):
        raise ConflictError(f"{path} has this run as a case already. There is nothing to add.")
    else:
        before = path.read_bytes()
        indent = first[1].decode() if (first := _FIRST_CASE.search(before)) else "  "
    added = ("" if before.endswith(b"\n") else "\n") + textwrap.indent(_as_yaml([case]), indent)
    if not _ends_with_case(before + added.encode(), case["name"]):
        raise SettingsError(f"No case can be appended to {path}. Make `cases` its last section, with a - before each.")
    kept = len(before) if path.exists() else 0
    path.parent.mkdir(parents=True, exist_ok=True)
    for name, digest in saved.items():
        (path.parent / name).parent.mkdir(parents=True, exist_ok=True)
        (path.parent / name).write_bytes(load_file(connection, digest) or b"")
    with path.open("ab") as opened:
        opened.write(before[kept:] + added.encode())
    return case


def behaviour_of(tree: Sequence[Trace]) -> dict[str, Any]:
    """What a run does, and how its held calls and its children's are decided."""
    held = _held_calls(tree)
    return {
        "approve": _ruling_on(held),
        "changes": _changes_to(held),
        "expect": _expectations(tree[0]),
        "awaits_approval": tree[0].run.reason == "approval",
    }


def _case(
    connection: Connection, tree: Sequence[Trace], behaviour: dict[str, Any], files: Callable[[Run], list[str]]
) -> dict[str, Any]:
    trace, run = tree[0], tree[0].run
    if trace.pinned is None:
        raise ConflictError(f"Run {run.id} holds no valid task, so it cannot be a case. Choose another.")
    before = earlier_turns(connection, run, MAX_TURNS - 1)
    turns = [_given(input=earlier.input, files=files(earlier)) for earlier in before]
    # The case stands in for whoever replied to any run of it: in each turn, and in each child.
    earlier_traces = [each for earlier in before for each in get_tree(connection, earlier.id)]
    traces, behaviour = [*earlier_traces, *tree], _with_earlier_turns(behaviour, _held_calls(earlier_traces))
    answered = [approval for each in traces for approval in each.run.approvals if approval.status == "answered"]
    last = _given(input=run.input, files=files(run), expect=behaviour["expect"])
    case = _given(
        name=f"run-{run.id}",
        category="normal",
        tenant=run.tenant,
        user=run.user,
        context=mask_value(json.loads(trace.verbatim.task).get("context"), trace.pinned.masking),
        approve=behaviour["approve"],
        changes=behaviour["changes"],
        answers=[approval.note for approval in sorted(answered, key=lambda approval: approval.created_at)],
        **_signals(connection, traces, trace.pinned.masking),
    )
    return case | ({"turns": [*turns, last]} if turns else last)


def _files(connection: Connection, saved: dict[str, str], run: Run) -> list[str]:
    """Where the task's files are to stand beside the eval file. `saved` gets each path with the file's hash."""
    paths = {f"files/{file.sha256[:12]}/{file.name}": file.sha256 for file in task_of_run(connection, run.id).files}
    saved |= paths
    return list(paths)


def _with_earlier_turns(behaviour: dict[str, Any], held: Sequence[Approval]) -> dict[str, Any]:
    """A case decides the held calls of all its turns alike. Where the turns differ, the last one counts."""
    expect = behaviour["expect"]
    approve = _ruling_on(held) if behaviour["approve"] is None else behaviour["approve"]
    changes = _changes_to([each for each in held if each.tool not in expect.get("held", ())]) | behaviour["changes"]
    if approve is not None and behaviour["awaits_approval"]:  # the case decides that call too, and so goes on
        expect = _given(**expect | {"status": None})
    return {"approve": approve, "changes": changes, "expect": expect}


def _held_calls(traces: Sequence[Trace]) -> list[Approval]:
    return [approval for trace in traces for approval in trace.run.approvals if approval.reason == "approval"]


def _ruling_on(held: Sequence[Approval]) -> bool | None:
    """One approval outweighs any rejections, since the case expects the approved call to be made."""
    statuses = {approval.status for approval in held}
    return True if "approved" in statuses else False if statuses & {"rejected", "expired"} else None


def _changes_to(held: Sequence[Approval]) -> dict[str, Any]:
    return {approval.tool: _changes(approval) for approval in held if approval.changed_arguments}


def _changes(approval: Approval) -> dict[str, Any]:
    asked, changed = cast(tuple[dict[str, Any], ...], (approval.arguments, approval.changed_arguments))
    return {name: changed.get(name) for name in asked | changed if asked.get(name) != changed.get(name)}


def _signals(connection: Connection, traces: Sequence[Trace], masking: OutputRules) -> dict[str, Any]:
    """The signals that came, and whether one did not."""
    waits = [wait for trace in traces for wait in trace.verbatim.approvals.values() if wait.reason == "signal"]
    came = {signals.name_of(wait.subject): wait.payload_sha256 for wait in waits if wait.payload_sha256}
    texts = load_texts(connection, list(came.values()))
    payloads = {name: json.loads(texts[digest]) for name, digest in came.items()}
    return {
        "signals": mask_value(payloads, masking),
        "skip_time": any(wait.status == "expired" for wait in waits) or None,
    }


def _expectations(trace: Trace) -> dict[str, Any]:
    """What a good run did is expected again. Of a bad one, all that is expected is that it succeeds next time."""
    run = trace.run
    if run.status not in ("succeeded", "waiting"):
        return {"status": "succeeded"}
    verdicts = [citation.verified for citation in run.citations]
    return _given(
        status=run.status,
        route=run.route,
        # Reading on in a source depends on its size, not on the task.
        calls=sorted({call.tool for call in trace.calls if call.went_through} - {"read_source"}),
        held=sorted({call.tool for call in trace.calls if call.was_held}),
        verified_citations=1 if True in verdicts and False not in verdicts else None,
    )


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name == "input" or value not in (None, [], {})}


def _as_yaml(value: Any) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False)


def _ends_with_case(content: bytes, name: str) -> bool:
    with TemporaryDirectory() as folder:
        draft = Path(folder, "draft.yaml")
        draft.write_bytes(content)
        try:
            return read_yaml(draft, EvalFile).cases[-1].name == name
        except SettingsError:
            return False
