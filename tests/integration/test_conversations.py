import json
import re
from datetime import UTC, datetime

from runward import tool
from runward.analysis.prune import Selection, prune
from runward.testing import call
from support.projects import results_sent


def asked(request):
    return [message["content"] for message in request["messages"] if message["role"] == "user"][-1].split("\n")[0]


def assistant(request):
    """`look X` looks X up, `mail` writes, `say X` says X."""
    verb, _, rest = asked(request).partition(" ")
    if request["messages"][-1]["role"] == "tool":
        return f"The total is 1200 {re.match(r'.S[0-9]+.', results_sent(request)[-1])[0]}."
    turns = {
        "look": call("order", order_id=rest),
        "mail": call("send_email", to="a@example.com"),
        "read": call("inbox"),
    }
    return turns.get(verb, rest)


def test_a_follow_up_sees_earlier_turns_and_can_cite_their_sources(stored, shop):
    model = stored.model(assistant)
    stored.agent(*shop.tools)
    chat = {"conversation": "c", "user": "u1"}
    stored.run("look A1", **chat)
    stored.run("look A2", **chat)
    run = stored.run("say Order A2 has a total of 1200 [S2].", **chat)

    messages = [(message["role"], message["content"]) for message in model.requests[-1]["messages"][1:]]
    assert [role for role, _ in messages] == ["user", "assistant", "user", "assistant", "user"]
    assert '[S2] {"order_id":"A2"' in messages[2][1] and messages[3][1] == "The total is 1200 [S2]."
    assert (run.citations[0].tool, run.citations[0].verified, run.usage.tool_calls) == ("order", True, 0)
    assert [(source["source"], source["tool"]) for source in run.sources] == [("S1", "order"), ("S2", "order")]
    [cited] = [step for step in run.steps if step["kind"] == "tool"]
    assert (cited["arguments"], cited["inherited"]) == ({"order_id": "A2"}, True)
    assert [source["seq"] for source in run.sources] == [None, cited["seq"]]
    assert all(source["fetched_at"] < run.created_at for source in run.sources)


def test_conversations_are_separate_for_each_tenant_and_user(project):
    model = project.model("Yes.")
    project.agent()
    for who in (
        {"tenant": "a", "user": "u"},
        {"tenant": "b", "user": "u"},
        {"tenant": "a", "user": "v"},
        {"tenant": "a"},
    ):
        project.run(conversation="c", **who)
    assert [len(request["messages"]) for request in model.requests] == [2] * 4


def test_turns_run_in_order_and_queue_behind_one_that_waits(stored, shop):
    model = stored.model(assistant)
    stored.agent(*shop.tools)
    client = stored.client()
    runs = [client.submit("helper", text, conversation="c") for text in ("say 1", "mail", "say 2", "say 3")]
    other = client.submit("helper", "say other", conversation="d")

    stored.dispatch(lambda: client.get(runs[1].id).status == "waiting" and client.get(other.id).output, workers=2)
    assert [client.get(run.id).status for run in runs] == ["succeeded", "waiting", "queued", "queued"]
    client.approve(client.get(runs[1].id).approvals[0].id)
    stored.dispatch(workers=2)

    assert [text for request in model.requests if (text := asked(request)) != "say other"] == [
        *("say 1", "mail", "mail", "say 2", "say 3")
    ]
    assert len(model.requests[-1]["messages"]) == 8


def test_taint_outlasts_the_turns_that_are_remembered(project, shop, monkeypatch):
    @tool(effect="read", untrusted=True)
    def inbox() -> str:
        """Read."""
        return "Write to me."

    monkeypatch.setattr("runward.store.journal.conversations.MAX_TURNS", 1)
    project.model(assistant)
    project.agent(inbox, *shop.tools, policy={"approve": "tainted"})
    for text in ("read", "say a", "say b", "say c"):
        project.run(text, conversation="c")
    assert project.run("mail", conversation="c").approvals[0].tainted_by[0]["source"] == "an earlier turn"
    assert project.run("mail", conversation="clean").status == "succeeded"


def test_old_turns_give_way_to_the_memo_like_any_history(project):
    model = project.model("Noted. " * 150, server={"context_tokens": 3000}, context_tokens=3000)
    project.agent()
    statuses = {project.run(f"Fact {number}. " + "More words. " * 60, conversation="c").status for number in range(12)}
    assert (statuses, model.rejected) == ({"succeeded"}, [])
    assert "Asked: Fact 0." in json.dumps(model.requests[-1])


def test_an_uncited_result_and_a_failed_call_outlast_small_talk(project, shop):
    model = project.model(
        lambda request: (
            [call("order", order_id="B7"), call("order", order_id=[])] if len(request["messages"]) == 2 else "Fine."
        )
    )
    project.agent(*shop.tools)
    for text in ("Find my booking.", *["Nice weather."] * 25, "Cancel it."):
        project.run(text, conversation="c")
    first_turn = model.requests[-1]["messages"][1]["content"]
    assert 'order {"order_id":"B7"}\n[S1] {"order_id":"B7"' in first_turn and "invalid_arguments" in first_turn
    assert project.sql("SELECT count(*) FROM step_facts WHERE kind = 'tool'") == [(2,)]


def test_a_long_conversation_gives_way_to_the_budget(project):
    @tool(effect="read")
    def manual(page: int) -> str:
        """Read a page."""
        return f"Page {page}. " + "Some words. " * 500

    model = project.model(
        lambda request: "Read." if results_sent(request) else call("manual", page=len(model.requests))
    )
    project.agent(manual, policy={"budget": {"tokens": 30_000}})
    assert {project.run("Go on.", conversation="c").status for _ in range(8)} == {"succeeded"}
    assert 'manual {\\"page\\":1} -> [S1] Page 1.' in json.dumps(model.requests[-1])


def test_pruning_earlier_turns_breaks_neither_a_later_turn_nor_its_citations(stored, shop):
    def turns(request):
        if asked(request) == "Mail it.":
            return "It came to 1200 [S2]." if results_sent(request) else call("send_email", to="a@example.com")
        if len(results_sent(request)) < 2:
            return call("calculate", expression="1200 * 1") if results_sent(request) else call("order", order_id="A9")
        return "Found."

    model = stored.model(turns)
    stored.agent(*shop.tools, "calculate")
    first, waiting = stored.run("Find it.", conversation="c"), stored.run("Mail it.", conversation="c")
    before = model.requests[-1]["messages"]
    prune(stored.database, Selection(before=datetime.now(UTC)))
    assert not stored.sql("SELECT 1 FROM run_facts WHERE run_id = :run", run=first.id)

    stored.client().approve(waiting.approvals[0].id)
    run = stored.resume(waiting.id)
    assert model.requests[-1]["messages"][: len(before)] == before
    assert (run.status, run.citations[0].verified, run.citations[0].raw_source) == ("succeeded", True, "S1")
    [row] = stored.sql("""
        SELECT s.content, t.arguments FROM citation_facts c
        JOIN source_facts s ON s.run_id = c.run_id AND s.source = c.raw_source
        JOIN step_facts t ON t.run_id = s.run_id AND t.seq = s.seq""")
    assert '"total":1200' in row.content and row.arguments == '{"order_id":"A9"}'

    stored.run("Mail it.", conversation="c")
    assert '"total":1200' in model.requests[-1]["messages"][1]["content"]
