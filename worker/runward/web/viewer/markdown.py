"""The Markdown of answers. Links, images and HTML stay text, and no figure or id loses a character."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# What may stand right outside emphasis. Chinese and Japanese put no space there, so only ASCII is ruled out.
_BEFORE_EMPHASIS = re.compile(r"""[\s(\["'{:~-]|[^ -~]|$""")
_AFTER_EMPHASIS = re.compile(r"""[\s.,;:!?)\[\]"'}-]|[^ -~]|/\w|$""")


def _keep_figures_and_ids(state: StateCore) -> None:
    for block in state.tokens:
        block.attrs.pop("style", None)  # a column's alignment, which the page's policy would refuse
        if block.type == "list_item_open" and block.info:
            block.attrs["value"] = block.info  # a browser would count on from the first number
        tokens = [token for token in block.children or () if token.type != "text" or token.content]
        for start, end in _pairs(tokens):
            if not _is_emphasis(tokens, start, end):
                for mark in (tokens[start], tokens[end]):
                    mark.type, mark.content, mark.nesting = "text", mark.markup, 0


def _pairs(tokens: list[Token]) -> list[tuple[int, int]]:
    """Where each emphasis opens and closes, the outer ones first."""
    opened, pairs = [], []
    for at, token in enumerate(tokens):
        if token.nesting > 0:
            opened.append(at)
        elif token.nesting < 0:
            pairs.append((opened.pop(), at))
    return sorted(pairs)


def _is_emphasis(tokens: list[Token], start: int, end: int) -> bool:
    """Markdown also takes the marks of 2*3*4, logs/*/a/*/b and __init__ for emphasis."""
    before = tokens[start - 1].content[-1:] if start else ""
    after = tokens[end + 1].content[:2] if end + 1 < len(tokens) else ""
    mark = tokens[start].markup
    if "_" in mark and not any(" " in token.content for token in tokens[start:end]):
        return False
    if mark == "*" and (before.isalnum() or after[:1].isalnum()):
        return False
    return bool(_BEFORE_EMPHASIS.match(before) and _AFTER_EMPHASIS.match(after))


MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["backticks", "blockquote", "emphasis", "escape", "fence", "heading", "hr", "list", "newline", "table"]
)
MARKDOWN.core.ruler.push("figures_and_ids", _keep_figures_and_ids)
