"""What is read from each kind of file, and what is refused."""

import asyncio
from datetime import datetime
from email.message import EmailMessage
from io import BytesIO, StringIO

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from PIL import Image
from pydantic import BaseModel

from runward import File, InvalidTaskError
from runward.contract import parse_task
from runward_tools.core.files import MAX_FILES_BYTES, MAX_UNPACKED_BYTES
from runward_tools.core.plain_json import to_plain_json
from runward_tools.search import read_file
from runward_tools.search.pages.page import UnreadableError
from support.documents import excel, joined, picture, word, zipped
from support.pdfs import pdf

CONTRACT = word(
    "<p><r><t>The fee is </t></r><del><r><delText>90</delText></r></del><ins><r><t>120</t></r></ins></p>"
    "<p><r><rPr><vanish/></rPr><t>Hidden.</t></r><r><rPr><strike/></rPr><t>No fee.</t></r></p>"
    "<tbl><tr><tc><p><r><t>Tent</t></r></p></tc><tc><p><r><t>240</t></r></p></tc></tr></tbl>",
    header1="<p><r><t>Alderwick Tools</t></r></p>",
)
BOOK = excel(Prices=[["Tent, red", 0.1 + 0.2, datetime.fromisoformat("2026-03-01")], [], ["=B1*2"]], hidden=[["x"]])


def read(name, data, image_bytes=10**7):
    return asyncio.run(read_file(File(name, data), image_bytes))


@pytest.mark.parametrize(
    ("name", "data", "text"),
    [
        ("a.docx", CONTRACT, "Alderwick Tools\n\nThe fee is 120\n~~No fee.~~\n| Tent | 240 |"),
        ("book", BOOK, "Sheet: Prices\n| Tent, red | 0.3 | 2026-03-01 |\n| =B1*2 |"),
        ("a.txt", pdf("One", "", "Three"), "[Page 1]\nOne\n\f\n[Page 2]\n\n\f\n[Page 3]\nThree"),
        ("a.csv", "\ufeffcafé;5\r\n".encode(), "café;5\n"),
        ("a.log", b"a\0b", "a\0b"),
        ("a.tsv", "茶\t5".encode("utf-16"), "茶\t5"),
        ("a.tsv", "茶\t5".encode("utf-32"), "茶\t5"),
        ("a.mht", b"Content-Type: text/html\nContent-Transfer-Encoding: base64\n\nPHM+ODA8L3M+", "~~80~~"),
        ("a.xls", b"<html><meta charset=latin1><footer>Caf\xe9</footer><script>x</script>", "Café"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 7 else "",
)
def test_the_text_of_each_kind(name, data, text):
    content = read(name, data)

    assert (content.text, content.images) == (text, ())


def test_words_clauses_have_their_numbers():
    def clause(depth, number=1):
        return f'<p><pPr><numPr><ilvl val="{depth}"/><numId val="{number}"/></numPr></pPr><r><t>x</t></r></p>'

    forms = [("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"), ("upperRoman", "%4)")]
    levels = "".join(f'<lvl ilvl="{n}"><numFmt val="{a}"/><lvlText val="{b}"/></lvl>' for n, (a, b) in enumerate(forms))
    scheme, restart = '<abstractNumId val="0"/>', '<lvlOverride ilvl="0"><startOverride val="7"/></lvlOverride>'
    lists = f'<num numId="1">{scheme}</num><num numId="2">{scheme}{restart}</num>'
    body = "".join(map(clause, (0, 1, 2, 2, 3, 1, 0, 1))) + clause(0, 2) * 2 + clause(0, 0)
    body = clause(0).replace("</pPr>", "<rPr><del/></rPr></pPr>").replace("<r><t>x</t></r>", "") + body

    text = read("a.docx", word(body, numbering=f'<abstractNum abstractNumId="0">{levels}</abstractNum>{lists}')).text

    assert text.replace("x", "").split() == ["1.", "1.1", "(a)", "(b)", "I)", "1.2", "2.", "2.1", "7.", "8."]


def runs(*texts, look=""):
    return "".join(f"<r><rPr>{look}</rPr><t>{text}</t></r>" for text in texts)


RAISED, LOWERED = '<vertAlign val="superscript"/>', '<vertAlign val="subscript"/>'
STYLES = (
    '<style styleId="Gone"><rPr><vanish/></rPr></style><style styleId="Old"><basedOn val="Struck"/></style>'
    '<style styleId="Struck"><rPr><strike/></rPr></style>'
)


@pytest.mark.parametrize(
    ("paragraph", "text"),
    [
        (runs("$", "8", "0 ", look="<strike/>") + runs("$60"), "~~$80~~ $60"),
        (runs("$90", look="<dstrike/>"), "~~$90~~"),
        (runs("10") + runs("-", "6", look=RAISED) + runs(" g"), "10^-6 g"),
        (runs("1") + runs("st", look=RAISED) + runs(" 101") + runs("2", look=LOWERED), "1st 101_2"),
        (runs("a") + runs("b", look='<rStyle val="Gone"/>'), "a"),
        ('<pPr><pStyle val="Old"/></pPr>' + runs("$70") + runs(" $5", look='<strike val="0"/>'), "~~$70~~ $5"),
        (f"<f><num>{runs(1)}</num><den>{runs('n+2')}</den></f>", "1/(n+2)"),
        (f"<sSup><e>{runs(10)}</e><sup>{runs(6)}</sup></sSup>", "10^6"),
        ('<r><t>5</t><sym font="Symbol" char="F0B1"/><t>2</t><sym char="F021"/><t>3</t></r>', "5±2\ufffd3"),
        ('<r><checkBox><default val="0"/><checked/></checkBox><checkBox><default val="0"/></checkBox></r>', "[x][ ]"),
        ('<r><ddList><result val="1"/><listEntry val="Net"/><listEntry val="Gross"/></ddList></r>', "Gross"),
        (f'<hyperlink id="a">{runs("shop")}</hyperlink>', "shop (https://shop.example/t)"),
        (f'<tr><tc><tcPr><gridSpan val="2"/></tcPr>{runs("a")}</tc><tc>{runs("b|c")}</tc></tr>', r"| a | a | b\|c |"),
        (runs("$19") + runs("99", look='<position val="8"/>'), "$19^99"),
        (f"<r><ruby><rt>{runs('kan')}</rt><rubyBase>{runs('漢')}</rubyBase></ruby></r>", "漢"),
        (runs("12") + f"<r><txbxContent><p>{runs('34')}</p></txbxContent></r>", "12\n34"),
        (
            f'<tbl><tr><tc><tcPr><vMerge val="restart"/></tcPr>{runs("North")}</tc><tc>{runs(1)}</tc></tr>'
            f"<tr><tc><tcPr><vMerge/></tcPr></tc><tc>{runs(2)}</tc></tr></tbl>",
            "| North | 1 |\n| North | 2 |",
        ),
    ],
    ids=range(17),
)
def test_word_text_says_what_it_shows(paragraph, text):
    link = '<Relationship Id="a" Type="hyperlink" Target="https://shop.example/t" TargetMode="External"/>'
    parts = {"document.xml": f"<p>{paragraph}</p>", "styles.xml": STYLES, "_rels/document.xml.rels": link}

    assert read("a.docx", zipped({f"word/{name}": f"<a>{xml}</a>" for name, xml in parts.items()})).text == text


def test_a_note_is_tied_to_its_place():
    body = f'<p>{runs("Net 30")}<r><rPr>{RAISED}</rPr><footnoteReference id="7"/></r></p>'
    notes = f'<footnote id="0"><p/></footnote><footnote id="7"><p>{runs(" From delivery.")}</p></footnote>'

    assert read("a.docx", word(body, footnotes=notes)).text == "Net 30[footnote 1]\n\n[footnote 1] From delivery."


def test_an_email_gives_what_a_mail_program_shows():
    message = EmailMessage()
    message["Subject"] = "Größe"
    message.set_content("Plain.")
    message.add_alternative("<p hidden>Preview</p>Zwölf", subtype="html", charset="latin-1", cte="quoted-printable")
    message.add_attachment(pdf("x"), "application", "pdf", filename="a.pdf")

    assert read("a.eml", bytes(message)).text == "Subject: Größe\n[The attachment a.pdf is not read.]\n\nZwölf"


def sheet_lines(sheet):
    sheet.parent.save(saved := BytesIO())
    return read("a.xlsx", saved.getvalue()).text.splitlines()[1:]


def test_a_sheet_repeats_merged_cells_and_leaves_out_hidden_ones():
    sheet = Workbook().active
    for row in (["North", "cost", 1], [None, "cost", 2], ["Old", "cost", 3]):
        sheet.append(row)
    sheet.merge_cells("A1:A2")
    sheet.column_dimensions["B"].hidden = sheet.row_dimensions[3].hidden = True

    assert sheet_lines(sheet) == ["| North | 1 |", "| North | 2 |", "[Hidden rows or columns are left out.]"]


def test_a_part_of_a_cell_is_struck_out_or_raised():
    sheet = Workbook().active
    sheet["A1"] = CellRichText(TextBlock(InlineFont(strike=True), "$80"), " $60")
    sheet["B1"] = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "6"))

    assert sheet_lines(sheet) == ["| ~~$80~~ $60 | 10^6 |"]


def test_a_figure_keeps_the_unit_of_its_format():
    sheet = Workbook().active
    formats = ['0 "kg"', '0"%"', r"0\ \k\m", '"$"0;("$"0)', '0.0,"K"', '[Red]General" h"', '0"."00']
    sheet.cell(2, 1, 5).number_format = '"INV-"0000'
    for column, number_format in enumerate(formats, 1):
        sheet.cell(1, column, -5).number_format = number_format

    assert sheet_lines(sheet) == ["| -5 kg | -5% | -5 km | -$5 | -5 | -5 h | -5 |", "| INV-0005 |"]


def test_a_cell_keeps_its_currency_its_link_and_its_strike():
    sheet = Workbook().active
    formats = ["#,##0.00 [$€-407]", '_("$"* #,##0.00_)', '"CHF" 0.00', "[$-409]0.00", r"0.00\ _€"]
    for column, number_format in enumerate(formats, 1):
        sheet.cell(1, column, 12.5).number_format = number_format
    sheet.append(["Website", 80, "a|b"])
    sheet["A2"].hyperlink, sheet["B2"].font = "https://shop.example/t", Font(strike=True)

    assert sheet_lines(sheet) == [
        "| 12.5 € | $12.5 | CHF 12.5 | 12.5 | 12.5 |",
        r"| Website (https://shop.example/t) | ~~80~~ | a\|b |",
    ]


def test_a_path_in_place_of_a_file_is_refused_with_the_fix(tmp_path):
    with pytest.raises(InvalidTaskError, match="read_bytes"):
        parse_task({"agent": "helper", "input": "Read.", "files": [tmp_path / "a.txt"]}, ())


def test_an_image_is_changed_only_if_a_provider_would_refuse_or_misread_it():
    turned = Image.Exif()
    turned[0x0112] = 6

    def sent(data, **options):
        (image,) = read("a", data, **options).images
        assert Image.open(BytesIO(image.data)).size == (image.width, image.height)
        return image

    assert sent(picture()).data == picture()
    assert (sent(picture((4000, 100))).width, sent(picture(kind="JPEG", exif=turned)).width) == (2000, 30)
    assert sent(picture(kind="BMP")).media_type == "image/jpeg"
    assert sent(picture((300, 300), noisy=True), image_bytes=20_000).size <= 20_000


def test_only_scanned_pages_become_images():
    content = read("a.pdf", joined(pdf("Short.", ""), picture(kind="PDF")))
    fax = read("fax.tif", picture(kind="TIFF", save_all=True, append_images=[Image.new("1", (9, 9))]))

    assert [image.page for image in (*content.images, *fax.images)] == [3, 1, 2]


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.pdf", pdf("x", password="p"), "password"),
        ("a.pdf", pdf(""), "no text"),
        ("a.pdf", pdf(*["x"] * 1001), "too many pages"),
        ("a.png", picture(noisy=True)[:200], "damaged"),
        ("a.docx", word("<p>"), "damaged"),
        ("a.csv", "£5".encode("cp1252"), "UTF-8"),
    ],
    ids=range(6),
)
def test_what_only_parsing_shows(name, data, words):
    with pytest.raises(UnreadableError, match=words):
        read(name, data)


def test_an_image_of_too_many_pixels_is_not_decoded():
    Image.new("1", (9000, 9000)).save(output := BytesIO(), "PNG")

    with pytest.raises(UnreadableError, match="64,000,000 pixels"):
        read("a.png", output.getvalue())


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (lambda: "a.pdf", "files must be a list"),
        (lambda: [{"name": "a.txt", "data": "not base64!"}], "files.0.data: is not base64"),
        (lambda: [{"name": "a.txt", "sha256": "0" * 64}], "sha256 is not a known field"),
        (lambda: [File("a.txt", "x")] * 21, "21 files"),
        (lambda: [File("a.txt", b"x" * (MAX_FILES_BYTES // 2 + 1))] * 2, "32 MB"),
        (lambda: [File("a.txt", "")], "empty"),
        (lambda: [File("a.pdf", "text")], "not what its name says"),
        (lambda: [File("a.zip", zipped({"a": "x"}))], "cannot be read"),
        (lambda: [File("a.doc", b"\xd0\xcf\x11\xe0\0")], "cannot be read"),
        (lambda: [File("a.xlsx", zipped({"xl/workbook.xml": bytes(MAX_UNPACKED_BYTES + 1)}))], "unpacks to more"),
    ],
)
def test_what_is_refused_at_once(files, words):
    with pytest.raises(InvalidTaskError, match=words):
        parse_task({"agent": "helper", "input": "Read.", "files": files()})


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("../../etc/a.txt", "a.txt"),
        ("C:\\Users\\a b.txt", "a b.txt"),
        ("..", "file"),
        ("a\r\n\0\u202etxt.exe", "a txt.exe"),
        ("票" * 99 + ".pdf", "票" * 65 + ".pdf"),
    ],
)
def test_a_name_is_never_a_path(given, kept):
    assert File(given, b"").name == kept


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_text_file_is_stored_without_configured_secrets(encoding):
    file = File("a.log", "\ufeffkey=hunter2!".encode(encoding))

    task = parse_task({"agent": "helper", "input": "Read.", "files": [file]}, ("hunter2",))

    assert task.files[0].data.decode(encoding) == "\ufeffkey=[secret]!"


def test_a_file_is_found_anywhere_in_a_result_up_to_the_limit():
    class Report(BaseModel):
        pages: list[File]

    files = []
    value = to_plain_json({"report": Report(pages=[File("a.md", "x")] * 21)}, files)

    first, *_, last = value["report"]["pages"]
    assert (first, len(files)) == ({"file": "a.md", "media_type": "text/markdown", "size": 1}, 20)
    assert "not kept" in last["note"]


def test_a_buffer_and_a_picture_are_whole_results():
    files = []
    (chart := BytesIO()).write(picture())

    value = to_plain_json([chart, Image.new("CMYK", (4, 3)), StringIO("a\nb")], files)

    assert (files[0][1].data, Image.open(BytesIO(files[1][1].data)).size, value[2]) == (picture(), (4, 3), "a\nb")


def test_a_pdfs_ligatures_are_letters():
    note = {"Subtype": "/FreeText", "Rect": [0, 0, 9, 9], "Contents": "oﬃce@ﬁrm.example"}

    assert read("a.pdf", pdf("Write to " * 9, annotations=[note])).text.endswith("office@firm.example")
