"""Finds the mark with which a model says that it is finished, and tells it from the same word as data."""

import re

DONE_MARK = "TASK_DONE"
_MARK = rf"[*`]*(?<![A-Za-z0-9_]){DONE_MARK}(?![A-Za-z0-9_])[*`]*"
# With a full stop after it and a word before it, it is the end of a sentence: "The state is TASK_DONE."
_AT_THE_END = re.compile(rf"[ \t]?{_MARK}\Z|(?<![A-Za-z0-9] )(?<![*`]){_MARK}[.!。]\Z")
# Quoted text is matched only to be skipped. That keeps every string of a JSON answer whole.
_BETWEEN_SENTENCES = re.compile(rf'("(?:\\.|[^"\\\n])*+"?)|(?:^|(?<=[.!?。！？\]}}]))[ \t]*+{_MARK}', re.MULTILINE)


def without_done_mark(text: str) -> str:
    if DONE_MARK not in text:
        return text.strip()
    text = _AT_THE_END.sub("", text.strip())
    return _BETWEEN_SENTENCES.sub(lambda found: found[1] or "", text).strip()


def says_done(text: str) -> bool:
    return without_done_mark(text) != text.strip()
