"""Every view, with the columns and types in views.json."""

import json
from datetime import datetime

from compatibility.shop import ANSWER, HELLO, ORDER, REFUND, VIEWS, assert_has, eventually, on, unique

SQLITE_TYPES = {"text": str, "JSON": str, "integer": int, "number": float, "boolean": int, "time": str}
POSTGRESQL_TYPES = SQLITE_TYPES | {"boolean": bool, "time": datetime}
on_each_database = on("embedded", "redis")


def assert_rows(shop, view, run, *expected):
    rows = sorted(shop.rows(view, run.id), key=lambda row: row.get("seq") or 0)
    assert len(rows) == len(expected), rows
    for row, values in zip(rows, expected, strict=True):
        assert_has(row, VIEWS[view])
        assert {name: row[name] for name in values} == values
        for column, kind in VIEWS[view].items():
            if (value := row[column]) is None:
                continue
            assert isinstance(value, (POSTGRESQL_TYPES if shop.database_url else SQLITE_TYPES)[kind]), (view, column)
            if kind == "JSON":
                json.loads(value)
            if kind == "time" and not shop.database_url:
                assert datetime.fromisoformat(value).isoformat(" ", "microseconds") == value
    return rows


@on_each_database
def test_a_routed_and_cited_run(shop):
    names = {"key": unique(), "tenant": "acme", "conversation": unique()}
    run = shop.run(ORDER, "desk", user="u42", labels={"team": "care"}, webhook="billing", **names)

    facts = {"agent": "desk", "route": "support", "user_id": "u42", "input": ORDER, "output": ANSWER, **names}
    totals = {"status": "succeeded", "rounds": 2, "tool_calls": 1, "batch": None, "rehearsal": False}
    [row] = assert_rows(shop, "run_facts", run, facts | totals)
    assert json.loads(row["labels"]) == {"team": "care"}
    asked = {"kind": "model", "name": "scripted", "purpose": "loop", "status": "ok", "attempt": 1, "input_price": 1}
    called = {"kind": "tool", "name": "find_order", "purpose": None, "effect": "read", "round": 1, "inherited": False}
    steps = assert_rows(shop, "step_facts", run, asked | {"round": 1}, called, asked | {"round": 2})
    assert json.loads(steps[1]["arguments"]) == {"order_id": "A1234"}
    assert_has(json.loads(steps[0]["result"]), "text calls finish")
    assert sum(step["input_tokens"] for step in steps) == row["input_tokens"]
    source = {"source": "S1", "tool": "find_order"}
    assert_rows(shop, "source_facts", run, source | {"seq": steps[1]["seq"], "parents": None, "untrusted": False})
    assert_rows(shop, "citation_facts", run, source | {"raw_source": "S1", "verified": True, "number": 1})
    assert_rows(shop, "route_facts", run, {"route": "support", "decided_by": "rule"})
    eventually(lambda: {row["status"] for row in shop.rows("delivery_facts", run.id)} == {"delivered"})
    delivered = {"type": "run.succeeded", "attempts": 1, "error": None}
    deliveries = assert_rows(shop, "delivery_facts", run, *[delivered] * (2 if shop.broker_url else 1))
    assert {row["webhook"] for row in deliveries} - {None} == {"billing"}


@on_each_database
def test_a_held_call(shop):
    run = shop.run(REFUND)

    assert_rows(shop, "run_facts", run, {"status": "waiting", "reason": "approval", "finished_at": None})
    _, held = assert_rows(shop, "step_facts", run, {"status": "ok"}, {"status": "held", "effect": "write"})
    assert_rows(shop, "decision_facts", run, {"seq": held["seq"], "policy": "approval", "verdict": "hold"})
    shop.client.reject(run.approvals[0].id, by="ann", note="No.")
    asked = {"approval_id": run.approvals[0].id, "seq": held["seq"], "reason": "approval", "tool": "refund"}
    assert_rows(shop, "approval_facts", run, asked | {"status": "rejected", "decided_by": "ann", "note": "No."})


@on_each_database
def test_a_follow_up_shows_the_earlier_turn_s_source(shop):
    conversation = unique()
    shop.run(ORDER, conversation=conversation)

    run = shop.run(HELLO, conversation=conversation)

    assert_rows(shop, "source_facts", run, {"source": "S1", "tool": "find_order"})
    assert_rows(shop, "run_facts", run, {"rounds": 1, "tool_calls": 0})
