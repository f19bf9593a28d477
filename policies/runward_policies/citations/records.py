"""The fields of a source that is JSON, or that holds tables or lines of `name: value`."""

import ast
import csv
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from runward_policies.citations.figures import Figure, Key, figures_in, keys_of, normalized
from runward_policies.citations.lazy import lazy
from runward_policies.citations.units import Units, units_at, units_named
from runward_policies.text.words import content_words, name_parts, stem

MAX_CELL_CHARS = 60  # a longer value is running text
SPELT_FLAGS = {"true": True, "yes": True, "false": False, "no": False, "none": None, "null": None}
_MAX_LITERAL_CHARS = 50_000  # Python's parser is slow
_NESTED = (dict, list)
_MAX_ROW_FIELDS = 100
_MAX_READ_FIELDS = 1000
_UNIT_FIELDS = ("currency", "currency_code", "currencyCode", "Currency", "unit", "units", "Unit")
# What sentences call the things that fields name.
_IMPLIED = {
    stem(name): content_words(words)
    for name, words in (
        ("stars", "rating average"),
        ("rating", "stars average"),
        ("review", "customer"),
        ("hours", "open closes operates"),
        ("price", "costs"),
        ("categories", "serves specializes cuisine"),
        ("ambience", "atmosphere ambiance"),
    )
}
_JSON_START = re.compile(r"\s{0,20}+(?:\{|\[(?![A-Za-z]))")  # not the [Page 1] of a document
_NAMED_VALUE = re.compile(r"[-* ]*+([^\W\d][^:=\n]{0,40}+)[:=][* ]*+(\S.{0,59})")
_IN_OR_OUT = re.compile(r"(check|clock|sign|log|move)(?:s|e?d|ing)?[ _-]?(in|out)\b")
_TABLE_RULE = re.compile(r"[ |:]*+-[-|: ]*+")
_FIRST_DIGITS = re.compile(r"[1-9]\d{0,2}")
_DIGIT = re.compile(r"\d")
_AMOUNT = re.compile(r"\W{0,3}\d[\d.,]*+\W{0,3}")


class Field(NamedTuple):
    parent: str  # the name of the object or list that it stands in
    name: str
    value: object
    row: Mapping[str, object]  # the object or the table's row that it stands in

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str) and len(self.value) > MAX_CELL_CHARS

    @property
    def is_flag(self) -> bool:
        return _is_flag(self.value) or (self.value in ("free", "paid") and self.is_among_flags)

    @property
    def is_among_flags(self) -> bool:
        values = [value for value in self.row.values() if not isinstance(value, _NESTED)]
        return len(values) > 2 and sum(map(_is_flag, values)) >= 0.75 * len(values)

    @property
    def truth(self) -> bool | None:
        """What a flag says. Among flags, a value such as "free" says yes."""
        return SPELT_FLAGS.get(str(self.value).lower(), True)

    @property
    def figures(self) -> list[Figure]:
        return figures_in(normalized(str(self.value))) if self.is_text else _cell_figures(str(self.value))

    @property
    def label(self) -> frozenset[Key]:
        return label_keys(self.name) | label_keys(self.parent) if self.parent else label_keys(self.name)

    @property
    def row_label(self) -> set[Key]:
        """What the short texts of its row say, such as the name of the item that a price belongs to."""
        cells = self.row.values() if len(self.row) <= _MAX_ROW_FIELDS else ()
        texts = [cell for cell in cells if isinstance(cell, str) and len(cell) <= MAX_CELL_CHARS]
        return {key for text in texts for key in label_keys(text)}


class Record:
    def __init__(self, content: str) -> None:
        self._data = _parsed(content)
        self.is_json = self._data is not None
        self.lengths: set[int] = set()  # of its lists, since a claim may count their items
        self.fields = list(self._walk(self._data if self.is_json else list(_rows(content))))

    @lazy
    def columns(self) -> dict[tuple[str, str], list[Field]]:
        columns = defaultdict(list)
        for field in self.fields:
            columns[field.parent, field.name].append(field)
        return columns

    @lazy
    def numeric(self) -> list[Field]:
        """The short fields that have a digit."""
        return [field for field, text in self._written if len(text) <= MAX_CELL_CHARS and _DIGIT.search(text)]

    @lazy
    def has_units(self) -> bool:
        return any(name in _UNIT_FIELDS or _units_in_name(name) for _, name in self.columns)

    @lazy
    def heading(self) -> set[str]:
        """The names of its fields and its own short values. Like a page's title, they hold for every part of it."""
        own = self._data.values() if isinstance(self._data, dict) else ()
        texts = [text for text in own if isinstance(text, str) and len(text) <= MAX_CELL_CHARS]
        names = {name for column in self.columns for name in column}
        words = content_words(" ".join([*texts, *map(spelt_out, names)]))
        return words.union(*(implied for word, implied in _IMPLIED.items() if word in words))

    @lazy
    def common_prefixes(self) -> set[str]:
        """First words that several names share, as in `order_id` and `order_paid`. A claim leaves them out."""
        names = [name_parts(name) for name in {name for column in self.columns for name in column}]
        return {word for word, count in Counter(parts[0] for parts in names if len(parts) > 1).items() if count > 1}

    def holding(self, figure: Figure, wording: str, *, in_text: bool = False) -> list[Field]:
        """The short fields that state a figure, or the running texts. Only those with its first digits are read."""
        digits = _FIRST_DIGITS.search(wording)
        start = digits[0] if digits and figure.kind != "time" else ""  # 3 pm is 15:00
        return [
            field
            for field, text in self._written
            if start in text and field.is_text == in_text and not keys_of(field.figures).isdisjoint(figure.readings)
        ]

    def units_of(self, field: Field, figure: Figure) -> Units:
        """From the value itself, from a name such as `height_m`, or from a field such as `currency`."""
        rows = (field.row, self._data) if isinstance(self._data, dict) else (field.row,)
        beside = next((str(row[name]) for row in rows for name in _UNIT_FIELDS if name in row), "")
        return (
            units_at(normalized(str(field.value)), figure) or _units_in_name(field.name) or units_named(beside.lower())
        )

    @lazy
    def _written(self) -> list[tuple[Field, str]]:
        return [(field, str(field.value).replace(",", "")) for field in self.fields if field.value is not None]

    def _walk(self, data: object) -> Iterator[Field]:
        pending = [("", data)]
        for parent, value in pending:
            if isinstance(value, list):
                self.lengths.add(len(value) if self.is_json else 0)
                pending += [(parent, item if isinstance(item, _NESTED) else {parent: item}) for item in value]
            elif isinstance(value, dict):
                for name, item in value.items():
                    if isinstance(item, _NESTED):
                        pending.append((str(name), item))
                    else:
                        yield Field(parent, str(name), item, value)


def has_flag(column: Sequence[Field]) -> bool:
    return any(field.is_flag for field in column[:_MAX_ROW_FIELDS])


def worth_reading(fields: Sequence[Field], claim: str) -> Sequence[Field]:
    """All of a few fields. Of very many, those in rows that have a cell which stands in the claim as it is."""
    if len(fields) <= _MAX_READ_FIELDS:
        return fields
    rows = {id(field.row): field.row for field in fields}
    named = {
        key for key, row in rows.items() for cell in row.values() if isinstance(cell, str) and cell.lower() in claim
    }
    return [field for field in fields if id(field.row) in named]


@lru_cache(maxsize=4096)
def _cell_figures(cell: str) -> list[Figure]:
    return figures_in(normalized(cell))


@lru_cache(maxsize=4096)
def label_keys(name: str) -> frozenset[Key]:
    figures = _cell_figures(name)
    words = " ".join(name_parts(name))
    return frozenset({*content_words(words), *ins_and_outs(words), *(one.readings[0] for one in figures)})


def ins_and_outs(text: str) -> set[str]:
    """Only a word that does not count elsewhere tells `check_in` from `check_out`."""
    return {" ".join(found) for found in _IN_OR_OUT.findall(text)}


@lru_cache(maxsize=4096)
def spelt_out(name: str) -> str:
    """`hasGiftCard` is the words "gift" and "card", and also "giftcard"."""
    parts = name_parts(name)
    return " ".join([*parts, *map("".join, pairwise(parts))])


@lru_cache(maxsize=4096)
def _units_in_name(name: str) -> Units:
    parts = name_parts(name)
    return units_named(parts[-1]) if len(parts) > 1 and "per" not in parts else Units()


def _is_flag(value: object) -> bool:
    return value is None or isinstance(value, bool) or (isinstance(value, str) and value[:6].lower() in SPELT_FLAGS)


def looks_like_json(content: str) -> bool:
    return _JSON_START.match(content) is not None


def _parsed(content: str) -> object:
    """JSON, or a dict as Python prints it."""
    if not looks_like_json(content):
        return None
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        try:
            return ast.literal_eval(content) if len(content) <= _MAX_LITERAL_CHARS else None
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return None


def _rows(text: str) -> Iterator[dict[str, str]]:
    """A row for each row of a table and each run of named values. Other lines are running text."""
    for separator, run in groupby(filter(str.strip, text.splitlines()), key=_separator):
        lines = list(run)
        if separator == ":":
            yield from _named_rows(lines)
        elif separator and len(lines) > 1:
            yield from _table_rows(lines, separator)
        else:
            yield from ({"": line.ljust(MAX_CELL_CHARS + 1)} for line in lines)


def _separator(line: str) -> str:
    if "|" in line or "\t" in line:
        return "|" if "|" in line else "\t"
    if _NAMED_VALUE.fullmatch(line):
        return ":"
    is_csv = "," in line and ", " not in line and len(line) < 1000 and not line.endswith(".")
    return "," if is_csv else ""


def _named_rows(lines: list[str]) -> Iterator[dict[str, str]]:
    row: dict[str, str] = {}
    for name, value in (found.groups() for found in map(_NAMED_VALUE.fullmatch, lines) if found):
        if name in row:  # the next item begins
            yield row
            row = {}
        row[name] = value
    yield row


def _table_rows(lines: list[str], separator: str) -> Iterator[dict[str, str]]:
    # With a bar before each row, every cell is in its column, also in a row that ends early.
    is_framed = all(line.lstrip().startswith("|") for line in lines)
    filled = [line.strip(" ").removeprefix("|").removesuffix("|") for line in lines if not _TABLE_RULE.fullmatch(line)]
    cells = (
        next(csv.reader([line]), []) if separator == "," else line.replace("\\|", "/").split(separator)
        for line in filled
    )
    rows = [[cell.strip(" *") for cell in row] for row in cells]
    has_header = rows and (len(filled) < len(lines) or not any(map(_AMOUNT.fullmatch, rows[0])))
    header = rows.pop(0) if has_header else []
    for row in rows:
        # Otherwise a row that is shorter than the header lacks its first cell, and a longer one has an unnamed one.
        names = header + [""] * len(row) if is_framed else ([""] * len(row) + header)[-len(row) :]
        yield {name or " " * place: cell for place, (name, cell) in enumerate(zip(names, row, strict=False))}
