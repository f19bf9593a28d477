"""The steps of docs/backtests.md, with its own commands, in the project that `runward init` writes."""

import re
import shlex
import shutil

from lxml import html

from runward.testing import call
from support.examples import ROOT
from support.projects import results_sent
from support.servers import serve


def model(request):
    if not results_sent(request):
        return call("query_order_status", order_id="A1234")
    named = "name the item" in request["messages"][0]["content"]
    return f"{'The Ridge 2 tent' if named else 'It'} ships on Monday [S1]."


def test_from_a_thumbs_down_to_a_changed_prompt_a_backtest_and_an_eval_case(project):
    guide = (ROOT / "docs/backtests.md").read_text(encoding="utf-8").split("\n## ")[1]
    steps = [block.splitlines() for block in re.findall(r"(?s)```sh\n(.*?)```", guide)]
    (run, _serve), (copy,), (disliked,), (everything,), (add,), (deploy, evaluate) = steps
    root = project.root

    def typed(line, status=0):
        program, *arguments = shlex.split(line)
        if program == "cp":
            return shutil.copy(*(root / path for path in arguments))
        done = project.command(*arguments)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    def edit(name, before, after):
        (root / name).write_text((root / name).read_text().replace(before, after))

    typed("runward init")
    project.settings |= {"tool_modules": ["shop_tools"], "search": {"corpus": "./docs"}}
    project.model(model)
    typed(run)
    browser = serve(project).anyone
    [link] = html.fromstring(browser.get("/runs").text).xpath("//a[@data-row]/@href")
    [button] = html.fromstring(browser.get(link).text).xpath("//button[contains(., 'Thumbs down')]")
    browser.post(button.getparent().action, data={button.get("name"): button.get("value"), "note": "Which item?"})
    typed(copy)
    edit("draft.yaml", "\ntools:", "\n  Always name the item that was ordered.\ntools:")

    assert "The Ridge 2 tent ships" in typed(disliked)
    typed(everything)
    assert "Which item?" in (root / "report.html").read_text()
    typed(add)
    edit("evals/support.yaml", "expect:", "expect:\n      contains: tent")
    assert "lacks 'tent'" in typed(evaluate, status=1)
    typed(deploy)
    typed(evaluate)
