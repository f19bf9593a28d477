import pytest

from runward import tool
from runward.store.queries.traces import PREVIEW_CHARS, Preview, get_trace
from runward.testing import call

ADDRESS = "ada@example.com"


@tool(effect="read")
def letters(sender: str) -> str:
    return f"From {sender}: " + "The parcel came late. " * 400


def trace_of(folder, run, **options):
    with folder.database.reading() as connection:
        return get_trace(connection, run.id, **options)


def test_verbatim_text_is_loaded_only_on_request_and_a_preview_has_only_beginnings(stored):
    stored.model(call("letters", sender=ADDRESS), "It came late [S1].")
    stored.agent(letters, policy={"output": {"redact": ["pii"]}})
    run = stored.run(f"What did {ADDRESS} write?")

    masked, verbatim = trace_of(stored, run), trace_of(stored, run, verbatim=True)
    assert ADDRESS not in repr(verbatim) + masked.sources["S1"].content + str([tuple(row) for row in masked.steps])
    with pytest.raises(ValueError, match="verbatim=True"):
        _ = masked.calls
    [made] = verbatim.calls
    assert made.verbatim_arguments == {"sender": ADDRESS} != made.arguments
    assert made.text == masked.sources["S1"].content

    preview = trace_of(stored, run, preview=Preview(steps=1, after=masked.steps[0].seq))
    [step] = preview.steps
    assert step._asdict() == masked.steps[1]._asdict() | {"result": masked.steps[1].result[: PREVIEW_CHARS + 1]}
    assert "content" not in preview.sources["S1"]._fields


def test_an_earlier_turns_source_belongs_to_no_call_of_the_later_turn(stored):
    def assistant(request):
        return "Read." if request["messages"][-1]["role"] == "tool" else call("letters", sender="Ada")

    stored.model(assistant)
    stored.agent(letters)
    stored.run("Read them.", conversation="chat")
    trace = trace_of(stored, stored.run("Read them again.", conversation="chat"), verbatim=True)
    assert list(trace.sources) == ["S1", "S2"]
    assert [[source.source for source in made.sources] for made in trace.calls] == [["S2"]]
