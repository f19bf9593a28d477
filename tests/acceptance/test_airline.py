"""Real support conversations, sent turn by turn through a worker, with the recorded replies and results."""

import json
import re
from inspect import Parameter, Signature
from itertools import pairwise
from typing import Literal

from runward import ToolContext, tool
from runward.testing import call

Cabin = Literal["basic_economy", "economy", "business"]


def turns_of(trajectory):
    """Each user message that was answered, with the messages up to the next one."""
    starts = [at for at, message in enumerate(trajectory) if message["role"] == "user"]
    return [trajectory[start:end] for start, end in pairwise([*starts, None]) if trajectory[start + 1 : end]]


def calls_of(messages):
    """Each with the result that follows it."""
    asked = ((each["function"], after) for one, after in pairwise(messages) for each in one.get("tool_calls") or ())
    return [(function["name"], json.loads(function["arguments"]), after["content"]) for function, after in asked]


def is_write(name):
    return name.startswith(("book_", "update_", "cancel_", "send_"))


def airline_tools(recorded):
    """They take the arguments that the recording has, with enums for three of them, and give its results in order."""
    enums = {"cabin": Cabin, "flight_type": Literal["one_way", "round_trip"], "insurance": Literal["yes", "no"]}
    results = [[iter(calls_of(turn)) for turn in turns] for turns in recorded]
    signatures = {name: given for turns in recorded for turn in turns for name, given, _ in calls_of(turn)}
    for name, given in signatures.items():

        def function(ctx, **_):
            """Call the airline's system."""
            return next(results[ctx.context["conversation"]][ctx.context["turn"]])[2]

        types = {"ctx": ToolContext} | {key: enums.get(key, type(value)) for key, value in given.items()}
        parameters = [Parameter(key, Parameter.POSITIONAL_OR_KEYWORD, annotation=kind) for key, kind in types.items()]
        function.__name__, function.__annotations__, function.__signature__ = name, types, Signature(parameters)
        yield tool(effect="write" if is_write(name) else "read", repeatable=True)(function)


def test_every_call_sees_every_earlier_result_and_few_good_writes_need_a_person(project, outside_data):
    conversations = json.loads((outside_data / "airline_conversations.json").read_text())
    recorded = [turns_of(each["traj"]) for each in conversations]
    missed = []

    def replay(request):
        asked = [message["content"] for message in request["messages"] if message["role"] == "user"][-1]
        conversation, turn = (ord(letter) - ord("ぁ") for letter in asked[:2])
        done = sum(message["role"] == "tool" for message in request["messages"])
        *earlier, current = recorded[conversation][: turn + 1]
        results = [message["content"] for each in earlier for message in each if message["role"] == "tool"]
        shown = "\n".join(message["content"] or "" for message in request["messages"])
        missed.extend(result for result in results if result.strip() not in shown)
        if done < len(calls := calls_of(current)):
            return call(calls[done][0], **calls[done][1])
        return current[-1]["content"] if current[-1]["role"] == "assistant" else "Done."

    project.model(replay, context_tokens=128_000)
    policy = {"approve": "unsourced", "budget": {"rounds": 30}}
    project.agent(*airline_tools(recorded), instructions=conversations[0]["traj"][0]["content"], policy=policy)
    client = project.client()
    for number, turns in enumerate(recorded):
        for at, turn in enumerate(turns):
            label = "".join(chr(ord("ぁ") + each) for each in (number, at))  # digits would be an origin for amounts
            context = {"conversation": number, "turn": at}
            client.submit("helper", f"{label} {turn[0]['content']}", conversation=str(number), context=context)
    unsourced = {}  # of each held write, by its run and its step

    def approve_or_end():
        for run in client.list(status="waiting"):
            for held in (approval for approval in run.approvals if approval.status == "pending"):
                unsourced[run.id, held.origins[0].seq] = {
                    each.path: each.value for each in held.origins if each.untrusted
                }
                client.approve(held.id)
        return project.sql("SELECT DISTINCT status FROM run_facts") == [("succeeded",)]

    project.dispatch(approve_or_end)

    calls = sum(message["role"] == "tool" for each in conversations for message in each["traj"])
    steps = project.sql(
        "SELECT run_id, seq, name, result, status FROM step_facts WHERE kind = 'tool' AND NOT inherited"
    )
    assert (calls, missed, [step.status for step in steps]) == (134, [], ["ok"] * 134)

    writes = {(step.run_id, step.seq): "Error" in step.result[:8] for step in steps if is_write(step.name)}
    accepted, failed = ({write for write in writes if writes[write] == has_failed} for has_failed in (False, True))
    unattended, caught = accepted - set(unsourced), failed & set(unsourced)
    print(f"Accepted, and needed no person: {len(unattended)} of {len(accepted)}.")
    print(f"Refused, and held: {len(caught)} of {len(failed)}.")
    print("Held for:", *unsourced.values(), sep="\n")
    assert len(unattended) >= 0.85 * len(accepted) > 0
    # An id is made up if no message before its call has it.
    made_up = [
        name
        for each in conversations
        for at, message in enumerate(each["traj"])
        for asked in message.get("tool_calls") or ()
        if is_write(asked["function"]["name"])
        for name in re.findall(r'"(?:\w+_id|flight_number)": ?"(.*?)"', asked["function"]["arguments"])
        if not any(name in (one["content"] or "") for one in each["traj"][:at] if one["role"] != "assistant")
    ]
    assert made_up and set(made_up) <= {value for values in unsourced.values() for value in values.values()}
