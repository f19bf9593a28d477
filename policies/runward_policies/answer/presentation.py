"""What code does to the text of an answer: cutting it to length, and listing its sources."""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from runward_policies.citations.resolution import Citation
from runward_policies.output.links import without_links
from runward_policies.output.masks import mask
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source
from runward_policies.text.plain import fold
from runward_policies.text.sentences import sentence_spans

MAX_TITLE_CHARS = 120
# Half a URL, number or marker would say something else than the whole.
_UNFINISHED = re.compile(r"(?<![!-~])[!-~]++$")
_UNSAFE_IN_URL = re.compile(r"[\s<>\"`]|\](?=[(\[])")


def cut(text: str, max_chars: int) -> str:
    """The whole sentences that fit, or else the words that fit and an ellipsis."""
    ends = (end for _, end in sentence_spans(text, whole_quotations=True) if end <= max_chars)
    sentences = text[: max(ends, default=0)].rstrip()
    return sentences or _UNFINISHED.sub("", text[: max_chars - 1]).rstrip() + "…"


def with_source_list(
    text: str, citations: Sequence[Citation], sources: Mapping[str, Source], rules: OutputRules
) -> str:
    """One line for each piece of raw data cited. There is no heading, which would be in one language."""
    cited = {(one.source, one.raw_source): one.url and one.url.removesuffix(f"#page={one.page}") for one in citations}
    lines = [
        f"[{number}] {_describe(sources[raw], url, rules)}"
        for (number, raw), url in sorted(cited.items(), key=lambda entry: int(entry[0][0][1:]))
        if raw is not None
    ]
    return "\n".join([text, "", *lines]) if lines else text


def _describe(source: Source, url: str | None, rules: OutputRules) -> str:
    # A page chooses its own title. It is masked before it is cut, which could leave half a secret.
    title = mask(" ".join(without_links(fold(source.title or "")).split()), rules)
    title = title if len(title) <= MAX_TITLE_CHARS else cut(title, MAX_TITLE_CHARS)
    link = _UNSAFE_IN_URL.sub(lambda unsafe: quote(unsafe[0]), url or "")
    return " - ".join(filter(None, (title, link))) or source.tool
