"""The short form of the chaos command."""

import json
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from support.services import unavailable

REPOSITORY = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("database", "broker", "faults"),
    [
        ("postgresql", "redis", ["kill", "database", "broker", "silence"]),
        ("sqlite", "embedded", ["pause", "deploy", "gateway_error", "outage"]),
    ],
    ids=["postgresql-redis", "sqlite-embedded"],
)
def test_faults_lose_no_run_and_repeat_no_effect(tmp_path, database, broker, faults):
    options = {"database": database, "broker": broker, "faults": len(faults), "tasks": 12 * len(faults), "workers": 2}
    options |= {"lease-seconds": 2, "max-seconds": 400, "keep": tmp_path}
    command = [sys.executable, "-m", "benchmarks.chaos", *(f"--{name}={value}" for name, value in options.items())]
    command += ["--kinds", *faults]

    done = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)

    if "is not installed" in done.stderr:
        unavailable(done.stderr)
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(done.stdout)
    assert set(report["failures"].values()) == {0}
    assert report["faults"] == dict.fromkeys(faults, 1)
    assert report["duplicate_messages"] > 0 and report["writes_in_flight_at_faults"] > 0
    assert report["children"] > 0 and report["waits"].keys() >= {"question", "children", "signal", "timer"}
    assert (report["gateway_errors"] > 0) == ("gateway_error" in faults)
    assert [process for process in psutil.process_iter(["cwd"]) if process.info["cwd"] == str(tmp_path)] == []
