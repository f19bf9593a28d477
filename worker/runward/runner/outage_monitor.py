"""Finds out whether a failing model is down for everyone, and requeues its runs once it is back."""

import json
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Self

from runward.engine.endpoint import Endpoint
from runward.engine.model import ModelError, Prompt, UserMessage
from runward.engine.waits import MODEL_UNAVAILABLE
from runward.errors import SettingsError, UnavailableError
from runward.runner.monitor import Monitor
from runward.runner.runtime import Runtime
from runward.store.db.changes import MAX_PAUSE_SECONDS
from runward.store.db.tables import waits as wait_rows
from runward.store.limits import outages
from runward.store.queue import waits
from runward.text import storable
from runward_policies.calls.budget import MIN_OUTPUT_TOKENS

# It holds nothing of any run, so its failure cannot be the fault of one.
PROBE = Prompt("This is a health check.", [UserMessage("Reply with OK.")])
log = logging.getLogger(__name__)


class OutageMonitor(Monitor):
    activity = "Checking the models' health"

    def __init__(self, runtime: Runtime, on_requeued: Callable[[], object] = lambda: None) -> None:
        super().__init__(MAX_PAUSE_SECONDS)
        self._project = runtime.project
        self._database = runtime.store.database
        self._on_requeued = on_requeued
        self._endpoints: dict[str, Endpoint] = {}
        for name, settings in self._project.settings.models.items():
            with suppress(SettingsError):  # such as a missing key, which its runs will report
                self._endpoints[name] = runtime.endpoint(name)
                self._endpoints[name].is_monitored = settings.outage_seconds > 0

    async def __aenter__(self) -> Self:
        with suppress(UnavailableError):
            await self._look()  # before any run is claimed, so that none is sent to a model that is down
        return await super().__aenter__()

    async def _look(self) -> None:
        health, subjects = await self._database.aread(
            lambda connection: (outages.read(connection), waits.subjects(connection, MODEL_UNAVAILABLE))
        )
        for name, endpoint in self._endpoints.items():
            if not endpoint.is_monitored:
                continue
            if row := health.get(name):
                endpoint.outage, endpoint.worked_at = row.outage, max(endpoint.worked_at, row.worked_at)
            is_due = name not in self._jobs and (row is None or row.probe_at <= time.time())
            if is_due and (endpoint.outage or endpoint.failed_at > endpoint.worked_at):
                self._start(name, self._probe(endpoint))
        for subject in filter(self._can_go_on, subjects):
            which = (wait_rows.c.reason == MODEL_UNAVAILABLE) & (wait_rows.c.subject == subject)
            while await self._database.persist(partial(waits.resolve, which=which, status="recovered")):
                self._on_requeued()

    def _can_go_on(self, subject: str) -> bool:
        """`subject` says of a model and each of its fallbacks whether the runs wait for it."""
        awaited: dict[str, bool] = json.loads(subject)
        if any(awaited.get(name) and not endpoint.outage for name, endpoint in self._endpoints.items()):
            return True
        model = next(iter(awaited))  # it may have been given another fallback since
        return model in self._endpoints and not awaited.keys() >= set(self._project.with_fallbacks(model))

    async def _probe(self, endpoint: Endpoint) -> None:
        persist, model = self._database.persist, endpoint.key
        if not await persist(partial(outages.claim_probe, model=model, failed_at=endpoint.failed_at)):
            return
        sent_at, error = time.time(), None
        try:
            await endpoint.complete(PROBE, MIN_OUTPUT_TOKENS)
        except ModelError as raised:
            error = raised
        except Exception:
            log.exception("Probing the model %s failed inside Runward.", model)
        # Any other error is an answer, and the runs have to meet it themselves.
        if error and error.kind == "passing" and endpoint.worked_at < sent_at:
            cause = storable(str(error), self._project.secrets)
            log.warning("The model %s is down, and its runs wait for it. %s", model, cause)
            down = partial(outages.mark_down, model=model, sent_at=sent_at, cause=cause, retry_after=error.retry_after)
            await persist(down)
        else:
            if endpoint.outage:
                log.info("The model %s is back.", model)
            await persist(partial(outages.mark_up, model=model, sent_at=sent_at))
        self._woken.set()
