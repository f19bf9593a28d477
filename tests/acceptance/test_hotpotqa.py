"""Real questions over a real corpus, through a real worker on each database. The rule-based stand-in drives."""

import json
from collections import Counter

import pytest

from runward.testing.standin import reply_to
from support.examples import blocks


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("brokered", ["embedded", "redis"], indirect=True)
def test_every_question_ends_with_an_answer_that_the_readme_traces_to_its_raw_source(brokered, outside_data):
    corpus = outside_data / "hotpotqa" / "corpus.jsonl"
    questions = read_lines(outside_data / "hotpotqa" / "questions.jsonl")
    paragraphs = {row["text"].strip() for row in read_lines(corpus)}
    brokered.set_variables(RUNWARD_CORPUS=corpus)
    brokered.model(reply_to)
    worker, client = brokered.worker(), brokered.client()

    submitted = [client.submit("research", row["question"], key=row["id"]) for row in questions]
    runs = [brokered.reaches(run.id, "succeeded", "stopped", "failed") for run in submitted]

    assert Counter(run.status for run in runs) == {"succeeded": 53}
    for run in runs:
        steps = Counter(step["name"] for step in run.steps if step["status"] == "ok")
        assert steps["default"] == 3 and steps["research_search"] >= 2 and steps["fetch_web_page"] >= 3, run.input
        assert len(run.output.partition("\n\n")[0]) <= 500
        assert run.citations and all(cited.verified for cited in run.citations), run.output
    traced = brokered.sql(blocks("sql", ["README.md"])[0].code)
    assert Counter(row.run_id for row in traced) == {run.id: len(run.citations) for run in runs}
    for row in traced:
        assert row.url.startswith("corpus://") and row.content.strip() in paragraphs
        assert row.quote and row.quote in row.content
    assert "Traceback" not in worker.log.read_text()
    with_answer = sum(
        row["answer"] in run.output.partition("\n\n")[0] for row, run in zip(questions, runs, strict=True)
    )
    print(f"{len(traced)} verified citations; {with_answer} of {len(runs)} outputs hold the expected answer")
