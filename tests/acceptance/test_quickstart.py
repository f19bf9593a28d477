"""dev.py, and the stand-in that its demo uses. CI runs the real installer; here pip's calls are only noted."""

import json
import os
import shutil
import subprocess
import sys

import psutil
import pytest

from runward.testing import ScriptedModel, call
from runward.testing.standin import reply_to
from support.examples import ROOT
from support.processes import python_command
from support.projects import PATIENCE_SECONDS

PYTHON = """#!/bin/sh
case "$2" in
    pip) echo "$*" >> calls; test ! -e offline ;;
    pytest) echo "$* [$PYTHONDONTWRITEBYTECODE]" >> calls; exit 7 ;;
    *) shift; exec {python} "$@" ;;
esac
"""


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "a clone"
    (folder / ".venv" / "bin").mkdir(parents=True)
    for name in ("python", "pip"):
        (folder / ".venv" / "bin" / name).write_text(PYTHON.format(python=python_command()))
        (folder / ".venv" / "bin" / name).chmod(0o755)
    for name in ("dev.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


def dev(clone, *arguments, **variables):
    done = subprocess.run(
        [sys.executable, "-S", "dev.py", *arguments],  # -S leaves it the standard library alone
        cwd=clone,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=2 * PATIENCE_SECONDS,
    )
    assert "Traceback" not in done.stderr
    assert [process for process in psutil.process_iter(["cwd"]) if process.info["cwd"] == str(clone)] == []
    return done


def test_without_a_model_the_demo_says_so_and_prints_a_cited_answer_and_its_trace(clone):
    done = dev(clone, "demo", RUNWARD_DATABASE_URL="sqlite:///production.db")

    assert done.returncode == 0, done.stderr
    assert "a rule-based stand-in is driving" in done.stdout
    assert "within 30 days of delivery. [S" in done.stdout and "warranty of 3 years" in done.stdout
    assert all(part in done.stdout for part in ("research_search", "fetch_web_page", "corpus://returns.md"))
    assert (clone / ".demo" / ".runward" / "runward.db").exists() and not list(clone.rglob("production.db"))


def test_the_demo_uses_the_model_and_the_corpus_that_dot_env_names(clone):
    (clone / "birds.jsonl").write_text(json.dumps({"title": "Kea", "text": "The kea lives in the Alps."}))
    with ScriptedModel(call("research_search", query="kea"), "It lives in the Alps [S1].") as model:
        (clone / ".env").write_text(f"RUNWARD_MODEL=mine\nOPENAI_BASE_URL={model.base_url}\nRUNWARD_CORPUS=birds.jsonl")
        done = dev(clone, "demo", "Where does the kea live?")

    assert done.returncode == 0, done.stderr
    assert "The model is mine." in done.stdout and "stand-in" not in done.stdout
    assert "It lives in the Alps [S1].\n\n[S1] Kea" in done.stdout
    assert model.requests[0]["messages"][-1]["content"] == "Where does the kea live?"


def test_a_worker_that_cannot_start_ends_the_demo_with_the_cause(clone):
    done = dev(clone, "demo", RUNWARD_CORPUS="nowhere")

    assert done.returncode == 2
    assert f"{clone / 'nowhere'} does not exist" in done.stderr and len(done.stderr.splitlines()) == 1


def test_it_installs_again_only_after_a_failure_or_a_change_to_pyproject(clone):
    (clone / "offline").touch()
    assert "The installation failed" in dev(clone, "test").stderr
    (clone / "offline").unlink()
    dev(clone, "test")
    dev(clone, "test")
    (clone / "pyproject.toml").write_text("# changed")

    done = dev(clone, "test", "-k", "redis", PYTHONDONTWRITEBYTECODE="1")

    calls = (clone / "calls").read_text().splitlines()
    assert [line.split()[1] for line in calls] == ["pip", "pip", "pytest", "pytest", "pip", "pytest"]
    assert done.returncode == 7 and calls[-1].endswith("-k redis []")


def test_no_other_command_falls_back_to_the_stand_in(project):
    done = project.command("run", "research", "Anything?")

    assert done.returncode == 2 and "No default model is configured" in done.stderr


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How deep is Lake Varn?", "Lake Varn is 212 metres deep at its centre. [S"),
        ("When was the ferry built?", "The ferry was built in 1931. [S"),
        ("青石桥有多长？", "青石桥全长86米。 [S"),
        ("Who painted the chapel beside the old lake road?", "I found nothing that matches this question."),
        ("???", "I found nothing that matches this question."),
        ("火星上有水吗？", "没有找到与这个问题相符的资料。"),
    ],
)
def test_the_stand_in_quotes_what_matches_or_says_that_nothing_does(project, question, answer):
    project.write("docs/lake.md", "# Lake Varn\n\nTrout live in it. Lake Varn is 212 metres\ndeep at its centre.")
    project.write("docs/ferry.md", "# Ferry\n\nIt sails daily. The ferry was built in 1931.")
    project.write("docs/bridge.md", "# 青石桥\n\n桥上可以走马车。青石桥全长86米。")
    project.set_variables(RUNWARD_CORPUS="docs")
    project.model(reply_to)

    run = project.run(question, agent="research")

    assert run.status == "succeeded" and run.output.startswith(answer)
    assert [cited.verified for cited in run.citations] == [True] * ("[S" in answer)
