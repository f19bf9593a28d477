import pytest

from runward_policies.text.urls import comparable, urls_in


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("HTTPS://Example.COM:443", "https://example.com/#top", True),
        ("https://example.com/%7ea_%28b%29", "https://example.com/~a_(b)", True),
        ("https://例子.example/北京", "https://xn--fsqu00a.example/%e5%8c%97%e4%ba%ac", True),
        ("https://example.com/A", "https://example.com/a", False),
        ("https://example.com/a%2Fb", "https://example.com/a/b", False),
        ("https://example.com/a", "https://example.com/a?x=1", False),
        ("https://example.com/a", "https://example.com/a.,.;,.!", False),
        ("corpus://Notes.md", "corpus://notes.md", False),
    ],
)
def test_same_url(one, other, same):
    assert (comparable(one) == comparable(other)) is same


@pytest.mark.parametrize(
    "text",
    ["(see {}).", "[x]({})", "见{}。然后", "{}[S1]", '{{"url": "{}\\nnext"}}', "**{}**", "请看{}的内容"],
)
def test_a_url_ends_where_prose_resumes(text):
    assert "https://example.com/a" in urls_in(text.format("https://example.com/a"))
