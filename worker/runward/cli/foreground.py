"""What `run` does: drive one task here and, on a terminal, show its steps and ask for decisions in place."""

import asyncio
import os
import signal
import sys
from collections.abc import Mapping
from contextlib import aclosing, suppress
from functools import partial

import typer

from runward.cli.output import echo_err, tools_print_to_stderr
from runward.cli.run_report import request_lines, step_summary
from runward.client.service import RunService
from runward.contract import Approval, Run
from runward.engine.waits import FOR_A_PERSON
from runward.errors import ConflictError, RunwardError
from runward.runner.foreground import ForegroundDispatcher
from runward.runner.runtime import Runtime
from runward.store.db.changes import WATCH_SECONDS
from runward.store.queries.stored_runs import get_run
from runward.store.queries.traces import get_steps
from runward.store.queue import control
from runward.store.queue.control import Ruling
from runward.telemetry.spans import export_spans
from runward_tools.core.isolation import in_own_thread

Decision = tuple[Ruling, str | None]
MAX_LINE_BYTES = 4096
_QUESTIONS: dict[str, tuple[str, Ruling, Ruling]] = {
    "approval": ("Run it?", "approved", "rejected"),
    "outcome_unknown": ("Did it take effect? (No runs it again.)", "happened", "run_again"),
}

MAX_SLEEP_SECONDS = 60  # a run with a longer timer is left to the workers


def run_in_foreground(service: RunService, task: Mapping[str, object]) -> Run:
    export_spans(service.project.variables)
    with tools_print_to_stderr():
        foreground = _Foreground(Runtime(service))
        try:
            return asyncio.run(foreground.run(task))
        except KeyboardInterrupt:  # outside the loop, which a second Ctrl-C ends wherever it stands
            foreground.cancel()
            raise


class _Foreground:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._run_id = ""
        self._shown: set[tuple[int, str]] = set()
        self._queue_reason = ""
        self._asking: asyncio.Future[Decision | None] | None = None

    async def run(self, task: Mapping[str, object]) -> Run:
        async with aclosing(self._runtime):
            self._run_id = await self._runtime.accept(task)
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self._hand_over)
            if not sys.stderr.isatty():
                return await self._drive()
            while (run := await self._drive_and_show()).reason in FOR_A_PERSON and sys.stdin.isatty():
                if not await self._ask_for_decisions(run):
                    return await self._runtime.store.database.persist(partial(get_run, run_id=run.id))
            return run

    def cancel(self) -> None:
        """Or else some worker would go on with it later."""
        if self._run_id:
            with suppress(ConflictError):
                self._runtime.service.database.write(control.cancel, self._run_id, self._runtime.service.actor(None))
                echo_err(f"\nRun {self._run_id} cancelled.")

    def _hand_over(self) -> None:
        self._runtime.store.handing_over = True
        if self._asking and not self._asking.done():
            self._asking.set_result(None)
        else:
            echo_err(f"Handing run {self._run_id} over once its step is done.")

    async def _drive(self) -> Run:
        async with ForegroundDispatcher(self._runtime, self._echo_queue_reason, MAX_SLEEP_SECONDS) as dispatcher:
            return await dispatcher.drive(self._run_id)

    def _echo_queue_reason(self, reason: str) -> None:
        if reason != self._queue_reason:
            self._queue_reason = reason
            echo_err(f"Run {self._run_id} {reason}")

    async def _drive_and_show(self) -> Run:
        driving = asyncio.create_task(self._drive())
        try:
            while not driving.done():
                await asyncio.wait([driving], timeout=WATCH_SECONDS)
                await self._show_new_steps()
            await self._show_new_steps()  # the run may have ended while the last were read
        finally:
            driving.cancel()
            await asyncio.wait([driving])
        return driving.result()

    async def _show_new_steps(self) -> None:
        for step in await self._runtime.store.database.persist(partial(get_steps, run_id=self._run_id)):
            if step["status"] != "started" and (step["seq"], step["status"]) not in self._shown:
                self._shown.add((step["seq"], step["status"]))
                status = "" if step["status"] == "ok" else f" {step['status']}"
                echo_err(f"{step['seq']:>3} {step['name']}{status}: {step_summary(step)}")

    async def _ask_for_decisions(self, run: Run) -> bool:
        """False if a decision is left for later."""
        for approval in (approval for approval in run.approvals if approval.status == "pending"):
            if self._runtime.store.handing_over:
                return False
            # In a thread, so that signals and late outcomes are still heard.
            self._asking = asking = in_own_thread(partial(_ask, approval), "prompt")
            if (decision := await asking) is None:
                return False
            ruling, note = decision
            try:
                self._runtime.service.decide(approval.id, ruling, None, note, wake=False)
            except RunwardError as error:  # such as a decision that somebody else has made meanwhile
                echo_err(str(error))
        return True


def _ask(approval: Approval) -> Decision | None:
    """The ruling and a note, or None if the person leaves it for later."""
    echo_err("\n".join(request_lines(approval)))
    if approval.reason == "question":
        typed = _line("Your answer (or nothing, to answer later)")
        return ("answered", typed) if typed else None
    question, yes, no = _QUESTIONS[approval.reason]
    while (answer := _line(f"{question} [y]es, [n]o, [l]ater")) is not None:
        match answer.lower():
            case "y" | "yes":
                return yes, None
            case "n" | "no":
                return no, (_line("A note for the model") or None) if no == "rejected" else None
            case "l" | "later":
                break
    return None


def _line(prompt: str) -> str | None:
    """None after Ctrl-D."""
    typer.echo(f"{prompt}: ", nl=False, err=True)
    # Not through sys.stdin: Python aborts if it exits while a thread holds that buffer's lock.
    if not (typed := os.read(sys.stdin.fileno(), MAX_LINE_BYTES)):
        echo_err("")
        return None
    return typed.decode(sys.stdin.encoding, "replace").strip()
