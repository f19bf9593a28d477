"""Runward as users install it: in an environment of its own, with nothing but its declared dependencies."""

import ast
import json
import os
import shutil
import subprocess
import sys

import pytest

from runward.testing import ScriptedModel
from runward.testing.standin import reply_to
from support.bytecode import copy_bytecode
from support.examples import ROOT

UV = [sys.executable, "-m", "uv", "--quiet"]
ONLY_WITH_EXTRAS = ("mcp", "opentelemetry.sdk", "opentelemetry.exporter", "pyarrow")
PRINT_MISSING = """
import importlib.util, sys
for name in sys.argv[1:]:
    try:
        assert importlib.util.find_spec(name)
    except (ImportError, AssertionError):
        print(name)
"""


def run(*command, cwd, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}
    done = subprocess.run(command, cwd=cwd, env=inherited | variables, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it would be committed."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Copy"]):
        run("git", *arguments, cwd=copy, GIT_CONFIG_GLOBAL=os.devnull)
    return copy


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, repository, tmp_path_factory):
    venv = tmp_path_factory.mktemp("venv")
    requirement = f"runward @ git+{repository.as_uri()}"
    if request.param == "wheel":
        dist = tmp_path_factory.mktemp("dist")
        run(*UV, "build", "--python", sys.executable, "--out-dir", dist, cwd=repository)  # by way of the sdist
        [requirement] = dist.glob("*.whl")
    run(*UV, "venv", "--python", sys.executable, venv, cwd=venv.parent)
    run(*UV, "pip", "install", "--python", venv, requirement, cwd=venv.parent)
    copy_bytecode(venv)
    return venv


def test_init_and_run_work_outside_the_checkout(installed, tmp_path):
    runward = installed / "bin" / "runward"

    written = json.loads(run(runward, "init", "--json", cwd=tmp_path))["written"]
    with ScriptedModel(reply_to) as model:
        variables = {"RUNWARD_MODEL": "stand-in", "OPENAI_BASE_URL": model.base_url}
        ended = json.loads(run(runward, "run", "research", "Can I return food?", "--json", cwd=tmp_path, **variables))

    assert {".env", ".gitignore", "runward.yaml", "agents/support.yaml", "shop_tools.py"} <= set(written)
    assert ended["output"].startswith("Gas cartridges and food cannot be returned. [S")
    assert [(cited["url"], cited["verified"]) for cited in ended["citations"]] == [("corpus://returns.md", True)]


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


@pytest.mark.parametrize("installed", ["wheel"], indirect=True)
def test_all_that_is_imported_anywhere_comes_with_the_package(installed, tmp_path):
    """Commands import lazily, so running a few of them would not show a missing dependency."""
    imported = {name for path in installed.glob("lib/*/site-packages/runward*/**/*.py") for name in imports_in(path)}
    outside = {name for name in imported if not name.startswith(("runward", *ONLY_WITH_EXTRAS))}
    needed = sorted(name for name in outside if name.partition(".")[0] not in sys.stdlib_module_names)
    assert "celery" in needed

    missing = run(installed / "bin" / "python", "-c", PRINT_MISSING, *needed, "pytest", cwd=tmp_path)

    assert missing.split() == ["pytest"]
