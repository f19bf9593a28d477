"""Runward's processes end as any Python program does."""

import subprocess
import sys

import pytest

from runward.testing import call

KEEPS_A_FILE_OPEN = """
from runward import tool

class Notebook:
    def __init__(self):
        self.file = open("notes.txt", "a")
        self.itself = self  # so only the collector can close the file

NOTEBOOK = Notebook()

@tool(effect="read")
def note() -> str:
    "Take a note."
    NOTEBOOK.file.write("noted")
    return "Noted."
"""


@pytest.mark.parametrize("command", ["run", "worker"])
def test_a_file_that_a_tool_left_open_is_flushed(project, command):
    project.tool_module(KEEPS_A_FILE_OPEN)
    project.agent("note")
    project.model(call("note"), "Done.")

    if command == "run":
        project.json("run", "helper", "Hi")
    else:
        # A forked one would never unfreeze its objects.
        worker = project.enter_context(subprocess.Popen([sys.executable, "-m", "runward", "worker"], cwd=project.root))
        project.callback(worker.kill)
        project.reaches(project.client().submit("helper", "Hi").id, "succeeded")
        worker.terminate()
        worker.wait()

    assert (project.root / "notes.txt").read_text() == "noted"
