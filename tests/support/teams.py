"""An agent that delegates."""

from runward.testing import call


def ask(*inputs, of="clerk"):
    return [call(f"delegate_{of}", input=text) for text in inputs or ["Find the total."]]


def team(project, lead_turns, clerk_turns, *tools, clerk=None, **lead):
    """The agent `helper`, which delegates to `clerk`. Returns their models."""
    models = project.model(*lead_turns), project.model(*clerk_turns, key="clerk")
    project.agent(*tools, name="clerk", model="clerk", **(clerk or {}))
    project.agent(*lead.pop("own", ()), delegates={"clerk": "Orders."}, **lead)
    return models


def children(project, run):
    found = project.sql("SELECT run_id FROM run_facts WHERE parent = :run ORDER BY run_id", run=run.id)
    return [project.traced(row.run_id) for row in found]
