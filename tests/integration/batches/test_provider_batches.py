import json
from collections import Counter

import pytest
from benchmarks.chaos.batch_server import Batch, BatchServer

from runward import tool
from runward.testing.scripted import Raw, ScriptedModel, call
from support.projects import eventually

THREE_ROUNDS = call("page", number=1), call("page", number=2), "Done."
TOOLS = '''
from runward import tool

@tool(effect="read")
def page(number: int) -> str:
    """Read a page."""
    return f"Page {number}."
'''


@tool(effect="read")
def page(number: int) -> str:
    """Read a page."""
    return f"Page {number}."


@pytest.fixture(autouse=True)
def _hurry(monkeypatch):
    for name in ("IDLE_SECONDS", "BUSY_SECONDS", "MAX_POLL_SECONDS", "LISTED_AFTER_SECONDS"):
        monkeypatch.setattr(f"runward.runner.provider_batches.{name}", 0.02)
    monkeypatch.setattr("runward.store.queue.provider_batches.QUIET_SECONDS", 0)


def serve(folder, *turns, rows=4, tools=(page,), **settings):
    """Prices are 2 dollars a million tokens, so a token in a batch costs a millionth."""
    model = folder.enter_context(ScriptedModel(*turns, reasoning=True))
    server = folder.enter_context(BatchServer(model))
    entry = {"name": "m", "base_url": server.base_url, "price": {"input": 2, "output": 2, "cache_write": 2}}
    folder.configure(models={"default": entry | {"max_output_tokens": 100} | settings})
    folder.agent(*tools)
    folder.write("rows.csv", "input\n" + "".join(f"Row {row} für 語.\n" for row in range(rows)))
    return model, server


@pytest.fixture
def start(runward):
    return lambda folder, *options: runward(
        folder, "batch", "helper", "rows.csv", "--name", "b", "--provider-batch", *options
    )


def endings(folder):
    return Counter(run.reason or run.status for run in folder.sql("SELECT status, reason FROM run_facts"))


def sizes(server):
    return [len(batch.requests) for batch in server.batches]


def assert_charged_as_billed(folder, model, server):
    server.end_all()
    for view in ("run_facts", "step_facts"):
        [(tokens, usd)] = folder.sql(f"SELECT sum(input_tokens + output_tokens), sum(usd) FROM {view}")
        assert (tokens, usd) == (model.billed_tokens, pytest.approx(model.billed_tokens / 1e6))
    assert (server.direct_calls, folder.sql("SELECT * FROM runward_batch_calls")) == (0, [])


@pytest.mark.parametrize("api", ["chat", "responses", "anthropic"])
def test_each_round_is_one_provider_batch_at_half_the_price(project, start, api):
    model, server = serve(project, *THREE_ROUNDS, api=api, stream=True, limits={"requests_per_minute": 1})
    start(project, "--usd", "1")
    project.dispatch(lambda: endings(project) == {"succeeded": 4} and not server.files, concurrency=2)

    assert (sizes(server), model.rejected) == ([4, 4, 4], [])
    assert_charged_as_billed(project, model, server)


@pytest.mark.parametrize("api", ["chat", "anthropic"])
def test_only_the_calls_that_failed_or_expired_are_asked_again(project, start, api):
    turns = iter([Raw({"error": {"type": "api_error", "message": "Oops."}}, 500), *["Done."] * 4])
    model, server = serve(project, lambda request: next(turns), api=api)
    server.runs = lambda batch, position: position != 3
    start(project)
    project.dispatch()

    assert (endings(project), sizes(server)) == ({"succeeded": 4}, [4, 2])
    assert_charged_as_billed(project, model, server)


@pytest.mark.parametrize("api", ["chat", "anthropic"])
@pytest.mark.parametrize("more", [0, 9], ids=["after a line", "within a line"])
def test_results_that_are_cut_short_are_fetched_again_and_not_paid_for_again(project, start, api, more):
    model, server = serve(project, "Done.", api=api)
    respond = server.respond

    def cut_once(method, url, body, headers):
        response = respond(method, url, body, headers)
        if not url.endswith(("/content", "/results")):
            return response
        server.respond = respond
        return Raw(response.content[: response.content.index(b"\n") + 1 + more])

    server.respond = cut_once
    start(project)
    project.dispatch()
    assert (endings(project), sizes(server)) == ({"succeeded": 4}, [4])
    assert_charged_as_billed(project, model, server)


def test_only_the_call_whose_result_is_never_sent_is_asked_again(project, start):
    _, server = serve(project, "Done.", api="anthropic")
    respond = server.respond

    def without_first(method, url, body, headers):
        response = respond(method, url, body, headers)
        is_short = url.endswith("/results") and len(sizes(server)) == 1
        return Raw(response.content.partition(b"\n")[2]) if is_short else response

    server.respond = without_first
    start(project)
    project.dispatch()
    assert (endings(project), sizes(server)) == ({"succeeded": 4}, [4, 1])
    assert project.sql("SELECT count(*) FROM step_facts WHERE status = 'error' AND estimated AND usd > 0") == [(1,)]


@pytest.mark.parametrize(("host", "suffix"), [("127.0.0.1", "?named"), ("localhost", "")])
def test_results_url_is_followed_only_on_the_models_own_server(project, start, host, suffix):
    _, server = serve(project, "Done.", api="anthropic")
    respond, downloads = server.respond, []

    def naming_a_url(method, url, body, headers):
        if "/results" in url:
            downloads.append(url.partition("/results")[2])
            return respond(method, url.removesuffix("?named"), body, headers)
        response = respond(method, url, body, headers)
        if "processing_status" not in (batch := json.loads(response.content)):
            return response
        named = f"{server.base_url.replace('127.0.0.1', host)}/messages/batches/{batch['id']}/results?named"
        return Raw(json.dumps(batch | {"results_url": named}).encode())

    server.respond = naming_a_url
    start(project)
    project.dispatch()
    assert (endings(project), downloads) == ({"succeeded": 4}, [suffix])


def test_a_call_that_never_runs_fails_after_its_retries(project, start):
    _, server = serve(project, "Done.", rows=1, retries=1)
    server.runs = lambda batch, position: False
    start(project)
    project.dispatch()
    assert (endings(project), sizes(server)) == ({"model_error": 1}, [1, 1])


@pytest.mark.parametrize("api", ["chat", "anthropic"])
@pytest.mark.parametrize("was_created", [True, False])
def test_a_batch_whose_creation_got_no_answer_is_looked_for_before_it_is_sent_again(project, start, api, was_created):
    model, server = serve(project, "Done.", api=api)

    def lose_the_answer(batch):
        server.on_create = lambda batch: None
        others = [Batch(batch.path, dict.fromkeys("abcd"), results=dict.fromkeys("abcd")) for _ in range(3)]
        server.batches[:] = [batch] * was_created + others
        return Raw("Gateway timeout", 504)

    server.on_create = lose_the_answer
    start(project)
    project.dispatch()

    assert (endings(project), len(model.requests), len(server.batches)) == ({"succeeded": 4}, 4, 4)
    assert_charged_as_billed(project, model, server)


@pytest.mark.parametrize("api", ["chat", "anthropic"])
def test_cancelling_reaches_the_provider_and_charges_what_had_finished(stored, start, runward, api):
    model, server = serve(stored, "Done.", api=api)
    server.may_end, server.runs = lambda batch: False, lambda batch, position: position == 0
    start(stored)
    stored.dispatch(lambda: stored.sql("SELECT 1 FROM runward_provider_batches WHERE phase = 'in progress'"))
    assert stored.sql("SELECT DISTINCT status, reason FROM run_facts") == [("queued", "provider_batch")]

    runward(stored, "cancel", "--batch", "b")
    stored.dispatch(lambda: not stored.sql("SELECT 1 FROM runward_provider_batches"))

    assert (endings(stored), len(model.requests), server.batches[0].is_cancelled) == ({"cancelled": 4}, 1, True)
    assert_charged_as_billed(stored, model, server)


def test_a_provider_batch_is_cancelled_even_if_its_runs_are_pruned_first(project, start, runward):
    _, server = serve(project, "Done.", api="anthropic")
    server.may_end = lambda batch: False
    start(project, "--tenant", "acme")
    project.dispatch(lambda: project.sql("SELECT 1 FROM runward_provider_batches WHERE phase = 'in progress'"))
    runward(project, "cancel", "--batch", "b")
    runward(project, "prune", "--tenant", "acme", "--yes")
    assert project.sql("SELECT * FROM runward_batch_calls") == []

    project.dispatch(lambda: server.batches[0].is_deleted)
    assert server.batches[0].is_cancelled


def test_a_call_that_is_cancelled_before_it_is_sent_is_free(project, start, runward, monkeypatch):
    model, server = serve(project, "Done.")
    start(project)
    with monkeypatch.context() as patch:
        patch.setattr("runward.store.queue.provider_batches.QUIET_SECONDS", 600)
        project.dispatch(lambda: endings(project) == {"provider_batch": 4})
    runward(project, "cancel", project.sql("SELECT run_id FROM run_facts")[0].run_id)
    project.dispatch()
    assert (endings(project), sizes(server)) == ({"cancelled": 1, "succeeded": 3}, [3])
    assert_charged_as_billed(project, model, server)


def test_rows_wait_for_what_a_cap_gets_back_and_stop_only_once_it_is_spent(stored, start):
    model, server = serve(stored, "Some word. " * 150, rows=8, tools=(), max_output_tokens=1000)
    start(stored, "--tokens", "3300")
    stored.dispatch(workers=2, concurrency=3)

    ended = endings(stored)
    assert ended.keys() == {"succeeded", "batch_budget"} and max(sizes(server)) == 2
    assert 2700 < model.billed_tokens <= 3300
    assert_charged_as_billed(stored, model, server)


def test_calls_that_are_out_leave_part_of_a_tenants_budget_to_its_other_runs(project, start):
    _, server = serve(project, "Done.", rows=40, tools=())
    project.configure(tenants={"acme": {"budget": {"tokens_per_day": 10_000}}})
    server.may_end = lambda batch: False
    start(project, "--tenant", "acme")
    project.dispatch(lambda: server.batches)

    [(reserved,)] = project.sql("SELECT sum(input_tokens + output_tokens) FROM run_facts")
    assert 4000 < reserved < 6000
    assert project.run(tenant="acme").status == "succeeded"


def test_a_batch_that_the_queue_has_no_room_for_is_split(project, start):
    model, server = serve(project, "Done.")
    full = {"code": "token_limit_exceeded", "message": "Enqueued token limit reached."}
    server.on_create = lambda batch: setattr(batch, "error", full if len(batch.requests) > 2 else None)
    start(project)
    project.dispatch()
    assert (endings(project), sizes(server)) == ({"succeeded": 4}, [4, 2, 2])
    assert_charged_as_billed(project, model, server)


@pytest.mark.parametrize(("statuses", "ending"), [([429, 429], "succeeded"), ([403], "model_error")])
def test_the_upload_for_a_batch_that_is_refused_is_deleted(project, start, statuses, ending):
    _, server = serve(project, "Done.")
    refusals, uploads = [Raw("Not now.", status) for status in statuses], []

    def refuse(batch):
        uploads.append(len(server.files))
        if not refusals:
            return None
        server.batches.remove(batch)
        return refusals.pop()

    server.on_create = refuse
    start(project)
    project.dispatch(lambda: endings(project) == {ending: 4} and not server.files)
    assert set(uploads) == {1}


def test_a_refused_schema_is_left_out_of_the_next_batch(project, start):
    refusal = Raw({"error": {"message": "Unknown field."}}, 400)
    _, server = serve(project, lambda request: refusal if "response_format" in request else '{"n": 1}', rows=1)
    project.agent(output_schema={"type": "object", "properties": {"n": {"type": "integer"}}})
    start(project)
    project.dispatch()
    assert (endings(project), sizes(server)) == ({"succeeded": 1}, [1, 1])


def test_a_prompt_that_is_too_long_for_every_model_fails(project, start):
    _, server = serve(project, Raw({"error": {"message": "The prompt is too long."}}, 400), rows=1)
    entry = project.settings["models"]["default"]
    project.configure(models={"default": entry | {"fallbacks": ["spare"]}, "spare": entry})
    start(project)
    project.dispatch()
    assert (endings(project), sizes(server)) == ({"context_length": 1}, [1, 1])


def test_a_server_without_a_batch_api_fails_the_rows_and_names_the_way_out(project, start, runward):
    project.model("Done.")
    project.agent()
    project.write("rows.csv", "input\nHello\n")
    start(project)
    project.dispatch()
    [run] = project.sql("SELECT detail, usd FROM run_facts")
    assert "--no-provider-batch" in run.detail and run.usd == 0

    runward(project, "batch", "helper", "rows.csv", "--name", "b", "--no-provider-batch")
    runward(project, "retry", "--batch", "b")
    project.dispatch()
    assert endings(project) == {"model_error": 1, "succeeded": 1}


def test_a_provider_that_is_known_to_have_none_is_refused_at_once(project, runward):
    serve(project, "Done.", provider="deepseek")
    assert "no batch API" in runward(project, "batch", "helper", "rows.csv", "--provider-batch", status=2).err


def test_children_routers_auditors_and_judges_ask_in_batches_too(project, start):
    def turn(request):
        system, has_result = request["messages"][0]["content"], request["messages"][-1]["role"] == "tool"
        if "Route." in system:
            return "lead"
        if "Lead." in system:
            return "It is the first [S1]." if has_result else call("delegate_clerk", input="Read.")
        if "Clerk." in system:
            return "Page 1 [S1]." if has_result else call("page", number=1)
        return json.dumps({"verdict": "pass", "verdicts": []})

    model, server = serve(project, turn, rows=2)
    project.agent(page, name="clerk", instructions="Clerk.")
    checked = {"auditor": {"revisions": 0}, "policy": {"output": {"judge": "default"}}}
    project.agent(name="lead", instructions="Lead.", delegates={"clerk": "All."}, **checked)
    project.write("agents/helper.yaml", "instructions: Route.\nroutes: {lead: Always., clerk: Never.}")
    start(project)
    project.dispatch()

    purposes = {step.purpose for step in project.sql("SELECT purpose FROM step_facts WHERE kind = 'model'")}
    assert (endings(project), purposes) == ({"succeeded": 4}, {"route", "loop", "audit", "judge"})
    assert_charged_as_billed(project, model, server)


def test_a_worker_killed_while_it_creates_a_batch_neither_loses_it_nor_pays_twice(project):
    """The short form of benchmarks/provider_batches.py."""
    model, server = serve(project, *THREE_ROUNDS[1:], tools=("page",), api="anthropic")
    project.tool_module(TOOLS)
    project.set_variables(RUNWARD_LEASE_SECONDS=1)
    first = project.start("worker")
    server.on_create = lambda batch: first.kill() if len(server.batches) == 1 else None
    waiting = project.start("batch", "helper", "rows.csv", "--provider-batch", "--wait")
    eventually(lambda: "4 submitting" in waiting.log.read_text() and server.batches)
    project.dispatch()

    eventually(lambda: waiting.poll() is not None)
    assert (waiting.poll(), endings(project), len(model.requests)) == (0, {"succeeded": 4}, 8)
    assert_charged_as_billed(project, model, server)
