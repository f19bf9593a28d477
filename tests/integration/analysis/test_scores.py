"""Scores on every way in, and the page that compares versions."""

import csv
import getpass
import io

import pytest
from lxml import html

from integration.analysis.rehearsing import rehearse
from runward import InvalidArgumentError, NotFoundError, tool
from runward.evals import stats
from runward.testing import call
from support.servers import problem, serve


def answering(project, runs=1, **task):
    project.model("Done.")
    project.agent()
    return [project.run(**task) for _ in range(runs)]


def texts(response, path):
    return [" ".join(node.text_content().split()) for node in html.fromstring(response.text).xpath(path)]


def test_a_scorers_score_replaces_only_their_own_and_picks_the_run(stored):
    (good, bad, _), client = answering(stored, 3), stored.client()

    client.score(good.id, "quality", 1, by="ann")
    client.score(good.id, "quality", 4.5, by="ann")
    client.score(bad.id, "quality", 4, by="ann")
    client.score(bad.id, " quality ", -2, "It leaked sk-proj-Zx9Qw8Er7Ty6Ui5Op4As3Df2Gh1Jk0LmNbVcXz.", by="bob")

    rows = stored.sql("SELECT run_id, name, value, scored_by FROM score_facts ORDER BY value")
    assert rows == [(bad.id, "quality", -2, "bob"), (bad.id, "quality", 4, "ann"), (good.id, "quality", 4.5, "ann")]
    [(note,)] = stored.sql("SELECT note FROM score_facts WHERE value < 0")
    assert note.startswith("It leaked") and "Zx9Qw8" not in note
    for condition, expected in {
        "quality": [bad, good],
        "quality<0": [bad],
        "quality <= -2": [bad],
        "quality>4": [good],
        "quality>=4": [bad, good],
        "quality=4.5": [good],
        "thumbs": [],
    }.items():
        assert [run.id for run in client.list(score=condition)] == [run.id for run in expected], condition


def test_what_is_no_score_or_condition_is_refused_with_its_cause(project):
    [run], client = answering(project), project.client()

    for name, value, note, cause in [
        ("", 1, None, "name"),
        ("a<b", 1, None, "without <"),
        ("a\nb", 1, None, "visible text"),
        ("a", "good", None, "valid number"),
        ("a", float("nan"), None, "finite"),
        ("a", 1e300, None, "less than"),
        ("a", 1, "x" * 4001, "4000"),
    ]:
        with pytest.raises(InvalidArgumentError, match=cause):
            client.score(run.id, name, value, note)
    with pytest.raises(NotFoundError):
        client.score("nothing", "a", 1)
    for condition in ("=1", "a<", "a<b", "a=nan", "a<1<2"):
        with pytest.raises(InvalidArgumentError, match="as in thumbs=0"):
            client.list(score=condition)
    assert project.sql("SELECT * FROM score_facts") == []


def test_the_commands_score_show_list_export_and_prune(project, runward):
    run, _ = answering(project, 2, user="u1")

    given = runward(project, "score", run.id, "tone", "-0.5", "--note", "=curt", "--json").json

    assert (given["value"], given["note"], given["scored_by"]) == (-0.5, "=curt", getpass.getuser())
    assert runward(project, "show", run.id, "--json").json["scores"] == [given]
    assert "=curt" in runward(project, "show", run.id).out
    assert [each["id"] for each in runward(project, "list", "--score", "tone<0", "--json").json] == [run.id]
    [row] = csv.DictReader(io.StringIO(runward(project, "export", "score_facts", "--where", "value=-0.5").out))
    assert (row["name"], row["value"]) == ("tone", "-0.5")
    assert "valid number" in runward(project, "score", run.id, "tone", "4,5", status=2).err
    runward(project, "prune", "--user", "u1", "--yes")
    assert project.sql("SELECT * FROM score_facts") == []


def test_http_and_the_viewers_thumbs(project):
    run, other = answering(project, 2, tenant="acme")
    served = serve(project)
    anyone, page = served.anyone, f"/runs/{run.id}"

    anyone.post(f"{page}/thumbs", data={"value": "1"})
    assert anyone.post(f"{page}/thumbs", data={"value": "0", "note": "<b>Rude</b>"}).status_code == 303

    shown = anyone.get(page)
    assert texts(shown, "//*[@id='scores']//li/span | //*[@id='scores']//li/div") == ["thumbs down", "<b>Rude</b>"]
    assert texts(shown, "//button[@aria-pressed='true']") == ["Thumbs down"]
    listed = anyone.get("/runs", params={"score": "thumbs=0"}).text
    assert run.id in listed and other.id not in listed
    assert "as in thumbs=0" in anyone.get("/runs", params={"score": "thumbs="}).text

    app = served.key("app", "acme")
    assert app.post(f"/v1/runs/{other.id}/scores", json={"name": "csat", "value": 5}).json()["scored_by"] == "app"
    assert [each["value"] for each in app.get(f"/v1/runs/{other.id}/scores").json()["items"]] == [5]
    assert [each["id"] for each in app.get("/v1/runs", params={"score": "csat>4"}).json()["items"]] == [other.id]
    assert "value is missing" in problem(app.post(f"/v1/runs/{run.id}/scores", json={"name": "csat"}), 422)
    for name, tenant, roles, status in (("reader", "acme", ["read"], 403), ("stranger", "zeta", ["approve"], 404)):
        secret = served.key(name, tenant, roles).headers["authorization"].split()[1]
        sent = anyone.post(f"{page}/thumbs", data={"value": "1"}, headers={"Cookie": f"runward_key={secret}"})
        assert sent.status_code == status


def test_each_version_has_its_figures_with_intervals(stored):
    @tool
    def refund(amount: int) -> str:
        """Refund."""
        return "ok"

    stored.model(call("refund", amount=90), "Done.")
    stored.agent(refund)
    client, old = stored.client(), [stored.run() for _ in range(4)]
    client.reject(old[0].approvals[0].id)
    client.approve(old[1].approvals[0].id, set={"amount": 40})
    for run in old[2:]:
        client.approve(run.approvals[0].id)
    for run, thumbs, stars in zip(old, (0, 1, 1, 1), (1, 2, 3, 6), strict=True):
        stored.resume(run.id)
        client.score(run.id, "thumbs", thumbs)
        client.score(run.id, "stars", stars)
    client.score(old[3].id, "stars", 2, by="second")  # which makes that run's 4
    stored.agent(refund, policy={"budget": {"rounds": 1}})
    rehearse(stored, "Try.", "helper")
    new = stored.run()
    served = serve(stored)

    page = served.anyone.get("/versions")

    assert texts(page, "//th")[2:] == ["Success", "Cost per run", "stars", "thumbs", "Rejected", "Edited"]
    first, second = (texts(page, f"//tbody/tr[{row}]/td") for row in (1, 2))
    assert "current" in first[0] and "current" not in second[0]
    assert first[1:3] == ["1", "0% 0% to 79.3% 1 run"] and first[4:] == ["–"] * 4
    assert second[1:3] == ["4", "100% 51% to 100% 4 runs"] and second[3].endswith("4 runs")
    quarter = "25% 4.6% to 69.9% 4 decisions"
    assert second[4:] == ["2.5 0.446 to 4.55 4 runs", "75% 30.1% to 95.4% 4 runs", quarter, quarter]
    listed = served.anyone.get(html.fromstring(page.text).xpath("//tbody/tr[1]/td[1]/a/@href")[0])
    assert html.fromstring(listed.text).xpath("//a[@data-row]/@href") == [f"/runs/{new.id}"]
    assert "No runs" in served.anyone.get("/versions?tenant=zeta").text


@pytest.mark.parametrize(("count", "quantile"), [(2, 12.706), (6, 2.571), (11, 2.228), (31, 2.042), (1001, 1.962)])
def test_a_means_interval_has_students_quantile(count, quantile):
    found = stats.mean(count, 0, count * (count - 1))  # a standard error of 1

    assert found.interval == pytest.approx((-quantile, quantile), rel=0.002)
