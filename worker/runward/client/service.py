"""Everything that can be done with a project's runs. An operation is one method here, and one line in each way in."""

import asyncio
import copy
import getpass
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from os import PathLike
from typing import TYPE_CHECKING, Any, Self

from sqlalchemy import ColumnElement, Connection

from runward.client.arguments import as_flag, as_id, as_json, as_timeout, check_note
from runward.client.connections import Connections
from runward.client.validation import validate_task
from runward.contract import UNDER_WAY, NewScore, Run, Score, Signal, Task, TracedRun
from runward.errors import ForbiddenError, InvalidArgumentError, InvalidTaskError, NotFoundError, SettingsError
from runward.problems import suggest, validated
from runward.settings.agent import Agent
from runward.settings.project import Project
from runward.store.db.changes import Poll
from runward.store.db.database import Database
from runward.store.db.files import load_file
from runward.store.journal import continuations
from runward.store.queries import approvals, lookups, stored_runs, traces
from runward.store.queries.approvals import PendingApproval
from runward.store.queries.lookups import RunFilter
from runward.store.queries.scores import scores_of
from runward.store.queue import control, intake, outbox, scores, signals
from runward.text import storable, to_json
from runward_tools.core.files import File
from runward_tools.core.results import MAX_SIGNAL_CHARS, is_signal_name

if TYPE_CHECKING:
    from runward.broker.connection import Broker

MAX_LISTED = 10_000
log = logging.getLogger(__name__)


class RunService:
    """Connects on first use. Safe to share between threads."""

    def __init__(self, project: Project | str | PathLike[str] | None = None) -> None:
        self.project = project if isinstance(project, Project) else Project(project)
        self.tenant: str | None = None  # None for every tenant
        self._connections = Connections(self.project)

    def for_tenant(self, tenant: str | None) -> Self:
        """On the same connections. To it, the runs and approvals of other tenants do not exist."""
        scoped = copy.copy(self)
        scoped.tenant = tenant
        return scoped

    @property
    def database(self) -> Database:
        return self._connections.open_database()

    @property
    def broker(self) -> "Broker":
        return self._connections.open_broker()

    def wake_a_worker(self) -> None:
        self._connections.wake_a_worker()

    def close(self) -> None:
        self._connections.close()

    # Taking tasks in

    def submit(self, sent: object, trace_parent: str | None = None) -> Run:
        """Validate a task, store it and wake a worker."""
        if self.tenant is not None and isinstance(sent, Mapping):
            sent = {**sent, "tenant": self._resolve_tenant(sent.get("tenant"))}
            self._require_agent(sent.get("agent"))
        return self._wake_if_queued(self._store(*self.validate(sent), 0, trace_parent))

    def validate(self, sent: object) -> tuple[Task, Agent]:
        return validate_task(self.project, sent)

    def accept(self, task: Task, agent: Agent, *, reserved_until: float = 0, trace_parent: str | None = None) -> str:
        """Store a valid task without waking a worker, and return its run's id."""
        return self._store(task, agent, reserved_until, trace_parent).id

    def refuse(self, connection: Connection, sent: object, problem: str) -> str | None:
        """Keep an invalid message as a failed run, and tell whom it names. Returns None for a redelivery."""
        project, fields = self.project, sent if isinstance(sent, dict) else {}
        run_id = intake.store_invalid(connection, sent, problem, project.secrets, announce=project.settings.events)
        if run_id:
            named, allowed = fields.get("webhook"), project.webhooks_of(str(fields.get("tenant") or ""))
            outbox.record_invalid(connection, run_id, named if named in allowed else None)
        return run_id

    def agent_names(self) -> list[str]:
        try:
            return self._allowed_among(self.project.own_agents())
        except SettingsError as error:  # a server need not be able to import the workers' tools
            log.warning("Agents in Python are left out. %s", error)
            return self._allowed_among(self.project.agent_files())

    def _may_use(self, agent: str) -> bool:
        return agent in self._allowed_among(self.project.agent_files()) or agent in self.agent_names()

    def _allowed_among(self, agents: Iterable[str]) -> list[str]:
        allowed = self.project.tenant(self.tenant).agents
        return sorted(name for name in {*agents, "research"} if allowed is None or name in allowed)

    # Reading

    def get(self, run_id: str) -> Run:
        run = self.database.read(stored_runs.get_run, as_id(run_id))
        if self.tenant not in (None, run.tenant):
            raise NotFoundError.of_run(run.id)
        return run

    def find(self, key: str, tenant: str | None) -> Run:
        key, tenant = storable([str(key), self._resolve_tenant(tenant)], self.project.secrets)
        if run := self.database.read(lookups.run_with_key, key, tenant or ""):
            return run
        whose = f"of tenant {tenant!r}" if tenant else "without a tenant"
        raise NotFoundError(
            f"No run {whose} has the key {key!r}. A task sent to the broker has its run once a worker has taken it."
        )

    def show(self, run_id: str) -> TracedRun:
        with self.database.reading() as connection:
            return traces.get_traced_run(connection, self.owned(connection, run_id))

    def steps(self, run_id: str) -> list[dict[str, Any]]:
        with self.database.reading() as connection:
            return traces.get_steps(connection, self.owned(connection, run_id))

    def scores(self, run_id: str) -> list[Score]:
        with self.database.reading() as connection:
            return scores_of(connection, self.owned(connection, run_id))

    def file(self, run_id: str, name_or_hash: str) -> File:
        """One of the run's `files`. Of several with that name, the latest."""
        run = self.get(run_id)
        listed = next((file for file in reversed(run.files) if name_or_hash in (file.sha256, file.name)), None)
        if listed is None or (data := self.database.read(load_file, listed.sha256)) is None:
            raise NotFoundError(f"Run {run.id} has no such file. Take a name or a sha256 from its `files`.")
        return File(listed.name, data)

    def runs(self, wanted: RunFilter | Mapping[str, object], limit: int) -> list[Run]:
        """The newest first."""
        if not isinstance(limit, int) or not 1 <= limit <= MAX_LISTED:
            raise InvalidArgumentError(f"The limit must be between 1 and {MAX_LISTED:,}. For more, query run_facts.")
        wanted = validated(RunFilter, wanted, InvalidArgumentError)
        return self.database.read(stored_runs.find_runs, *self.conditions(wanted), limit=limit)

    def pending_approvals(self, cursor: str | None, limit: int) -> list[PendingApproval]:
        return self.database.read(approvals.pending_approvals, self.tenant, cursor or "", limit)

    def wait(self, run_id: str | None, key: str | None, tenant: str | None, timeout: float | None) -> Run:
        """The run with this id or key, once it has ended or waits for a person."""
        poll = Poll(timeout=as_timeout(timeout))
        while (run := self._settled(run_id, key, tenant, poll)) is None:
            poll.sleep()
        return run

    async def wait_async(self, run_id: str | None, key: str | None, tenant: str | None, timeout: float | None) -> Run:
        poll = Poll(timeout=as_timeout(timeout))
        while (run := await asyncio.to_thread(self._settled, run_id, key, tenant, poll)) is None:
            await poll.asleep()
        return run

    def conditions(self, wanted: RunFilter) -> list[ColumnElement[bool]]:
        """The filter as SQL, narrowed to this service's tenant."""
        return [*lookups.of_tenant(self._resolve_tenant(wanted.tenant)), *lookups.matching(wanted)]

    def owned(self, connection: Connection, run_id: str) -> str:
        """`run_id`, if this service's tenant may see the run. A run never changes its tenant, so that stays true."""
        if not lookups.has_run(connection, run_id := as_id(run_id), self.tenant):
            raise NotFoundError.of_run(run_id)
        return run_id

    # Changing runs

    def actor(self, by: str | None) -> str:
        """Who is recorded as having done something: the operating system's user, unless somebody is named."""
        return str(storable(by or _user_name(), self.project.secrets))

    def cancel(self, run_id: str, by: str | None = None) -> Run:
        with self.database.writing() as connection:
            control.cancel(connection, self.owned(connection, run_id), self.actor(by))
        return self.get(run_id)

    def retry(self, run_id: str, latest: bool = False) -> Run:
        today = self.todays_agent if as_flag("latest", latest) else None
        with self.database.writing() as connection:
            retry_id = continuations.retry(connection, self.owned(connection, run_id), today)
        return self._wake_if_queued(self.get(retry_id))

    def fork(self, run_id: str, at: int, latest: bool = False, live: bool = False) -> Run:
        if not isinstance(at, int) or isinstance(at, bool):
            raise InvalidArgumentError(f"`at` must be the `seq` of a step, such as 3, and not {at!r:.50}.")
        today = self.todays_agent if as_flag("latest", latest) else None
        with self.database.writing() as connection:
            fork_id = continuations.fork(connection, self.owned(connection, run_id), at, as_flag("live", live), today)
        return self._wake_if_queued(self.get(fork_id))

    def todays_agent(self, task: Task) -> Agent:
        """For a stored task, if it could be submitted today. Its webhook has been accepted already."""
        self._require_agent(task.agent)
        return self.validate({"agent": task.agent, "input": "-", "tenant": task.tenant, "budget": dict(task.budget)})[1]

    def _no_approval(self, given: str) -> NotFoundError:
        """A run's id looks like a call's, and is the one that people have at hand."""
        fix = "Take an id from the run's `approvals`, which `runward show RUN` prints."
        with suppress(NotFoundError, InvalidArgumentError):
            run = self.get(given)
            pending = ", ".join(f"{call.id} ({call.tool})" for call in run.approvals if call.status == "pending")
            state = f"Give the id of its call: {pending}." if pending else "None of its calls waits for a person."
            fix = f"That is the id of a run. {state}"
        return NotFoundError(f"There is no approval {given!r}. {fix}")

    def decide(
        self,
        approval_id: str,
        ruling: control.Ruling,
        by: str | None,
        note: str | None,
        values: Mapping[str, Any] | None = None,
        *,
        wake: bool = True,
    ) -> Run:
        """As `control.decide`. A caller that drives the run itself does not `wake` a worker."""
        if not self.database.read(approvals.has_approval, as_id(approval_id, "approval"), self.tenant):
            raise self._no_approval(approval_id)
        check_note(note, is_answer=ruling == "answered")
        if values is not None:
            if not isinstance(values, Mapping):
                raise InvalidArgumentError('`set` must map paths to values, such as {"amount": 40}.')
            values = as_json(dict(values), "`set`", self.project.secrets)
        approval_id, note = storable([approval_id, note], self.project.secrets)
        run = self.get(self.database.write(control.decide, approval_id, ruling, self.actor(by), note, values))
        return self._wake_if_queued(run) if wake else run

    def resolve(self, approval_id: str, happened: bool, by: str | None, note: str | None) -> Run:
        if not isinstance(happened, bool):  # a stray None must not send a write a second time
            raise InvalidArgumentError(f"`happened` must be True or False, not {happened!r}.")
        return self.decide(approval_id, "happened" if happened else "run_again", by, note)

    def signal(self, name: str, payload: object, tenant: str | None, by: str | None) -> Signal:
        """Wake the tenant's runs that wait for `name`. If there are none, keep the signal for the first that will."""
        if not is_signal_name(name):
            raise InvalidArgumentError(f"A signal's name is text of 1 to {MAX_SIGNAL_CHARS} characters. Correct it.")
        tenant = validated(RunFilter, {"tenant": self._resolve_tenant(tenant)}, InvalidArgumentError).tenant
        self.project.check_tenant(tenant)
        name, tenant = storable([name, tenant], self.project.secrets)
        stored_payload = to_json(as_json(payload, "The payload", self.project.secrets))
        sent = self.database.write(signals.send, tenant, name, stored_payload, self.actor(by))
        if sent.woken:
            self.wake_a_worker()
        return sent

    def score(self, run_id: str, name: object, value: object, note: object, by: str | None) -> Score:
        sent = storable({"name": name, "note": note}, self.project.secrets) | {"value": value}
        given = validated(NewScore, sent, InvalidArgumentError, "Invalid score: ")
        who = self.actor(by)[:200]
        with self.database.writing() as connection:
            return scores.record(connection, self.owned(connection, run_id), given, who)

    def _store(self, task: Task, agent: Agent, reserved_until: float, trace_parent: str | None) -> Run:
        announce = self.project.settings.events
        return self.database.write(
            intake.accept, task, agent, reserved_until=reserved_until, trace_parent=trace_parent, announce=announce
        )

    def _require_agent(self, agent: object) -> None:
        """The refusals of `validate` are for the operator: they name folders and other tenants' agents."""
        is_named = self.tenant is not None and isinstance(agent, str | int | float)
        if is_named and not self._may_use(str(agent)):
            raise InvalidTaskError(f"There is no agent {agent!r:.200}. {suggest(str(agent), self.agent_names())}")

    def _wake_if_queued(self, run: Run) -> Run:
        if run.status == "queued" and run.reason != "not_before":
            self.wake_a_worker()
        return run

    def _settled(self, run_id: str | None, key: str | None, tenant: str | None, poll: Poll) -> Run | None:
        """One read of a wait. Returns None while it has to go on."""
        if run_id is not None and key is None and tenant is None:
            run = self.get(run_id)
        elif run_id is None and key is not None:
            try:
                run = self.find(key, tenant)
            except NotFoundError:  # a task that was sent to the broker has no run yet
                if poll.expired:
                    raise TimeoutError(f"No run has the key {key!r} yet. Is a worker running?") from None
                return None
        else:
            raise InvalidArgumentError("Give either a run's id, or a `key` and its `tenant` if it has one.")
        if run.status not in UNDER_WAY:
            return run
        if poll.expired:
            hint = f" {run.detail or 'Is a worker running?'}" if run.status == "queued" else ""
            raise TimeoutError(f"Run {run.id} is still {run.status}.{hint}")
        return None

    def _resolve_tenant(self, named: object) -> str | None:
        if named is None:
            return self.tenant
        if self.tenant not in (None, str(named)):
            raise ForbiddenError(f"This key acts for the tenant {self.tenant!r} only. Leave `tenant` out.")
        return str(storable(str(named)))


def _user_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
