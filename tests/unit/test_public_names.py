"""Every public name stays for good, so a new one has to be added here on purpose."""

import inspect

import pytest
from pydantic import BaseModel

import runward
import runward.testing
from runward import contract
from runward_policies import user_rules
from runward_policies.origins.origin import Origin

CLIENT = "answer approve cancel close file find fork get list reject resolve retry score signal submit wait"
RUN = """agent approvals batch citations conversation created_at detail files findings finished_at fork_of id input key
    labels output output_as parent reason rehearsal retry_of route started_at status tenant usage user"""
ORIGIN = "calculated_from origin path source source_run_id untrusted value"
# Of the exported classes, and of those that users are handed.
ATTRIBUTES = {
    runward.Client: CLIENT,
    runward.AsyncClient: CLIENT,
    runward.Agent(name="any", instructions="Help."): "name output",
    runward.Deny: "reason",
    runward.Hold: "reason",
    runward.Wait: "seconds signal",
    runward.File("any.txt", ""): "data media_type name sha256",
    runward.ToolError("code", "Message."): "code details",
    runward.ToolContext: "ahttp context http idempotency_key run_id secret tenant user",
    runward.testing.ScriptedModel("Hi."): "base_url billed_tokens rejected requests",
    runward.Run: RUN,
    contract.TracedRun: f"{RUN} decisions routes scores sources steps",
    contract.Usage: "input_tokens output_tokens rounds tool_calls usd",
    contract.Citation: "checked_by claim page quote raw_source source tool url verified",
    contract.Approval: """arguments changed_arguments created_at decided_at decided_by detail expires_at id late_outcome
        note origins reason run_id status tainted_by tool""",
    contract.ArgumentOrigin: f"{ORIGIN} number run_id seq",
    contract.RunFile: "media_type name sha256 size",
    contract.Score: "created_at name note run_id scored_by value",
    contract.Signal: "kept_until name tenant woken",
    user_rules.Call: "arguments context origins tainted tenant tool user",
    user_rules.Answer: "citations context tenant text user",
    Origin: ORIGIN,
}


def test_the_exports():
    errors = "Conflict InvalidArgument InvalidTask NotFound OutcomeUnknown Runward Settings Tool Unavailable"
    others = "Agent AsyncClient Client Deny File Hold Run ToolContext Wait rule tool"
    assert set(runward.__all__) == {*(f"{name}Error" for name in errors.split()), *others.split()}
    assert set(runward.testing.__all__) == {"ScriptedModel", "call", "run_agent"}


@pytest.mark.parametrize("public", ATTRIBUTES, ids=lambda each: getattr(each, "__name__", type(each).__name__))
def test_the_attributes(public):
    fields = {*getattr(public, "model_fields", ()), *(inspect.get_annotations(public) if type(public) is type else ())}
    own = {*dir(public), *fields} - {*dir(BaseModel), *dir(Exception)}
    assert {name for name in own if not name.startswith("_")} == set(ATTRIBUTES[public].split())
