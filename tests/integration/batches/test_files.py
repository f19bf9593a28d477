import csv
from datetime import date, datetime
from decimal import Decimal
from zipfile import ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from runward.batches.plan import read_plan
from runward.batches.records import InputFile
from runward.batches.sheets import write_table
from runward.batches.template import Template
from runward.batches.workbooks import CUT_MARK
from runward.client.service import RunService
from runward.errors import InvalidTaskError
from runward.settings.project import Project

TASKS = [("007", 'Größe, "L"'), ("b", "two\nlines")]
PLAIN = 'key,input\n007,"Größe, ""L"""\nb,"two\nlines"\n'


@pytest.fixture
def read(tmp_path):
    def tasks(content, template=None, name="in.csv", **options):
        path = tmp_path / name
        if content is not None:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with read_plan(
            RunService(Project(tmp_path)), InputFile(path, Template(template), **options), "research", None
        ) as plan:
            tasks.notes = " ".join(plan.notes)
            return [(row.key, row.as_task().input) for chunk in plan.chunks() for row in chunk]

    return tasks


def inputs(tasks):
    return [text for _, text in tasks]


def workbook(folder, formats=(), **sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cell, number_format in dict(formats).items():
        sheet[cell].number_format = number_format
    book.save(folder / "in.xlsx")


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r").rstrip(),
        'sep=;\nkey;input\n007;"Größe, ""L"""\n;\nb;"two\nlines"\n\n\n',
        'Orders, March\n\n KEY \tInput\t\n 007 \tGröße, "L"\t\nb\t"two\nlines"\t\n',
        ',input,key,x,x\n0, "Größe, ""L""",007\n\ufeff,input,key,x,x\n1,"two\nlines",b,1,2\n',
        f"```csv\n{PLAIN}```\n",
        '| key | input |\n| :--- | ---: |\n| 007 | Größe, "L" |\n| b | "two\nlines"|\n',
    ],
)
def test_csv_as_people_save_it(read, text):
    assert read(text) == TASKS


def test_another_encoding_is_asked_for_and_never_guessed(read):
    with pytest.raises(InvalidTaskError, match="--encoding"):
        read(PLAIN.encode("cp1252"))
    assert read(PLAIN.encode("cp1252"), encoding="cp1252") == read(PLAIN.encode("utf-16"), encoding="utf-16") == TASKS


def test_commas_are_text_in_a_file_of_one_column(read):
    assert inputs(read('input\nHello, you; all\n"Bye, now"\nNul\0\n')) == ["Hello, you; all", "Bye, now", "Nul\ufffd"]


def test_what_is_left_out_or_blank_is_noted(read):
    tasks = read("Report\nitem,price\ntent,5\n,5\n", "{{{Item}}} costs {price}")

    assert inputs(tasks) == ["{tent} costs 5", "{} costs 5"]
    assert "Line 1 stands above the headings" in read.notes and "first line 4, had nothing under item" in read.notes


def test_a_column_named_like_a_tasks_field_is_noted_unless_it_is_used(read):
    read("text,Tenant,context,user\nHi,acme,x,u1\n", "{text} {context}")

    assert read.notes == "Tenant is only copied to the output. It does not set the tasks' tenant."


def test_a_cell_is_never_filled_in_itself(read):
    assert inputs(read("a,b\n{b},x\n", "{a} {b}")) == ["{b} x"]


def test_json_lines_keep_their_values(read):
    text = '\ufeff{"key": 7.0, "input": {"n": [1]}, "score": NaN}\r\n\r\n{"Input": "Hi", "key": "b"}'

    assert read(text, name="in.JSONL") == [("7", {"n": [1]}), ("b", "Hi")]


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("in.csv", 'key,input\na,"x\ny"\nb,"open\nc,swallowed\n', "line 4: a quoted cell does not end"),
        ("in.csv", "key,input,\na,one,two\n", "line 2: It has 3 cells under 2"),
        ("in.csv", "input,Input\na,b\n", "two columns named"),
        ("in.csv", "id;question\n1;Why?\n", "no column 'input'; its headings seem to be: id, question"),
        ("in.csv", "input,unused\nplain,#REF!\n#N/A,x\n", "enqueued. Row at line 3: Its input is #N/A"),
        ("in.csv", "", "is empty"),
        ("in.csv", "key,input\n" + "a,\n" * 25, "line 11: .* 15 more rows"),
        ("in.csv", "input\n" + "x" * 1_000_001, "line 2: The task is larger"),
        ("in.jsonl", '{"input": "a"}\n{"input": "b",}', "line 2: It is not JSON"),
        ("in.jsonl", '{"input": "a", "input": "b"}', "line 1: .* twice"),
        ("in.jsonl", '{"input": ' + "[" * 5000, "line 1: It nests too deeply"),
        ("in.json", '\n[\n{"input": "a"}\n]', "one JSON array"),
        ("in.xlsx", "input\na\n", "not a readable xlsx"),
        ("in.xls", "", "Save it as xlsx"),
        ("gone.csv", None, "cannot be read"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_named(read, name, text, told):
    with pytest.raises(InvalidTaskError, match=told):
        read(text, name=name)


def test_a_workbooks_cells_read_as_they_were_shown(read, tmp_path):
    values = [date(2026, 3, 1), datetime.fromisoformat("2026-03-01T09:30"), 501, 0.075, 0.1 + 0.2, 12.0, "a_x000D_\nb"]
    rows = [["Title"], [], [None, "value"], *([None, value] for value in values)]
    workbook(tmp_path, {"B6": "00000", "B7": "0.0%"}, Notes=[["Read me"]], Data=rows)

    shown = ["2026-03-01", "2026-03-01 09:30:00", "00501", "7.5%", "0.3", "12", "a\nb"]
    assert inputs(read(None, "{value}", "in.xlsx")) == shown


def test_percentages_and_leading_zeros_are_kept_in_any_format(read, tmp_path):
    cases = [
        (-0.5, "0.0%;[Red]-0.0%", "-50%"),
        (0.25, "0%_);(0%)", "25%"),
        (0.25, "[$-407]#,##0.0\\ %", "25%"),
        (25, '0"%"', "25"),
        (21341234, "00000\\-0000", "02134-1234"),
        (12345, "00-00", "12345"),
    ]
    formats = {f"A{line}": number_format for line, (_, number_format, _) in enumerate(cases, 2)}
    workbook(tmp_path, formats, Data=[["value"], *([value] for value, _, _ in cases)])

    assert inputs(read(None, "{value}", "in.xlsx")) == [shown for _, _, shown in cases]


def test_a_formula_counts_by_its_result_and_one_without_is_a_bad_row(read, tmp_path):
    workbook(tmp_path, Data=[["input", "unused"], ["plain", "#N/A"], ["=6*7"]])
    with pytest.raises(InvalidTaskError, match=r"enqueued. Row at line 3: .* formula without a result"):
        read(None, name="in.xlsx")

    with ZipFile(tmp_path / "in.xlsx") as saved, ZipFile(tmp_path / "calculated.xlsx", "w") as calculated:
        for part in saved.namelist():
            calculated.writestr(
                part, saved.read(part).replace(b"</f><v></v>", b"</f><v>42</v>").replace(b"</f><v/>", b"</f><v>42</v>")
            )
    assert inputs(read(None, "{input}", "calculated.xlsx")) == ["plain", "42"]


def test_of_two_sheets_with_tasks_one_has_to_be_chosen(read, tmp_path):
    workbook(tmp_path, March=[["input"], ["old"]], April=[["input"], ["new"]])

    with pytest.raises(InvalidTaskError, match="Choose one with --sheet"):
        read(None, name="in.xlsx")
    assert inputs(read(None, name="in.xlsx", sheet="April")) == ["new"]


def test_no_cell_of_a_csv_becomes_a_formula_and_numbers_stay_numbers(tmp_path):
    cells = ["=1+1", " @SUM(A1)", "+49 170", "-2+3", "\tx", "-2.5", -3, Decimal("1E-7"), None, "a;=1"]
    write_table(tmp_path / "out.csv", ["=h"], [cells])

    lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert list(csv.reader(lines)) == [
        ["'=h"],
        ["'=1+1", "' @SUM(A1)", "'+49 170", "'-2+3", "'\tx", "-2.5", "-3", "0.0000001", "", "a;=1"],
    ]
    assert lines[1].endswith('"a;=1"')


def test_text_too_long_for_a_workbook_says_that_it_was_cut(tmp_path):
    write_table(tmp_path / "out.xlsx", ["text"], [["x" * 40_000]])

    assert load_workbook(tmp_path / "out.xlsx").active["A2"].value.endswith(CUT_MARK)


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_write_that_breaks_off_leaves_the_earlier_file(tmp_path, name):
    def rows():
        yield ["new"]
        raise KeyboardInterrupt

    (tmp_path / name).write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        write_table(tmp_path / name, ["a"], rows())

    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_a_byte_order_mark_tells_the_encoding(read, encoding):
    assert read(f"\ufeff{PLAIN}".encode(encoding)) == TASKS
    assert inputs(read('\ufeff{"input": "Größe"}\r\n'.encode(encoding), name="in.jsonl")) == ["Größe"]
