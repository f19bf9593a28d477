"""A project folder and its worker processes."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import yaml

from .proxy import Proxy
from .servers import START_SECONDS, wait_for
from .world import TOOLS, World

HERE = Path(__file__).parent
CONCURRENCY = 30
SETTINGS = {
    "tool_modules": ["chaos_tools"],
    "network": {"allow_private": ["127.0.0.1/32"]},
    # Never reached: it is there so that this tenant's calls go through reservations.
    "tenants": {"capped": {"budget": {"tokens_per_day": 10**10}}},
}
AGENT = {"instructions": "Handle the order.", "tools": list(TOOLS), "policy": {"approve": "none"}}
LEAD = {
    "instructions": "Handle the case.",
    "tools": ["ask_user", "hear_from_carrier", "pause"],
    "delegates": {"clerk": "One order."},
    "policy": {"approve": "none"},
}
NEW_TOOL = '''

@tool(effect="read")
def {name}() -> str:
    """Tell the release."""
    return "{name}"
'''


class Workers(ExitStack):
    def __init__(self, root: Path, variables: dict[str, object], *, fenced: bool = True) -> None:
        super().__init__()
        self.root = root
        self.workers: dict[str, subprocess.Popen[bytes]] = {}
        self._names = (f"worker-{number}" for number in count(1))
        self._command = [sys.executable, "-P", *(["-m", "runward"] if fenced else [str(HERE / "unfenced.py")])]
        self._variables = {name: str(value) for name, value in variables.items()}
        (root / "agents").mkdir(parents=True)
        (root / ".env").write_text("".join(f"{name}={value}\n" for name, value in variables.items()))

    def add(self, how_many: int) -> None:
        names = [self._start(next(self._names)) for _ in range(how_many)]
        for name in names:
            wait_for(lambda name=name: self._is_ready(name) or self.workers[name].poll() is not None, START_SECONDS)
            if not self._is_ready(name):
                raise RuntimeError(f"{name} did not start:\n{self._log(name).read_text()}")

    def kill(self, name: str) -> None:
        _kill(self.workers.pop(name))

    def stop(self, name: str) -> None:
        self.workers[name].terminate()
        if self.workers[name].wait() == 0:
            del self.workers[name]

    def dead(self) -> int:
        """How many have ended unasked, or with an error when they were asked to."""
        return sum(process.poll() is not None for process in self.workers.values())

    def _start(self, name: str) -> str:
        # Each asks for a model of its own name, by which the servers tell the workers apart.
        variables = os.environ | self._variables | {"RUNWARD_MODEL": name}
        with self._log(name).open("w") as log:
            command = [*self._command, "worker", "--concurrency", str(CONCURRENCY)]
            self.workers[name] = subprocess.Popen(
                command, cwd=self.root, env=variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        self.callback(_kill, self.workers[name])
        return name

    def _is_ready(self, name: str) -> bool:
        return "The worker is ready" in self._log(name).read_text()

    def _log(self, name: str) -> Path:
        return self.root / f"{name}.log"


class Fleet(Workers):
    """The workers of a project whose model and tools are the world's."""

    def __init__(
        self, root: Path, world: World, variables: dict[str, object], *, fenced: bool, proxy: Proxy | None
    ) -> None:
        variables = variables | {"OPENAI_BASE_URL": world.model.base_url, "CHAOS_TOOLS_URL": world.tools_url}
        super().__init__(root, variables, fenced=fenced)
        if proxy:  # only the workers go through it
            self._variables["RUNWARD_DATABASE_URL"] = proxy.url
        self._releases = count(2)
        (root / "agents" / "clerk.yaml").write_text(yaml.safe_dump(AGENT))
        (root / "agents" / "lead.yaml").write_text(yaml.safe_dump(LEAD))
        (root / "runward.yaml").write_text(yaml.safe_dump(SETTINGS))
        shutil.copy(HERE / "chaos_tools.py", root)

    def release(self) -> list[str]:
        """Start a worker with a new tool, and then have the agent list it. Returns the workers that lack it."""
        old, name = list(self.workers), f"release_{next(self._releases)}"
        with (self.root / "chaos_tools.py").open("a") as module:
            module.write(NEW_TOOL.format(name=name))
        self.add(1)
        draft = self.root / "clerk.yaml"
        draft.write_text(yaml.safe_dump(AGENT | {"tools": [*TOOLS, name]}))
        draft.replace(self.root / "agents" / "clerk.yaml")  # at once, since workers read it for each message
        return old


def _kill(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
