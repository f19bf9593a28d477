"""The code blocks of the README and the docs."""

from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md"))]


class Block(NamedTuple):
    page: str
    line: int
    code: str

    @property
    def heading(self):
        return self.code.partition("\n")[0].strip()

    def __str__(self):
        return f"{self.page}:{self.line}"


def fences(page):
    return [token for token in MarkdownIt().parse((ROOT / page).read_text(encoding="utf-8")) if token.type == "fence"]


def blocks(language, pages=PAGES):
    return [
        Block(page, token.map[0] + 2, token.content)
        for page in pages
        for token in fences(page)
        if token.info.strip() == language
    ]
