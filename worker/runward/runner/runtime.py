"""Everything that one process needs to drive runs, and the driving of one."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import cached_property, partial
from hashlib import sha256

from pydantic import BaseModel, ValidationError

from runward.client.service import RunService
from runward.client.validation import check_prices
from runward.contract import Task
from runward.engine.backtest import BacktestExecutor
from runward.engine.conversation import has_recalled, recall
from runward.engine.endpoint import Endpoint
from runward.engine.executors import LiveExecutor, RehearsedExecutor, ToolExecutor
from runward.engine.handover import Handover
from runward.engine.loop import run_attempt
from runward.engine.outcomes import LeaseLost
from runward.engine.resolved_agent import ResolvedAgent
from runward.engine.state import RunState
from runward.engine.steps import ToolStep
from runward.errors import SettingsError
from runward.llm.provider import ProviderModel
from runward.problems import describe
from runward.runner.toolbox import Toolbox
from runward.settings.agent import Agent
from runward.settings.project import Job, Project
from runward.store.db.columns import new_id
from runward.store.journal.conversations import load_turns
from runward.store.journal.sql_journal import SqlJournal, Store
from runward.store.journal.writer import Writer
from runward.store.limits.limiter import Limiter
from runward.store.queries.agents import pinned_agent
from runward.store.queries.records import load_record
from runward.store.queue import leases
from runward.store.queue.claims import Claim
from runward.telemetry.runs import RunObserver
from runward_policies.user_rules import Rule
from runward_policies.verdict import Verdict
from runward_tools.core.context import RunAccess, Search, ToolContext
from runward_tools.core.definition import Tool
from runward_tools.http.network import Network
from runward_tools.search import open_search

log = logging.getLogger(__name__)


class Runtime:
    """Belongs to one event loop."""

    def __init__(self, service: RunService, extra_tools: Iterable[Tool | Rule] = ()) -> None:
        project = self.project = service.project
        self.service = service
        self.worker_id = f"{socket.gethostname()}:{os.getpid()}:{new_id()[-6:]}"
        self.toolbox = Toolbox(project, extra_tools)
        self._network = Network(project.settings.network)
        self._models: dict[str, ProviderModel] = {}
        self._endpoints: dict[str, Endpoint] = {}
        self._agents: dict[str, tuple[int, asyncio.Task[ResolvedAgent]]] = {}  # each as of `Toolbox.changes`
        self.search = _open_search(project)

    @cached_property
    def store(self) -> Store:
        database, project = self.service.database, self.project
        writer = Writer(database, project.environment.lease_seconds)
        limiter = Limiter(database, project.settings.models)
        return Store(database, writer, limiter, project.secrets, project.settings.signals.trusted)

    def model(self, name: str) -> ProviderModel:
        if name not in self._models:
            self._models[name] = ProviderModel(self.project.model(name), self.project.variables)
        return self._models[name]

    def endpoint(self, name: str) -> Endpoint:
        if name not in self._endpoints:
            settings, model = self.project.model(name), self.model(name)
            batch_model = model if settings.effective_profile().has_batch_api else None
            self._endpoints[name] = Endpoint(name, settings, model, batch_model)
        return self._endpoints[name]

    async def resolve(self, agent: Agent) -> ResolvedAgent:
        """Raises `SettingsError` if the agent names a tool or a model that this process cannot supply."""
        resolved = (await self.toolbox.resolve(agent)).with_models(self._endpoints_of)
        for member in agent.tree():  # a child that cannot be served is better found out now
            self._endpoints_of(member, "main")
        # The first look at the price list takes long enough to stall the other runs.
        models = list(self._models.values())
        await asyncio.to_thread(lambda: [model.price(0) for model in models])
        return resolved

    def _endpoints_of(self, agent: Agent, job: Job) -> list[Endpoint]:
        return [self.endpoint(name) for name in self.project.with_fallbacks(self.project.model_for(agent, job))]

    async def accept(self, sent: object) -> str:
        """Store a task that this process can run, out of the workers' reach unless this process dies."""
        task, agent = self.service.validate(sent)
        await self.resolve(agent)
        return self.service.accept(task, agent, reserved_until=time.time() + self.project.environment.lease_seconds)

    async def drive(self, claim: Claim) -> None:
        """Take a claimed run as far as it can go. Whatever goes wrong ends this run, and no other."""
        try:
            await self._drive(claim)
        except LeaseLost:
            log.info("The run was cancelled, or has gone to another worker.", extra={"run_id": claim.id})
        except SettingsError as error:
            log.warning("This process cannot serve the run. %s", error, extra={"run_id": claim.id})
            await self.store.database.persist(partial(leases.decline, claim=claim, problem=str(error)))
        except Exception as error:
            log.exception("The run failed inside Runward.", extra={"run_id": claim.id})
            detail = f"{type(error).__name__} inside Runward. The worker's log has the traceback; please report it."
            await self.store.database.persist(partial(leases.fail, claim=claim, reason="internal_error", detail=detail))

    async def aclose(self) -> None:
        for _, resolving in self._agents.values():
            resolving.cancel()
        if "store" in self.__dict__:
            await self.store.aclose()
        for closable in (*self._models.values(), self._network, self.toolbox, self.search):
            if closable:
                await closable.aclose()

    async def _drive(self, claim: Claim) -> None:
        with _readable(Task):
            task = Task.model_validate_json(claim.task)
        resolved = await self._resolved(claim.agent_version)
        agent, persist = resolved.agent, self.store.database.persist
        check_prices(self.project, agent, task)
        models, outcome = self.project.settings.models.values(), None
        observer = RunObserver(claim.id, task.agent, claim.trace_parent, models, rehearsal=claim.rehearsal)
        journal = SqlJournal(self.store, claim, agent.masking, self.project.tenant(task.tenant), observer)
        try:
            if not claim.is_fresh:
                await persist(journal.load)
            run = RunState(
                task, agent, journal, self.project.secrets, Handover.parse(claim.handover, rehearsal=claim.rehearsal)
            )
            if task.conversation and not has_recalled(run):
                room = resolved.context_tokens
                recall(run, await persist(lambda db: load_turns(db, task, claim.rehearsal, room, agent.masking)))
            reached = await run_attempt(run, resolved, await self._executor(claim, run))
            await journal.conclude(reached)
            outcome = reached
        except Exception:
            with suppress(Exception):  # what has been paid for is kept for a retry
                await journal.commit()
            raise
        finally:
            observer.end(outcome)

    async def _executor(self, claim: Claim, run: RunState) -> ToolExecutor:
        live = LiveExecutor(run, partial(self._context, claim, run))
        if not claim.rehearsal:
            return live
        if (backtest := run.handover.backtest) is None:
            return RehearsedExecutor(run, live)
        record = await self.store.database.persist(partial(load_record, run_id=backtest.of))
        return BacktestExecutor(RehearsedExecutor(run, live), backtest, record)

    async def _resolved(self, version: str) -> ResolvedAgent:
        """Resolved once, however many runs start together. One that failed is tried again by the next run."""
        changes, resolving = self._agents.get(version, (0, None))
        if resolving is None or changes != self.toolbox.changes or (resolving.done() and resolving.exception()):
            resolving = asyncio.create_task(self._resolve_version(version))
            self._agents[version] = self.toolbox.changes, resolving
        return await asyncio.shield(resolving)

    async def _resolve_version(self, version: str) -> ResolvedAgent:
        with _readable(Agent):
            agent = await self.store.database.persist(partial(pinned_agent, version=version))
        return await self.resolve(agent)

    def _context(
        self, claim: Claim, run: RunState, step: ToolStep, access: RunAccess, refusals: list[Verdict]
    ) -> ToolContext:
        task, position = run.task, step.position
        return ToolContext(
            tenant=task.tenant,
            user=task.user,
            run_id=claim.id,
            # A copy for each call, or one tool could change what the next sees, but only until a recovery.
            context=deepcopy(task.context),
            idempotency_key=sha256(f"{claim.origin_id}/{position.round}/{position.call}".encode()).hexdigest()[:32],
            _secrets=self.project.secrets_of(task.tenant),
            _guard=partial(
                self._network.guard,
                tool=step.name,
                rules=run.agent.network,
                arguments=step.arguments,
                seen_urls=run.sources.seen_urls if run.sources.tainted_by else None,
                refusals=refusals,
            ),
            _run=access,
            _search=self.search,
        )


@contextmanager
def _readable(model: type[BaseModel]) -> Iterator[None]:
    """A newer release may have stored fields or values that this one does not know."""
    try:
        yield
    except ValidationError as error:
        what = f"The run's {model.__name__.lower()} needs another release of Runward"
        raise SettingsError(f"{what}, so upgrade the workers: {describe(error, model)}") from None


def _open_search(project: Project) -> Search | None:
    if project.settings.search is None:
        return None
    try:
        return open_search(
            project.settings.search, root=project.root, state_dir=project.state_dir, env=project.variables
        )
    except ValueError as error:
        raise SettingsError(str(error)) from None
