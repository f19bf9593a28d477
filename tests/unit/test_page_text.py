"""A page's text says what the page shows a person."""

import json

import pytest

from runward_policies.text.markup import stated, with_links
from runward_tools.core.excerpt import excerpt, passages
from runward_tools.search.pages import html
from runward_tools.search.pages import pdf as pdf_parser
from runward_tools.search.pages.page import UnreadableError
from support.pdfs import pdf

URL = "https://shop.example/docs/a.html"
PROSE = "<p>Our kettles are made by hand in a small workshop, and each is tested before it is sent out.</p>" * 8
LINKED = "<link rel=stylesheet href=site.css>"
SHOWN = [
    ("$19<sup>99</sup>, 10<sup>6</sup>, 10<sup>-3</sup>, 101<sub>2</sub>", "$19^99, 10^6, 10^-3, 101_2"),
    ("x<sup>n+1</sup>, 2<sup>2<sup>3</sup></sup>, in 2019.<sup>12</sup>", "x^(n+1), 2^(2^3), in 2019.^12"),
    ("1<sup>st</sup> H<sub>2</sub>O A<sup>®</sup> $19.<sup>99</sup> 5<sup>[1]</sup>", "1st H2O A® $19.99 5[1]"),
    ("3<sup>1</sup>/<sub>2</sub>, $19<span style='vertical-align:super'>99</span>", "3 1/2, $19^99"),
    ("$19<small>99</small>, €5<b style='vertical-align:top'>49</b>, 7<big>12</big>", "$19^99, €5^49, 7 12"),
    ("<i style='font-size:11pt'>20</i><b style='font-size:11pt'>24</b> <small>19</small>.99", "2024 19.99"),
    ("<i style='padding:0 8px'>12</i><i style='margin-left:1em'>34</i>, <i style='margin:0'>5</i>6", "12 34, 56"),
    ("<i style='float:left'>T</i>ea<i style='float:right'>34</i><i style='position:absolute'>g</i>", "Tea 34 g"),
    (f"{LINKED}<i role=cell>1</i><i role=cell>$2<b class=price-fraction>50</b></i><i class=invisible>3</i>", "1 $2^50"),
    ("<style>i::before{content:counter(n) '.'}i::after{content:'0';display:none}</style><i>5</i>", "5"),
    ("<select><option disabled>Size<option>S</select>", "S"),
    ("<math><msup><mn>10</mn><mn>6</mn></msup><mo>+</mo><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "10^6+1/2"),
    ("<del>$80<sup>50</sup> </del><ins>$60</ins> <s>a <b>b</b></s>", "~~$80^50~~ $60 ~~a b~~"),
    ("<p><strike>old<p>older</strike> new", "~~old~~\n~~older~~ new"),
    ("<style>.was{text-decoration:red line-through}</style><i class=was>$80</i> $60", "~~$80~~ $60"),
    (f"{LINKED}<i class=line-through>80</i> <i class=hidden>70</i><i class='hidden md:inline'>60</i>", "~~80~~ 60"),
    ("<p hidden>Sold out.<section>In stock.</section>", "In stock."),
    ("a<i style='DISPLAY : none'>b</i><i style='visibility:hidden'>c<b style='visibility:visible'>d</b></i>", "a d"),
    ("a<template>b</template><dialog>c</dialog><noscript>d</noscript><video><source>e</video>f", "af"),
    ("<style>#a{display:none}@media print{i{display:none}}</style><b id=a>a</b><i>b</i>", "b"),
    ("<style>@media (max-width:600px){i{display:none}}i::before{content:'-'}</style><i>5</i>", "-5"),
    ("<div style='display:flex'><span>1</span><span>2</span></div>", "1 2"),
    ("<p>On <time>3 May</time>, <q>a</q> <output>7</output> <i aria-hidden=true>b</i>", "On 3 May, “a” 7 b"),
    ("<p>a<wbr>b&shy;c&nbsp;d<br><ruby>漢<rp>(<rt>kan<rp>)</ruby>字 <bdo dir=rtl>123</bdo>", "abc d\n漢字 321"),
    ("<ol start=5><li>a<li value=9>b<li hidden>h<li>c<ol type=a><li>x</ol></ol>", "5. a\n9. b\n10. c\n  a. x"),
    ("<ol reversed type=I><li>a<li>b</ol><menu><li>m</menu><dl><dt>T<dd>1</dl>", "II. a\nI. b\n- m\nT\n1"),
    ("<pre>if a:\n    b</pre><details><summary>Q</summary>A</details>", "if a:\n    b\nQ\nA"),
    (
        "<table><tfoot><tr><td colspan=2>Sum<tbody><tr><td rowspan=2>Email<td>1<tr><td><img alt=Yes></table>",
        "| Email | 1 |\n| Email | [image: Yes] |\n| Sum | Sum |",
    ),
    (
        "<label>Qty<input value=3></label><input type=hidden value=h><input type=checkbox checked>Gift"
        "<select><option>S<option selected>M</select><progress value=7 max=10>old</progress>",
        "Qty 3 [x] Gift M 7 of 10",
    ),
    ("<figure><img alt=x><figcaption>Sales in 2024</figcaption></figure>", "Sales in 2024"),
]


@pytest.mark.parametrize(("markup", "text"), SHOWN)
def test_what_is_shown_alone_and_within_an_article(markup, text):
    assert html.parse(markup).text == text
    page = html.parse(f"<nav>Home</nav><article>{PROSE}<div>{markup}</div>{PROSE}</article><footer>Imprint</footer>")
    assert f"sent out.\n{text}\nOur kettles" in page.text
    assert "Home" not in page.text and "Imprint" not in page.text


def test_a_price_apart_from_the_description_is_kept():
    others = "<div class=related>" + "<p><a href=/x>Another fine kettle that you may like</a></p>" * 9 + "</div>"
    text = html.parse(f"<div class=buy><del>$80</del> $60</div><article>{PROSE}</article>{others}").text
    assert text.startswith("~~$80~~ $60\n") and "Another" not in text


def test_raised_cents_state_a_price():
    assert stated("$1,019^99 for 10^12") == "$1,019.99 for 10^12"


def test_a_pages_own_tildes_strike_nothing_out():
    assert "".join(filter(str.isalnum, stated(html.parse("a~~b~~c~~d<s>e</s>").text))) == "abcd"


@pytest.mark.parametrize(
    "markup",
    [
        "<head><noscript><p>Please turn scripts on.</p></noscript></head><body><div id=app></div>",
        "<div id=app>Loading…</div><noscript>This site needs scripts.</noscript>",
        "<div id=app>You need to enable JavaScript to run this app.</div>",
        "<p hidden>Sold out.</p>",
    ],
)
def test_a_notice_is_no_text(markup):
    with pytest.raises(UnreadableError, match="JavaScript"):
        html.parse(markup).text_with_links(URL)


@pytest.mark.parametrize(
    "markup",
    [
        f"<div id=app></div><noscript>{PROSE}</noscript>",
        f"<script type=application/ld+json>{json.dumps({'articleBody': PROSE})}</script>",
        f"<style>body{{display:none}}</style><div hidden id='S:1'>{PROSE}</div>",
        "<div class=slide>A</div>" + f"<div class=slide style='display:none'><h2>B</h2>{PROSE}</div>" * 4,
    ],
    ids=["noscript", "data", "streamed", "slides"],
)
def test_text_that_a_script_would_show_is_read(markup):
    assert "Our kettles" in html.parse(markup).text


def test_links_are_listed_after_the_text():
    page = html.parse(
        "<base href=/en/><nav><a href=/about>About us</a><a href=/?p=7>Jobs</a></nav>"
        "<p>See <a href='prices (new).html?a=1&amp;b=é#top'>our "
        "<b>prices</b></a>, <a href='/docs/a.html#end'>this</a> <a href='mailto:a@b.example'>or</a> "
        "<a href='javascript:go()'>that</a><a href='http://['>.</a><a hidden href=/secret>x</a>"
    )
    assert page.text_with_links(URL) == (
        "See our prices, this or that.\n\nLinks on this page:\n"
        "- our prices: https://shop.example/en/prices%20%28new%29.html?a=1&b=%C3%A9\n- https://shop.example/about"
        "\n- Jobs: https://shop.example/?p=7"
    )
    framed = html.parse("<frameset><frame src=b.html></frameset>").text_with_links(URL)
    assert framed.endswith("https://shop.example/docs/b.html")


@pytest.mark.parametrize(
    ("content", "body", "target"),
    [
        ("0; URL='b.html'", "", "https://shop.example/docs/b.html"),
        ("5,/b", "Redirecting you.", "https://shop.example/b"),
        ("0;url=/b", PROSE, "https://shop.example/b"),
        ("900;url=/logout", "In stock.", None),
        ("30", "", None),
        ("0;url=a.html", "", None),
        ("0;url=ftp://shop.example/b", "", None),
    ],
)
def test_where_a_refresh_leads(content, body, target):
    assert html.parse(f'<meta http-equiv=Refresh content="{content}">{body}').leads_to(URL) == target


def test_links_do_not_crowd_out_the_page_and_state_nothing():
    own = "Some other words stand here. " * 200
    text = with_links(own, {f"https://shop.example/kettle/{number}": "" for number in range(200)})
    shown = excerpt(text, "kettle", 4000)
    assert len(shown.encode()) <= 4000 and shown.count("Some other") > 80 and shown.count("/kettle/") > 10
    assert stated(text) == own


@pytest.mark.parametrize("sentence", ["It costs 80 dollars. ", "价格是80元。"])
@pytest.mark.parametrize("chars", range(20, 45, 3))
def test_struck_out_text_stays_so_when_it_is_cut(sentence, chars):
    pieces = passages(f"Now 60. ~~{(sentence * 9).strip()}~~ Still 60, and for a long time to come.", chars)
    assert "".join(pieces).count("8") == 9
    assert "".join(filter(str.isdigit, "".join(map(stated, pieces)))) == "6060"


def test_what_was_entered_into_a_pdf():
    def field(name, kind="/Tx", bottom=100, **entries):
        return {"Subtype": "/Widget", "FT": kind, "T": name, "Rect": [200, bottom, 300, bottom + 20], **entries}

    annotations = [
        field("f1_07", bottom=695, V="4250"),
        {"Subtype": "/Widget", "Parent": {"FT": "/Tx", "T": "city", "TU": "Your city", "V": "Köln"}},
        field("land", "/Ch", V="de", Opt=[["de", "Germany"]]),
        field("gift", "/Btn", V="/Yes", AS="/Yes"),
        field("express", "/Btn", AS="/Off"),
        field("size", "/Btn", Ff=1 << 15, AS="/Large"),
        field("tea", "/Btn", Ff=1 << 15, AS="/Off", AP={"N": {"Off": {}, "1": {}}}, Opt=["Green", "Black"]),
        field("Box3", "/Btn", bottom=695, AS="/On"),
        field("empty"),
        field("internal", V="9", F=2),
        field("pin", V="1234", Ff=1 << 13),
        {"Subtype": "/FreeText", "Contents": "Paid in May"},
        {"Subtype": "/Link", "A": {"S": "/URI", "URI": "https://shop.example/terms"}},
    ]
    assert pdf_parser.parse(pdf("Total due:", annotations=annotations)).text_with_links(URL).splitlines() == [
        *("Total due:", "Total due (f1_07): 4250", "Your city: Köln", "land: Germany"),
        *("[x] gift", "[ ] express", "[x] size: Large", "[ ] tea: Black", "[x] Total due (Box3)", "Paid in May"),
        *("", "Links on this page:", "- https://shop.example/terms"),
    ]


def test_a_superscript_in_a_pdf():
    raised = "About 10) Tj /F1 8 Tf 48 4 Td (6) Tj /F1 12 Tf 4 -4 Td ( cells"
    assert pdf_parser.parse(pdf(raised)).text == "About 10^6 cells"


@pytest.mark.parametrize("algorithm", ["AES-128", "AES-256-R5"])
def test_a_pdf_encrypted_with_an_empty_password(algorithm):
    assert pdf_parser.parse(pdf("Terms", password="", algorithm=algorithm)).text == "Terms"
