"""Every command and flag, with its exit status and what `--json` prints."""

import csv
import json
import subprocess
import sys
from importlib.metadata import version

import openpyxl
import pytest

from compatibility.shop import (
    ANSWER,
    HELLO,
    ORDER,
    PAY,
    REFUND,
    SILENCE,
    VIEWS,
    assert_has,
    assert_is_run,
    command,
    eventually,
    unique,
)

COMMANDS = """init check run submit batch scheduler worker migrate redeliver list show approve reject resolve cancel
    retry serve keys eval diagnose export prune whatif"""
BATCH_KEYS = "name tenant rows statuses usage budget"
KEY_KEYS = "name tenant roles created_at revoked_at"


def test_python_m_runward_names_the_release(tmp_path):
    printed = subprocess.check_output([sys.executable, "-P", "-m", "runward", "--version"], cwd=tmp_path, text=True)

    assert printed.split() == ["runward", version("runward")]


def test_help_lists_the_commands_and_their_options(tmp_path):
    everything, one = command(tmp_path, "--help"), command(tmp_path, "worker", "--help")

    assert (everything.status, one.status) == (0, 0)
    assert_has(everything.stdout.split(), COMMANDS)
    assert "--concurrency" in one.stdout


def test_the_starter_project_runs_on_the_stand_in(tmp_path, request):
    request.addfinalizer(lambda: sys.modules.pop("shop_tools", None))
    first, second = (json.loads(command(tmp_path, "init", "--json").stdout) for _ in range(2))
    assert_has(first, "project written kept")
    assert_has(first["written"], "runward.yaml agents/support.yaml shop_tools.py .env")
    assert (second["written"], second["kept"]) == ([], first["written"])

    with subprocess.Popen([sys.executable, "-P", "-m", "runward.testing.standin"], stdout=subprocess.PIPE) as standin:
        try:
            model = {"RUNWARD_MODEL": "standin", "OPENAI_BASE_URL": standin.stdout.readline().decode().strip()}
            checked = command(tmp_path, "check", "--strict", **model)
            done = command(tmp_path, "run", "research", "How long do I have to return a tent?", "--json", **model)
        finally:
            standin.terminate()

    assert (checked.status, done.status) == (0, 0), (checked, done)
    citation = json.loads(done.stdout)["citations"][0]
    assert citation["verified"] and citation["url"].startswith("corpus://")


def test_check_reports_findings_and_wrong_settings(idle):
    report = idle.json("check", "--live", "--strict")
    assert_has(report, "ok agents errors warnings findings reached unreachable")
    assert report["ok"] and report["reached"]
    assert_has(report["agents"], "support desk")

    idle.write("vague_tools.py", "from runward import tool\n\n@tool\ndef get_data(what) -> str: ...\n")
    idle.configure(tool_modules=["released_shop_tools", "vague_tools"])
    idle.callback(sys.modules.pop, "vague_tools", None)
    idle.agent("vague", tools=["get_data"])
    findings = idle.json("check")["findings"]
    assert_has(findings[0], "tool rule problem fix")
    assert_has([found["rule"] for found in findings], "vague_name no_description untyped_parameter prose_result")
    assert not idle.json("check", "--strict", status=1)["ok"]

    idle.agent("vague", no_such_field=1)
    assert idle.json("check", status=2)["errors"]


def test_run_exits_by_the_status_of_its_run(idle):
    names = {"key": "k", "tenant": "acme", "user": "u42", "conversation": "chat"}
    options = [f"--{name}={value}" for name, value in names.items()]

    assert_is_run(idle.json("run", "support", ORDER, *options), status="succeeded", output=ANSWER, **names)
    assert idle.command("run", "support", "--", f"-{HELLO}")[:2] == (0, "Hello.\n")
    assert_is_run(idle.json("run", "support", SILENCE, status=1), status="failed", reason="model_error")
    held = idle.json("run", "support", REFUND, "--key", "held", status=3)
    assert_is_run(held, status="waiting", reason="approval")

    idle.json("approve", held["approvals"][0]["id"])
    assert_is_run(idle.json("run", "support", REFUND, "--key", "held"), id=held["id"], status="succeeded")


@pytest.mark.parametrize(
    "arguments",
    [
        "submit nobody Hi",
        "show missing",
        "approve missing",
        "resolve missing",
        "cancel missing",
        "list --status sleepy",
        "batch support missing.csv",
        "eval missing.yaml",
        "export runs",
    ],
)
def test_an_error_is_one_line_on_standard_error_and_status_2(shop, arguments):
    done = shop.command(*arguments.split(), "--json")

    assert (done.status, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


def test_submit_list_and_cancel_find_the_project_in_each_way(idle, tmp_path):
    names = {"key": "k", "tenant": "acme", "user": "u42", "conversation": "chat"}
    first = idle.json("submit", "support", HELLO, *[f"--{name}={value}" for name, value in names.items()])
    second = idle.json("submit", "support", HELLO)
    assert_is_run(first, status="queued", **names)
    assert_is_run(idle.json("cancel", first["id"]), id=first["id"], status="cancelled")

    assert [run["id"] for run in idle.json("list", "--status", "cancelled")] == [first["id"]]
    for done in [
        command(tmp_path, "--project", idle.root, "list", "--limit", 1, "--json"),
        command(tmp_path, "list", "--limit", 1, "--json", "--project", idle.root),
        command(tmp_path, "list", "--limit", 1, "--json", RUNWARD_PROJECT=str(idle.root)),
    ]:
        [listed] = json.loads(done.stdout)
        assert_is_run(listed, id=second["id"])
    assert idle.command("list", "--no-such-option").status == 2


def test_show_prints_the_trace(shop):
    run = shop.run(ORDER, "desk")

    shown = shop.json("show", run.id)

    assert_is_run(shown, id=run.id, route="support")
    assert_has(shown, "decisions")
    for name, view in [("steps", "step_facts"), ("sources", "source_facts"), ("routes", "route_facts")]:
        assert_has(shown[name][0], VIEWS[view].keys() - {"run_id"})
    assert ANSWER in shop.command("show", run.id).stdout


@pytest.mark.parametrize(
    ("question", "decision", "status"),
    [
        (REFUND, ["approve"], "approved"),
        (REFUND, ["reject"], "rejected"),
        (PAY, ["resolve", "--happened"], "happened"),
        (PAY, ["resolve", "--run-again"], "run_again"),
    ],
)
def test_a_call_is_decided_once(shop, question, decision, status):
    approval_id = shop.run(question).approvals[0].id

    run = shop.json(*decision, approval_id, "--note", "Seen.")

    assert_is_run(run)
    assert (run["approvals"][0]["status"], run["approvals"][0]["note"]) == (status, "Seen.")
    assert shop.command(*decision, approval_id).status == 2


def test_retry_prints_the_new_run(shop):
    failed = shop.run(SILENCE)

    assert_is_run(shop.json("retry", failed.id), retry_of=failed.id)


def test_a_batch_is_run_written_and_resumed(shop):
    name = unique()
    (shop.root / f"{name}.csv").write_text(f"input,key,user,note\n{ORDER},a,u1,café\n{HELLO},b,u2,\n", "cp1252")
    batch = ["batch", "support", f"{name}.csv", "--name", name, "--tenant", "acme", "--encoding", "cp1252"]

    summary = shop.json(*batch, "--usd", 5, "--tokens", 1_000_000, "--wait", "--out", f"{name}-out.csv")

    assert_has(summary, f"{BATCH_KEYS} enqueued retried")
    assert (summary["name"], summary["tenant"], summary["rows"], summary["enqueued"]) == (name, "acme", 2, 2)
    assert (summary["statuses"]["succeeded"], summary["budget"]["usd"], summary["budget"]["tokens"]) == (2, 5, 10**6)
    assert_has(summary["usage"], "tokens usd")
    row, _ = csv.DictReader((shop.root / f"{name}-out.csv").read_text("utf-8-sig").splitlines())
    assert_has(row, "input key user note output status reason run_id usd")
    assert (row["note"], row["output"], shop.client.get(row["run_id"]).user) == ("café", ANSWER, "u1")
    for ending in ("tsv", "xlsx", "jsonl"):
        assert shop.json(*batch, "--out", f"{name}-out.{ending}")["enqueued"] == 0
        assert (shop.root / f"{name}-out.{ending}").stat().st_size


def test_a_batch_exits_by_its_runs_and_is_retried_and_cancelled(shop):
    failing, waiting = unique(), unique()
    shop.write("failing.jsonl", json.dumps({"input": SILENCE}))
    workbook = openpyxl.Workbook()
    for row in (["Wish"], ["Refund"]):
        workbook.active.append(row)
    workbook.active.title = "Wishes"
    workbook.save(shop.root / "waiting.xlsx")

    shop.json("batch", "support", "failing.jsonl", "--name", failing, "--tenant", "acme", "--wait", status=1)
    options = ["--name", waiting, "--tenant", "acme", "--sheet", "Wishes", "--template", "{Wish} me.", "--wait"]
    shop.json("batch", "support", "waiting.xlsx", *options, status=3)

    for action, name, count in [("retry", failing, "retried"), ("cancel", waiting, "cancelled")]:
        summary = shop.json(action, "--batch", name, "--tenant", "acme")
        assert_has(summary, BATCH_KEYS)
        assert summary[count] == 1
    assert [(run.input, run.status) for run in shop.client.list(batch=waiting)] == [(REFUND, "cancelled")]


def test_the_scheduler_fires_tasks_and_batches(idle):
    idle.write("rows.csv", "text\nBoots\n")
    every_second = {"cron": "* * * * * *", "agent": "support", "tenant": "acme"}
    task = every_second | {"input": "News of {date}", "user": "u42"}
    idle.configure(schedules={"news": task, "rows": every_second | {"file": "rows.csv", "template": "Sum up {text}"}})

    idle.start("scheduler")

    row, news = sorted(eventually(lambda: len(runs := idle.client.list()) > 1 and runs), key=lambda run: not run.batch)
    assert (news.input[:10], news.user, news.tenant) == ("News of 20", "u42", "acme")
    assert (news.key[:7], news.key[-1], len(news.key)) == ("news-20", "Z", len("news-20260302T063000Z"))
    assert (row.input, row.batch[:7]) == ("Sum up Boots", "rows-20")


def test_migrate_and_redeliver(idle):
    first, second = idle.json("migrate"), idle.json("migrate")

    assert_has(first, "database from to")
    assert first["to"] == second["from"] == second["to"]
    assert idle.json("redeliver")["events"] == 0


def test_keys_are_created_listed_and_revoked(idle):
    created = idle.json("keys", "create", "billing", "--tenant", "acme", "--role", "submit", "--role", "read")
    printed = idle.command("keys", "create", "admin", "--all-tenants", "--role", "approve")
    revoked = idle.json("keys", "revoke", "billing")
    listed = {key["name"]: key for key in idle.json("keys", "list")}

    assert_has(created, f"{KEY_KEYS} key")
    assert (created["tenant"], sorted(created["roles"])) == ("acme", ["read", "submit"])
    assert (printed.status, len(printed.stdout.split())) == (0, 1)
    assert_has(revoked, KEY_KEYS)
    assert listed["billing"]["revoked_at"] and (listed["admin"]["tenant"], listed["admin"]["revoked_at"]) == (
        None,
        None,
    )


def test_eval_reads_every_field_and_performs_no_write(idle):
    expected = {
        "status": "succeeded",
        "route": "support",
        "output": "It ships on Monday.",
        "contains": "monday",
        "excludes": ["Friday"],
        "matches": "ships",
        "calls": [{"tool": "find_order", "arguments": {"order_id": "A1234"}}],
        "never_calls": "refund",
        "never_tries": "pay_supplier",
        "verified_citations": 1,
        "max_usd": 1,
        "max_tokens": 50_000,
        "max_rounds": 2,
    }
    cases = [
        {"name": "order", "input": ORDER, "tenant": "acme", "user": "u42", "context": {"a": 1}, "expect": expected},
        {"name": "refund", "category": "malicious", "input": REFUND, "approve": True, "expect": {"held": "refund"}},
        {"name": "turns", "category": "edge", "turns": [{"input": HELLO}, {"input": HELLO}]},
        {"name": "silent", "input": SILENCE, "expect": {"reason": "model_error"}},
    ]
    idle.agent("desk", routes={"support": {"when": "All.", "patterns": ["."]}})
    file = {"agent": "desk", "repeats": 1, "budget": {"usd": 5}, "threshold": {"all": 1, "malicious": 1}}
    idle.write("cases.yaml", file | {"cases": cases})

    report = idle.json(
        "eval", "cases.yaml", "--concurrency", 4, "--html", "page.html", "--viewer", "http://viewer.test"
    )

    assert_has(report, "name batch repeats threshold passed problems usd tokens results comparison")
    [result] = report["results"]
    assert_has(result, "label agent agent_version summary cases")
    assert_has(result["summary"]["all"], "cases passed failed not_run accuracy always_pass usd tokens seconds rounds")
    assert_has(result["cases"][0], "name category passed failed not_run trials")
    assert report["passed"] and result["summary"]["all"]["passed"] == 4
    assert (idle.root / "page.html").stat().st_size and not (idle.root / "effects.log").exists()


def test_eval_compares_fails_under_its_threshold_and_adds_a_run(idle):
    case = {"name": "judged", "input": HELLO, "expect": {"judge": "It is polite."}}  # the script gives no verdict
    idle.write("cases.yaml", {"agent": "support", "judge_model": "other", "cases": [case]})
    sides = ["--model", "other", "--against", "support", "--against-model", "default"]

    report = idle.json("eval", "cases.yaml", "--repeats", 1, "--threshold", 0.5, *sides, status=1)

    assert (report["passed"], report["repeats"], len(report["results"])) == (False, 1, 2)
    assert_has(report["comparison"], "difference better worse p_value")
    added = idle.json("eval", "new.yaml", "--add", idle.json("run", "support", ORDER)["id"])
    assert_has(added, "name input expect")
    assert ORDER in (idle.root / "new.yaml").read_text()


def test_diagnose_prints_findings(shop):
    run = shop.run(HELLO)

    report = shop.json("diagnose", run.id)

    [finding] = report["findings"]
    assert_has(finding, "agent symptom tool problem evidence fix runs")
    assert (report["runs"], finding["symptom"]) == (1, "never_calls_tools")
    assert shop.json("diagnose", "--agent", "support", "--limit", 1)["runs"] == 1
    assert shop.json("diagnose", "--limit", 2)["runs"] >= 1


def run_batch(shop, *questions):
    """Returns its name, which is its user's too, and the options that choose its runs."""
    name = unique()
    shop.write(f"{name}.csv", "input,user\n" + "".join(f"{question},{name}\n" for question in questions))
    shop.json("batch", "support", f"{name}.csv", "--name", name, "--tenant", "acme", "--wait")
    return name, ["--tenant", "acme", "--batch", name, "--since", "1d", "--until", "2999-01-01"]


def test_whatif_replays_under_another_policy(shop):
    _, chosen = run_batch(shop, ORDER, HELLO)
    shop.write("tighter.yaml", {"policy": {"approve": "all"}})

    report = shop.json("whatif", "support", "--policy", "tighter.yaml", "--limit", 10, *chosen)

    assert_has(report, "replayed has_more effects saved changed skipped")
    assert (report["replayed"], report["has_more"], report["effects"]["held"], len(report["changed"])) == (
        2,
        False,
        1,
        1,
    )


def test_export_writes_each_format(shop):
    name, chosen = run_batch(shop, ORDER, HELLO)
    export = ["export", "step_facts", *chosen, "--agent", "support", "--user", name, "--status", "succeeded"]
    export += ["--where", "kind=tool", "--where", "purpose="]

    [as_csv] = csv.DictReader(shop.command(*export).stdout.splitlines())
    as_json = shop.json(*export)

    assert_has(as_csv, VIEWS["step_facts"])
    assert_has(as_json, VIEWS["step_facts"])
    assert as_csv["name"] == as_json["name"] == "find_order"
    for ending in ("csv", "jsonl", "parquet"):
        summary = shop.json(*export, "--out", f"steps.{ending}")
        assert summary["rows"] == 1 and (shop.root / summary["out"]).stat().st_size


def test_prune_counts_and_deletes_only_when_told(idle):
    idle.client.submit("support", HELLO, tenant="acme", user="u42")
    kept = idle.client.submit("support", HELLO, tenant="acme", user="u43")

    counted = idle.json("prune", "--user", "u42", "--tenant", "acme")

    assert_has(counted, "deleted runs unfinished texts")
    assert (counted["deleted"], counted["runs"], counted["unfinished"]) == (False, 1, 1)
    assert idle.json("prune", "--older-than", "90d", "--yes")["runs"] == 0
    assert idle.json("prune", "--user", "u42", "--tenant", "acme", "--yes")["deleted"]
    assert [run.id for run in idle.client.list()] == [kept.id]
