"""What a tool returns or raises reaches the model whole."""

import sqlite3
import subprocess
from collections import namedtuple
from contextlib import closing
from types import SimpleNamespace

import httpx
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import sqlalchemy as sa
from pydantic import create_model
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from runward import ToolError, tool
from runward_tools.core.definition import tools_among
from runward_tools.core.failures import as_tool_error
from runward_tools.core.plain_json import to_plain_json
from support.tool_calls import call

ROW = {"net": 40, "gross": 48}
Price = namedtuple("Price", ROW)
Quote = create_model("Quote", prices=dict[str, list[Price]])
SALES = pd.DataFrame({"region": ["north", "south"], "year": [2024, 2025], "net": [40, 8]})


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
        (status_error(), "Client error 422 No such order."),
    ],
)
def test_an_error_has_its_causes_words(error, message):
    assert str(as_tool_error(error)).endswith(message)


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
