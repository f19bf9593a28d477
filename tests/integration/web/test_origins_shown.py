"""What an approver sees of origins, wherever the approval is shown."""

from lxml import html

from integration.test_webhooks import deliver
from runward import tool
from runward.cli.run_report import request_lines
from runward.testing import call
from support.receivers import add_webhook
from support.servers import events_of, serve

ACCOUNT = "DE89370400440532013000"
NOTE = "<script>alert(1)</script>"


@tool(effect="read")
def customer() -> dict:
    """Look the customer up."""
    return {"name": "Ann", "iban": "DE89 3704 0044 0532 0130 00"}


@tool(effect="read", untrusted=True)
def page() -> str:
    """Read a page."""
    return "She is owed $4,900 in all."


@tool
def pay(account: str, amount: float, day: str, note: str, currency: str = "EUR") -> str:
    """Pay."""
    return "Paid."


def test_each_value_is_shown_with_its_origin_and_a_link_to_the_passage(project):
    paying = call("pay", account=ACCOUNT, amount=4900, day="2027-05-20", note=NOTE)
    project.model([call("customer"), call("page")], paying, "Done.")
    project.agent(customer, page, pay)
    listener, client = add_webhook(project), serve(project).anyone
    run = project.run("Pay her on May 20.", webhook="billing")

    assert request_lines(run.approvals[0])[3:8] == [
        f'    account = "{ACCOUNT}": from S1',
        "  ! amount = 4900: from S2, untrusted",
        '    currency = "EUR": a default or a fixed choice',
        '    day = "2027-05-20": from the input',
        f'  ! note = "{NOTE}": found nowhere',
    ]

    rows = [each.model_dump() for each in run.approvals[0].origins]
    assert client.get("/v1/approvals").json()["items"][0]["origins"] == rows
    assert client.get(f"/v1/runs/{run.id}").json()["approvals"][0]["origins"] == rows
    deliver(project)
    assert listener.events()[0]["data"]["approvals"][0]["origins"] == rows

    inbox = html.fromstring(client.get("/approvals").text)
    assert inbox.xpath("//table[@class='origins']//th/text()") == ["account", "amount", "currency", "day", "note"]
    assert inbox.xpath("//tr[@class='doubtful']/td[1]/text()") == ["4900", NOTE]
    passages = (html.fromstring(client.get(link).text) for link in inbox.xpath("//table[@class='origins']//a/@href"))
    marked = [each.xpath("string(//mark[@id='passage'])") for each in passages]
    assert marked == ["DE89 3704 0044 0532 0130 00", "4,900", "May 20"]
    assert client.get(f"/runs/{run.id}/origins/{rows[0]['seq']}/6").status_code == 404

    project.client().approve(run.approvals[0].id)
    project.resume(run.id)
    assert html.fromstring(client.get(f"/runs/{run.id}").text).xpath("//table[@class='origins']")
    with client.stream("GET", f"/v1/runs/{run.id}/events") as response:
        *_, (_, ended) = events_of(response)
    assert ended["approvals"][0]["origins"] == rows
