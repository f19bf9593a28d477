"""Python values as JSON that every database and provider takes."""

import dataclasses
import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from datetime import date, timedelta
from decimal import Decimal
from enum import Enum
from io import BytesIO, StringIO
from types import SimpleNamespace
from typing import Any

from pydantic import BaseModel, JsonValue, RootModel
from pydantic_core import to_jsonable_python

from runward_tools.core.files import MAX_FILES, MAX_FILES_BYTES, File, signature_of, unnamed_file

MAX_CHARACTERS = 10_000_000
MAX_VALUES = 500_000
MAX_DEPTH = 64
SMALL_VALUES = 300
# Wider integers are rounded or refused by JSON readers, ours among them.
INTEGERS = range(-(2**63), 2**63)
Files = list[tuple[dict[str, JsonValue], File]]


class NotJsonError(ValueError):
    """A value has no JSON form within the limits."""


def to_plain_json(value: object, files: Files | None = None) -> JsonValue:
    """The files in `value` are added to `files`, each with the object that stands for it."""
    try:
        return _Converter([] if files is None else files).convert(value, depth=0)
    except NotJsonError:
        raise
    except Exception as error:  # converting runs the value's own code: serializers, iterators
        raise NotJsonError(f"it has no JSON form ({str(error)[:200]})") from error


def is_small(value: object) -> bool:
    """Whether `value` is a little plain JSON, which is converted sooner than a thread is started."""
    values: list[Any] = [value]
    for each in values:
        if type(each) in (dict, list, tuple) and len(values) + len(each) <= SMALL_VALUES:
            values += each.values() if isinstance(each, dict) else each
        elif not isinstance(each, str | int | float | None):
            return False
    return True


class _Converter:
    """Counts as it goes, so that a cycle or an endless iterator ends at a limit."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.characters = 0
        self.values = 0

    def convert(self, value: Any, depth: int) -> JsonValue:
        self.values += 1
        if self.values > MAX_VALUES:
            raise NotJsonError(f"it holds more than {MAX_VALUES:,} values")
        if depth > MAX_DEPTH:
            raise NotJsonError(f"it is nested more than {MAX_DEPTH} levels deep")
        value = _unwrapped(value)
        if isinstance(value, str):
            return self._text(value)
        if isinstance(value, File):
            return self._file(value)
        if value is None or isinstance(value, int | float):
            return _scalar(value)
        if isinstance(value, Mapping | _Fields):
            fields: dict[str, JsonValue] = {}
            for key, item in value.items():
                name = first = self._key(key, depth)
                while name in fields:  # as the two ids of a join
                    name = f"{first}_{len(fields) + 1}" if name is first else f"{name}_"
                fields[name] = self.convert(item, depth + 1)
            return fields
        if isinstance(value, Iterable):
            items = [self.convert(item, depth + 1) for item in value]
            # The order of a set differs between processes.
            return sorted(items, key=json.dumps) if isinstance(value, Set) else items
        return self.convert(to_jsonable_python(value), depth)

    def _file(self, file: File) -> JsonValue:
        described: dict[str, JsonValue] = {"file": file.name, "media_type": file.media_type, "size": len(file.data)}
        if len(self.files) < MAX_FILES and len(file.data) + sum(len(f.data) for _, f in self.files) <= MAX_FILES_BYTES:
            self.files.append((described, file))
        else:
            described["note"] = f"It was not kept: a result may hold {MAX_FILES} files and {MAX_FILES_BYTES >> 20} MB."
        return described

    def _key(self, key: object, depth: int) -> str:
        plain = self.convert(key, depth + 1)
        return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)

    def _text(self, text: str) -> str:
        self.characters += len(text)
        if self.characters > MAX_CHARACTERS:
            raise NotJsonError(f"it holds more than {MAX_CHARACTERS:,} characters")
        return str(text)


@dataclasses.dataclass(frozen=True, slots=True)
class _Fields:
    """Values with their names, which may repeat."""

    names: Iterable[object]
    values: Iterable[object]

    def items(self) -> Iterator[tuple[object, object]]:
        return zip(self.names, self.values, strict=True)


def _unwrapped(value: Any) -> Any:
    """Other libraries' types are known by their names and attributes, so that none has to be imported."""
    if type(value) in (str, int, float, bool, dict, list, _Fields, File):
        return value
    if isinstance(value, Enum):
        return _unwrapped(value.value)
    if isinstance(value, Decimal):
        return None if not value.is_finite() else f"{value:f}" if abs(value.adjusted()) < 100 else str(value)
    if isinstance(value, bytes | bytearray | memoryview):
        data = bytes(value)
        return unnamed_file(data, None) if signature_of(data) else data.decode(errors="replace")
    if isinstance(value, BaseModel):
        return _from_pydantic(value)
    if isinstance(value, BytesIO | StringIO):  # which would be a list of lines from where its writer stopped
        return _unwrapped(value.getvalue())
    if (names := _field_names(value)) is not None:
        return {name: getattr(value, name) for name in names}
    for kind in () if isinstance(value, tuple) else type(value).__mro__:  # pandas has named tuples too
        if unwrap := _BY_LIBRARY.get(kind.__module__.partition(".")[0]):
            return unwrap(value)
    return value if isinstance(value, Mapping) else _labelled(value)


def _from_pydantic(model: BaseModel) -> Any:
    if hasattr(type(model), "__mapper__"):
        # A commit empties an SQLModel's object, and only reading a column fills it again.
        getattr(model, next(iter(_field_names(model) or ())))
    return _with_names(model.model_dump(), model)


def _with_names(dumped: Any, given: Any) -> Any:
    """pydantic dumps a named tuple as a plain one."""
    given = given.root if isinstance(given, RootModel) else given
    if type(dumped) is dict:
        fields = given if isinstance(given, Mapping) else getattr(given, "__dict__", {})
        return {name: _with_names(item, fields.get(name)) for name, item in dumped.items()}
    if type(dumped) in (list, tuple) and isinstance(given, list | tuple) and len(dumped) == len(given):
        items = list(map(_with_names, dumped, given))
        return _Fields(given._fields, items) if hasattr(given, "_fields") and type(dumped) is tuple else items
    return dumped


def _field_names(value: Any) -> Iterable[str] | None:
    kind = type(value)
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind)]
    if hasattr(kind, "__attrs_attrs__"):
        return [field.name for field in kind.__attrs_attrs__]
    if hasattr(kind, "__mapper__"):  # SQLAlchemy's mapped classes; a relationship could load the whole database
        return [column.key for column in kind.__mapper__.column_attrs]
    if fields := getattr(getattr(kind, "_meta", None), "concrete_fields", None):  # Django's models
        return [field.attname for field in fields]
    return vars(value) if isinstance(value, SimpleNamespace) else None


def _labelled(value: Any) -> Any:
    """Rows, and cursors over rows, with the names of their columns."""
    if isinstance(value, Iterable) and hasattr(value, "_fields"):  # named tuples and SQLAlchemy's rows
        return _Fields(value._fields, value)
    if hasattr(value, "cursor_description"):  # pyodbc's rows
        return _Fields([column[0] for column in value.cursor_description], value)
    if hasattr(value, "fetchone") and getattr(value, "description", None):
        names = [column[0] for column in value.description]
        return (_Fields(names, row) if type(row) is tuple else row for row in iter(value.fetchone, None))
    if hasattr(value, "keys") and hasattr(value, "__getitem__"):
        names = list(value.keys())
        return _Fields(names, value if isinstance(value, Sequence) else [value[name] for name in names])
    if hasattr(value, "tolist") or isinstance(value, Iterable):
        return _by_own_method(value, "tolist")
    return _by_own_method(value, "to_dicts", "to_dict")  # DuckDB's relations, and the objects of many SDKs


def _by_own_method(value: Any, *names: str) -> Any:
    method = next((getattr(value, name) for name in names if hasattr(value, name)), None)
    return method() if method else value


def _from_pandas(value: Any) -> Any:
    if type(value).__name__ in ("NaTType", "NAType"):
        return None
    if not hasattr(value, "iloc"):
        return value if isinstance(value, Iterable | date | timedelta) else str(value)  # a period, an interval
    index = value.index
    is_labelled = any(index.names) or any(type(label) is not int or label != n for n, label in enumerate(index))
    if value.ndim == 1:
        if not is_labelled:
            return list(value)
        if index.is_unique and index.nlevels == 1:
            return _Fields(index, value)
        value = value.to_frame("value" if value.name is None else value.name)
    if not is_labelled:
        return (_Fields(value.columns, row) for row in value.itertuples(index=False, name=None))
    names = [*(name or "index" for name in index.names), *value.columns]
    rows = value.itertuples(name=None)
    return (_Fields(names, [*(label if index.nlevels > 1 else [label]), *row]) for label, *row in rows)


def _from_numpy(value: Any) -> Any:
    if not hasattr(value, "dtype"):  # it is one, as in a DataFrame's dtypes
        return str(value)
    if not (value.dtype.names or value.dtype.kind in "Mm"):
        return value.tolist()
    if value.ndim:
        return list(value)
    if value.dtype.names:
        return {name: value[name] for name in value.dtype.names}
    return None if value != value else str(value)  # tolist would make a bare count of nanoseconds of a time


def _from_arrow(value: Any) -> Any:
    """Also for Polars. The tables of both iterate over their columns, without the names."""
    return _by_own_method(value, "to_dicts", "to_pylist", "as_py")


def _from_pillow(value: Any) -> Any:
    if not hasattr(value, "save"):
        return value
    (value.convert("RGB") if value.mode in ("CMYK", "YCbCr", "F") else value).save(png := BytesIO(), "PNG")
    return unnamed_file(png.getvalue(), None, "image")


_BY_LIBRARY = {
    "pandas": _from_pandas,
    "numpy": _from_numpy,
    "pyarrow": _from_arrow,
    "polars": _from_arrow,
    "PIL": _from_pillow,
}


def _scalar(value: float | None) -> JsonValue:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return int(value) if int(value) in INTEGERS else str(value)
    return float(value) if math.isfinite(value) else None
