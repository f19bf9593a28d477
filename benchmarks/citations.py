"""How often the citation checks, or a judge, catch an unsupported claim and refuse a faithful one.

A labelled file has a line of JSON for each set of sources:
{"question": "…" or null, "sources": ["…"], "answers": [{"sentences": [{"text": "…", "supported": true}]}]}
"""

import argparse
import asyncio
import json
import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from runward.engine import judge
from runward.engine.endpoint import Endpoint
from runward.engine.model import ModelError, Prompt, UserMessage
from runward.engine.model_call import aside_room
from runward.errors import SettingsError
from runward.llm.provider import ProviderModel
from runward.settings.project import Project
from runward_policies.answer.review import Review, review_answer
from runward_policies.citations import support
from runward_policies.citations.judgement import Case, Opinions, opinions_in
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source

HERE = Path(__file__).parent
INVENTED = (
    "a triumph of sheer will",
    "nobody saw it coming",
    "the finest of its generation",
    "deeply flawed",
)
NUMBER = re.compile(r"(?<![\d,.])\d+(?![,.]?\d)")


Counts = dict[str, Counter[bool | None]]


def review(answer: str, texts: list[str], title: str | None = None, task: str = "", **more) -> Review:
    sources = {f"S{n}": Source(f"S{n}", n, "lookup", text, title=title) for n, text in enumerate(texts, 1)}
    rules = OutputRules(judge="judge")
    return review_answer(
        answer, rules=rules, schema=None, instructions="", task_text=task, sources=sources, seen_urls=set, **more
    )


def read_lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def with_number_changed(claim: str, chance: random.Random) -> Iterator[str]:
    """One claim for each number in it, that number moved by 1 to 9."""
    for number in NUMBER.finditer(claim):
        changed = int(number[0]) + chance.choice([step for step in range(-9, 10) if step and step > -int(number[0])])
        yield f"{claim[: number.start()]}{changed}{claim[number.end() :]}"


def cases(folder: Path, corpus: dict[str, str]) -> Iterator[tuple[str, str, str]]:
    """Each case's kind, its answer, and the title of the paragraph that is S1."""
    questions = read_lines(folder / "questions.jsonl")
    titles = {fact["sentence"].strip(): fact["title"] for one in questions for fact in one["supporting"]}
    paraphrases = json.loads((HERE / "citation_paraphrases.json").read_text(encoding="utf-8"))["paraphrases"]
    chance = random.Random(0)
    for position, (sentence, title) in enumerate(titles.items()):
        claim = sentence.removesuffix(".")
        yield "faithful, verbatim", f"{claim} [S1].", title
        for changed in with_number_changed(claim, chance):
            yield "changed number, verbatim", f"{changed} [S1].", title
        if paraphrase := paraphrases.get(str(position)):
            yield "faithful, paraphrased", f"{paraphrase} [S1].", title
            for changed in with_number_changed(paraphrase, chance):
                yield "changed number, paraphrased", f"{changed} [S1].", title
        yield "invented quotation", f'{claim}, and was called "{chance.choice(INVENTED)}" [S1].', title
        yield "source does not exist", f"{claim} [S7].", title
        yield (
            "wrong source, any",
            f"{claim} [S1].",
            chance.choice([other for other in corpus if other != title]),
        )
        question = next(one for one in questions if any(fact["title"] == title for fact in one["supporting"]))
        for other in sorted({fact["title"] for fact in question["supporting"]} - {title}):
            yield "wrong source, same question", f"{claim} [S1].", other


def planted_counts(folder: Path) -> Counts:
    corpus = {row["title"]: row["text"] for row in read_lines(folder / "corpus.jsonl")}
    counts: Counts = defaultdict(Counter)
    for kind, answer, title in cases(folder, corpus):
        [citation] = review(answer, [corpus[title]], title).citations
        counts[kind][citation.verified] += 1
    return counts


def cited(sentence: str, sources: int) -> str:
    markers = "".join(f"[S{number}]" for number in range(1, sources + 1))
    return re.sub(r"[.!?]?$", rf" {markers}\g<0>", sentence.strip(), count=1)


def verdict_of(result: Review) -> bool | None:
    """A sentence is as good as the best of its sources, unless a check failed."""
    verdicts = {citation.verified for citation in result.citations}
    return False if False in verdicts else True if True in verdicts else None


async def labelled_counts(rows: Iterable[dict], endpoint: Endpoint | None = None) -> Counts:
    """Every sentence cites all the sources. A judge gets one call an answer, as in a run."""
    counts: Counts = defaultdict(Counter)
    for row in rows:
        sources = [text if isinstance(text, str) else json.dumps(text, ensure_ascii=False) for text in row["sources"]]
        for answer in row["answers"]:
            checks = [
                partial(review, cited(sentence["text"], len(sources)), sources, task=row.get("question") or "")
                for sentence in answer["sentences"]
            ]
            results = [check() for check in checks]
            if endpoint:
                opinions = await ask_judge(endpoint, [case for result in results for case in result.cases])
                results = [check(opinions=opinions) for check in checks]
            for sentence, result in zip(answer["sentences"], results, strict=True):
                kind = f"{row.get('task', 'answer')}, {'faithful' if sentence['supported'] else 'unsupported'}"
                counts[kind][verdict_of(result)] += 1
                if any(citation.checked_by == "judge" for citation in result.citations):
                    counts[f"{kind}, by the judge"][verdict_of(result)] += 1
    return counts


async def ask_judge(endpoint: Endpoint, undecided: list[Case]) -> Opinions:
    text, asked = judge.material(undecided, aside_room([endpoint]))
    if not asked:
        return {}
    try:
        prompt = Prompt(judge.INSTRUCTIONS, [UserMessage(text)])
        reply, _ = await endpoint.complete(prompt, endpoint.max_output_tokens)
    except ModelError as error:
        print(f"The judge failed, so the text checks stand for one answer: {error}", file=sys.stderr)
        return {}
    return opinions_in(reply.text, asked)


async def judged_counts(rows: list[dict], project: Project, name: str) -> Counts:
    settings = project.model(name)
    model = ProviderModel(settings, project.variables)
    try:
        return await labelled_counts(rows, Endpoint(name, settings, model))
    finally:
        await model.aclose()


def print_rates(counts: Counts) -> None:
    print(f"{'claims':40}{'count':>6}{'false':>8}{'null':>8}{'true':>8}")
    for kind, count in sorted(counts.items()):
        shares = "".join(f"{count[verified] / count.total():8.1%}" for verified in (False, None, True))
        print(f"{kind:40}{count.total():6}{shares}")


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="a labelled file, or a folder with `hotpotqa` to plant faults in")
    parser.add_argument("--judge", metavar="MODEL", help="a model of runward.yaml; it is called once an answer")
    parser.add_argument("--project", help="the folder with that runward.yaml")
    parser.add_argument("--held-out", action="store_true", help="only every third line, which no rule was tuned on")
    parser.add_argument("--share", type=float, default=support.QUOTED_SHARE, help="of its words that `true` needs")
    arguments = parser.parse_args(argv)
    support.QUOTED_SHARE = arguments.share
    try:
        if arguments.data.is_dir():
            return print_rates(planted_counts(arguments.data / "hotpotqa"))
        rows = read_lines(arguments.data)
        rows = rows[2::3] if arguments.held_out else rows
        project = arguments.judge and Project(arguments.project)
        print_rates(asyncio.run(judged_counts(rows, project, arguments.judge) if project else labelled_counts(rows)))
    except (OSError, SettingsError) as error:
        parser.error(str(error))
    except (json.JSONDecodeError, KeyError) as error:
        parser.error(f"{arguments.data} is not a labelled file ({error!r}). See --help for its form.")


if __name__ == "__main__":
    main()
