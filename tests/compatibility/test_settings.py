"""Every setting of runward.yaml, of agent files and of the environment."""

import json

import pytest

from compatibility.shop import ANSWER, HELLO, ORDER, unique
from runward import Client, InvalidTaskError, SettingsError, tool
from runward.testing import ScriptedModel, call, run_agent

PROVIDERS = "openai azure deepseek kimi qwen glm gemini groq openrouter ollama generic"
FIND = call("find_order", order_id="A1234")
REFUND = call("refund", amount=80)
MCP_SERVER = """
import json, os, sys

TOOL = {"name": "whoami", "description": "Who asks.", "inputSchema": {"type": "object"}}
for request in map(json.loads, sys.stdin):
    results = {
        "initialize": {
            "protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "a", "version": "1"}
        },
        "tools/list": {"tools": [TOOL]},
        "tools/call": {"content": [{"type": "text", "text": "token of length %d" % len(os.environ["API_TOKEN"])}]},
    }
    method = request["method"]
    reply = {"result": results[method]} if method in results else {"error": {"code": -32601, "message": "No."}}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
"""


def try_agent(shop, fields, *turns, agent="tried", tools=(), **task):
    shop.agent("tried", **{"tools": ["find_order", "refund"]} | fields)
    with ScriptedModel(*turns) as model:
        return run_agent(agent, ORDER, model=model, project=shop.root, tools=tools, **task)


def tool_steps(run):
    return [step for step in run.steps if step["kind"] == "tool"]


def test_every_setting_is_accepted(idle, receiver):
    local = idle.model_settings
    profile = dict.fromkeys(
        ["can_require_tool", "accepts_reasoning", "demands_reasoning", "demands_signature", "quota_is_throttle"], True
    )
    model = local | {
        "api": "responses",
        "price": {"input": 0.25, "cached_input": 0.025, "output": 2.0},
        "context_tokens": 32_768,
        "profile": profile | {"output_limit_field": "max_tokens", "max_call_id_chars": 40},
        "timeout": 120,
        "retries": 5,
        "fallbacks": ["generic"],
        "limits": {"concurrency": 200, "requests_per_minute": 500, "tokens_per_minute": 200_000},
    }
    tenant = {"budget": {"usd_per_day": 20, "tokens_per_day": 5_000_000}, "concurrency": 50}
    network = {"max_bytes": 1000, "max_seconds": 10, "fetches_per_host": 2, "requests_per_host": 5}
    tick = {"agent": "support", "timezone": "Europe/Berlin", "tenant": "acme", "usd": 1, "tokens": 1000}
    batch = {"file": "rows-{yesterday}.xlsx", "template": "{text} {time}", "sheet": "A", "encoding": "cp1252"}
    crons = ["30 7 * * mon-fri", "@hourly", "@daily", "@weekly", "@monthly", "@yearly"]
    schedules = {f"s{number}": tick | {"cron": cron, "input": {"on": "{date}"}} for number, cron in enumerate(crons)}
    for missed, overlap in [("latest", "skip"), ("all", "wait"), ("skip", "allow")]:
        schedules[missed] = tick | batch | {"cron": "@daily", "out": "{date}.csv", "missed": missed, "overlap": overlap}
    idle.configure(
        models={"default": model} | {name: local | {"provider": name} for name in PROVIDERS.split()},
        tenants={"acme": tenant | {"agents": ["support"], "webhooks": ["billing"]}},
        network=network | {"allow_private": ["127.0.0.1/32"], "proxy": receiver.url},
        schedules=schedules,
    )
    rules = {"allow": ["example.com"], "deny": ["ads.example.com"], "ports": [443]}
    idle.agent("support", model="openai", summary_model="generic", policy={"network": rules})

    assert idle.json("check")["errors"] == []

    idle.configure(mcp={"crm": {"url": f"{receiver.url}/mcp", "headers": {"Authorization": "ACME_BILLING_KEY"}}})
    with Client(idle.root) as client:  # which reads the settings, and connects to no MCP server
        assert client.submit("support", HELLO, tenant="acme", webhook="billing").status == "queued"
        with pytest.raises(InvalidTaskError):
            client.submit("desk", HELLO, tenant="acme")


def test_a_model_s_settings_shape_its_requests(idle, receiver):
    path = f"/{unique()}"
    broken = {
        "name": "first",
        "base_url": receiver.url + path,  # which answers 200 without a reply
        "api_key_env": "MODEL_KEY",
        "max_output_tokens": 123,
        "profile": {"output_limit_field": "max_completion_tokens"},
        "headers": {"X-Title": "Shop"},
        "headers_env": {"X-Gateway-Key": "GATEWAY_KEY"},
        "query": {"api-version": "2024-10-21"},
        "extra_body": {"temperature": 0},
        "retries": 0,
        "fallbacks": ["spare"],
    }
    with ScriptedModel("From the spare.") as spare:
        responses = {"name": "spare", "base_url": spare.base_url, "api": "responses"}
        idle.configure(models={"default": broken, "spare": responses})
        run = idle.json("run", "support", HELLO, MODEL_KEY="model-key", GATEWAY_KEY="gateway-key")

    [sent] = receiver.sent_to(path)
    body = json.loads(sent.body)
    assert sent.path == f"{path}/chat/completions?api-version=2024-10-21"
    assert (body["model"], body["max_completion_tokens"], body["temperature"]) == ("first", 123, 0)
    headers = [sent.headers[name] for name in ("authorization", "x-title", "x-gateway-key")]
    assert headers == ["Bearer model-key", "Shop", "gateway-key"]
    assert (run["output"], run["usage"]["usd"], spare.requests[0]["store"]) == ("From the spare.", None, False)


def test_variables_stand_in_for_settings_and_the_process_s_own_win(idle):
    idle.write("terms.jsonl", json.dumps({"title": "Returns", "text": "Tents may be returned for 30 days."}))
    idle.configure(models={})
    with ScriptedModel(call("research_search", query="tents"), "Tents may be returned for 30 days [S1].") as model:
        idle.set_variables(
            RUNWARD_MODEL="from-the-file",
            OPENAI_BASE_URL=model.base_url,
            OPENAI_API_KEY="key-of-the-model",
            RUNWARD_CORPUS="terms.jsonl",
            RUNWARD_LEASE_SECONDS=60,
        )
        run = idle.json("run", "research", "Is key-of-the-model good for tents?", RUNWARD_MODEL="from-the-process")

    assert model.requests[0]["model"] == "from-the-process"
    assert run["citations"][0]["verified"] and run["input"] == "Is [secret] good for tents?"
    idle.set_variables(RUNWARD_LEASE_SECONDS="long")
    with pytest.raises(SettingsError), Client(idle.root) as client:
        client.list()


@pytest.mark.parametrize("service", ["searxng", "brave", "tavily"])
def test_a_search_service_gets_the_query(idle, receiver, service):
    path = f"/{unique()}"
    entry = {"base_url": receiver.url + path, "api_key_env": "ACME_BILLING_KEY"}
    idle.configure(search={service: entry["base_url"] if service == "searxng" else entry, "hits": 3})

    try_agent(idle, {"tools": ["research_search"]}, call("research_search", query="tents"), "Done.")

    [sent] = receiver.sent_to(path)
    assert "tents" in sent.path + sent.body.decode()
    assert service == "searxng" or "key-of-acme" in str(sent.headers)


def test_an_mcp_server_s_tools_are_called(idle):
    idle.write("server.py", MCP_SERVER)
    server = {"command": ["python", "server.py"], "env": {"API_TOKEN": "ACME_BILLING_KEY"}}
    idle.configure(mcp={"files": server | {"effects": {"whoami": "read"}, "timeout": 60, "connect_timeout": 60}})

    def call_it(request):
        return call(request["tools"][0]["function"]["name"])

    run = try_agent(idle, {"tools": ["files.*"]}, call_it, "Done.")

    assert run.status == "succeeded"
    assert "token of length 11" in run.sources[0]["content"] and run.sources[0]["untrusted"]


def test_the_built_in_tools_take_their_arguments(idle):
    idle.write("docs/returns.md", "# Returns\nTents may be returned for 30 days.\n")
    idle.configure(search={"corpus": "./docs"})
    first = {"research_search": {"query": "tents"}, "fetch_web_page": {"url": "corpus://returns.md"}}
    second = {
        "extract_key_points": {"sources": ["S2"], "focus": "tents"},
        "summarize_docs": {"sources": ["S2"], "focus": "tents"},
        "calculate": {"expression": "round(2.675, 2)"},
        "read_source": {"source": "S2", "query": "tents", "part": 1},
        "get_current_time": {"timezone": "Europe/Berlin"},
        "check_date": {"date": "2026-02-28"},
        "add_to_date": {"start": "2026-01-31", "months": 1},
        "time_between": {"start": "2026-01-01", "end": "2026-01-31"},
        "convert_time_zone": {"time": "2026-01-01T12:00", "from_zone": "UTC", "to_zone": "Asia/Tokyo"},
        "convert_format": {"table": "a,b\n1,2", "from_format": "csv", "to_format": "markdown"},
    }
    rounds = [[call(name, **arguments) for name, arguments in calls.items()] for calls in (first, second)]

    def begin(request):
        return rounds[0] if request.get("tools") else "- Tents may be returned for 30 days."

    run = try_agent(idle, {"tools": [*first, *second]}, begin, rounds[1], "Done.")

    steps = {step["name"]: step for step in tool_steps(run)}
    assert {name: step["status"] for name, step in steps.items()} == dict.fromkeys([*first, *second], "ok")
    assert "2.68" in steps["calculate"]["result"]
    assert [step["purpose"] for step in run.steps].count("summary") == 2


def policy(**rules):
    return {"policy": rules}


def output(**rules):
    return policy(output=rules)


def refund_rule(**rule):
    return policy(tools={"refund": rule})


REVISE = json.dumps({"verdict": "revise", "findings": ["Name the order."]})
# An agent's fields, the model's turns, and how the run ends: its status and reason, and perhaps its output.
ENDINGS = {
    "TASK_DONE": ({}, ["Done. TASK_DONE"], "succeeded", None, "Done."),
    "tool_choice": ({"tool_choice": "required"}, ["Done."], "stopped", "tool_required"),
    "repeats": ({}, [lambda request: FIND if request.get("tools") else "Done.", FIND], "stopped", "repeating"),
    "rounds": (policy(budget={"rounds": 1}), ["Best."], "stopped", "budget_rounds", "Best."),
    "tokens": (policy(budget={"tokens": 10}), ["Done."], "stopped", "budget_tokens"),
    "usd": (policy(budget={"usd": 0.000001}), ["Done."], "stopped", "budget_usd"),
    "seconds": (policy(budget={"seconds": 0.001}), [FIND], "stopped", "budget_seconds"),
    "approve all": (policy(approve="all"), [FIND], "waiting", "approval"),
    "approve writes": (policy(approve="writes", approve_within_seconds=600), [REFUND], "waiting", "approval"),
    "approve none": (policy(approve="none"), [REFUND, "Done."], "succeeded", None),
    "approve tainted": (policy(approve="tainted"), [REFUND, "Done."], "succeeded", None),
    "untrusted_input": (policy(approve="tainted") | {"untrusted_input": True}, [REFUND], "waiting", "approval"),
    "always": (policy(tools={"find_order": {"approve": "always"}}), [FIND], "waiting", "approval"),
    "never": (refund_rule(approve="never"), [REFUND, "Done."], "succeeded", None),
    "unless, outside": (refund_rule(approve_unless={"amount": {"max": 50}}), [REFUND], "waiting", "approval"),
    "unless, inside": (refund_rule(approve_unless={"amount": {"max": 90}}), [REFUND, "Done."], "succeeded", None),
    "block": (output(block=["falcon"]), ["Project Falcon."], "stopped", "output_blocked", None),
    "block_patterns": (output(block_patterns=[r"PRJ-\d+"]), ["See PRJ-7."], "stopped", "output_blocked", None),
    "redact": (output(redact=["secrets", "pii"]), ["Ask a@example.com"], "succeeded", None, "Ask [redacted]"),
    "max_chars": (output(max_chars=12), ["It is here. And more."], "stopped", "output_blocked", "It is here."),
    "checked": (output(citations="checked"), [FIND, "It costs 999 [S1]."], "succeeded", None),
    "required": (output(citations="required"), [FIND, "It costs 999 [S1]."], "stopped", "citations_unverified"),
    "output_schema": ({"output_schema": {"type": "object"}}, ['{"a": 1}'], "succeeded", None, {"a": 1}),
    "auditor": ({"auditor": {"model": "other", "revisions": 0}}, [REVISE], "stopped", "audit_findings"),
    "auditor's instructions": ({"auditor": {"instructions": "Be strict."}}, ["Done."], "stopped", "audit_failed"),
}


@pytest.mark.parametrize("case", ENDINGS)
def test_an_agent_s_setting_decides_how_its_run_ends(idle, case):
    fields, turns, *ending = ENDINGS[case]

    run = try_agent(idle, fields, *turns)

    assert [run.status, run.reason, run.output][: len(ending)] == ending


def test_arguments_are_limited_fields_hidden_and_sources_listed(idle):
    @tool(effect="read")
    def probe(count: int = 1, size: str = "S", code: str = "A1", note: str = "", to: str = "a@example.com") -> dict:
        """Takes an argument for each kind of limit."""
        return {"status": "It ships on Monday", "margin": 17}

    limits = {
        "count": {"min": 1, "max": 5},
        "size": {"one_of": ["S", "M"]},
        "code": {"pattern": r"A\d"},
        "note": {"max_length": 3},
        "to": {"email_domain": "example.com"},
    }
    outside = [{"count": 0}, {"count": 6}, {"size": "L"}, {"code": "B1"}, {"note": "long"}, {"to": "a@example.org"}]
    rules = policy(tools={"probe": {"arguments": limits, "fields": ["status"]}}, output={"source_list": True})
    calls = [call("probe"), *(call("probe", **arguments) for arguments in outside)]

    run = try_agent(idle, rules | {"tools": ["probe"]}, calls, ANSWER, tools=[probe])

    assert [step["status"] for step in tool_steps(run)] == ["ok"] + ["denied"] * len(outside)
    assert [row["rule"] for row in run.decisions] == ["argument_limit"] * len(outside)
    assert "margin" in tool_steps(run)[0]["result"] and "margin" not in run.sources[0]["content"]
    assert run.output.startswith(ANSWER) and run.output.splitlines()[-1].startswith("[S1]")


@pytest.mark.parametrize(
    ("rules", "refusal"),
    [
        ({"allow": ["example.com"]}, "host_not_allowed"),
        ({"deny": ["127.0.0.1"]}, "host_denied"),
        ({"ports": [443]}, "port"),
        ({}, None),
    ],
)
def test_an_agent_s_network_rules(idle, receiver, rules, refusal):
    path = f"/{unique()}"
    idle.configure(network={"allow_private": ["127.0.0.1/32"]})
    fields = policy(network=rules) | {"tools": ["fetch_web_page"]}

    run = try_agent(idle, fields, call("fetch_web_page", url=receiver.url + path), "Done.")

    assert [row["rule"] for row in run.decisions] == ([refusal] if refusal else [])
    assert len(receiver.sent_to(path)) == (0 if refusal else 1)


@pytest.mark.parametrize(
    ("fields", "reply", "chosen"),
    [
        ({"routes": {"tried": {"when": "Orders.", "patterns": [r"\bA\d{4}\b"]}}}, "Done.", ["rule"]),
        ({"routes": {"tried": "Orders."}}, "tried", ["model"]),
        ({"routes": {"tried": "Orders."}, "default_route": "tried"}, "Who knows.", ["default"]),
        ({"routes": {"tried": "Orders."}}, "Who knows.", []),
    ],
)
def test_a_router_chooses(idle, fields, reply, chosen):
    idle.write("agents/router.yaml", fields)

    run = try_agent(idle, {}, reply, agent="router")

    assert [route["decided_by"] for route in run.routes] == chosen
    assert (run.route, run.reason) == (("tried", None) if chosen else (None, "no_route"))


def test_a_tenant_s_spent_budget_stops_its_runs(idle):
    idle.configure(tenants={"acme": {"budget": {"tokens_per_day": 1}}})

    run = idle.json("run", "support", HELLO, "--tenant", "acme", status=1)

    assert (run["status"], run["reason"]) == ("stopped", "tenant_budget")
