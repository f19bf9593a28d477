"""The CPU time from appending a line to a JSONL corpus until a search has found it, for a small and a large file.

Usage: python benchmarks/corpus.py [LINES].
"""

import argparse
import json
import random
import statistics
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from runward_tools.search import files
from runward_tools.search.index import Index

FEW = 1000
APPENDS = 25
WORDS = [f"word{number}" for number in range(5000)]


def line(title: str) -> str:
    return json.dumps({"title": title, "text": " ".join(random.choices(WORDS, k=50))}) + "\n"


def cpu_to_find(index: Index, corpus: Path, title: str) -> float:
    started = time.process_time()
    index.update(files.scan(corpus)[0])
    if [entry.title for entry in index.best(title, 5)] != [title]:
        raise SystemExit(f"{title} was not found.")
    return time.process_time() - started


def measure(lines: int) -> float:
    with TemporaryDirectory() as folder, closing(Index(Path(folder, "index.db"))) as index:
        corpus = Path(folder, "corpus.jsonl")
        corpus.write_text("".join(line(f"first{number}") for number in range(lines)))
        build, appends = cpu_to_find(index, corpus, "first0"), []
        for number in range(APPENDS):
            with corpus.open("a") as file:
                file.write(line(f"added{number}"))
            appends.append(cpu_to_find(index, corpus, f"added{number}"))
        corpus.touch()
        comparing, append = cpu_to_find(index, corpus, "first0"), statistics.median(appends)
        print(
            f"{lines:>9,} lines, {corpus.stat().st_size / 10**6:5.1f} MB: indexing {build:.1f} s, "
            f"an appended line {1000 * append:.1f} ms, comparing the whole file {1000 * comparing:.1f} ms"
        )
        return append


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", type=int, nargs="?", default=100_000)
    lines = parser.parse_args().lines
    random.seed(0)
    small, large = measure(FEW), measure(lines)
    print(f"In {lines / FEW:g} times the lines, an appended line took {large / small:.2f} times the CPU.")


if __name__ == "__main__":
    main()
