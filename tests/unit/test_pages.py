import asyncio
import gzip
import json

import pytest

from runward_tools.core.files import HTML, PDF
from runward_tools.search.pages import pdf as pdf_parser
from runward_tools.search.pages import reader
from runward_tools.search.pages.page import Page, UnreadableError
from support.pdfs import pdf


def read_page(*arguments):
    page = asyncio.run(reader.read_page(*arguments))
    return Page(page.text_with_links("https://shop.example/"), page.title)


def test_saved_pages_keep_their_main_text_and_lose_the_rest(outside_data):
    folder = outside_data / "pages"
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    texts = {name: read_page((folder / name).read_bytes(), HTML).text for name in expected}

    def share(kind):
        kept = [snippet in texts[name] for name in expected for snippet in expected[name][kind]]
        return sum(kept) / len(kept)

    assert share("with") >= 87 / 91 and share("without") <= 4 / 93
    chinese = "archive.org.he.xinhuanet.com.25340717.html"
    assert all(snippet in texts[chinese] for snippet in expected[chinese]["with"])
    assert "\ufffd" not in texts[chinese]


def test_a_page_gives_its_title_and_article():
    article = "Returns are free for thirty days after the parcel arrives. " * 8
    html = f"""<html><head><title> Returns &amp;
    refunds </title><script>track()</script></head><body><nav><a href="/">Home</a></nav>
    <article><p>{article}</p></article><footer>Imprint</footer></body></html>"""
    assert read_page(html.encode(), HTML) == Page(article.strip(), "Returns & refunds")


@pytest.mark.parametrize(
    ("text", "encoding", "meta", "header"),
    [
        ("朱镕基访问北京。", "gbk", "gb2312", None),  # 镕 is not in GB2312 proper
        ("朱镕基访问北京。", "gbk", None, "gb2312"),
        ("退貨政策", "big5", None, "big5"),
        ("Café crème: 3 €", "cp1252", None, "iso-8859-1"),
        ("Le café crème coûte 3 € à la boutique.", "cp1252", "iso-8859-1", None),
        ("商品签收后七天内可无理由退货。", "gbk", None, None),
        ("Grüße aus Köln", "utf-8-sig", None, "no-such-charset"),
    ],
)
def test_declared_encodings(text, encoding, meta, header):
    html = f"<html><head>{f'<meta charset={meta}>' if meta else ''}</head><body><p>{text}</p></body></html>"
    assert read_page(html.encode(encoding), HTML, header).text == text


@pytest.mark.parametrize(
    ("data", "media_type", "text"),
    [
        (b"<p>Only a fragment.</p>", HTML, "Only a fragment."),
        (b"No markup at all.", HTML, "No markup at all."),
        (b'<?xml version="1.0" encoding="utf-8"?>\n<html><body><p>Old.</p></body></html>', HTML, "Old."),
        (b"<html><body><p>Unlabelled.</p></body></html>", "", "Unlabelled."),
        ('{"city": "Köln 北京"}'.encode(), "application/json", '{"city": "Köln 北京"}'),
        (b'{"tag": "<html>"}', "application/json", '{"tag": "<html>"}'),
        (pdf("One", "Two"), "application/octet-stream", "One\n\nTwo"),
    ],
    ids=["fragment", "bare", "xhtml", "unlabelled", "utf-8", "json", "pdf"],
)
def test_kinds_of_content(data, media_type, text):
    assert read_page(data, media_type).text == text


@pytest.mark.parametrize(
    ("data", "media_type", "cause"),
    [
        (b"", HTML, "no text"),
        (b"<html><body><script>draw()</script></body></html>", HTML, "JavaScript"),
        (b"PK\x03\x04\0\0\0\0", "application/octet-stream", "binary"),
        (gzip.compress(b"text " * 100_000), "text/plain", "binary"),
        (pdf(""), PDF, "scanned"),
        (pdf("Text")[:200], PDF, "could not be read"),
        (pdf("Text", password="secret"), PDF, "password"),
    ],
    ids=["empty", "script", "zip", "gzip", "scan", "cut off", "locked"],
)
def test_unreadable_content_says_why(data, media_type, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_page(data, media_type)


def test_limits(monkeypatch):
    monkeypatch.setattr(pdf_parser, "MAX_PAGES", 1)
    parsed = pdf_parser.parse(pdf("One", "Two", title="Report"))
    assert parsed == Page("One\n\n[Only the first 1 of 2 pages were read.]", "Report")
    with pytest.raises(UnreadableError, match="HTML elements"):
        read_page(b"<br>" * 100_001, HTML)
