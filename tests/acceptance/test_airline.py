"""Real support conversations, sent turn by turn through a worker, with the recorded replies and results."""

import json
from itertools import pairwise

from runward import ToolContext, tool
from runward.testing import call


def turns_of(trajectory):
    """Each user message that was answered, with the messages up to the next one."""
    starts = [at for at, message in enumerate(trajectory) if message["role"] == "user"]
    return [trajectory[start:end] for start, end in pairwise([*starts, None]) if trajectory[start + 1 : end]]


def test_every_call_sees_every_earlier_result_and_none_is_stored_twice(project, outside_data):
    conversations = json.loads((outside_data / "airline_conversations.json").read_text())
    recorded = [turns_of(each["traj"]) for each in conversations]
    missed = []

    @tool(effect="read", repeatable=True)
    def airline(ctx: ToolContext, name: str, arguments: dict, number: int) -> str:
        """Call one of the airline's functions."""
        turn = recorded[ctx.context["conversation"]][ctx.context["turn"]]
        return [message["content"] for message in turn if message["role"] == "tool"][number]

    def replay(request):
        asked = [message["content"] for message in request["messages"] if message["role"] == "user"][-1]
        conversation, turn = map(int, asked.split(":")[0].split("/"))
        done = sum(message["role"] == "tool" for message in request["messages"])
        *earlier, current = recorded[conversation][: turn + 1]
        results = [message["content"] for each in earlier for message in each if message["role"] == "tool"]
        shown = "\n".join(message["content"] or "" for message in request["messages"])
        missed.extend(result for result in results if result.strip() not in shown)
        calls = [each["function"] for message in current for each in message.get("tool_calls") or ()]
        if done < len(calls):
            return call(
                "airline", name=calls[done]["name"], arguments=json.loads(calls[done]["arguments"]), number=done
            )
        return current[-1]["content"] if current[-1]["role"] == "assistant" else "Done."

    project.model(replay, context_tokens=128_000)
    project.agent(airline, instructions=conversations[0]["traj"][0]["content"], policy={"budget": {"rounds": 30}})
    client = project.client()
    for number, turns in enumerate(recorded):
        for at, turn in enumerate(turns):
            context = {"conversation": number, "turn": at}
            client.submit("helper", f"{number}/{at}: {turn[0]['content']}", conversation=str(number), context=context)
    project.dispatch()

    calls = sum(message["role"] == "tool" for each in conversations for message in each["traj"])
    assert (calls, missed) == (134, [])
    assert project.sql("SELECT DISTINCT status FROM run_facts") == [("succeeded",)]
    assert project.sql("SELECT status, count(*) FROM step_facts WHERE kind = 'tool' GROUP BY status") == [("ok", calls)]
