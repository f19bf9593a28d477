"""`retry --latest` and `fork`."""

import asyncio

import pytest

from runward import AsyncClient, OutcomeUnknownError, tool
from runward.errors import ConflictError, InvalidArgumentError, InvalidTaskError, NotFoundError
from runward.testing import call
from runward.testing._http import Raw
from support.projects import rules_of
from support.teams import ask, children, team

FREE = {"policy": {"approve": "none"}}
REFUSED = Raw({"error": {"message": "No."}}, 400)


def needs_the_fix(request):
    return "Done." if "Now fixed." in str(request) else REFUSED


def forked(project, run, at, **options):
    return project.resume(project.client().fork(run.id, at, **options).id)


def versions(project, *runs):
    return [project.sql("SELECT agent_version FROM run_facts WHERE run_id = :run", run=run.id)[0][0] for run in runs]


def test_a_retry_goes_on_under_todays_file_only_if_asked_to(stored, shop):
    stored.model(call("send_email", to="ann@example.com"), needs_the_fix)
    stored.agent(shop.send_email, **FREE)
    client, first = stored.client(), stored.run("Write to ann@example.com.", key="k")
    stored.agent("send_email", instructions="Now fixed.", policy={"approve": "none", "output": {"redact": ["pii"]}})

    second = stored.resume(client.retry(first.id).id)
    third = stored.resume(client.retry(second.id, latest=True).id)

    assert [run.status for run in (first, second, third)] == ["failed", "failed", "succeeded"]
    assert (third.key, third.retry_of, len(shop.sent)) == ("k", second.id, 1)
    assert len(set(versions(stored, first, second))) == 1 < len(set(versions(stored, second, third)))
    assert "ann@example.com" not in third.model_dump_json()


def test_a_run_that_repeated_itself_may_call_tools_again_in_its_retry(project, shop):
    def reply(request):
        is_fixed = "fixed" in request["messages"][0]["content"]
        if "tools" not in request or "B2" in shop.looked_up:
            return "Done."
        return call("order", order_id="B2" if is_fixed else "A1")

    project.model(reply)
    project.agent(shop.order)
    run = project.run()
    project.agent("order", instructions="Now fixed.")

    retry = project.resume(project.client().retry(run.id, latest=True).id)

    assert (run.reason, retry.status, shop.looked_up) == ("repeating", "succeeded", ["A1", "B2"])


def test_a_retry_may_ask_a_child_again_that_was_stopped(project, shop):
    team(project, [ask(), REFUSED], ["No idea."], shop.order, clerk={"policy": {"budget": {"rounds": 1}}})
    run = project.run()
    team(project, [ask(), ask(), "Done."], ["It is 1200."])

    retry = project.resume(project.client().retry(run.id, latest=True).id)

    assert [(child.status, child.output) for child in children(project, run)] == [("stopped", "No idea.")]
    assert [(child.status, child.output) for child in children(project, retry)] == [("succeeded", "It is 1200.")]


def test_todays_file_may_have_no_tools_though_the_inherited_steps_called_some(project, shop):
    model = project.model(call("order"), needs_the_fix, api="anthropic")
    project.agent(shop.order)
    run = project.run()
    project.agent(instructions="Now fixed.")

    retry = project.resume(project.client().retry(run.id, latest=True).id)

    assert (run.status, retry.status, model.rejected) == ("failed", "succeeded", [])


def test_a_batch_is_retried_under_todays_file(project, runward):
    project.model(needs_the_fix)
    project.agent()
    project.write("rows.csv", "input\na\nb\n")
    runward(project, "batch", "helper", "rows.csv", "--name", "b")
    project.dispatch()
    project.agent(instructions="Now fixed.")

    assert runward(project, "retry", "--batch", "b", "--latest", "--json").json["retried"] == 2
    project.dispatch()

    assert project.sql("SELECT status, batch FROM run_facts WHERE retry_of IS NOT NULL") == [("succeeded", "b")] * 2


def test_a_retry_that_todays_files_cannot_serve_changes_nothing(project, shop):
    project.model(call("order"), REFUSED)
    project.agent(shop.order, name="orders")
    project.agent(name="other")
    project.agent(routes={"orders": {"when": "Orders.", "keywords": "help"}})
    client, run = project.client(), project.run()

    project.agent(routes={"other": "All."})
    with pytest.raises(ConflictError, match="routed to orders"):
        client.retry(run.id, latest=True)
    (project.root / "agents/helper.yaml").unlink()
    with pytest.raises(InvalidTaskError, match="no agent 'helper'"):
        client.retry(run.id, latest=True)

    assert client.retry(run.id).retry_of == run.id
    assert len(client.list()) == 2


def test_a_retry_of_a_parent_keeps_what_its_children_found(project, shop):
    _, clerk = team(project, [ask(), REFUSED], [call("order"), "The order total is 1200 [S1]."], shop.order)
    run = project.run()
    project.model(ask(), "The order total is 1200 [S1].")

    retry = project.resume(project.client().retry(run.id).id)

    assert [(cited.raw_source, cited.verified) for cited in retry.citations] == [("S2", True)]
    assert (children(project, retry), len(clerk.requests)) == ([], 2)


def test_a_fork_is_a_rehearsal_that_has_the_earlier_steps_and_nothing_that_names_the_original(stored, shop):
    model = stored.model(call("order"), call("send_email", to="ann"), "Done.")
    stored.agent(*shop.tools, **FREE)
    stored.set_variables(HOOK="whsec_" + "c2VjcmV0" * 4)
    stored.configure(webhooks={"desk": {"url": "http://127.0.0.1:9/hook", "secret_env": "HOOK"}})
    run = stored.run(key="k", conversation="chat", webhook="desk", tenant="acme", user="ann")
    second_round = next(step["seq"] for step in run.steps if step["round"] == 2)

    fork = forked(stored, run, second_round)

    assert (fork.status, fork.fork_of, fork.rehearsal, fork.tenant, fork.user) == (
        "succeeded",
        run.id,
        True,
        "acme",
        "ann",
    )
    assert (fork.key, fork.conversation, fork.batch) == (None, None, None)
    assert [(step["seq"], bool(step["inherited"])) for step in fork.steps] == [
        (step["seq"], step["seq"] < second_round) for step in run.steps
    ]
    assert (len(shop.looked_up), len(shop.sent), len(model.requests), fork.usage.rounds) == (1, 1, 5, 2)
    assert stored.sql("SELECT run_id FROM delivery_facts") == [(run.id,)]
    assert stored.client().find("k", tenant="acme").id == run.id


@pytest.mark.parametrize("at", [1, 2])
def test_a_live_fork_holds_a_write_that_the_original_made_and_has_keys_of_its_own(project, shop, at):
    project.model(call("refund", amount=40), "Done.")
    project.agent(shop.refund, **FREE)

    fork = forked(project, project.run(), at, live=True)

    assert (fork.reason, rules_of(fork), len(shop.refunded)) == ("approval", ["sent_before"], 1)
    project.client().approve(fork.approvals[0].id)
    assert project.resume(fork.id).status == "succeeded"
    assert len({key for _, key in shop.refunded}) == 2


@pytest.mark.parametrize("writer", ["itself", "a child"])
def test_a_live_fork_holds_a_write_that_the_original_has_made_since_it_was_forked(stored, shop, writer):
    turns = [call("ask_user", question="Sure?"), call("send_email", to="ann"), "Done."]
    if writer == "itself":
        stored.model(*turns)
        stored.agent("ask_user", shop.send_email, **FREE)
    else:
        team(stored, [ask(), "Done."], turns, "ask_user", shop.send_email, clerk=FREE, **FREE)
    client, original = stored.client(), stored.run()
    fork = forked(stored, original, 1, live=True)

    for run in (original, fork):
        client.answer(run.approvals[0].id, "Yes.")
    ended = [stored.resume(run.id) for run in (original, fork)]

    assert ([(run.status, run.reason) for run in ended], len(shop.sent)) == (
        [("succeeded", None), ("waiting", "approval")],
        1,
    )


def test_a_live_fork_repeats_no_inherited_write_and_makes_a_new_one(project, shop):
    project.model(call("refund", amount=40), "Done.")
    project.agent(shop.refund, **FREE)
    run = project.run()
    project.model(call("refund", amount=40), [call("refund", amount=40), call("refund", amount=5)], "Done.")

    fork = forked(project, run, 3, live=True)

    assert (fork.status, rules_of(fork)) == ("succeeded", ["repeated_write"])
    assert [amount for amount, _ in shop.refunded] == [40, 5]


def test_a_fork_of_a_fork_still_knows_the_first_runs_writes(project, shop):
    project.model(call("refund", amount=40), "Done.")
    project.agent(shop.refund, **FREE)
    rehearsal = forked(project, project.run(), 1)

    assert (rehearsal.status, forked(project, rehearsal, 1, live=True).reason) == ("succeeded", "approval")
    assert len(shop.refunded) == 1


def test_a_write_whose_outcome_was_unknown_is_not_sent_by_a_fork_unasked(project):
    sent = []

    @tool
    def send() -> str:
        "Send."
        sent.append(1)
        if len(sent) == 1:
            raise OutcomeUnknownError("lost", "No answer came.")
        return "sent"

    project.model(call("send"), "Done.")
    project.agent(send, **FREE)
    run = project.run()
    assert forked(project, run, 2, live=True).reason == "approval"
    project.client().resolve(run.approvals[0].id, happened=False)
    project.resume(run.id)

    assert forked(project, run, 3, live=True).reason == "outcome_unknown"
    assert len(sent) == 2


def test_the_children_of_a_fork_are_rehearsed_or_held_like_the_fork(project, shop):
    team(project, [ask(), "Done."], [call("refund", amount=40), "Fine."], shop.refund, clerk=FREE, **FREE)
    run = project.run()

    rehearsal, live, later = (
        forked(project, run, 2),
        forked(project, run, 2, live=True),
        forked(project, run, 3, live=True),
    )

    assert [(child.status, child.rehearsal) for child in children(project, rehearsal)] == [("succeeded", True)]
    assert rules_of(children(project, live)[0]) == ["sent_before"]
    assert (later.status, children(project, later), len(shop.refunded)) == ("succeeded", [], 1)


def test_a_fork_starts_its_own_child_in_place_of_one_that_has_not_ended(project, shop):
    team(project, [ask("One.", "Two."), "Done."], [call("refund", amount=40), "Fine."], shop.refund)
    run = project.run()

    fork = forked(project, run, 3)

    assert sorted(child.input for child in children(project, fork)) == ["One.", "Two."]
    assert {approval.id for approval in fork.approvals}.isdisjoint(approval.id for approval in run.approvals)


def test_a_fork_keeps_the_earlier_turns_and_can_take_todays_file(project):
    model = project.model("Done.")
    project.agent()
    project.run("My name is Ann.", conversation="chat")
    run = project.run("Who am I?", conversation="chat")
    project.agent(instructions="Now fixed.")

    async def fork():
        async with AsyncClient(project.root) as client:
            return await client.fork(run.id, at=1, latest=True)

    project.resume(asyncio.run(fork()).id)

    assert all(text in str(model.requests[-1]) for text in ("Now fixed.", "My name is Ann."))


@pytest.mark.parametrize("given", [{"at": 2}, {"at": 0}, {"at": 10**30}, {"at": "1"}, {"at": 1, "live": "no"}])
def test_a_fork_with_bad_arguments_changes_nothing(project, given):
    project.model("Done.")
    project.agent()
    client, run = project.client(), project.run()

    with pytest.raises(InvalidArgumentError):
        client.fork(run.id, **given)
    with pytest.raises(NotFoundError):
        client.fork("nothing", 1)

    assert len(client.list()) == 1


def test_the_command_forks(project, runward):
    project.model("Done.")
    project.agent()
    run = project.run()

    assert runward(project, "fork", run.id, "--at", "1", "--live", "--latest", "--json").json["rehearsal"] is False
    assert "from 1 to 1" in runward(project, "fork", run.id, "--at", "9", status=2).err
