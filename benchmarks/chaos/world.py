"""The model server and the tool server. They do the counting, and know nothing of Runward's database.

Every reply and every tool result carries a number of its own. Runward acts on one only after recording it, so when
a number comes back its step is known to be recorded, and a second number for that step means that it was redone.
"""

import json
import random
import re
import threading
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from itertools import count
from typing import Any

from runward.testing import ScriptedModel, call
from runward.testing._http import LoopbackServer
from runward.testing.scripted import Raw

TOOLS = ("look_up", "charge", "send")
LATENCY_SECONDS = (0.05, 0.6)
# What a gateway answers to a write, and whether the write has gone through all the same.
GATEWAY_ERRORS = [(504, True), (502, True), (503, False), (500, True)]
OVERLOADED = Raw({"error": {"message": "The server is overloaded.", "type": "server_error"}}, 503)
# Unbilled, because a probe for the end of an outage belongs to no run.
PROBE_REPLY = Raw({"choices": [{"message": {"role": "assistant", "content": "OK"}, "finish_reason": "stop"}]})
Step = tuple[str, str]  # a task, and a tool's name or the reply that asks for it


def tasks_of(case: str) -> list[str]:
    """Those that a case delegates, each to a child run."""
    return [f"{case.replace('case', 'task')}{part}" for part in "ab"]


class World(ExitStack):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self.sends: Counter[str] = Counter()
        self.charge_keys: dict[str, set[str]] = defaultdict(set)
        self.paused_workers: set[str] = set()
        self.model_is_down = False
        self.gateway_errors: list[tuple[int, bool]] = []  # for the next writes
        self.got_gateway_error: set[str] = set()
        self._seed = seed
        self._lock = threading.Lock()
        self._numbers = count(1)
        self._recorded: dict[Step, set[str]] = defaultdict(set)
        self._asked_again: set[Step] = set()
        self._unsent: dict[str, str] = {}  # the worker of each task that has not yet come to its write
        self._writing: dict[str, str] = {}  # likewise, from the reply that asks for it until its result comes back
        self.model = self.enter_context(ScriptedModel(self._reply))
        tool_server = LoopbackServer(self._serve_tool)
        self.callback(tool_server.stop)
        self.tools_url = f"http://127.0.0.1:{tool_server.port}"

    def writes_in_flight(self, worker: str | None = None) -> set[str]:
        with self._lock:
            return {task for task, holder in self._writing.items() if worker in (None, holder)}

    def writes_to_come(self, worker: str) -> int:
        with self._lock:
            return sum(holder == worker for holder in self._unsent.values())

    def steps_redone(self) -> int:
        return len(self._asked_again | {step for step, numbers in self._recorded.items() if len(numbers) > 1})

    def _reply(self, request: dict[str, Any]) -> Any:
        worker, messages = request["model"], request["messages"]
        if self.model_is_down:
            return OVERLOADED
        if not (named := re.search(r"(task|case)-\d+[ab]?", str(messages))):
            return PROBE_REPLY
        task = named[0]
        results = [message["content"] for message in messages if message["role"] == "tool"]
        if named[1] == "case":
            return self._lead(task, results)
        tool = TOOLS[len(results)] if len(results) < len(TOOLS) else None
        with self._lock:
            self._note_request((task, f"reply for {tool}"), worker)
            for name, result in zip(TOOLS, results, strict=False):
                self._recorded[task, name].update(re.findall(r"result-\d+", result))
            if tool:
                self._unsent[task] = worker
            else:
                self._writing.pop(task, None)
        self._take_time(task, f"reply for {tool}")
        with self._lock:
            if tool == "send":
                self._unsent.pop(task, None)
                self._writing[task] = worker
            return call(tool, task=task, reply=f"reply-{next(self._numbers)}") if tool else f"Done with {task}."

    def _lead(self, case: str, results: list[str]) -> Any:
        """Asks, delegates twice, waits for a signal and sleeps. Its answer repeats what came of the first three."""
        self._take_time(case, f"reply {len(results)}")
        turns = {
            0: call("ask_user", question="Go on?"),
            1: [call("delegate_clerk", input=task) for task in tasks_of(case)],
            3: call("hear_from_carrier", case=case),
            4: call("pause"),
        }
        heard = re.findall(r"(?:answer|signal|Done with task)-\d+[ab]?", " ".join(results))
        return turns.get(len(results), ", ".join(heard))

    def _serve_tool(self, path: str, body: bytes, headers: object) -> Raw:
        name, sent = path.strip("/"), json.loads(body)
        task, status, goes_through = sent["task"], 200, True
        with self._lock:
            self._note_request((task, name), sent["worker"])
            self._recorded[task, f"reply for {name}"].add(sent["reply"])
            if name == "charge":
                self.charge_keys[task].add(sent["key"])
            if name == "send":
                if self.gateway_errors:
                    status, goes_through = self.gateway_errors.pop(0)
                    self.got_gateway_error.add(task)
                self.sends[task] += goes_through
                self._writing[task] = sent["worker"]
            result = {"result": f"result-{next(self._numbers)}"}
        self._take_time(task, name)
        return Raw(result if status == 200 else {}, status)

    def _note_request(self, step: Step, worker: str) -> None:
        # A worker that wakes from a pause may still send the one call that it had announced.
        if self._recorded.get(step) and worker not in self.paused_workers:
            self._asked_again.add(step)

    def _take_time(self, task: str, step: str) -> None:
        time.sleep(random.Random(f"{self._seed} {task} {step}").uniform(*LATENCY_SECONDS))
