"""Hiding redacted and blocked text from outside readers."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pydantic import JsonValue

from runward_policies.output.detectors import Detector
from runward_policies.output.detectors.blocked import blocked
from runward_policies.output.detectors.personal import personal_data
from runward_policies.output.detectors.secrets import SECRETS, may_hold_secret
from runward_policies.output.rules import OutputRules
from runward_policies.text.plain import Origins, fold

REDACTED = "[redacted]"
BLOCKED = "[blocked]"
BLOCK_RULES = frozenset({"block", "block_patterns"})
MAX_DEPTH = 128  # JSON nested deeper is hidden whole
# Hiding one match can expose the next by giving it a word boundary. Text built to go on so is hidden whole.
_MAX_PASSES = 4
_LABEL_CHARS = 40
_EXCERPT_CONTEXT = 4096  # enough to see the start of a private key from its last line
_FILLER = "\ufffc"
_SEQUENCES = (list, tuple)


class _Match(NamedTuple):
    start: int
    end: int
    rule: str


def mask(text: str, rules: OutputRules) -> str:
    """`text` without what the rules redact or block; the same object if that is nothing."""
    return Masker(rules).text(text)


def mask_value(value: JsonValue, rules: OutputRules) -> JsonValue:
    """`mask` for every key, string and number; the same object if nothing is hidden."""
    return None if value is None else Masker(rules).value(value)


def mask_excerpt(text: str, start: int, end: int, rules: OutputRules) -> str:
    """`text[start:end]`, masked even where it holds only part of a match."""
    return Masker(rules).excerpt(text, start, end)


class Masker:
    """Masks, and remembers which rules matched."""

    def __init__(self, rules: OutputRules) -> None:
        self._rules = rules
        self._keys: dict[str, str] = {}  # the rows of a table repeat theirs
        self._contexts: dict[str, list[_Match]] = {}  # the excerpts of a short text all have the same
        self.matched: set[str] = set()

    def text(self, text: str, key: str = "") -> str:
        for _ in range(_MAX_PASSES):
            matches = self.matches(text, key)
            if not matches:
                return text
            self.matched.update(match.rule for match in matches)
            text = _hide(text, matches)
        return REDACTED

    def excerpt(self, text: str, start: int, end: int) -> str:
        offset = max(start - _EXCERPT_CONTEXT, 0)
        context = text[offset : end + _EXCERPT_CONTEXT]
        if context not in self._contexts:
            self._contexts[context] = self.matches(context)
        if matches := self._contexts[context]:
            return self.text(_hide(text[start:end], _within(matches, start - offset, end - offset)))
        return context if end - start == len(text) else self.text(text[start:end])

    def value(self, value: JsonValue, key: str = "") -> JsonValue:
        rules = self._rules
        only_secrets = not (rules.block or rules.block_patterns or "pii" in rules.redact)
        if only_secrets and isinstance(value, dict | list) and not _may_have_secrets(value, key):
            return value
        return self._value(value, key, 0)

    def _value(self, value: JsonValue, key: str, depth: int) -> JsonValue:
        if isinstance(value, str):
            return self.text(value, key)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int | float):
            digits = str(value)
            masked = self.text(digits, key)
            return value if masked is digits else masked
        if depth >= MAX_DEPTH:
            return REDACTED
        if isinstance(value, dict):
            return self._object(value, depth + 1)
        items = [self._value(item, key, depth + 1) for item in value]
        return value if _same(items, value) else items

    def matches(self, text: str, key: str = "") -> list[_Match]:
        """What to hide in `text`. Its JSON key tells a password from a word, and a phone from an order."""
        rules = self._rules
        label = f'{key[-_LABEL_CHARS:]}: "' if key else ""
        labelled = f'{label}{text}"' if key else text
        secrets = SECRETS if "secrets" in rules.redact and may_hold_secret(labelled) else ()
        pii = "pii" in rules.redact
        found = []
        if secrets or pii:
            matches = _scan(labelled, lambda form: secrets + personal_data(form) if pii else secrets)
            found += _within(matches, len(label), len(label) + len(text))
        if rules.block or rules.block_patterns:
            found += _scan(text, lambda _: blocked(rules.block, rules.block_patterns))
        return found

    def _object(self, value: dict[str, JsonValue], depth: int) -> JsonValue:
        masked: dict[str, JsonValue] = {}
        for key, item in value.items():
            if key not in self._keys:
                self._keys[key] = self.text(key)
            name = shown = self._keys[key]
            while name in masked:  # two keys that mask alike must not swallow each other's value
                name = f"{shown} {len(masked)}" if name is shown else f"{name}'"
            masked[name] = self._value(item, key, depth)
        return value if list(masked) == list(value) and _same(masked.values(), value.values()) else masked


def _may_have_secrets(value: JsonValue, key: str) -> bool:
    """One look at all of its keys and strings, each written as a label, is much quicker than a look at each."""
    strings, level = [key], [value]
    for _ in range(MAX_DEPTH):
        below: list[JsonValue] = []
        for item in level:
            if isinstance(item, str):
                strings.append(item)
            elif isinstance(item, dict):
                strings += item
                below += item.values()
            elif isinstance(item, _SEQUENCES):
                below += item
        if not below:
            return may_hold_secret(":".join(strings) + ":")
        level = below
    return True


def _same(new: Iterable[object], old: Iterable[object]) -> bool:
    return all(one is other for one, other in zip(new, old, strict=True))


def _scan(text: str, detectors_for: Callable[[str], tuple[Detector, ...]]) -> Iterator[_Match]:
    # No rule may match a placeholder, or masking twice would differ from masking once.
    for placeholder in (REDACTED, BLOCKED):
        text = text.replace(placeholder, _FILLER * len(placeholder))
    yield from _detect(text, detectors_for(text))
    folded = fold(text)
    if folded != text and (disguised := list(_detect(folded, detectors_for(folded)))):
        origins = Origins(text)
        yield from (_Match(*origins.span(start, end), rule) for start, end, rule in disguised)


def _detect(text: str, wanted: tuple[Detector, ...]) -> Iterator[_Match]:
    for detector in wanted:
        for start, end in detector.spans(text):
            if text[start:end].strip(_FILLER):
                yield _Match(start, end, detector.rule)


def _within(matches: Iterable[_Match], start: int, end: int) -> list[_Match]:
    """The parts of `matches` that lie between `start` and `end`, counted from `start`."""
    return [
        _Match(max(match.start, start) - start, min(match.end, end) - start, match.rule)
        for match in matches
        if max(match.start, start) < min(match.end, end)
    ]


def _hide(text: str, matches: list[_Match]) -> str:
    pieces: list[str] = []
    shown_from = 0
    for start, end, rule in sorted(matches):
        if start >= shown_from:
            pieces += text[shown_from:start], BLOCKED if rule in BLOCK_RULES else REDACTED
        shown_from = max(shown_from, end)
    return "".join(pieces) + text[shown_from:]
