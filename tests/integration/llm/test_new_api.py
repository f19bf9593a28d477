"""A provider's own API takes one module and one row of `APIS`, as docs/architecture.md says."""

import json
import sys

import pytest

from runward import tool
from runward.settings.project import Project
from runward.settings.providers import APIS
from runward.testing._http import LoopbackServer, Raw, _Handler
from support import gemini_api


@tool(effect="read")
def stock(item: str) -> str:
    """Count an item."""
    return "742 in stock."


@pytest.fixture
def gemini(project, monkeypatch):
    """Configures a model with the new API, and returns what its server is sent."""
    monkeypatch.setitem(sys.modules, "runward.llm.gemini", gemini_api)
    monkeypatch.setitem(APIS, "gemini", gemini_api.ROW)
    sent, urls = [], []
    monkeypatch.setattr(_Handler, "do_POST", lambda it, post=_Handler.do_POST: (urls.append(it.path), post(it)))

    def respond(path, body, headers):
        sent.append((urls[-1], headers.get("x-goog-api-key"), request := json.loads(body)))
        if "responseJsonSchema" in request["generationConfig"]:
            return Raw({"error": {"code": 400, "message": "Unknown name."}}, 400)
        may_call = request["tools"] and len(request["contents"]) == 1
        part = {"functionCall": {"name": "stock", "args": {"item": "tents"}}} if may_call else {"text": "742"}
        reply = {
            "candidates": [{"content": {"parts": [part]}, "finishReason": "STOP"}],
            "usageMetadata": {"promptTokenCount": 30, "candidatesTokenCount": 4},
        }
        return Raw(f"data: {json.dumps(reply)}\n\n" if "stream" in path else reply)

    server = LoopbackServer(respond)
    project.callback(server.stop)
    project.set_variables(GEMINI_KEY="a-key-for-the-test")

    def configure(**settings):
        model = {"name": "g-3", "api": "gemini", "base_url": f"http://127.0.0.1:{server.port}/v1beta"}
        project.configure(models={"default": model | {"api_key_env": "GEMINI_KEY"} | settings})
        return sent

    return configure


@pytest.mark.parametrize(("stream", "method"), [(False, "generateContent"), (True, "streamGenerateContent?alt=sse")])
def test_a_run_goes_through_it(project, gemini, stream, method):
    sent = gemini(stream=stream, extra_body={"generationConfig": {"temperature": 0}})
    project.agent(stock)
    run = project.run()

    assert (run.output, run.usage.tool_calls, run.usage.input_tokens) == ("742", 1, 60)
    url, key, request = sent[-1]
    assert (url, key, "model" in request) == (f"/v1beta/models/g-3:{method}", "a-key-for-the-test", False)
    assert request["generationConfig"] == {"maxOutputTokens": 4096, "temperature": 0}


def test_a_schema_that_it_refuses_is_left_out(project, gemini):
    sent = gemini()
    project.agent(output_schema={"type": "integer"})
    assert (project.run().output, len(sent)) == (742, 2)


def test_it_needs_no_batch_api(project, gemini):
    gemini()
    assert not Project(project.root).model("default").effective_profile().has_batch_api
