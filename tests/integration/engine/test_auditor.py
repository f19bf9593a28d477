import json

import pytest

from runward.testing import call
from runward.testing.scripted import Raw
from support.projects import rules_of

PASS = '{"verdict": "pass", "findings": []}'
REVISE = '{"verdict": "revise", "findings": ["The status is missing."]}'


def audited(project, shop, *answers, auditor, revisions=1, **fields):
    model = project.model(call("order"), *answers)
    judge = project.model(auditor, key="judge", retries=0)
    project.agent(shop.order, auditor={"model": "judge", "revisions": revisions}, **fields)
    return project.run("What is the total and the status?"), model, judge


def test_a_made_up_figure_is_caught_for_free_and_revised(project, shop):
    run, model, judge = audited(project, shop, "The total is 1350 [S1].", "The total is 1200 [S1].", auditor=PASS)
    assert (run.status, run.output, run.findings) == ("succeeded", "The total is 1200 [S1].", [])
    assert "1350" in model.requests[-1]["messages"][-1]["content"]
    assert (len(judge.requests), rules_of(run)) == (1, ["audit_citations"])
    assert run.usage.input_tokens + run.usage.output_tokens == model.billed_tokens + judge.billed_tokens


def test_the_auditor_reads_the_task_the_steps_and_the_answer(project, shop):
    def auditor(request):
        return PASS if "It is packed" in json.dumps(request) else REVISE

    run, _, judge = audited(project, shop, "The total is 1200 [S1].", "It is packed [S1].", auditor=auditor)
    material = judge.requests[0]["messages"][1]["content"]
    assert all(part in material for part in ("and the status?", '"status":"packed"', "The total is 1200"))
    assert (run.status, run.usage.rounds) == ("succeeded", 3)


@pytest.mark.parametrize("revisions", [0, 2])
def test_findings_that_outlast_the_revisions_stay_on_the_run(project, shop, revisions):
    run, _, judge = audited(project, shop, "The total is 1200 [S1].", auditor=REVISE, revisions=revisions)
    assert (run.status, run.reason, run.findings) == ("stopped", "audit_findings", ["The status is missing."])
    assert (run.output, len(judge.requests)) == ("The total is 1200 [S1].", revisions + 1)


@pytest.mark.parametrize("auditor", ["Looks great, pass!", "{}", '{"verdict": "revise"}', "[]", " ", Raw({}, 500)])
def test_an_auditor_that_fails_or_babbles_is_never_a_pass(project, shop, auditor):
    run, _, _ = audited(project, shop, "The total is 1200 [S1].", auditor=auditor)
    assert (run.status, run.reason, run.findings) == ("stopped", "audit_failed", ["The answer has not been audited."])


def test_a_pass_with_objections_is_none(project, shop):
    run, _, _ = audited(project, shop, "It is 1200 [S1].", auditor=REVISE.replace("revise", "pass"), revisions=0)
    assert run.reason == "audit_findings"
