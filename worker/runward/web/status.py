"""What the server offers and how it is doing: /v1/agents, /healthz and /metrics."""

import logging

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from sqlalchemy import select

from runward.errors import ForbiddenError, SettingsError
from runward.web.access import Reader, ReaderOrSubmitter
from runward.web.metrics import exposition
from runward.web.schema import AgentPage, AgentSummary

router = APIRouter(tags=["server"])
log = logging.getLogger(__name__)


@router.get("/v1/agents")
def list_agents(caller: ReaderOrSubmitter) -> AgentPage:
    """The agents that the key's tenant may use."""
    summaries = []
    for name in caller.service.agent_names():
        try:
            agent = caller.service.project.agent(name)
        except SettingsError as error:  # one broken file must not hide the others
            log.error("%s", error)
            continue
        summaries.append(AgentSummary.model_validate({**dict(agent), "name": name, "version": agent.version}))
    return AgentPage(items=summaries, next_cursor=None)


@router.head("/healthz", include_in_schema=False)  # as some load balancers ask
@router.get("/healthz")
def check_health(request: Request) -> dict[str, str]:
    """Whether the database answers, which is all that accepting a task needs. It takes no key."""
    with request.app.state.service.database.reading() as connection:
        connection.execute(select(1))
    return {"status": "ok"}


@router.get("/metrics", response_class=PlainTextResponse)
def read_metrics(caller: Reader) -> Response:
    """Prometheus metrics."""
    if caller.service.tenant is not None:
        raise ForbiddenError("Metrics cover every tenant. Use a key made with --all-tenants.")
    return Response(exposition(caller.service.database), media_type=CONTENT_TYPE_PLAIN_0_0_4)
