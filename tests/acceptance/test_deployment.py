"""The Dockerfile and docker-compose.yml, as far as they can be tried without a Docker engine."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from support import services
from support.bytecode import copy_bytecode
from support.projects import PATIENCE_SECONDS, Folder, eventually

ROOT = Path(__file__).parents[2]
BUILD_STAGE, FINAL_STAGE = (ROOT / "Dockerfile").read_text().replace("\\\n", "").split("FROM ")[1:]
OWN_SERVICES = ("migrate", "worker", "scheduler", "api")


def instructions(stage, name):
    return re.findall(rf"^{name} (.*)", stage, re.MULTILINE)


@pytest.fixture(scope="module")
def compose():
    if not shutil.which("docker-compose"):
        services.unavailable("docker-compose is not installed")
    config = subprocess.run(["docker-compose", "config", "--format", "json"], cwd=ROOT, capture_output=True, text=True)
    assert (config.returncode, config.stderr) == (0, "")
    return json.loads(config.stdout)["services"]


@pytest.fixture
def image(tmp_path):
    """Carries out the build stage with a folder in place of /opt. Returns the environment of a container."""
    source = tmp_path / "source"
    source.mkdir()
    allowed = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    for copy in instructions(BUILD_STAGE, "COPY"):
        *names, target = copy.split()
        for name in names:
            assert name in allowed
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / target)
    outside = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    building = outside | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    for step in instructions(BUILD_STAGE, "RUN"):
        subprocess.run(step.replace("/opt/", f"{tmp_path}/"), shell=True, check=True, cwd=source, env=building)
    shutil.rmtree(source)
    copy_bytecode(tmp_path / "runward")
    return outside | {"PATH": f"{tmp_path}/runward/bin:{os.environ['PATH']}"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


def test_only_the_api_is_published_and_only_on_loopback(compose):
    assert set(compose) == {"postgres", "rabbitmq", *OWN_SERVICES}
    published = [(name, port["host_ip"]) for name, service in compose.items() for port in service.get("ports", ())]
    assert published == [("api", "127.0.0.1")]


def test_nothing_runs_as_root_or_before_the_migration(compose):
    assert instructions(FINAL_STAGE, "USER") == ["1000"]
    assert {compose[name]["user"] for name in OWN_SERVICES} == {"1000:1000"}
    for name in OWN_SERVICES[1:]:
        assert compose[name]["depends_on"]["migrate"]["condition"] == "service_completed_successfully"


def test_each_service_s_command_works_as_installed_and_curl_gets_its_result(compose, image, rabbitmq_url, tmp_path):
    [entrypoint], [default_command] = (map(json.loads, instructions(FINAL_STAGE, n)) for n in ("ENTRYPOINT", "CMD"))
    image_check = json.loads(instructions(FINAL_STAGE, "HEALTHCHECK")[0].partition("CMD")[2])
    assert default_command == compose["worker"]["command"]
    ports = {"8000": free_port(), "9464": free_port()}

    with services.postgresql_database() as database_url, Folder(tmp_path / "project") as folder:
        folder.model("Hello.")
        folder.agent(name="support")
        urls = {"RUNWARD_DATABASE_URL": database_url, "RUNWARD_BROKER_URL": rabbitmq_url}
        assert all(set(compose[name]["environment"]) == set(urls) for name in OWN_SERVICES)

        def start(command, **variables):
            command = [re.sub("8000|9464", lambda port: ports[port[0]], str(part)) for part in command]
            options = {"cwd": folder.root, "env": image | urls | variables, "text": True}
            process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)
            folder.enter_context(process)
            folder.callback(process.kill)
            return process

        def output_of(command, **variables):
            process = start(command, **variables)
            output, errors = process.communicate(timeout=PATIENCE_SECONDS)
            assert process.returncode == 0, errors
            return output.strip()

        output_of(entrypoint + compose["migrate"]["command"])
        key = output_of([*entrypoint, "keys", "create", "admin", "--role", "submit", "--role", "read", "--all-tenants"])
        assert start(image_check).wait() == 1
        running = [start(entrypoint + compose[name]["command"]) for name in OWN_SERVICES[1:]]
        for process in running:
            assert any("is ready" in line or "Serving on" in line for line in process.stderr), process.args
        for check in (image_check, compose["api"]["healthcheck"]["test"][1:]):
            eventually(lambda check=check: start(check).wait() == 0, "health")

        shutil.copy(ROOT / "examples/producers/submit-curl.sh", folder.root)
        curl = ["sh", "submit-curl.sh"]
        run = json.loads(output_of(curl, RUNWARD_KEY=key, RUNWARD_URL=f"http://127.0.0.1:{ports['8000']}"))

        assert (run["status"], run["output"]) == ("succeeded", "Hello.")
        for process in running:
            process.terminate()
        assert [process.wait(PATIENCE_SECONDS) for process in running] == [0, 0, 0]
