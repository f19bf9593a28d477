"""A project's database and broker, and the one path by which every task gets in."""

import getpass
import logging
import threading
import time
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from runward.contract import Run, Task, parse_task
from runward.errors import InvalidArgumentError, InvalidTaskError, SettingsError, UnavailableError
from runward.llm.prices import price_of
from runward.settings.agent import Agent
from runward.settings.project import Project
from runward.store.db.database import Database
from runward.store.db.schema import open_database
from runward.store.queue import control, intake, outbox
from runward.text import storable

if TYPE_CHECKING:
    from runward.broker import Broker

# While the broker is down, submitting does not wait for it each time.
BROKER_RETRY_SECONDS = 5
# A woken worker looks again after this long, so a burst of tasks needs few messages.
WAKE_COVERS_SECONDS = 0.025
MAX_NOTE_CHARS = 4000
log = logging.getLogger(__name__)


class Service:
    """Connects on first use. Safe to share between threads."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._database: Database | None = None
        self._opening = threading.Lock()
        self._quiet_until = 0.0

    @property
    def database(self) -> Database:
        with self._opening:
            self._database = self._database or open_database(self.project.database_url)
            return self._database

    @cached_property
    def broker(self) -> "Broker":
        from runward.broker import Broker  # Celery is slow to import, and readers never need it

        return Broker(self.project.environment.broker_url, self.project.state_dir)

    def validate(self, sent: object) -> tuple[Task, Agent]:
        project = self.project
        task = parse_task(sent, project.secrets)
        agent = project.agent(task.agent)
        allowed = project.tenant(task.tenant).agents
        if allowed is not None and task.agent not in allowed:
            raise InvalidTaskError(
                f"Tenant {task.tenant!r} may not use the agent {task.agent!r}. "
                f"Add it to tenants.{task.tenant}.agents in runward.yaml."
            )
        if task.webhook and task.webhook not in project.webhooks_of(task.tenant):
            whose = f" for tenant {task.tenant!r}" if task.tenant else ""
            raise InvalidTaskError(
                f"No webhook {task.webhook!r} is configured{whose}. "
                "Give the name of one under `webhooks` in runward.yaml."
            )
        self.check_prices(agent, task)
        return task, agent

    def check_prices(self, agent: Agent, task: Task | None = None) -> None:
        """An unknown price is not zero, so a cap on money could not be held."""
        project = self.project
        caps = [
            agent.policy.budget.usd,
            task and task.budget.usd,
            task and project.tenant(task.tenant).budget.usd_per_day,
        ]
        if any(cap is not None for cap in caps):
            self.require_prices(project.models_of(agent))

    def require_prices(self, model_names: Iterable[str]) -> None:
        for name in model_names:
            model = self.project.settings.models.get(name)  # a producer need not configure the workers' models
            if model and price_of(model, 0) is None:
                raise SettingsError(
                    f"A cap on money needs the price of {model.name}, which is not known. Add "
                    f"`price: {{input: …, output: …}}` (USD per million tokens) to models.{name} in runward.yaml."
                )

    def accept(self, task: Task, agent: Agent, *, not_before: float = 0, trace_parent: str | None = None) -> str:
        return self._store(task, agent, not_before, trace_parent).id

    def submit(self, sent: object, trace_parent: str | None = None) -> Run:
        """Validate a task, store it and wake a worker."""
        task, agent = self.validate(sent)
        run = self._store(task, agent, 0, trace_parent)
        if run.status == "queued":
            self.wake_a_worker()
        return run

    def refuse(self, connection: Connection, sent: object, problem: str) -> str | None:
        """Keep an invalid message as a failed run, and tell whom it names. Returns None for a redelivery."""
        project, fields = self.project, sent if isinstance(sent, dict) else {}
        run_id = intake.keep_invalid(connection, sent, problem, project.secrets, announce=project.settings.events)
        if run_id:
            named, allowed = fields.get("webhook"), project.webhooks_of(str(fields.get("tenant") or ""))
            outbox.record_invalid(connection, run_id, named if named in allowed else None)
        return run_id

    def decide(self, approval_id: str, ruling: control.Ruling, by: str | None, note: str | None) -> str:
        """Settle a held call or an unknown outcome, and return its run's id."""
        if note and len(note) > MAX_NOTE_CHARS:
            raise InvalidArgumentError(f"The note is longer than {MAX_NOTE_CHARS:,} characters. Shorten it.")
        approval_id, who, note = storable([approval_id, by or _user_name(), note], self.project.secrets)
        with self.database.writing() as connection:
            return control.decide(connection, approval_id, ruling, who, note)

    def wake_a_worker(self) -> None:
        if time.monotonic() < self._quiet_until:
            return
        self._quiet_until = time.monotonic() + WAKE_COVERS_SECONDS
        try:
            self.broker.wake_a_worker()
        except UnavailableError as error:
            self._quiet_until = time.monotonic() + BROKER_RETRY_SECONDS
            log.warning("%s The run is stored, and a worker will find it all the same.", error)

    def close(self) -> None:
        if "broker" in self.__dict__:
            self.broker.close()
        if self._database:
            self._database.close()
            self._database = None

    def _store(self, task: Task, agent: Agent, not_before: float, trace_parent: str | None) -> Run:
        announce = self.project.settings.events
        with self.database.writing() as connection:
            return intake.accept(
                connection, task, agent, not_before=not_before, trace_parent=trace_parent, announce=announce
            )


def _user_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
