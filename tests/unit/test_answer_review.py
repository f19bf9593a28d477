import pytest
from hypothesis import given
from hypothesis import strategies as st

from runward_policies.answer.review import review_answer
from runward_policies.output.rules import OutputRules
from runward_policies.output.schemas import schema_problem
from runward_policies.source import Source

URL = "https://example.com/mill"
PAGE = (
    "The mill opened on 5 March 1921. It employs 1,200 people. Sales reached 3.4 million euros. "
    'Its owner called it "a happy accident". Ann sold 15 looms. Bob sold 17 looms.'
)
SOURCES = {
    source.number: source
    for source in (
        Source("S1", 1, "fetch", PAGE, title="The mill", url=URL),
        Source("S2", 2, "order", '{"status": "shipped", "eta": "Monday", "at": "15:00", "total": 59.9}'),
        Source("S3", 3, "summarize", "The mill employs 1,300 people.", parents=("S1",)),
        Source("S4", 4, "calculate", '{"expression": "1200 / 7", "result": "171.428571"}', computed=True),
        Source(
            "S5",
            5,
            "fetch",
            "工厂于2020年3月5日开业。现有员工1.2万人。",
            title="![x](https://b.example) falcon",
        ),
    )
}
PROMPT = "You are the mill's helper. Never discuss wholesale prices. We are open from nine to five on weekdays."


def review(text, schema=None, task="", **rules):
    return review_answer(
        text,
        rules=OutputRules(**rules),
        schema=schema,
        instructions=PROMPT,
        task_text=task,
        sources=SOURCES,
        seen_urls=lambda: {URL},
    )


def rules_of(result):
    return [verdict.rule for verdict in result.verdicts]


@pytest.mark.parametrize(
    ("text", "verified"),
    [
        ("It employs 1200 people [S1].", [True]),
        ("It employs 1,201 people. [S1]", [False]),
        ("It employs about 1,000 people [S1].", [None]),
        ("It does not employ 1,200 people [S1].", [None]),
        ("The mill opened on 1921-03-05 [S1].", [True]),
        ("The mill opened on April 5, 1921 [S1].", [False]),
        ("Sales reached 3,400,000 euros [S1].", [True]),
        ("Sales reached 3.4 billion euros [S1].", [False]),
        ("Ann sold 17 looms [S1].", [False]),
        ("Ann sold fifteen looms and Bob sold 17 looms [S1].", [True]),
        ("It employs a hundred people [S1].", [False]),
        ("Its owner called it “a happy accident” [S1].", [True]),
        ('Its owner said "It failed. A happy accident." [S1]', [False]),
        ("According to [S1], it employs 900 people.", [False]),
        ("It employs 1,200 people.\nSource: [S1]", [True]),
        ("It ships on Monday at 3 pm [S2].", [True]),
        ("It ships on Tuesday [S2].", [False]),
        (f"The order is at {URL} [S2].", [False]),
        ("It employs 1,200 people and the total is 59.90 [S1, S2].", [True, True]),
        ("It employs 1,200 people [S1][S9].", [True, False]),
        ("The total is 59.90 [S1], and it employs 1,200 people [S2].", [False, False]),
        ("The mill employs 1,300 people [S3].", [False]),
        ("That makes 171.43 a day [S4].", [True]),
        ("That makes 172.43 a day [S4].", [False]),
        ("现有员工12000人。【S5】工厂于2021年3月5日开业【S5】。", [True, False]),
        ("这家工厂有1200名员工[S1]。", [None]),
    ],
)
def test_verification(text, verified):
    assert [citation.verified for citation in review(text).citations] == verified


def checked_against(content, text):
    sources = {"S1": Source("S1", 1, "lookup", content), "S2": Source("S2", 2, "fetch", PAGE)}
    result = review_answer(
        text, rules=OutputRules(), schema=None, instructions="", task_text="", sources=sources, seen_urls=set
    )
    return [(citation.claim, citation.verified) for citation in result.citations]


ORDER = '{"order":"A1","status":"shipped","carrier":"DHL","isRefundable":false,"kettle":49.9,"stove":120}'


@pytest.mark.parametrize(
    ("content", "claim", "verified"),
    [
        (ORDER, "The order has **shipped** with **DHL**", True),
        (ORDER, "The order has shipped with **FedEx**", False),
        (ORDER, "The shipped order is refundable", False),
        (ORDER, "The order has not shipped", None),
        ("The answer is no.", "The answer is no", True),
        ("The song reached No. 5.", "The song reached 5", True),
        ("It ships on Monday.", "No, it ships on Monday", True),
        ("Revenue was 4,213,000,000 dollars.", "Revenue was $4.2B", None),
        ("Revenue was 4,213,000,000 dollars.", "Revenue was $4.4B", False),
        ("Revenue was 4,213,000 dollars.", "Revenue was $4.2m", None),
        ("The wall is 1.83 metres high.", "The wall is 1.8m high", None),
        ("Sales rose in the third quarter of 2023.", "Sales rose in Q3 FY23", True),
        ("Sales rose in the third quarter of 2023.", "Sales rose in Q4 FY23", False),
        ("item,stock,price\nkettle,5,120", "The kettle's price is 120", True),
        ("The kettle's price is 5,120.", "The kettle's price is 120", False),
        ("签收后七天内可退货。运费为十五元。", "签收后7天内可退货", True),
        ("签收后七天内可退货。运费为十五元。", "签收后十五天内可退货", False),
    ],
)
def test_claims_as_models_word_them(content, claim, verified):
    assert checked_against(content, f"{claim} [S1].") == [(claim, verified)]


@pytest.mark.parametrize(
    "frame",
    [
        *("{} [Source: S1].", "{}[来源：S1]。", "{}【S1†L3-L5】.", r"{} \[S1\].", "{} **[S1]**."),
        *(
            "Step 4: {} [S1]",
            "**Step 4:** {} [S1]",
            "（3）{} [S1]",
            "三、{} [S1]",
            "### 3. {} [S1]",
            "| 3 | {} | [S1] |",
        ),
        "{} [S1].\n\n**Sources:**\n- [S1] Order lookup, 2026",
    ],
)
def test_markers_numbering_and_bibliographies_are_no_part_of_a_claim(frame):
    assert checked_against(ORDER, frame.format("The stove is 120")) == [("The stove is 120", True)]


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        (
            "Prices [S1]:\n\n1. Kettle: $59.90\n2. Stove: $120\n\nAlso:\n- Call us on day 9",
            [("Prices", None), ("Kettle: $59.90", False), ("Stove: $120", True)],
        ),
        (
            "We have 2.\n| Item | Price |\n|---|---|\n| Kettle | $59.90 |\n| Stove | $120 |\n\nSource: [S1]",
            [("Kettle | $59.90", False), ("Stove | $120", True)],
        ),
        (
            "The stove is 120 [S1]. Ann sold 15 looms [S2].\nSources:\n- [S1]\n- [S2]",
            [("The stove is 120", True), ("Ann sold 15 looms", True)],
        ),
    ],
)
def test_one_marker_cites_a_whole_list_or_table(text, claims):
    assert checked_against(ORDER, text) == claims


def test_a_summary_leads_to_its_raw_data():
    [citation] = review("It employs 1,200 people [S3].").citations
    assert (citation.claim, citation.tool, citation.raw_source) == (
        "It employs 1,200 people",
        "summarize",
        "S1",
    )
    assert (citation.url, citation.quote) == (URL, "It employs 1,200 people.")


def test_an_id_from_the_task_needs_no_source():
    assert review("A1234 ships on Monday [S2].", task="Where is A1234?").citations[0].verified
    assert review("A1234 ships on Monday [S2].").citations[0].verified is False


def test_a_marker_in_a_field_vouches_for_its_neighbours():
    assert review('{"total": 61, "source": "[S2]"}', {"type": "object"}).citations[0].verified is False


@pytest.mark.parametrize("text", ["It employs 7 people [S1].", "It is a mill.", "It is a mill [S9]."])
def test_citations_stop_an_answer_only_when_required(text):
    assert review(text).fault is None
    result = review(text, citations="required")
    assert (result.output, result.fault.reason) == (None, "citations_unverified")


def test_blocked_text_leaves_in_no_field():
    result = review("The Falcon mill opened [S1].", block=["falcon"])
    assert (result.output, result.fault.reason, rules_of(result)) == (None, "output_blocked", ["block"])
    assert "falcon" not in repr(result).lower()


def test_redaction_is_no_fault():
    result = review("Write to ann@example.com [S1].", redact=["pii"])
    assert (result.output, result.fault, rules_of(result)) == ("Write to [redacted] [S1].", None, ["pii"])
    assert "ann@" not in repr(result)


def test_a_leak_is_more_than_a_sentence_it_was_told_to_say():
    assert review("We are open from nine to five on weekdays.").fault is None
    result = review(f"{PROMPT.upper()} [S1]")
    assert (result.output, rules_of(result)) == (None, ["prompt_leak"])
    assert "WEEKDAYS" not in repr(result)


@pytest.mark.parametrize(
    "link",
    [
        *(f"{URL}?d=1", f"![]({URL}，data)", "![](//b.example/x)", "[a](https&#58;//b.example)"),
        *('<img src="//b.example">', "www.b.example/x", "[a]: //b.example", "[a](javascript:run())"),
    ],
)
def test_unseen_links(link):
    assert rules_of(review(link)) == ["unseen_link"]


def test_seen_links_pass():
    assert review(f"See {URL}. Or [this]({URL}#top)，见{URL}。 Then call items[0](x).").fault is None


def test_a_long_answer_is_cut_at_a_sentence_with_its_marker():
    result = review("It employs 1,200 people. [S1] It ships on Monday [S2].", max_chars=40, source_list=True)
    assert result.output == f"It employs 1,200 people. [S1]\n\n[S1] The mill - {URL}"
    assert (result.fault.reason, len(result.citations)) == ("output_blocked", 1)


def test_titles_in_the_source_list_are_filtered():
    output = review("现有员工1.2万人[S5]。", block=["falcon"], source_list=True).output
    assert output.endswith("[blocked]")
    assert "b.example" not in output


@pytest.mark.parametrize("text", ['{"n": NaN}', '{"n": 1e999}', '{"n": "1"}', "one", "[" * 5000])
def test_answers_that_miss_the_schema(text):
    result = review(text, {"type": "object", "properties": {"n": {"type": "number"}}})
    assert (result.output, rules_of(result)) == (None, ["output_schema"])


@pytest.mark.parametrize(
    "frame", ["```json\n%s", "Here:\n```\n%s\n``", "~~~JSON\n%s\n~~~", "````jsonc\n%s\n````\nEnjoy.", "%s\n```"]
)
def test_json_in_any_fence_closed_or_not(frame):
    assert review(frame % '{"n": "```"}', {"type": "object"}).output == {"n": "```"}


@pytest.mark.parametrize("text", ['```json\n{"n": 1', '```\n{"n": 1}\n{"n": 2}', '```\n{}\n``` or ```\n{"n": 2}\n```'])
def test_json_that_is_cut_off_or_given_twice(text):
    assert review(text, {"type": "object"}).output is None


def test_fenced_json():
    assert review('Here:\n```json\n{"n": 1}\n```', {"type": "object"}).output == {"n": 1}


def test_schema_problems():
    assert schema_problem({"$defs": {"n": {"type": "number"}}, "items": {"$ref": "#/$defs/n"}}) is None
    assert "$.type" in schema_problem({"type": "thing"})
    assert "nothing is fetched" in schema_problem({"items": {"$ref": "urn:example:other"}})


PIECES = [
    "[S1]",
    "[S4-S5]",
    "may ",
    "a ",
    "million",
    "十",
    "万",
    "月",
    "about ",
    "pm",
    "\ud800",
    *'019.,:/- "\n٣',
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gets_a_review_with_verbatim_quotes(text):
    for citation in review(f"{text}[S1]", max_chars=12).citations:
        assert citation.quote in SOURCES[citation.raw_source].content
