"""What people get wrong on their first day, and the message that puts them right."""

import pytest

from runward.errors import NotFoundError
from runward.testing import call


def test_a_runs_id_in_place_of_a_calls_leads_to_the_call(project, shop):
    project.model(call("send_email", to="ann@example.com"), "Sent.")
    project.agent(shop.send_email)
    client, run = project.client(), project.run()

    with pytest.raises(NotFoundError, match=rf"id of a run\. Give the id of its call: {run.approvals[0].id} \(send_"):
        client.approve(run.id)
    assert client.get(run.id).status == "waiting"

    client.approve(run.approvals[0].id)
    with pytest.raises(NotFoundError, match="None of its calls waits"):
        client.reject(run.id)
    with pytest.raises(NotFoundError, match="runward show RUN"):
        client.approve("nothing")


def test_a_second_retry_says_that_it_started_nothing_and_what_would(project, shop):
    project.model("Done.")
    project.agent(shop.order, policy={"budget": {"rounds": 1}})
    run = project.run()
    assert "its 1 round. " in run.detail and "raise policy.budget.rounds and add --latest" in run.detail

    first = project.command("retry", run.id)
    retry = project.resume(first.stdout.split()[1])
    second = project.command("retry", run.id, "--latest")

    assert (first.stderr, second.returncode, len(project.client().list())) == ("", 0, 2)
    assert second.stderr.startswith("Nothing was started") and f"runward retry {retry.id} --latest" in second.stderr


def test_a_fork_says_that_it_is_a_rehearsal_and_is_listed_as_one(project):
    project.model("Done.")
    project.agent()

    forked = project.command("fork", project.run().id, "--at", "1")

    assert "rehearsal" in forked.stderr and "--live" in forked.stderr
    assert ["rehearsal" in row for row in project.command("list").stdout.splitlines()[1:]] == [True, False]


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({"policy": {"citations": "complete"}}, "policy.output.citations"),
        ({"approve": "unsourced"}, "policy.approve"),
    ],
)
def test_a_field_at_the_wrong_level_is_told_its_place(project, fields, place):
    project.model("Done.")
    project.agent(**fields)

    assert f"Or move it to {place}." in project.command("check").stderr


@pytest.mark.parametrize(
    ("answer", "cause"),
    [("It is packed [S7].", "S7: the run has no such source."), ("The total is 977 [S1].", "one of their figures.")],
)
def test_a_run_that_its_citations_stopped_says_which_check_failed(project, shop, answer, cause):
    project.model(call("order"), answer)
    project.agent(shop.order, policy={"output": {"citations": "required"}})

    run = project.run()

    assert run.reason == "citations_unverified" and cause in run.detail and "977" not in run.detail
