"""How often the citation checks catch a false claim and refuse a faithful one.

Run: python benchmarks/citations.py [DATA_FOLDER]
"""

import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from runward_policies.answer.review import Review, review_answer
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source

HERE = Path(__file__).parent
RULES = OutputRules()
INVENTED = (
    "a triumph of sheer will",
    "nobody saw it coming",
    "the finest of its generation",
    "deeply flawed",
)
NUMBER = re.compile(r"(?<![\d,.])\d+(?![,.]?\d)")


def review(answer: str, title: str, text: str) -> Review:
    sources = {"S1": Source("S1", 1, "fetch_web_page", text, title=title)}
    return review_answer(
        answer, rules=RULES, schema=None, instructions="", task_text="", sources=sources, seen_urls=set
    )


def read_lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def with_number_changed(claim: str, chance: random.Random) -> Iterator[str]:
    """One claim for each number in it, that number moved by 1 to 9."""
    for number in NUMBER.finditer(claim):
        changed = int(number[0]) + chance.choice([step for step in range(-9, 10) if step and step > -int(number[0])])
        yield f"{claim[: number.start()]}{changed}{claim[number.end() :]}"


def cases(data: Path, corpus: dict[str, str]) -> Iterator[tuple[str, str, str]]:
    """Each case's kind, its answer, and the title of the paragraph that is S1."""
    questions = read_lines(data / "hotpotqa" / "questions.jsonl")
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


def print_rates(data: Path, corpus: dict[str, str]) -> None:
    counts: dict[str, Counter[bool | None]] = {}
    for kind, answer, title in cases(data, corpus):
        [citation] = review(answer, title, corpus[title]).citations
        counts.setdefault(kind, Counter())[citation.verified] += 1
    print(f"{'claims':30}{'count':>6}{'false':>8}{'null':>8}{'true':>8}")
    for kind, count in sorted(counts.items()):
        shares = "".join(f"{count[verified] / count.total():8.1%}" for verified in (False, None, True))
        print(f"{kind:30}{count.total():6}{shares}")


def main() -> None:
    data = Path(sys.argv[1]) if len(sys.argv) > 1 else HERE.parents[1] / "shared" / "data"
    if not (data / "hotpotqa").is_dir():
        sys.exit(f"No hotpotqa folder in {data}. Pass the folder that holds it as the first argument.")
    corpus = {row["title"]: row["text"] for row in read_lines(data / "hotpotqa" / "corpus.jsonl")}
    print_rates(data, corpus)


if __name__ == "__main__":
    main()
