import pytest

from runward.testing import ScriptedModel, call, run_agent


@pytest.mark.parametrize(
    ("approve", "status", "sent"), [(None, "waiting", 0), (True, "succeeded", 1), (False, "succeeded", 0)]
)
def test_an_agent_is_tested_under_its_real_policies_with_none_of_its_services(project, shop, approve, status, sent):
    project.agent("send_email")
    # Neither would work if it were used: there is no such socket, and no such key.
    project.set_variables(RUNWARD_DATABASE_URL=f"postgresql:///none?host={project.root}")
    project.configure(
        models={"default": {"name": "m", "base_url": "http://127.0.0.1:1/v1", "api_key_env": "UNSET_KEY"}}
    )

    with ScriptedModel(call("send_email", to="a@example.com"), "Done.") as model:
        run = run_agent(
            "helper", "Write.", model=model, project=project.root, tools=shop.tools, approve=approve, user="u1"
        )

    assert (run.status, run.user, len(shop.sent), run.steps[1]["name"]) == (status, "u1", sent, "send_email")
    assert project.sql("SELECT * FROM run_facts") == []


def test_mistakes_in_a_test_are_named(project):
    project.agent()

    with pytest.raises(RuntimeError, match="with ScriptedModel"):
        run_agent("helper", "Hi", model=ScriptedModel("Hello."), project=project.root)
    with pytest.raises(TypeError, match="@tool"), ScriptedModel("Hello.") as model:
        run_agent("helper", "Hi", model=model, project=project.root, tools=[print])
    with pytest.raises(TypeError, match="is no turn"), ScriptedModel({"answer": 42}) as model:
        run_agent("helper", "Hi", model=model, project=project.root)


def test_a_script_sees_chat_requests_whichever_model_the_variables_name(project):
    project.agent()
    project.set_variables(RUNWARD_MODEL="gpt-6-luna")

    with ScriptedModel(lambda request: request["messages"][-1]["role"]) as model:
        assert run_agent("helper", "Hi", model=model, project=project.root).output == "user"
