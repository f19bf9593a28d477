"""The exports of `runward` and `runward.testing`."""

import asyncio
import inspect
import json
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from operator import attrgetter
from typing import Annotated, Literal

import httpx
import pytest
from pydantic import BaseModel, Field

import runward
import runward.testing
from compatibility.shop import (
    ANSWER,
    APPROVAL_KEYS,
    CITATION_KEYS,
    HELLO,
    ORDER,
    PATIENCE,
    PAY,
    REFUND,
    RUN_KEYS,
    USAGE_KEYS,
    VIEWS,
    assert_has,
    assert_is_run,
    unique,
)
from runward import (
    AsyncClient,
    Client,
    ConflictError,
    InvalidArgumentError,
    InvalidTaskError,
    NotFoundError,
    Run,
    RunwardError,
    SettingsError,
    ToolContext,
    UnavailableError,
    tool,
)
from runward.testing import ScriptedModel, call, run_agent

# fmt: off
CLIENT_METHODS = {
    "__init__": lambda self, project=None: ...,
    "submit": lambda self, agent, input, *, key=None, tenant=None, user=None, conversation=None, context=None,
        budget=None, labels=None, webhook=None: ...,
    "get": lambda self, run_id: ...,
    "find": lambda self, key, *, tenant=None: ...,
    "wait": lambda self, run_id=None, *, key=None, tenant=None, timeout=None: ...,
    "list": lambda self, *, status=None, agent=None, tenant=None, user=None, conversation=None, batch=None, since=None,
        until=None, cursor=None, limit=50: ...,
    "cancel": lambda self, run_id: ...,
    "retry": lambda self, run_id: ...,
    "approve": lambda self, approval_id, *, by=None, note=None: ...,
    "reject": lambda self, approval_id, *, by=None, note=None: ...,
    "resolve": lambda self, approval_id, *, happened, by=None, note=None: ...,
    "close": lambda self: ...,
}
# fmt: on
SIGNATURES = {
    **{f"{kind}.{name}": shape for kind in ("Client", "AsyncClient") for name, shape in CLIENT_METHODS.items()},
    "tool": lambda function=None, /, *, effect="write", timeout=30, name=None, untrusted=False, repeatable=False: ...,
    "ToolContext.secret": lambda self, name: ...,
    "testing.call": lambda name, /, **arguments: ...,
    "testing.ScriptedModel": lambda *turns, reasoning=False, context_tokens=None: ...,
    "testing.run_agent": lambda agent, input, *, model, project=None, tools=(), approve=None, **task: ...,
}


def results_of(run):
    return [step["result"] for step in run.steps if step["kind"] == "tool"]


def test_every_name_is_still_exported():
    errors = "ConflictError InvalidArgumentError InvalidTaskError NotFoundError SettingsError UnavailableError"
    assert_has(runward.__all__, f"AsyncClient Client Run RunwardError ToolContext tool {errors}")
    assert_has(runward.testing.__all__, "ScriptedModel call run_agent")
    assert all(issubclass(getattr(runward, name), RunwardError) for name in errors.split())
    assert issubclass(RunwardError, Exception) and issubclass(InvalidArgumentError, ValueError)


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_only_gains_optional_parameters(name):
    released = inspect.signature(SIGNATURES[name]).parameters
    present = inspect.signature(attrgetter(name)(runward)).parameters

    for place, old in enumerate(released.values()):
        if old.kind in (old.VAR_POSITIONAL, old.VAR_KEYWORD):
            assert old.kind in [new.kind for new in present.values()]
            continue
        new = present[old.name] if old.kind == old.KEYWORD_ONLY else list(present.values())[place]
        assert new.kind in (old.kind, old.POSITIONAL_OR_KEYWORD), old
        assert old.kind == old.POSITIONAL_ONLY or new.name == old.name
        assert old.default in (old.empty, new.default), old
    required = [new for new in present.values() if new.default is new.empty and not str(new).startswith("*")]
    assert len(required) <= sum(old.default is old.empty and not str(old).startswith("*") for old in released.values())


def test_importing_the_client_loads_no_third_party_library_but_the_lazy_loader():
    program = """
import sys
before = set(sys.modules)
from runward import AsyncClient, Client
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    loaded = subprocess.check_output([sys.executable, "-P", "-c", program], text=True).split()

    assert [name for name in loaded if not name.startswith(("runward", "_", "lazy_loader"))] == []


def test_a_task_with_every_field_gives_a_run_with_every_attribute(shop):
    names = {"key": unique(), "tenant": "acme", "user": "u42", "conversation": unique(), "labels": {"team": "care"}}
    budget = {"rounds": 5, "tokens": 50_000, "usd": 0.5, "seconds": 200}
    task = {**names, "context": {"ticket": 881}, "budget": budget, "webhook": "billing"}

    submitted = shop.client.submit("support", {"question": ORDER}, **task)
    run = shop.client.wait(key=names["key"], tenant="acme", timeout=PATIENCE)

    assert isinstance(submitted, Run) and isinstance(run, Run)
    assert_is_run(run.model_dump(mode="json"), status="succeeded", output=ANSWER, input={"question": ORDER}, **names)
    for record, keys in [(run, RUN_KEYS), (run.usage, USAGE_KEYS), (run.citations[0], CITATION_KEYS)]:
        assert_has(dir(record), keys)
    assert (run.usage.rounds, run.usage.tool_calls) == (2, 1)
    assert run.usage.usd == pytest.approx((run.usage.input_tokens + 2 * run.usage.output_tokens) / 1e6)
    assert attrgetter("source", "tool", "url", "verified")(run.citations[0]) == ("S1", "find_order", None, True)
    assert run.created_at <= run.started_at <= run.finished_at <= datetime.now(UTC)
    assert shop.client.get(submitted.id) == shop.client.find(names["key"], tenant="acme") == run
    assert shop.client.submit("support", {"question": ORDER}, **task).id == run.id


def test_held_calls_and_unknown_outcomes_are_decided(shop):
    client = shop.client
    runs = [shop.wait(run.id) for run in [client.submit("support", text) for text in (REFUND, REFUND, PAY, PAY)]]
    assert [(run.status, run.reason) for run in runs] == [("waiting", "approval")] * 2 + [
        ("waiting", "outcome_unknown")
    ] * 2
    held = [run.approvals[0] for run in runs]
    assert_has(dir(held[0]), APPROVAL_KEYS)
    assert (held[0].tool, held[0].arguments, held[0].status) == ("refund", {"amount": 20}, "pending")

    decided = [
        client.approve(held[0].id, by="ann", note="Seen."),
        client.reject(held[1].id, by="ann", note="Seen."),
        client.resolve(held[2].id, happened=True, by="ann", note="Seen."),
        client.resolve(held[3].id, happened=False, by="ann", note="Seen."),
    ]

    assert [attrgetter("status", "decided_by", "note")(run.approvals[0]) for run in decided] == [
        (status, "ann", "Seen.") for status in ("approved", "rejected", "happened", "run_again")
    ]
    assert [shop.wait(run.id).status for run in runs] == ["succeeded"] * 3 + ["waiting"]
    assert [shop.effects_of(run.id) for run in runs] == [["refund"], [], ["pay"], ["pay", "pay"]]
    with pytest.raises(ConflictError):
        client.approve(held[0].id)


def test_a_stopped_run_is_retried_once_and_its_key_leads_to_the_retry(shop):
    stopped = shop.run(ORDER, key=unique(), budget={"rounds": 1})
    assert (stopped.status, stopped.reason) == ("stopped", "budget_rounds") and stopped.detail

    retry = shop.client.retry(stopped.id)

    assert retry.retry_of == stopped.id != retry.id
    assert shop.client.retry(stopped.id).id == shop.client.find(stopped.key).id == retry.id


def test_runs_are_listed_by_each_filter_and_page(idle):
    client = idle.client
    first = client.submit("desk", HELLO, tenant="acme", user="u1", conversation="chat")
    second, third = (client.submit("support", HELLO) for _ in range(2))
    assert client.cancel(second.id).status == "cancelled"

    def ids(**filters):
        return [run.id for run in client.list(**filters)]

    assert ids() == ids(since=first.created_at, until=datetime.now(UTC) + timedelta(1))
    assert (ids(limit=2), ids(cursor=second.id)) == ([third.id, second.id], [first.id])
    assert ids(agent="desk") == ids(tenant="acme") == ids(user="u1") == ids(conversation="chat") == [first.id]
    assert ids(status="cancelled") == [second.id]
    assert ids(batch="none") == ids(until=first.created_at) == []


def test_each_error_is_raised_where_it_was(idle, monkeypatch):
    monkeypatch.chdir(idle.root)
    with Client() as client:
        queued = client.submit("support", HELLO, key="taken")
        for error, attempt in [
            (InvalidTaskError, lambda: client.submit("nobody", HELLO)),
            (InvalidTaskError, lambda: client.submit("support", HELLO, webhook="nowhere")),
            (InvalidTaskError, lambda: client.submit("support", HELLO, budget={"rounds": "many"})),
            (InvalidArgumentError, lambda: client.list(status="sleepy")),
            (InvalidArgumentError, lambda: client.list(limit=0)),
            (NotFoundError, lambda: client.get("missing")),
            (NotFoundError, lambda: client.find("missing")),
            (NotFoundError, lambda: client.approve("missing")),
            (ConflictError, lambda: client.submit("support", ORDER, key="taken")),
            (ConflictError, lambda: client.retry(queued.id)),
            (TimeoutError, lambda: client.wait(queued.id, timeout=0.01)),
            (TimeoutError, lambda: client.wait(key="missing", timeout=0.01)),
        ]:
            with pytest.raises(error):
                attempt()

    idle.set_variables(RUNWARD_DATABASE_URL=f"postgresql:///shop?host={idle.root}")  # a folder with no socket in it
    with pytest.raises(UnavailableError), Client() as client:
        client.get(queued.id)
    idle.configure(no_such_setting=1)
    with pytest.raises(SettingsError), Client() as client:
        client.submit("support", HELLO)


def test_the_async_client_has_the_same_methods(shop):
    async def program():
        async with AsyncClient(shop.root) as client:
            user = unique()
            runs = [await client.submit("support", text, user=user) for text in (REFUND, REFUND, PAY, REFUND)]
            runs.append(await client.submit("support", ORDER, user=user, key=user, budget={"rounds": 1}))
            runs = await asyncio.gather(*(client.wait(run.id, timeout=PATIENCE) for run in runs))
            assert await client.list(user=user) == runs[::-1]
            assert await client.get(runs[4].id) == await client.find(user) == runs[4]
            assert (await client.retry(runs[4].id)).retry_of == runs[4].id
            return [
                await client.approve(runs[0].approvals[0].id),
                await client.reject(runs[1].approvals[0].id),
                await client.resolve(runs[2].approvals[0].id, happened=True),
                await client.cancel(runs[3].id),
            ]

    statuses = [run.approvals[0].status for run in asyncio.run(program())]

    assert statuses == ["approved", "rejected", "happened", "cancelled"]


def test_a_tool_gets_its_context_and_guarded_clients(idle, receiver):
    seen, path = {}, f"/{unique()}"

    @tool(effect="idempotent", timeout=60, name="shop.note")
    def take_note(ctx: ToolContext) -> dict:
        """Take a note."""
        seen.update(who=(ctx.tenant, ctx.user, ctx.run_id), context=dict(ctx.context), key=ctx.idempotency_key)
        assert isinstance(ctx, ToolContext) and isinstance(ctx.http, httpx.Client)
        return ctx.http.post(receiver.url + path, headers={"X-Key": ctx.secret("billing")}).json()

    @tool(effect="read")
    async def read_notes(ctx) -> dict:
        """Read the notes."""
        assert isinstance(ctx.ahttp, httpx.AsyncClient)
        return (await ctx.ahttp.get(receiver.url + path)).json()

    idle.agent("clerk", tools=["shop.note", "read_notes"])
    idle.configure(network={"tools": {"shop.note": {"allow_private": ["127.0.0.1/32"]}}})
    task = {"tenant": "acme", "user": "u42", "context": {"ticket": "T-881"}}
    with ScriptedModel(call("shop__note"), call("read_notes"), "Done.") as model:
        tools = [take_note, read_notes]
        run = run_agent("clerk", "Go.", model=model, project=idle.root, tools=tools, approve=True, **task)

    assert (seen["who"], seen["context"]) == (("acme", "u42", run.id), {"ticket": "T-881"})
    assert isinstance(seen["key"], str) and seen["key"] and "T-881" not in json.dumps(model.requests)
    [request] = receiver.sent_to(path)
    assert request.headers["x-key"] == "key-of-acme" and request.headers["user-agent"].startswith("Runward/")
    noted, refused = map(json.loads, results_of(run))
    assert (noted, refused["error"]) == ({"results": []}, "network_refused")
    assert ("network", "private_address") in [(row["policy"], row["rule"]) for row in run.decisions]


def test_a_tool_s_arguments_results_and_options(idle):
    class Parcel(BaseModel):
        kilos: Annotated[int, Field(gt=0)]

    calls = []

    @tool(effect="read", untrusted=True, repeatable=True)
    def quote(parcel: Parcel, speed: Literal["fast", "slow"], day: date = date(2026, 1, 2)) -> dict:
        """Price a parcel.

        Args:
            parcel: What is sent.
        """
        calls.append(parcel)
        return {"parcel": parcel, "speed": speed, "day": day, "price": Decimal("1.10"), "zones": {2, 1}}

    idle.agent("clerk", tools=["quote"])
    good, bad = call("quote", parcel={"kilos": "3"}, speed="FAST"), call("quote", parcel={"kilos": 1}, speed="lost")
    with ScriptedModel(good, good, bad, "Done.") as model:
        run = run_agent("clerk", "Go.", model=model, project=idle.root, tools=[quote])

    first, again, refused = map(json.loads, results_of(run))
    expected = {"parcel": {"kilos": 3}, "speed": "fast", "day": "2026-01-02", "price": "1.10", "zones": [1, 2]}
    assert first == again == expected and calls == [Parcel(kilos=3)] * 2
    assert_has(refused, "error message field expected example")
    assert (refused["error"], refused["field"]) == ("invalid_arguments", "speed")
    assert run.sources[0]["untrusted"]
    offered = model.requests[0]["tools"][0]["function"]
    assert "Price a parcel." in offered["description"] and "What is sent." in json.dumps(offered["parameters"])
    assert quote(Parcel(kilos=1), "slow")["speed"] == "slow"


@pytest.mark.parametrize(
    ("approve", "status", "step"),
    [(None, "waiting", "held"), (True, "succeeded", "ok"), (False, "succeeded", "rejected")],
)
def test_run_agent_returns_the_trace_and_decides_as_told(idle, monkeypatch, approve, status, step):
    @tool
    def refund(amount: int) -> dict:
        """Stands in for the project's."""
        return {"pretended": amount}

    monkeypatch.chdir(idle.root)
    calls = [call("find_order", order_id="A1234"), call("refund", amount=5)]
    with ScriptedModel(calls, lambda request: f"Done by {request['model']}.") as model:
        run = run_agent("support", ORDER, model=model, tools=[refund], approve=approve)

    assert isinstance(run, Run) and (run.status, run.output) == (
        status,
        None if approve is None else "Done by scripted.",
    )
    assert [row["status"] for row in run.steps if row["kind"] == "tool"] == ["ok", step]
    assert run.steps[1]["name"] == "find_order" and idle.effects_of(run.id) == []
    for view, rows in [("step_facts", run.steps), ("source_facts", run.sources), ("decision_facts", run.decisions)]:
        for row in rows:
            assert_has(row, VIEWS[view].keys() - {"run_id"})
    assert run.decisions[0]["verdict"] == "hold"
    assert model.billed_tokens == run.usage.input_tokens + run.usage.output_tokens
    assert (len(model.requests), model.rejected) == (run.usage.rounds, [])


def test_the_scripted_model_is_a_strict_server_of_both_apis():
    question = {"role": "user", "content": "Hi"}
    with (
        ScriptedModel(call("look"), "Last.", reasoning=True, context_tokens=200) as model,
        httpx.Client(base_url=model.base_url, trust_env=False, verify=False) as http,
    ):

        def chat(*messages):
            return http.post("/chat/completions", json={"model": "any", "messages": messages})

        reply = chat(question).json()["choices"][0]["message"]
        result = {"role": "tool", "tool_call_id": reply["tool_calls"][0]["id"], "content": "Seen."}
        assert chat(question, reply, result).json()["choices"][0]["message"]["content"] == "Last."
        assert (
            http.post("/responses", json={"model": "any", "input": [question]}).json()["output"][-1]["name"] == "look"
        )

        without_reasoning = {name: reply[name] for name in ("role", "content", "tool_calls")}
        too_long = {"role": "user", "content": "word " * 200}
        refused = [chat(question, result), chat(question, without_reasoning, result), chat(too_long)]

    assert [response.status_code for response in refused] == [400] * 3 and len(model.rejected) == 3
