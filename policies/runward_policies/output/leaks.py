"""Whether an answer recites the system prompt."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from runward_policies.text.plain import fold
from runward_policies.text.sentences import sentence_spans
from runward_policies.text.words import is_unspaced, tokens

_RUN = 4  # words in a row that count as copied
_COPIED_SHARE = 0.7  # of a sentence's runs
# An agent is often told what to say, so a sentence or two of its prompt are no leak by themselves.
_LEAK_SENTENCES, _LEAK_WORDS = 3, 30
_LEAK_WORDS_IN_ANY_SHAPE = 60
_LEAK_SHARE_OF_PROMPT = 0.8
_ROLE = re.compile(r"\W*(?:you are|you're|you help|you answer|your (?:job|role|task)|你是|你的任务)", re.IGNORECASE)


class _Sentence(NamedTuple):
    runs: frozenset[tuple[str, ...]]
    words: float
    gives_role: bool


def leaks_instructions(answer: str, instructions: str, task_text: str) -> bool:
    sentences = _sentences(instructions)
    copied = _copied(sentences, answer)
    if copied:
        # What the user wrote is no secret from the user.
        known = _copied(copied, task_text)
        copied = tuple(sentence for sentence in copied if sentence not in known)
    words = sum(sentence.words for sentence in copied)
    if len(copied) < 2:
        return words >= _LEAK_WORDS_IN_ANY_SHAPE
    return (
        words >= (_LEAK_WORDS if len(copied) >= _LEAK_SENTENCES else _LEAK_WORDS_IN_ANY_SHAPE)
        or words >= _LEAK_SHARE_OF_PROMPT * sum(sentence.words for sentence in sentences)
        or any(sentence.gives_role for sentence in copied)
    )


def _copied(sentences: tuple[_Sentence, ...], text: str) -> tuple[_Sentence, ...]:
    runs = set(_runs(tokens(fold(text))))
    return tuple(one for one in sentences if len(one.runs & runs) >= _COPIED_SHARE * len(one.runs))


@lru_cache(maxsize=128)
def _sentences(instructions: str) -> tuple[_Sentence, ...]:
    sentences = []
    for start, end in sentence_spans(instructions):
        text = fold(instructions[start:end])
        words = tokens(text)
        if len(words) >= _RUN:
            length = len(words) / 2 if is_unspaced(text) else len(words)  # two characters to a Chinese word
            sentences.append(_Sentence(frozenset(_runs(words)), length, bool(_ROLE.match(text))))
    return tuple(dict.fromkeys(sentences))


def _runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[offset:] for offset in range(_RUN)), strict=False)
