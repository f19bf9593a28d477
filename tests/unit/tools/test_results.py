"""What a tool returns or raises reaches the model whole."""

import functools
import sqlite3
import subprocess
from collections import namedtuple
from contextlib import closing
from io import BytesIO
from types import SimpleNamespace
from urllib.error import HTTPError

import duckdb
import httpx
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import sqlalchemy as sa
from pydantic import create_model
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, registry
from sqlmodel import Field, Session, SQLModel

from runward import ToolError, tool
from runward_tools.core.definition import tools_among
from runward_tools.core.failures import as_tool_error
from runward_tools.core.plain_json import to_plain_json
from support.tool_calls import call

ROW = {"net": 40, "gross": 48}
Price = namedtuple("Price", ROW)
Quote = create_model("Quote", prices=dict[str, list[Price]])
SALES = pd.DataFrame({"region": ["north", "south"], "year": [2024, 2025], "net": [40, 8]})


class SdkObject:
    def to_dict(self):
        return ROW


class DjangoModel:
    _meta = SimpleNamespace(concrete_fields=[SimpleNamespace(attname=name) for name in ROW])
    net, gross, related = 40, 48, "not a column"


@pytest.mark.parametrize(
    ("value", "plain"),
    [
        (pd.Series({"north": 40, "south": None}), {"north": 40, "south": None}),
        (pd.Series([40, 48]), [40, 48]),
        (pd.Series([1, 2], ["a", "a"]), [{"index": "a", "value": 1}, {"index": "a", "value": 2}]),
        (pd.DataFrame([ROW]), [ROW]),
        (pd.DataFrame([ROW], ["north"]), [{"index": "north", **ROW}]),
        (SALES.groupby(["region", "year"]).net.sum(), SALES.to_dict("records")),
        (SALES.groupby("year").net.sum(), {"2024": 40, "2025": 8}),
        (pd.Series([1], pd.period_range("2025-03", periods=1, freq="M")), {"2025-03": 1}),
        ([pd.NaT, pd.NA, np.datetime64("NaT"), pd.Timestamp("2025-03-01")], [None, None, None, "2025-03-01T00:00:00"]),
        (np.array(["2025-03-01"], "datetime64[ns]"), ["2025-03-01T00:00:00.000000000"]),
        (np.array([(40, 48)], [("net", int), ("gross", int)]), [ROW]),
        (pa.Table.from_pylist([ROW]), [ROW]),
        (Price(**ROW), ROW),
        (list(pd.DataFrame([ROW]).itertuples(index=False)), [ROW]),
        (np.unique_counts([7, 7]), {"values": [7], "counts": [2]}),
        ([SdkObject(), DjangoModel()], [ROW, ROW]),
        (Quote(prices={"tent": [Price(**ROW)]}), {"prices": {"tent": [ROW]}}),
        (pd.DataFrame([ROW]).dtypes, {"net": "int64", "gross": "int64"}),
        (SimpleNamespace(**ROW), ROW),
        ({1: "a", "1": "b"}, {"1": "a", "1_2": "b"}),
    ],
)
def test_labels_are_kept(value, plain):
    assert to_plain_json(value) == plain


def test_database_rows_keep_their_columns():
    class Base(DeclarativeBase):
        pass

    class Price(Base):
        __tablename__ = "prices"
        net: Mapped[int] = mapped_column(primary_key=True)
        gross: Mapped[int]

    query = "SELECT 40 AS net, 48 AS gross"
    with sa.create_engine("sqlite://", poolclass=sa.NullPool).connect() as connection:
        for shape in (lambda rows: rows, sa.Result.all, sa.Result.mappings):
            assert to_plain_json(shape(connection.execute(sa.text(query)))) == [ROW]
    assert to_plain_json(Price(**ROW)) == ROW
    with closing(sqlite3.connect(":memory:")) as connection:
        assert to_plain_json(connection.execute(query)) == [ROW]
        connection.row_factory = sqlite3.Row
        assert to_plain_json(connection.execute("SELECT 1 AS id, 2 AS id").fetchone()) == {"id": 1, "id_2": 2}


def test_a_duckdb_relation_is_its_rows():
    with duckdb.connect() as connection:
        assert to_plain_json(connection.sql("SELECT 40 AS net, 48 AS gross")) == [ROW]


def test_an_sqlmodel_object_is_whole_after_its_commit():
    class Base(SQLModel, registry=registry()):
        pass

    class Price(Base, table=True):
        net: int = Field(primary_key=True)
        gross: int

    Base.metadata.create_all(engine := sa.create_engine("sqlite://"))
    with Session(engine) as session:
        session.add(price := Price(**ROW))
        session.commit()
        assert to_plain_json(price) == ROW
    engine.dispose()


def caused(error, cause):
    error.__cause__ = cause
    return error


def status_error():
    response = httpx.Response(422, text="No such order.")
    return httpx.HTTPStatusError("Client error 422\nSee the docs", request=None, response=response)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (ValueError("no stock"), "ValueError: no stock"),
        (ExceptionGroup("in a TaskGroup", [ValueError("a"), KeyError("b")]), "ValueError: a; KeyError: 'b'"),
        (caused(RuntimeError("gave up"), ValueError("no stock")), "RuntimeError: gave up; ValueError: no stock"),
        (caused(RuntimeError("failed: no stock"), ValueError("no stock")), "RuntimeError: failed: no stock"),
        (caused(RuntimeError("x" * 5000), ValueError("no stock")), "x; ValueError: no stock"),
        (subprocess.CalledProcessError(1, "git", stderr=b"not a repository"), "status 1. not a repository"),
        (subprocess.TimeoutExpired("git", 5, stderr=b"Password:"), "5 seconds Password:"),
        (httpx.ReadTimeout(""), "ReadTimeout"),
        (status_error(), "Client error 422 No such order."),
    ],
)
def test_an_error_has_its_causes_words(error, message):
    assert str(as_tool_error(error)).endswith(message)


def test_an_error_of_urllib_has_its_body():
    @tool
    def order() -> None:
        raise RuntimeError("failed") from HTTPError("http://shop.example", 422, "Bad", {}, BytesIO(b"No such order."))

    with pytest.raises(RuntimeError) as raised:
        call(order)
    assert str(as_tool_error(raised.value)).endswith("422: Bad No such order.")


def test_what_an_author_left_out_of_an_error_stays_out():
    own = caused(ToolError("declined", "The bank declined."), ValueError("internal"))
    assert as_tool_error(ExceptionGroup("in a TaskGroup", [own])) is own
    quiet = caused(RuntimeError("failed"), None)
    quiet.__context__ = ValueError("internal")
    assert str(as_tool_error(quiet)) == "RuntimeError: failed"


@tool(effect="read")
def double(number: int) -> int:
    return 2 * number


class Shop:
    plain = double

    def __init__(self, stock):
        self.stock = stock

    @tool(effect="read", timeout=5)
    def left(self, ctx, item: str) -> int:
        return self.stock[item]

    @tool
    async def clear(self) -> None:
        self.stock.clear()

    @staticmethod
    @tool
    def triple(number: int) -> int:
        return 3 * number


def test_a_method_is_bound_to_its_object():
    class Branch(Shop):
        pass

    shop = Branch({"tea": 3})
    tools = {each.name: each for each in tools_among([Shop, shop, "text"])}
    assert list(tools["left"].parameters["properties"]) == ["item"]
    assert (tools["left"].effect, tools["left"].timeout) == ("read", 5)
    assert call(tools["left"], {"item": "tea"}) == shop.left(None, "tea") == 3
    assert [call(tools[name], {"number": 1}) for name in ("double", "triple")] == [2, 3]
    call(tools["clear"])
    assert shop.stock == {}
    with pytest.raises(TypeError, match="is a method"):
        _ = Shop.left.parameters


def test_class_methods_and_cached_methods_are_bound_too():
    class Rates:
        rate = 2

        @classmethod
        @tool
        def inner(cls, number: int) -> int:
            return cls.rate * number

        @tool
        @classmethod
        def outer(cls, number: int) -> int:
            return cls.rate * number

        @tool
        @staticmethod
        def static(number: int) -> int:
            return 2 * number

        @tool
        @functools.cache  # noqa: B019
        def cached(self, number: int) -> int:
            return self.rate * number

    assert [each.name for each in tools_among([Rates])] == ["inner", "outer", "static"]
    assert [call(each, {"number": 3}) for each in tools_among([Rates()])] == [6] * 4
    assert Rates.inner(3) == Rates.outer(3) == Rates.static(3) == 6


def test_a_partial_hides_objects_and_positions_and_leaves_a_plain_keyword_as_a_default():
    def left(branch: str, item: "str", *, stock: dict, unit: int) -> int:
        """Count an item."""
        return stock[branch, item] // unit

    bound = tool(functools.partial(left, "north", stock={("north", "tea"): 6}, unit=2))

    assert (bound.name, bound.description) == ("left", "Count an item.")
    assert list(bound.parameters["properties"]) == ["item", "unit"]
    assert (call(bound, {"item": "tea"}), call(bound, {"item": "tea", "unit": 1})) == (3, 6)
    with pytest.raises(ToolError, match="stock: is not a known field"):
        bound.validate({"item": "tea", "stock": {}})
