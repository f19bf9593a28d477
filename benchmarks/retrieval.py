"""How well search finds supporting paragraphs, and how well page text leaves out the boilerplate.

Usage: python benchmarks/retrieval.py DATA, where DATA holds hotpotqa/ and pages/ (see docs/search.md).
"""

import argparse
import asyncio
import json
import math
import re
import tempfile
import time
from collections import Counter
from pathlib import Path

from runward_tools.core.files import HTML
from runward_tools.search import SearchSettings, open_search
from runward_tools.search.pages.reader import read_page

URL = "https://example.com/"
TOP = 5


def read_lines(path: Path) -> list[dict]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def plain_bm25(corpus: list[dict], queries: list[str], k1: float = 1.5, b: float = 0.75) -> list[list[str]]:
    """The baseline: lower-cased words of title and text, no stemming, no stop words."""
    documents = [Counter(re.findall(r"\w+", f"{row['title']} {row['text']}".lower())) for row in corpus]
    mean_length = sum(document.total() for document in documents) / len(documents)
    frequency = Counter(word for document in documents for word in document)
    idf = {word: math.log(1 + (len(documents) - n + 0.5) / (n + 0.5)) for word, n in frequency.items()}

    def score(words: list[str], document: Counter[str]) -> float:
        damping = k1 * (1 - b + b * document.total() / mean_length)
        return sum(idf[w] * document[w] * (k1 + 1) / (document[w] + damping) for w in words if w in document)

    def best(query: str) -> list[str]:
        words = re.findall(r"\w+", query.lower())
        ranked = sorted(zip(corpus, documents, strict=True), key=lambda pair: -score(words, pair[1]))
        return [row["title"] for row, _ in ranked[:TOP]]

    return [best(query) for query in queries]


async def runward_search(corpus: Path, queries: list[str]) -> list[list[str]]:
    with tempfile.TemporaryDirectory() as state:
        search = open_search(SearchSettings(corpus=corpus, hits=TOP), root=Path(), state_dir=Path(state), env={})
        started = time.process_time()
        await search.prepare()
        built = time.process_time()
        titles = [[hit.title for hit in await search.find(query)] for query in queries]
        each_ms = (time.process_time() - built) / len(queries) * 1000
        print(f"CPU: {built - started:.2f} s to index, {each_ms:.1f} ms a query")
        await search.aclose()
    return titles


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes)}/{len(outcomes)} ({sum(outcomes) / len(outcomes):.1%})"


def report_search(folder: Path) -> None:
    questions = read_lines(folder / "questions.jsonl")
    queries = [question["question"] for question in questions]
    wanted = [{fact["title"] for fact in question["supporting"]} for question in questions]
    rankings = {
        "Runward": asyncio.run(runward_search(folder / "corpus.jsonl", queries)),
        "plain BM25": plain_bm25(read_lines(folder / "corpus.jsonl"), queries),
    }
    for name, ranking in rankings.items():
        found = [[title in top for title in titles] for titles, top in zip(wanted, ranking, strict=True)]
        paragraphs = share([outcome for outcomes in found for outcome in outcomes])
        complete = share([all(outcomes) for outcomes in found])
        print(f"{name}: supporting paragraphs in the top {TOP} {paragraphs}; questions with both {complete}")


def report_pages(folder: Path) -> None:
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    texts = {name: asyncio.run(read_page((folder / name).read_bytes(), HTML)).text_with_links(URL) for name in expected}
    for kind, label in (("with", "main text kept"), ("without", "boilerplate kept")):
        kept = [snippet in texts[name] for name in expected for snippet in expected[name][kind]]
        print(f"{len(texts)} pages: {label} {share(kept)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    report_search(data / "hotpotqa")
    report_pages(data / "pages")
