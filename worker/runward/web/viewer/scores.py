"""The thumbs on a run's page."""

from fastapi import Response

from runward.store.queries.scores import THUMBS
from runward.web.viewer.pages import page_router, redirect
from runward.web.viewer.session import Form, SubmitterOrApprover

router = page_router()


@router.post("/runs/{run_id}/thumbs")
def score_shown_run(visitor: SubmitterOrApprover, form: Form, run_id: str) -> Response:
    score = visitor.service.score(run_id, THUMBS, form.get("value"), form.get("note"), visitor.name)
    return redirect(f"/runs/{score.run_id}#scores")
