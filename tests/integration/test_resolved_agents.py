"""A worker gathers an agent's tools and models once, for all of its runs."""

import pytest

from runward.errors import SettingsError
from runward.runner.runtime import Runtime
from support.backlog import endings, enqueue


@pytest.fixture
def resolved(project, monkeypatch):
    """The agents that were resolved. One whose instructions are "Fail once." fails the first time."""
    agents, resolve = [], Runtime.resolve

    async def counting(runtime, agent):
        agents.append(agent)
        if agent.instructions == "Fail once." and len(agents) == 1:
            raise SettingsError("The tool server is down.")
        return await resolve(runtime, agent)

    monkeypatch.setattr(Runtime, "resolve", counting)
    project.model("Done.")
    return agents


def test_runs_that_start_together_resolve_their_agent_once(project, resolved):
    project.agent()
    enqueue(project, 10)

    project.dispatch()

    assert (endings(project), len(resolved)) == ({"succeeded": 10}, 1)


def test_an_agent_that_could_not_be_resolved_is_tried_again(project, resolved, monkeypatch):
    monkeypatch.setattr("runward.store.queue.declines.GRACE_SECONDS", 0)
    project.agent(instructions="Fail once.")
    enqueue(project, 3)

    project.dispatch(concurrency=1)

    assert (endings(project), len(resolved)) == ({"succeeded": 3}, 2)
