"""/v1/runs/{id}/scores."""

from typing import Annotated

from fastapi import APIRouter, Depends

from runward.contract import NewScore, Score
from runward.web.access import Caller, Reader, with_role
from runward.web.bodies import JsonBody, parse_as
from runward.web.openapi import takes
from runward.web.schema import ScorePage

Scorer = Annotated[Caller, Depends(with_role("submit", "approve"))]
router = APIRouter(prefix="/v1/runs/{run_id}/scores", tags=["scores"])


@router.post("", openapi_extra=takes(NewScore))
def score_run(caller: Scorer, body: JsonBody, run_id: str) -> Score:
    """Record a number about the run. It replaces this key's earlier score of that name."""
    sent = parse_as(NewScore, body)
    return caller.service.score(run_id, sent.name, sent.value, sent.note, caller.name)


@router.get("")
def list_scores(caller: Reader, run_id: str) -> ScorePage:
    """The run's rows of the view `score_facts`, all on one page."""
    return ScorePage(items=caller.service.scores(run_id), next_cursor=None)
