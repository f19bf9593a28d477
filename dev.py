#!/usr/bin/env python3
"""Try Runward, or work on it. The first use installs what is needed into .venv.

python3 dev.py demo ["QUESTION"]   enqueue a question, start a worker, print the cited answer and its trace
python3 dev.py test [ARGUMENTS]    run the tests; arguments go to pytest
python3 dev.py test --quick        run those of the engine, the policies and the tools, which need no server
python3 dev.py lint                check style, formatting, types and layers
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
RUNWARD = [PYTHON, "-P", "-m", "runward"]
DEMO = ROOT / ".demo"
OLDEST_PYTHON = (3, 11)
MAX_TEST_PROCESSES = 6
STOP_SECONDS = 15
WRONG_USAGE = 2
QUESTION = "How long do I have to return a tent, and how long is its warranty?"
STAND_IN_NOTICE = """\
No model is configured, so a rule-based stand-in is driving. It is not a language model: it searches, reads, and quotes
the sentences that share most words with the question. For a real model, set RUNWARD_MODEL as the README shows."""

# These two run inside .venv, so that settings and runs are read by Runward itself.
READ_SETTINGS = """
import json, os, pathlib, sys
from runward.errors import RunwardError
from runward.settings.environment import read_variables
from runward.settings.project import Project
try:
    os.environ.update(read_variables(pathlib.Path(sys.argv[1])))
    model = Project().settings.models.get("default")
except RunwardError as error:
    sys.exit(str(error))
print(json.dumps([dict(os.environ), model and model.name]))
"""
AWAIT_RUN = "import runward, sys; sys.exit(runward.Client().wait(sys.argv[1]).status != 'succeeded')"


class Failure(Exception):
    """Ends the command. It has no message where a child process has already given the cause."""


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        raise Failure(f"This is Python {sys.version.split()[0]}. Run dev.py with Python 3.11 or newer.")
    command, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    # The tests start hundreds of processes, and each would compile the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if command == "test":
        return test(rest)
    if {"-h", "--help"} & set(arguments):
        print(__doc__)
        return 0
    if command == "demo":
        return demo(" ".join(rest) if rest else QUESTION)
    if command == "lint" and not rest:
        return lint()
    raise Failure(__doc__)


# Installing


def install(target: str) -> None:
    """Install `target` unless it is there already, from this folder and this pyproject.toml."""
    stamp = VENV / "installed-by-dev.txt"
    version = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() in (f"{version} {target}", f"{version} .[dev]"):
        return
    say("Installing into .venv, which takes a minute or two the first time.")
    if not (PYTHON.exists() and any(BIN.glob("pip*"))) and subprocess.call([sys.executable, "-m", "venv", VENV]):
        raise Failure("Python could not make .venv. Delete that folder; on Debian or Ubuntu, install python3-venv.")
    if subprocess.call(
        [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target], cwd=ROOT
    ):
        raise Failure("The installation failed, as pip says above. Check the network, or delete .venv, and try again.")
    stamp.write_text(f"{version} {target}")


# Checking


def test(arguments: list[str]) -> int:
    install(".[dev]")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # The whole suite often waits for other processes, which leaves room for one more.
    processes = min(cores if "--quick" in arguments else cores + 1, MAX_TEST_PROCESSES)
    return subprocess.call([PYTHON, "-m", "pytest", "-n", str(processes), *arguments], cwd=ROOT)


def lint() -> int:
    install(".[dev]")
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
    failed = [[tool, *options] for tool, *options in checks if subprocess.call([BIN / tool, *options], cwd=ROOT)]
    say(f"Failed: {', '.join(map(' '.join, failed))}." if failed else "All four checks pass.")
    return 1 if failed else 0


# The demo


def demo(question: str) -> int:
    install(".")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it stops what it started
    model = set_up_project()
    with ExitStack() as stack:
        say(f"The model is {model}." if model else STAND_IN_NOTICE)
        if not model:
            stack.enter_context(stand_in())
        run_id = json.loads(output_of(*RUNWARD, "submit", "--json", "--", "research", question))["id"]
        say(f"\nEnqueued run {run_id}. Starting a worker.\n")
        succeeded = work_until_done(run_id)
    subprocess.call([*RUNWARD, "show", run_id])
    say(f"\nThe project is in {os.path.relpath(DEMO)}, and the trace in its .runward/runward.db.")
    return 0 if succeeded else 1


def set_up_project() -> str | None:
    """Write the starter project and take over the settings. Returns the name of the model, if there is one."""
    os.environ["RUNWARD_PROJECT"] = str(DEMO)
    output_of(*RUNWARD, "init")
    variables, model = json.loads(output_of(PYTHON, "-P", "-c", READ_SETTINGS, ROOT))
    # Unless it is set in the shell, a relative path comes from .env and starts beside that file.
    base = Path.cwd() if os.environ.get("RUNWARD_CORPUS") else ROOT
    os.environ.update(variables)
    corpus = os.environ.get("RUNWARD_CORPUS")
    search_in(str(base / Path(corpus).expanduser()) if corpus else "./docs")
    # On a shared database or broker, the demo's worker would take other people's tasks.
    for name in ("RUNWARD_DATABASE_URL", "RUNWARD_BROKER_URL"):
        if os.environ.pop(name, None):
            say(f"The demo keeps to its own files, and leaves {name} unused.")
    return model


def search_in(corpus: str) -> None:
    """The starter's runward.yaml names a corpus, which would win over RUNWARD_CORPUS."""
    settings = DEMO / "runward.yaml"
    line = f"search: {{corpus: {json.dumps(corpus, ensure_ascii=False)}}}"
    text = re.sub(r"(?m)^search: \{corpus: .*\}$", lambda _: line, settings.read_text(encoding="utf-8"))
    settings.write_text(text, encoding="utf-8")


@contextmanager
def stand_in() -> Iterator[None]:
    with running(PYTHON, "-P", "-m", "runward.testing.standin", stdout=subprocess.PIPE) as server:
        if not (base_url := server.stdout.readline().strip()):
            raise Failure("The stand-in did not start. Delete .venv and try again.")
        os.environ.update(RUNWARD_MODEL="rule-based-stand-in", OPENAI_BASE_URL=base_url, OPENAI_API_KEY="")
        yield


def work_until_done(run_id: str) -> bool:
    log = DEMO / "worker.log"
    with ExitStack() as stack:
        output = stack.enter_context(log.open("w"))
        worker = stack.enter_context(running(*RUNWARD, "worker", stdout=output, stderr=output))
        waiter = stack.enter_context(running(PYTHON, "-P", "-c", AWAIT_RUN, run_id))
        while waiter.poll() is None:
            if worker.poll() is not None:
                # Left in the queue, it would be run, and paid for, by the next demo.
                output_of(*RUNWARD, "cancel", run_id)
                raise Failure(log.read_text(encoding="utf-8", errors="replace").strip() or "The worker was killed.")
            time.sleep(0.05)
        return waiter.returncode == 0


# Processes


@contextmanager
def running(*command: str | Path, **options: Any) -> Iterator[subprocess.Popen[str]]:
    # In a session of its own, it gets one signal from here rather than a second from Ctrl-C.
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, text=True, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(STOP_SECONDS)
            except (subprocess.TimeoutExpired, KeyboardInterrupt):
                process.kill()


def output_of(*command: str | Path) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode:
        raise Failure
    return done.stdout


def say(text: str) -> None:
    print(text, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (Failure, OSError) as failure:
        if str(failure):
            print(failure, file=sys.stderr)
        sys.exit(WRONG_USAGE)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
