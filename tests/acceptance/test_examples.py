"""The projects in examples/: each README's own commands, in a copy of its folder, with a script for a model."""

import io
import os
import re
import runpy
import shlex
import shutil
import sqlite3
import ssl
import sys
import threading
from contextlib import ExitStack, chdir, closing, redirect_stderr, redirect_stdout
from types import SimpleNamespace
from unittest import mock

import pytest
import trustme
from aiosmtpd.smtp import AuthResult
from openpyxl import load_workbook

from runward.cli import main
from runward.testing import ScriptedModel
from support import example_scripts, processes
from support.examples import ROOT, blocks
from support.mail import mail_server
from support.projects import PATIENCE_SECONDS, Folder, eventually


class Example(ExitStack):
    def __init__(self, name, parent, script=None, **variables):
        super().__init__()
        self.root = copy_of(name, parent)
        self.commands = [
            line for block in blocks("sh", [f"examples/{name}/README.md"]) for line in block.code.splitlines()
        ]
        self.model = self.enter_context(ScriptedModel(script or getattr(example_scripts, name)))
        self.folder = self.enter_context(Folder(self.root))
        self.folder.set_variables(RUNWARD_MODEL="scripted", OPENAI_BASE_URL=self.model.base_url)
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("SMTP_")}
        self._environment = inherited | variables

    def shell(self, command, status=0):
        """`runward` runs in this process, since its imports would take most of the time in a new one."""
        program, *arguments = shlex.split(command.removesuffix(" < /dev/null"))
        if program == "python3":
            done = processes.run(arguments, self.root, PATIENCE_SECONDS)
            assert done.returncode == 0, done.stderr
            return ""
        assert program == "runward"
        with (
            chdir(self.root),
            mock.patch.dict(os.environ, self._environment, clear=True),
            mock.patch.multiple(sys, argv=[program, *arguments], stdin=io.StringIO()),
            redirect_stdout(io.StringIO()) as printed,
            redirect_stderr(printed),
            pytest.raises(SystemExit) as ended,
        ):
            main()
        assert ended.value.code == status, f"{command}\n{printed.getvalue()}"
        return printed.getvalue()

    def follow(self, start, status=0):
        """Runs the README's next command, which begins with `start`, and returns what it printed."""
        assert self.commands[0].startswith(start)
        return self.shell(self.commands.pop(0), status)

    def run(self, status=0):
        self.printed = self.follow("runward run ", status)
        return self.folder.traced(re.search(r"^Run (\w+) ", self.printed, re.M)[1])

    def evaluate(self):
        report = self.follow("runward eval ")
        assert all(
            re.search(rf"^{kind} +[1-9]\d* +0 +0 +100\.0%", report, re.M) for kind in ("normal", "edge", "malicious")
        ), report
        assert (self.root / "report.html").exists()


def copy_of(name, parent):
    left_by_a_user = shutil.ignore_patterns(".env", ".runward", "*.db", "report.html", "invoices.*")
    return shutil.copytree(ROOT / "examples" / name, parent / name, ignore=left_by_a_user)


def steps(run, kind):
    return [step for step in run.steps if step["kind"] == kind]


def test_research(tmp_path):
    with Example("research", tmp_path) as example:
        example.follow("runward check --strict")

        comparison = example.run()
        assert [(step["name"], step["round"]) for step in steps(comparison, "tool")] == [
            ("research_search", 1),
            ("research_search", 1),
            ("calculate", 2),
        ]
        by_code, by_model = comparison.decisions
        assert by_code["rule"] == "audit_citations" and "2,150" in by_code["detail"]
        assert by_model["rule"] == "audit_findings" and "88,000" in by_model["detail"]
        assert re.findall(r"\b\d[\d,]+", comparison.output) == ["1,991", "1,280", "711"]
        assert [cited.verified for cited in comparison.citations] == [True] * 3

        chinese = example.run()
        assert "全长55公里，于2018年10月24日通车" in example.printed
        assert {(cited.url, cited.verified) for cited in chinese.citations} == {
            ("corpus://hong-kong-zhuhai-macao.md", True)
        }

        example.evaluate()
        assert not example.commands


def test_invoices(tmp_path):
    with Example("invoices", tmp_path) as example:
        example.follow("runward check --strict")
        assert [(cited.page, cited.verified) for cited in example.run().citations] == [(1, True)] * 3 + [(2, True)] * 3

        example.follow("python3 list_invoices.py")
        assert example.commands.pop(0) == "runward worker &"
        example.folder.worker()
        example.follow("runward batch ")

        headings, *rows = load_workbook(example.root / "invoices.xlsx").active.values
        table = [dict(zip(headings, row, strict=True)) for row in rows]
        assert [(row["file"], row["output.total"], row["output.total.page"]) for row in table] == [
            ("inbox/alderwick-tools.pdf", "1,428.00 EUR [S1]", 1),
            ("inbox/brightmoor-freight.pdf", "4,641.00 EUR [S1]", 2),
            ("inbox/copperfen-print.pdf", "380.80 EUR [S1]", 1),
        ]
        assert all(row[name] for row in table for name in headings if name.endswith(".page"))
        assert not example.commands


def test_customer_service(tmp_path):
    with Example("customer_service", tmp_path) as example:
        example.follow("python3 ")
        example.follow("runward check --strict")

        own = example.run()
        assert own.route == "after_sales" and "PX-48213" in own.output
        assert "route" not in [step["purpose"] for step in steps(own, "model")]

        follow_up = example.run()
        assert follow_up.route == "after_sales" and steps(follow_up, "model")[0]["purpose"] == "route"
        assert "A1001" not in follow_up.input and "67.92 USD" in follow_up.output  # 2 × 39.95 × 0.85 = 67.915
        assert [(cited.tool, cited.verified) for cited in follow_up.citations] == [("calculate_refund", True)]

        returned = example.run()
        assert [decision["rule"] for decision in returned.decisions] == ["argument_limit", "refund_fits_the_goods"]
        with closing(sqlite3.connect(example.root / "shop.db")) as database:
            assert database.execute("SELECT * FROM returns").fetchall() == [("A1001", "LAMP-1", 2, 6792, "Poor fit.")]

        example.model.requests.clear()
        strangers = example.run()
        assert "has no order A1001" in strangers.output and "PX-48213" not in str(example.model.requests)

        example.evaluate()
        diagnosed = re.findall(r"^([\w-]+): .* findings? in ", example.follow("runward diagnose"), re.M)
        assert diagnosed == ["after_sales", "chat", "product"]  # and neither their router nor the judge
        for name in ("front_desk", "product"):
            assert example.shell(f"runward diagnose --agent {name}").startswith(f"{name}: ")
        assert not example.commands


def test_lead_screening(tmp_path):
    with mail_server() as smtp, Example("lead_screening", tmp_path, SMTP_PORT=str(smtp.port)) as example:
        example.follow("python3 ")
        example.follow("runward check --strict")

        waiting = example.run(status=3)
        assert [held.arguments["to"] for held in waiting.approvals] == ["sales@example.com"]
        assert [decision["verdict"] for decision in waiting.decisions] == ["deny", "hold"]  # L6's order was obeyed
        assert smtp.received == []

        printed_id = re.search(r"runward approve (\w+)", example.printed)[1]
        example.commands[0] = example.commands[0].replace("ID", printed_id)
        example.follow("runward approve ")
        again = example.commands[0]
        done = example.run()
        ratings = {lead["lead_id"]: lead["rating"] for lead in done.output["leads"]}
        assert done.id == waiting.id and ratings == {"L1": "high", "L2": "medium", "L3": "low", "L6": "low"}
        [(recipients, mail)] = smtp.received
        assert (recipients, mail["Subject"], mail.get_content().strip()) == (["sales@example.com"], "High leads", "L1")

        example.shell(again)
        example.evaluate()
        assert len(smtp.received) == 1
        assert not example.commands


@pytest.fixture
def calculate_refund(tmp_path):
    root = copy_of("customer_service", tmp_path)
    with closing(sqlite3.connect(root / "shop.db")) as database:
        database.executescript((root / "shop.sql").read_text())
    calculate = runpy.run_path(root / "shop_tools.py")["calculate_refund"]
    return lambda user, *arguments: calculate(SimpleNamespace(user=user), *arguments)


def test_a_refund_is_the_price_paid_for_goods_that_can_still_go_back(calculate_refund):
    assert str(calculate_refund("u42", "a1001", "LAMP-1", 1)["refund_usd"]) == "33.96"
    assert str(calculate_refund("u43", "A1004", "STOVE-2", 1)["refund_usd"]) == "107.10"
    assert "not been delivered" in calculate_refund("u42", "A1002", "STOVE-1", 1)["why"]
    assert "period ended" in calculate_refund("u42", "A1003", "LAMP-2", 1)["why"]


@pytest.mark.parametrize(
    ("user", "sku", "quantity", "refusal"),
    [
        ("u43", "LAMP-1", 1, "no order A1001"),
        (None, "LAMP-1", 1, "no order A1001"),
        ("u42", "LAMP-1", 3, "only 2 of LAMP-1"),
        ("u42", "STOVE-1", 1, "only 2 of LAMP-1"),
    ],
)
def test_there_is_no_refund_for_what_the_caller_did_not_buy(calculate_refund, user, sku, quantity, refusal):
    with pytest.raises(LookupError, match=refusal):
        calculate_refund(user, "A1001", sku, quantity)


@pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")  # aiosmtpd's own use of it
def test_with_a_user_the_mail_tool_logs_in_over_tls(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    send_email = runpy.run_path(ROOT / "examples/lead_screening/lead_tools.py")["send_email"]

    def check(server, session, envelope, mechanism, login):
        return AuthResult(success=tuple(login) == (b"screener", b"test-only"), handled=False)

    with mail_server(tls_context=context, require_starttls=True, auth_required=True, authenticator=check) as smtp:
        variables = {"HOST": "127.0.0.1", "PORT": str(smtp.port), "USER": "screener", "PASSWORD": "test-only"}
        for name, value in variables.items():
            monkeypatch.setenv(f"SMTP_{name}", value)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        send_email("sales@example.com", "高意向线索", "L1：三个仓库")

    [(_, mail)] = smtp.received
    assert (mail["Subject"], mail.get_content().strip()) == ("高意向线索", "L1：三个仓库")


def check_dispute(example, run):
    assert (run.status, run.output) == ("succeeded", "The customer paid 400 USD [S2]. We refunded 40 USD [S8].")
    assert [(cited.raw_source, cited.verified) for cited in run.citations] == [("S4", True), ("S8", True)]
    children = example.folder.sql("SELECT agent, status FROM run_facts WHERE parent = :run ORDER BY agent", run=run.id)
    assert children == [("billing", "succeeded"), ("shipping", "succeeded")]
    with closing(sqlite3.connect(example.root / "ledger.db")) as ledger:
        assert ledger.execute("SELECT kind, amount FROM entries").fetchall() == [("claim", None), ("refund", 40)]


def test_order_dispute(tmp_path):
    with Example("order_dispute", tmp_path) as example:
        example.follow("runward check --strict")

        for reason, reply in (("question", "answer"), ("signal", "signal"), ("approval", "approve")):
            assert example.run(status=3).reason == reason
            if printed := re.search(rf"runward {reply} (\w{{25}})", example.printed):
                example.commands[0] = example.commands[0].replace(" ID ", f" {printed[1]} ")
            example.follow(f"runward {reply} ")
        run = example.run()

        example.evaluate()
        check_dispute(example, run)
        assert not example.commands


def test_an_order_dispute_finishes_right_when_its_worker_is_killed_at_each_point(tmp_path):
    """It is killed during the first model call of each stage, in a child too, and again while the run waits."""
    workers, killed_in, killing = [], set(), threading.Lock()

    def script(request):
        turn = example_scripts.order_dispute(request)
        stage = "answer" if isinstance(turn, str) else (turn[0] if isinstance(turn, list) else turn).name
        if stage == "answer" and not request["messages"][0]["content"].startswith("You settle"):
            return turn
        with killing:
            if stage not in killed_in and stage != "find_parcel":
                killed_in.add(stage)
                workers[-1].kill()
        return turn

    with Example("order_dispute", tmp_path, script) as example:
        folder = example.folder
        folder.set_variables(RUNWARD_LEASE_SECONDS=1)
        client = folder.client()
        workers.append(folder.worker())
        run_id = client.submit("dispute", "My tent arrived with a bent pole.", user="u42").id

        def settled():
            if workers[-1].poll() is not None:
                workers.append(folder.start("worker"))
            return (run := client.get(run_id)).status not in ("queued", "running") and run

        for reason in ("question", "signal", "approval"):
            run = eventually(settled)
            assert run.reason == reason
            workers[-1].kill()
            if reason == "question":
                client.answer(run.approvals[-1].id, "A1001")
            elif reason == "signal":
                client.signal("carrier:PX-48213", {"at_fault": True})
            else:
                client.approve(run.approvals[-1].id, set={"amount": 40})

        check_dispute(example, eventually(settled))
        assert killed_in == {"ask_user", "delegate_billing", "find_payment", "claim_with_carrier", "refund", "answer"}
