"""The CPU that the review of an answer takes, against another checkout of Runward.

Both are loaded into one process and take turns at each answer. An answer counts with its least process time.
"""

import argparse
import importlib
import json
import random
import re
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.cost.workload import INSTRUCTIONS, result_of

HERE = Path(__file__).parent


class Answer(NamedTuple):
    text: str
    sources: list[str]
    task: str = ""


class Checkout:
    def __init__(self, policies: Path) -> None:
        sys.path.insert(0, str(policies))
        module = "answer" if (policies / "runward_policies/answer.py").exists() else "answer.review"
        self._module = importlib.import_module(f"runward_policies.{module}")
        del sys.path[0]
        loaded = [sys.modules.pop(name) for name in list(sys.modules) if name.startswith("runward_policies")]
        self._caches = [one for module in loaded for one in vars(module).values() if hasattr(one, "cache_clear")]

    def forget(self) -> None:
        re.purge()
        for cache in self._caches:
            cache.cache_clear()

    def review(self, answer: Answer) -> Callable[[], object]:
        module, inputs = self._module, json.dumps({"query": answer.task})
        sources = [module.Source(f"S{n}", n, "read", text, inputs=inputs) for n, text in enumerate(answer.sources, 1)]
        return partial(
            module.review_answer,
            answer.text,
            rules=module.OutputRules(),
            schema=None,
            instructions=INSTRUCTIONS,
            task_text=answer.task,
            sources={source.number: source for source in sources},
            seen_urls=set,
        )


def standard_runs() -> Iterator[Answer]:
    for run in range(40):
        topic = f"topic {run:012x}"
        results = [result_of(f"Document {topic}/{part}") for part in "sabce"]
        yield Answer(" ".join(f"{results[at].split('. ')[5]} [S{at + 1}]." for at in (1, 2, 3)), results, topic)


def labelled(path: Path, task: str | None = None, sentences: int | None = None) -> Iterator[Answer]:
    """One answer for each line, so that no source comes twice. Every sentence cites all the sources."""
    for place, row in enumerate(map(json.loads, path.read_text(encoding="utf-8").splitlines())):
        if task in (None, row.get("task")):
            markers = "".join(f"[S{n}]" for n in range(1, len(row["sources"]) + 1))
            claims = [one["text"].strip() for one in row["answers"][place % len(row["answers"])]["sentences"]]
            text = " ".join(re.sub(r"[.!?]?$", rf" {markers}\g<0>", claim, count=1) for claim in claims[:sentences])
            yield Answer(text, row["sources"], row.get("question") or "")


def orders(rows: int, answers: int) -> Iterator[Answer]:
    chance = random.Random(0)
    for _ in range(answers):
        table = [
            {
                "order_id": f"A{chance.randrange(10**6)}",
                "customer": chance.choice(["Ann Lee", "Bo Chen", "Eva Roth", "Sam Diaz"]),
                "placed": f"2024-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}",
                "total": chance.randrange(1000, 99999) / 100,
                "paid": chance.random() < 0.8,
            }
            for _ in range(rows)
        ]
        one = chance.choice(table)
        claim = f"Order {one['order_id']} of {one['customer']} has a total of ${one['total']} [S1]."
        yield Answer(claim, [json.dumps(table[0] if rows == 1 else table)])


def workloads(summaries: Path | None) -> dict[str, list[Answer]]:
    samples = HERE / "citation_samples.jsonl"
    found = {"standard run": standard_runs()}
    if summaries:
        found |= {"summaries": labelled(summaries), "one claim of a summary": labelled(summaries, sentences=1)}
    found |= {"questions": labelled(samples, "question"), "records": labelled(samples, "record")}
    found |= {"one order": orders(1, 40), "3,000 orders": orders(3000, 1)}
    return {name: list(answers) for name, answers in found.items()}


def seconds(checkouts: list[Checkout], answers: list[Answer], turns: int, *, cold: bool) -> list[float]:
    """For each checkout, the mean time of an answer. `cold` empties the caches before each pass over the answers."""
    least = {checkout: [float("inf")] * len(answers) for checkout in checkouts}
    for turn in range(turns):
        for checkout in checkouts if cold else ():
            checkout.forget()
        for place, answer in enumerate(answers):
            for checkout in checkouts[:: 1 if turn % 2 else -1]:
                review, start = checkout.review(answer), time.process_time()
                review()
                least[checkout][place] = min(least[checkout][place], time.process_time() - start)
    return [sum(times) / len(times) for times in least.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the root of the other checkout")
    parser.add_argument("--summaries", type=Path, help="a labelled file, as for citations.py")
    parser.add_argument("--turns", type=int, default=10)
    arguments = parser.parse_args()
    if not (arguments.other / "policies/runward_policies").is_dir():
        parser.error(f"{arguments.other} is not a checkout of Runward: it has no policies/runward_policies.")
    checkouts = [Checkout(root / "policies") for root in (arguments.other, HERE.parent)]
    print(f"{'ms an answer':24}" + "".join(f"{caches:>8}{'other':>8}{'ratio':>7}" for caches in ("cold", "warm")))
    for name, answers in workloads(arguments.summaries).items():
        pairs = (seconds(checkouts, answers, arguments.turns, cold=cold) for cold in (True, False))
        print(f"{name:24}" + "".join(f"{own * 1e3:8.2f}{other * 1e3:8.2f}{own / other:7.2f}" for other, own in pairs))


if __name__ == "__main__":
    main()
