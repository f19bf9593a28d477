"""All that the client and the HTTP server do with runs, for one tenant or for all of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from sqlalchemy import ColumnElement, Connection

from runward.contract import Run
from runward.errors import ForbiddenError, InvalidArgumentError, InvalidTaskError, NotFoundError
from runward.problems import describe, suggest
from runward.service import Service
from runward.store.queries import lookups, stored_runs
from runward.store.queries.lookups import PendingApproval, RunFilter
from runward.store.queue import control
from runward.text import storable

MAX_LISTED = 10_000


@dataclass(frozen=True)
class Desk:
    """To a tenant's desk, the runs and approvals of others are exactly like ones that do not exist."""

    service: Service
    tenant: str | None  # None for every tenant

    def submit(self, sent: object, trace_parent: str | None) -> Run:
        if self.tenant is not None and isinstance(sent, Mapping):
            sent = {**sent, "tenant": self._tenant_meant(sent.get("tenant"))}
            self._require_usable(sent.get("agent"))
        return self.service.submit(sent, trace_parent)

    def get(self, run_id: str) -> Run:
        with self.service.database.reading() as connection:
            run = stored_runs.get_run(connection, _as_id(run_id))
        if self.tenant not in (None, run.tenant):
            raise NotFoundError.of_run(run.id)
        return run

    def find(self, key: str, tenant: str | None) -> Run:
        key, tenant = storable([str(key), self._tenant_meant(tenant)], self.service.project.secrets)
        with self.service.database.reading() as connection:
            if run := lookups.run_with_key(connection, key, tenant or ""):
                return run
        whose = f"of tenant {tenant!r}" if tenant else "without a tenant"
        raise NotFoundError(
            f"No run {whose} has the key {key!r}. A task sent to the broker has its run once a worker has taken it."
        )

    def steps(self, run_id: str) -> list[dict[str, Any]]:
        with self.service.database.reading() as connection:
            return stored_runs.get_steps(connection, self.owned(connection, run_id))

    def runs(self, wanted: RunFilter | Mapping[str, object], limit: int) -> list[Run]:
        """The newest first."""
        if not isinstance(limit, int) or not 1 <= limit <= MAX_LISTED:
            raise InvalidArgumentError(f"The limit must be between 1 and {MAX_LISTED:,}. For more, query run_facts.")
        try:
            wanted = RunFilter.model_validate(wanted)
        except ValidationError as error:
            raise InvalidArgumentError(describe(error, RunFilter)) from None
        conditions = self.conditions(wanted)
        with self.service.database.reading() as connection:
            return stored_runs.find_runs(connection, *conditions, limit=limit)

    def conditions(self, wanted: RunFilter) -> list[ColumnElement[bool]]:
        """What selects the wanted ones of the runs that this desk may see."""
        return [*lookups.of_tenant(self._tenant_meant(wanted.tenant)), *lookups.matching(wanted)]

    def pending_approvals(self, cursor: str | None, limit: int) -> list[PendingApproval]:
        with self.service.database.reading() as connection:
            return lookups.pending_approvals(connection, self.tenant, cursor or "", limit)

    def cancel(self, run_id: str) -> Run:
        with self.service.database.writing() as connection:
            control.cancel(connection, self.owned(connection, run_id))
        return self.get(run_id)

    def retry(self, run_id: str) -> Run:
        with self.service.database.writing() as connection:
            retry_id = control.retry(connection, self.owned(connection, run_id))
        return self._woken(retry_id)

    def decide(self, approval_id: str, ruling: control.Ruling, by: str | None, note: str | None) -> Run:
        with self.service.database.reading() as connection:
            if not lookups.has_approval(connection, storable(approval_id), self.tenant):
                raise NotFoundError(f"There is no approval {approval_id!r}. Take an id from the run's `approvals`.")
        return self._woken(self.service.decide(approval_id, ruling, by, note))

    def agent_names(self) -> list[str]:
        project = self.service.project
        allowed = project.tenant(self.tenant).agents
        return sorted(name for name in {*project.agent_files(), "research"} if allowed is None or name in allowed)

    def owned(self, connection: Connection, run_id: str) -> str:
        """The id of a run that this desk may see. A run never changes its tenant, so the answer stays true."""
        if not lookups.has_run(connection, _as_id(run_id), self.tenant):
            raise NotFoundError.of_run(run_id)
        return run_id

    def _tenant_meant(self, named: object) -> str | None:
        if named is None:
            return self.tenant
        if self.tenant not in (None, str(named)):
            raise ForbiddenError(f"This key acts for the tenant {self.tenant!r} only. Leave `tenant` out.")
        return str(storable(str(named)))

    def _require_usable(self, agent: object) -> None:
        """The service's own refusals are for the operator: they name folders and other tenants' agents."""
        if isinstance(agent, str | int | float) and str(agent) not in (names := self.agent_names()):
            raise InvalidTaskError(f"There is no agent {agent!r:.200}. {suggest(str(agent), names)}")

    def _woken(self, run_id: str) -> Run:
        run = self.get(run_id)
        if run.status == "queued":
            self.service.wake_a_worker()
        return run


def _as_id(given: object) -> str:
    if not isinstance(given, str):
        raise InvalidArgumentError(f"A run's id is text, not {type(given).__name__}. Pass `run.id`.")
    return str(storable(given))
