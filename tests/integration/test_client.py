import asyncio
import inspect
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from opentelemetry import trace
from sqlalchemy import event

from runward import AsyncClient, Client, InvalidArgumentError, NotFoundError


def test_a_key_leads_to_its_tenants_run_and_then_to_the_retry(stored):
    stored.model("Hello.")
    stored.agent()
    stopped = stored.run(key="881", tenant="acme", budget={"tokens": 1})
    client = stored.client()
    untenanted = client.submit("helper", "Hi", key="881")

    assert (client.find("881", tenant="acme").id, client.find("881").id) == (stopped.id, untenanted.id)
    retry = client.retry(stopped.id)
    assert client.find("881", tenant="acme").id == retry.id != stopped.id
    with pytest.raises(NotFoundError, match="of tenant 'globex'"):
        client.find("881", tenant="globex")


def test_waiting_for_a_key_outlasts_its_absence_but_waiting_for_an_id_does_not(project):
    project.model("Hello.")
    project.agent()
    client = project.client()

    with pytest.raises(TimeoutError, match="No run has the key 'k1' yet"):
        client.wait(key="k1", timeout=0.05)
    with pytest.raises(NotFoundError):
        client.wait("k1")
    run = client.submit("helper", "Hi", key="k1")
    with pytest.raises(TimeoutError, match="still queued"):
        client.wait(key="k1", timeout=0)
    project.resume(run.id)
    assert client.wait(key="k1").output == "Hello."


def test_a_submit_returns_the_stored_run_without_reading_it(stored):
    stored.agent(policy={"output": {"redact": ["pii"]}})
    client, used = stored.client(), []
    first = client.submit("helper", {"to": "ann@example.com"}, labels={"team": "care"}, tenant="acme", user="u1")
    engine = client._service.database.engine
    event.listen(engine, "checkout", lambda *_: used.append("connection"))
    event.listen(engine, "after_execute", lambda _connection, statement, *_: used.append(str(statement)[:6]))

    assert client.get(first.id) == first
    assert "ann@" not in repr(first)
    assert used == ["connection", "SELECT"]
    client.submit("helper", "Hi")
    assert (used.count("connection"), used.count("SELECT")) == (2, 1)


def test_each_filter_narrows_the_list(project):
    project.agent()
    project.agent(name="other")
    client = project.client()
    first = client.cancel(client.submit("helper", "1", tenant="acme", user="u1").id)
    second = client.submit("other", "2", conversation="c1")

    for wanted, found in [
        ({}, [second, first]),
        ({"limit": 1}, [second]),
        ({"cursor": second.id}, [first]),
        ({"status": "cancelled"}, [first]),
        ({"agent": "other"}, [second]),
        ({"tenant": "acme"}, [first]),
        ({"user": "u1"}, [first]),
        ({"conversation": "c1"}, [second]),
        ({"batch": "b1"}, []),
        ({"since": second.created_at}, [second]),
        ({"until": second.created_at}, [first]),
        ({"agent": "other", "tenant": "acme"}, []),
    ]:
        assert client.list(**wanted) == found, wanted


def test_wrong_arguments_are_value_errors_that_name_the_fix(project):
    project.agent()
    client = project.client()

    for wrong, words in [
        (lambda: client.list(status="canceled"), "Did you mean cancelled"),
        (lambda: client.list(limit=0), "between 1 and"),
        (lambda: client.list(limit="5"), "between 1 and"),
        (lambda: client.list(since=datetime.now(UTC).replace(tzinfo=None)), "timezone"),
        (lambda: client.wait(), "either"),
        (lambda: client.wait("id", key="k1"), "either"),
        (lambda: client.wait(client.submit("helper", "Hi")), r"run\.id"),
        (lambda: client.wait(key="k1", timeout=timedelta(seconds=5)), "number of seconds"),
        (lambda: client.approve({"id": "a1"}), r"approval\.id"),
        (lambda: client.resolve("id", happened=None), "True or False"),
    ]:
        with pytest.raises(InvalidArgumentError, match=words) as raised:
            wrong()
        assert isinstance(raised.value, ValueError)


def test_async_waits_share_one_thread_and_a_submit_keeps_the_current_span(project):
    project.model("Hello.")
    project.agent()
    span = trace.NonRecordingSpan(trace.SpanContext(0xA, 0xB, is_remote=False, trace_flags=trace.TraceFlags(1)))

    async def go():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
        async with AsyncClient(project.root) as client:
            waits = asyncio.gather(*(client.wait(key="k1", timeout=60) for _ in range(5)))
            await asyncio.sleep(0)  # the waits begin first
            with trace.use_span(span):
                run = await client.submit("helper", "Hi", key="k1")
            await asyncio.to_thread(project.resume, run.id)
            return await waits

    assert [run.output for run in asyncio.run(go())] == ["Hello."] * 5
    assert project.sql("SELECT trace_parent FROM runward_runs") == [(f"00-{0xA:032x}-{0xB:016x}-01",)]


def test_the_async_client_has_every_method_with_its_signature():
    for name in (name for name in vars(Client) if not name.startswith("_")):
        assert inspect.iscoroutinefunction(getattr(AsyncClient, name))
        assert inspect.signature(getattr(AsyncClient, name)) == inspect.signature(getattr(Client, name))


def test_importing_the_client_loads_no_heavy_library():
    heavy = "{'pydantic', 'sqlalchemy', 'celery', 'openai', 'httpx', 'opentelemetry'}"
    code = f"import sys; from runward import AsyncClient, Client; print({heavy} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
