"""The cost benchmark still runs, at a tiny size and without the peers."""

import importlib

import httpx
import pytest

from support.services import unavailable


@pytest.fixture
def benchmark():
    return lambda module: importlib.import_module(f"benchmarks.{module}")


def test_runward_and_the_bare_loop_make_the_standard_run(benchmark):
    servers = benchmark("chaos.servers")
    try:
        with servers.PostgreSQL() as server:
            costs = benchmark("cost.cpu").compare(server.url, rounds=5, runs=2, peers={})
    except servers.MissingProgramError as error:
        unavailable(str(error))

    assert [cost.stored > 0 for cost in costs.values()] == [False, True, True, True]


def test_a_contender_that_cuts_tool_results_short_gets_no_figures(benchmark):
    messages = [{"role": "user", "content": "topic"}, *[{"role": "assistant"}] * 3]
    messages += [{"role": "tool", "content": "Cut short."}] * 5

    with (
        benchmark("cost.model").scripted_model() as model,
        pytest.raises(benchmark("cost.rig").Failure, match="0 answers in 1 runs"),
        model.expecting(1, "A contender"),
    ):
        reply = httpx.post(f"{model.url}/chat/completions", json={"messages": messages}, trust_env=False)

    assert reply.status_code == 400
