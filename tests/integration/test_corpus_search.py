import asyncio
import json
import os
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from runward_policies.text.urls import comparable, urls_in
from runward_tools.core.results import ToolError
from runward_tools.search import SearchSettings, files, index, lines, open_search
from support.pdfs import pdf


class Corpus:
    def __init__(self, root, path="docs"):
        self.root, self.path = root, path
        self.searches = []

    def write(self, contents):
        for name, content in contents.items():
            path = self.root / "docs" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def open(self):
        config = SearchSettings(corpus=self.path)
        self.searches.append(open_search(config, root=self.root, state_dir=self.root / "state", env={}))
        return self.searches[-1]

    @property
    def search(self):
        return self.searches[0] if self.searches else self.open()

    def find(self, query):
        return asyncio.run(self.search.find(query))

    def titles(self, query):
        return [hit.title for hit in self.find(query)]

    def document(self, url):
        return asyncio.run(self.search.document(url))


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.setattr("runward_tools.search.corpus.REST_PER_SCAN", 0)
    corpus = Corpus(tmp_path)
    yield corpus
    for search in corpus.searches:
        asyncio.run(search.aclose())


def jsonl(*rows):
    return "".join(json.dumps({"title": title, "text": text}) + "\n" for title, text in rows)


def test_supporting_paragraphs_are_in_the_top_five(corpus, outside_data):
    corpus.path = outside_data / "hotpotqa" / "corpus.jsonl"
    found = []
    for line in (outside_data / "hotpotqa" / "questions.jsonl").read_text(encoding="utf-8").splitlines():
        question = json.loads(line)
        top = corpus.titles(question["question"])
        found += [title in top for title in {fact["title"] for fact in question["supporting"]}]
    assert sum(found) / len(found) >= 0.80


def test_each_format_is_found_and_its_link_leads_to_it(corpus):
    corpus.write(
        {
            "help/returns (new).md": "---\nid: 1\n---\n# Returns\nOtters come back.",
            "说明 [1].TXT": "\ufeffBadgers dig.\r\nDeeply.",
            "page.html": "<html><title>Page</title><body><p>Herons wade.</p></body></html>",
            "report.pdf": pdf("Lynxes hunt.", title="Report"),
            "rows.jsonl": jsonl(("Acme, Inc.", "Moles tunnel."), ("Acme, Inc.", "Voles nibble.")),
        }
    )
    assert asyncio.run(corpus.search.prepare()) == []
    for query, title, ending in [
        ("otter", "Returns", "Otters come back."),
        ("badger", "说明 [1]", "Badgers dig.\nDeeply."),
        ("heron", "Page", "Herons wade."),
        ("hunting", "Report", "Lynxes hunt."),
        ("mole", "Acme, Inc.", "Moles tunnel."),
        ("vole", "Acme, Inc.", "Voles nibble."),
    ]:
        [hit] = corpus.find(query)
        assert hit.title == title and corpus.document(hit.url).text.endswith(ending)
        assert not set(hit.url) & set(" []()") and urls_in(f"See {hit.url}.") == {comparable(hit.url)}


def test_chinese_words_of_any_length_are_found(corpus):
    corpus.write({"a.md": "# 售后\n七天内可以退货，iPhone除外。", "b.md": "# 物流\n货物退回仓库，猫不能寄。"})
    assert corpus.titles("退货")[0] == corpus.titles("请问怎么退货？")[0] == "售后"
    assert corpus.titles("猫") == ["物流"]
    assert corpus.titles("ＩＰＨＯＮＥ") == ["售后"]


def test_a_long_document_gives_one_hit_with_the_passage_that_matches(corpus):
    filler = "The committee met and discussed the usual things. " * 200
    text = f"{filler}The warranty lasts 27 months. {filler}The end."
    corpus.write({"minutes.txt": text})
    [hit] = corpus.find("committee warranty")
    assert "The warranty lasts 27 months." in hit.snippet and len(hit.snippet) <= 700
    assert corpus.document(hit.url).text == text


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.text() | st.text('"*():^-+ \0a'))
def test_no_query_is_read_as_syntax(corpus, noise):
    if not corpus.searches:
        corpus.write({"a.txt": "otters"})
    assert corpus.titles(f"otters NOT {noise}") == ["a"]


def test_changes_are_noticed_and_only_changed_files_are_read(corpus, monkeypatch):
    corpus.write({"kept.txt": "otters", "edited.txt": "badgers", "gone.txt": "herons"})
    assert corpus.titles("herons") == ["gone"]
    read, real_read = [], files.read
    monkeypatch.setattr(files, "read", lambda file: read.append(file.name) or real_read(file))
    corpus.write({"edited.txt": "lynxes", "new.txt": "moles"})
    (corpus.root / "docs" / "gone.txt").unlink()
    assert sorted(corpus.titles("otters lynxes moles")) == ["edited", "kept", "new"]
    assert corpus.titles("badgers herons") == [] and corpus.document("corpus://gone.txt") is None
    asyncio.run(corpus.open().prepare())  # as another process would
    assert read == ["edited.txt", "new.txt"]


def test_what_cannot_be_read_is_named_and_the_rest_is_found(corpus):
    rows = [
        jsonl(("Row", "otters")).encode(),
        b"\n",
        b"{broken\n",
        b'{"title": "x"}\n',
        b'{"text": "\xe9"}\n',
    ]
    corpus.write(
        {
            "good.txt": "otters",
            "bad.pdf": b"%PDF-1.4 nonsense",
            "gbk.txt": "退货".encode("gbk"),
            "sheet.xlsx": "otters",
            ".hidden/notes.txt": "otters",
            "rows.jsonl": b"".join(rows),
        }
    )
    (corpus.root / "private.txt").write_text("otters")
    (corpus.root / "docs" / "link.txt").symlink_to(corpus.root / "private.txt")
    warnings = asyncio.run(corpus.search.prepare())
    causes = dict(warning.split(" was skipped: ") for warning in warnings)
    expected = {
        "link.txt": "outside the corpus",
        "sheet.xlsx": ".pdf",
        "bad.pdf": "PDF could not be read",
        "gbk.txt": "UTF-8",
        "rows.jsonl line 3": "Invalid JSON",
        "rows.jsonl line 4": "text: Field required",
        "rows.jsonl line 5": "UTF-8",
    }
    assert causes.keys() == expected.keys() and all(expected[name] in causes[name] for name in causes)
    assert sorted(corpus.titles("otters")) == ["Row", "good"]
    assert asyncio.run(corpus.open().prepare()) == warnings


def test_links_lead_nowhere_outside_the_index(corpus):
    corpus.write({"a.txt": "otters"})
    private = corpus.root / "private.txt"
    private.write_text("secret")
    for name in ("../private.txt", "%2E%2E/private.txt", private, "", "%", "\ud800"):
        assert corpus.document(f"corpus://{name}") is None


def test_a_missing_empty_or_damaged_corpus_says_so(corpus):
    with pytest.raises(ValueError, match=r"docs does not exist.*search\.corpus"):
        corpus.open()
    (corpus.root / "docs").mkdir()
    with pytest.raises(ToolError, match="nothing to read"):
        corpus.find("otters")
    asyncio.run(corpus.searches.pop().aclose())
    next((corpus.root / "state" / "search").glob("*.db")).write_bytes(b"damaged" * 1000)
    [warning] = asyncio.run(corpus.search.prepare())
    assert "must delete" in warning


def test_several_processes_build_one_index(corpus):
    corpus.write({f"{number}.txt": f"otters word{number}" for number in range(100)})
    script = """if True:
        import asyncio, pathlib
        from runward_tools.search import SearchSettings, files, open_search
        real_read = files.read
        files.read = lambda file: print("read", file.name) or real_read(file)
        here = pathlib.Path()
        search = open_search(SearchSettings(corpus="docs"), root=here, state_dir=here / "state", env={})
        print("ready", flush=True), input()
        print(*(hit.url for hit in asyncio.run(search.find("word99"))))
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": corpus.root}
    workers = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(3)]
    assert [worker.stdout.readline() for worker in workers] == ["ready\n"] * 3
    for worker in workers:
        print(file=worker.stdin, flush=True)
    outputs = [worker.communicate()[0] for worker in workers]
    assert [output.splitlines()[-1] for output in outputs] == ["corpus://99.txt"] * 3
    assert "".join(outputs).count("read ") == 100


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_a_byte_order_mark_tells_a_files_encoding(corpus, encoding):
    texts = {"a.txt": "Otters swim.\r\n", "b.jsonl": jsonl(("b", "Otters dive.")), "c.html": "<p>Otters play.</p>"}
    corpus.write({name: f"\ufeff{text}".encode(encoding) for name, text in texts.items()})
    assert sorted(corpus.titles("otters")) == ["a", "b", "c"]


def test_other_scripts_and_languages(corpus):
    found_by = {
        "โรงแรม": "พนักงานโรงแรมทุกคนพูดภาษาไทย",
        "ภาษาอังกฤษเรียนที่โรงเรียนไหน": "โรงเรียนสอนภาษาอังกฤษทุกวัน",
        "ໂຮງແຮມ": "ພະນັກງານໂຮງແຮມເວົ້າພາສາລາວ",
        "សណ្ឋាគារ": "បុគ្គលិកសណ្ឋាគារនិយាយភាសាខ្មែរ",
        "ဟိုတယ်": "ဟိုတယ်ဝန်ထမ်းများမြန်မာစကားပြောသည်",
        "किताब": "पुस्तकालय में किताबें हैं",
        "гостиница": "В гостиницах есть завтрак",
        "ξενοδοχείο": "Τα δωμάτια των ξενοδοχείων",
        "فندق": "موظفو الفندق",
        "Haus": "Die Häuser sind alt und werden verkauft",
        "cheval": "Les chevaux sont dans le pré",
        "canción": "Las canciones son de la banda",
        "kitap": "Bu kitapları çok seviyorum",
        "returning": "Returns are free in the shop",
    }
    corpus.write({"all.jsonl": jsonl(*((str(number), text) for number, text in enumerate(found_by.values())))})
    assert {query: [hit.snippet for hit in corpus.find(query)[:1]] for query in found_by} == {
        query: [text] for query, text in found_by.items()
    }
    assert len(corpus.find("โรงแรม")) == 2 and corpus.find("ตลาด") == []


def test_a_pages_links_lead_to_other_documents_and_are_no_hits(corpus):
    corpus.write({"help/a.html": "<p>See <a href='../our otters.txt'>this</a>.</p>", "our otters.txt": "Otters swim."})
    [link] = urls_in(corpus.document("corpus://help/a.html").text)
    assert corpus.document(link).text == "Otters swim."
    assert corpus.titles("otters") == ["our otters"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_growing_file_is_read_only_from_its_last_whole_line(corpus, monkeypatch, encoding, ending):
    rows = jsonl(("Acme", "otters"), ("Acme", "Bären")) + "{broken\n" + jsonl(("Acme", "moles"), ("Last", "voles"))
    whole = ("\ufeff" + rows.replace("\\u00e4", "ä").replace("\n", ending)).encode(encoding)
    read, real_entry = [], lines._entry
    monkeypatch.setattr(lines, "_entry", lambda *line: read.append(line[1]) or real_entry(*line))
    for size in [*range(4, len(whole), 7), len(whole)]:  # also in the middle of a line or a character
        corpus.write({"a.jsonl": whole[:size]})
        warnings = asyncio.run(corpus.search.prepare())

    assert read == sorted(read)
    assert [warning.partition(" was")[0] for warning in warnings] == ["a.jsonl line 3"]
    links = [hit.url for word in ("otters", "Bären", "moles", "voles") for hit in corpus.find(word)]
    assert links == [f"corpus://a.jsonl/{name}" for name in ("Acme", "Acme-2", "Acme-3", "Last")]


@pytest.mark.parametrize(
    ("is_large", "edited", "added", "at_once"),
    [
        (False, "lynxes", 1, True),
        (True, "lynxes", 0, True),
        (True, "lynxes hunt", 1, True),
        (True, "lynx", 1, True),
        (True, "lynxes", 1, False),
    ],
)
def test_an_edit_before_the_new_lines_is_noticed(corpus, monkeypatch, is_large, edited, added, at_once):
    monkeypatch.setattr(lines, "TAIL_BYTES", 50)
    monkeypatch.setattr(index, "COMPARED_AT_ONCE_BYTES", 0 if is_large else 10_000)
    monkeypatch.setattr(index, "COMPARED_BYTES_PER_SECOND", 1)
    rest = [(f"Row {number}", "badgers") for number in range(5)]
    corpus.write({"a.jsonl": jsonl(("First", "otters"), *rest)})
    assert corpus.titles("otters") == ["First"]
    path = corpus.root / "docs" / "a.jsonl"
    before = path.stat().st_mtime_ns
    corpus.write({"a.jsonl": jsonl(("First", edited), *rest, *[("New", "moles")] * added)})
    os.utime(path, ns=(before + 10**9,) * 2)

    assert corpus.titles("moles") == ["New"] * added
    assert corpus.titles("lynx") == ["First"] * at_once
    monkeypatch.setattr(index, "time", SimpleNamespace(time=lambda: time.time() + 10_000))
    assert corpus.titles("lynx") == ["First"] and corpus.titles("otters") == []


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Die Kündigungsfrist ist ein Monat.", "Kündigung"),
        ("Rechnung bezahlen", "Rechnungen"),
        ("হোটেলের কর্মীরা বাংলা বলেন", "হোটেল"),
        ("رقم ٤٢٥٠", "4250"),
    ],
)
def test_compounds_unstemmed_forms_and_other_digits_are_found(corpus, text, query):
    corpus.write({"wanted.txt": text, "other.txt": "Order 42501 is late."})
    assert corpus.titles(query) == ["wanted"]


def test_a_word_that_matches_is_not_widened(corpus):
    corpus.write({"policy.txt": "Our policy.", "other.txt": "The police came."})
    assert corpus.titles("policy") == ["policy"]
