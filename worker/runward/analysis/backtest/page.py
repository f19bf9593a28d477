"""The report as one HTML page, with each changed run beside its original."""

import re
from difflib import SequenceMatcher
from importlib.resources import files
from typing import Any

from runward.analysis.backtest.report import Report
from runward.contract import actor_in_words
from runward.evals.page import render
from runward.text import pretty, to_json

MAX_RUNS = 1000
MAX_CHARS = 8000  # of each text
MAX_MARKED_WORDS = 1000  # matching takes time by the square of this
# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORDS = re.compile(r"\s*(?:[\u3000-\u9fff]|[^\s\u3000-\u9fff]+)|\s+")
Pieces = list[tuple[str, bool]]  # text, and whether the other side lacks it


def render_page(report: Report, viewer: str) -> str:
    template = files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    helpers = {"marked": _marked, "shown": _shown, "to_json": to_json, "actor_in_words": actor_in_words}
    return render(template, viewer, report=report, changed=report.changed, most=MAX_RUNS, **helpers)


def _shown(value: Any) -> str:
    text = "" if value is None else pretty(value)
    return text if len(text) <= MAX_CHARS else f"{text[:MAX_CHARS]}…"


def _marked(before: Any, after: Any) -> tuple[Pieces, Pieces]:
    old, new = (_WORDS.findall(_shown(each)) for each in (before, after))
    if max(len(old), len(new)) > MAX_MARKED_WORDS:
        return [("".join(old), False)], [("".join(new), False)]
    steps = SequenceMatcher(None, old, new).get_opcodes()
    return (
        [("".join(old[start:end]), kind != "equal") for kind, start, end, _, _ in steps if end > start],
        [("".join(new[start:end]), kind != "equal") for kind, _, _, start, end in steps if end > start],
    )
