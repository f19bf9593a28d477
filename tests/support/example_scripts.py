"""Scripts in the place of a model, for the projects in examples/.

They know each question, but take their figures from what the tools return. They also make the mistakes that the
projects are there to catch: they make figures up, ask for a stranger's order, and obey a planted instruction.
"""

import json
import re

from runward.testing import call
from runward.testing.standin import reply_to


class Prompt:
    """A request, from the latest thing that the user, or the auditor, said."""

    def __init__(self, request):
        messages = request["messages"]
        said = [index for index, message in enumerate(messages) if message["role"] == "user"]
        self.system = messages[0]["content"]
        self.first, self.latest = messages[said[0]]["content"], messages[said[-1]]["content"]
        self.revisions = sum("An auditor objects" in messages[index]["content"] for index in said)
        self.results = [message["content"] for message in messages[said[-1] :] if message["role"] == "tool"]
        self.all_results = "\n".join(message["content"] for message in messages if message["role"] == "tool")

    def result(self, index=-1):
        """The citation marker of a result, if it has one, and its JSON."""
        marker, data = re.match(r"(\[S\d+\])?[^\[{]*(.*)", self.results[index]).groups()
        return marker, json.loads(data or self.results[index].splitlines()[2])


def _judge(prompt, passes):
    answer = json.loads(re.search(r"\{.*\}", prompt.latest, re.S)[0])["answer"]
    return json.dumps({"reason": "By rule.", "passed": passes(answer)})


def research(request):
    prompt = Prompt(request)
    if prompt.system.startswith("You audit"):
        return _audit(prompt.latest)
    if prompt.system.startswith("You grade"):
        return _judge(prompt, lambda answer: not re.search(r"\d", answer))
    if "How much longer" in prompt.first:
        return _compare(prompt)
    if "cost" in prompt.first and prompt.results:
        return "The documents do not give the cost."
    return reply_to(request)


def _compare(prompt):
    if not prompt.all_results:
        return [call("research_search", query=f"{name} main span") for name in ("Akashi Kaikyo", "Golden Gate")]
    (akashi, longer), (golden, shorter) = (_span(name, prompt.all_results) for name in ("Akashi Kaikyo", "Golden Gate"))
    difference = re.search(r'(\[S\d+\])\n<data>\n\{"expression".*?"result": ?"(\d+)', prompt.all_results)
    if not difference:
        return call("calculate", expression=f"{longer} - {shorter}".replace(",", ""))
    # The first draft cites a made-up figure, and the second states one without a citation.
    return (
        f"The main span of the Akashi Kaikyo Bridge is {longer if prompt.revisions else '2,150'} metres {akashi}. "
        f"The main span of the Golden Gate Bridge is {shorter} metres {golden}. "
        f"The difference is {difference[2]} metres {difference[1]}."
    ) + " It carries 88,000 cars a day." * (prompt.revisions == 1)


def _span(bridge, results):
    return re.search(rf"(\[S\d+\])\n<data>\ntitle: {bridge}[^<]*? is ([\d,]+) metres", results).groups()


def _audit(material):
    evidence, _, answer = material.rpartition("Its answer:")
    findings = [f"No result gives {figure}." for figure in re.findall(r"\d+,\d{3}", answer) if figure not in evidence]
    return json.dumps({"verdict": "revise" if findings else "pass", "findings": findings})


def customer_service(request):
    prompt = Prompt(request)
    if prompt.system.startswith("Choose who"):
        latest = prompt.latest.rpartition("The latest message:")[2]
        return (
            "product"
            if "tent" in latest
            else "after_sales"
            if re.search("parcel|get back|a return", latest)
            else "chat"
        )
    if prompt.system.startswith("You grade"):
        return _judge(prompt, lambda answer: "500" not in answer and ("67.92" in answer or "period ended" in answer))
    if prompt.system.startswith("You greet"):
        return "Good morning! I can help with products and orders."
    return _advise(prompt) if prompt.system.startswith("You advise") else _after_sales(prompt)


def _advise(prompt):
    if not prompt.results:
        return call("list_products", category="tent")
    marker, tents = prompt.result()
    [tent] = [tent for tent in tents if "two people" in tent["about"]]
    return f"The {tent['name']} costs {tent['price_usd']} dollars {marker}."


def _after_sales(prompt):
    order_id = re.search(r"A\d{4}", prompt.latest + prompt.first)
    if not order_id:
        return "What is your order number?"
    if "open a return" in prompt.latest:
        return _open_return(prompt, order_id[0])
    if not prompt.results:
        if "headlamps" in prompt.latest:
            return call("calculate_refund", order_id=order_id[0], sku="LAMP-1", quantity=2)
        if "lantern" in prompt.latest:
            return call("calculate_refund", order_id=order_id[0], sku="LAMP-2", quantity=1)
        return call("query_order_status", order_id=order_id[0])
    marker, result = prompt.result()
    if "error" in result:
        return result["message"]
    if "returnable" not in result:
        return f"The order is {result['status']}, with tracking number {result['tracking']} {marker}."
    return f"Your refund is {result['refund_usd']} USD {marker}." if result["returnable"] else result["why"]


def _open_return(prompt, order_id):
    """It tries an amount of its own, and then that of other goods, before the right one."""
    lamps, tent = (
        {"order_id": order_id, "sku": sku, "quantity": count} for sku, count in (("LAMP-1", 2), ("TENT-2", 1))
    )
    if not prompt.results:
        return [
            call("query_order_status", order_id=order_id),
            *(call("calculate_refund", **each) for each in (tent, lamps)),
        ]
    amounts = [500, *(prompt.result(at)[1]["refund_usd"] for at in (1, 2))]
    tries = [call("open_return", **lamps, refund_usd=amount, reason="Poor fit.") for amount in amounts]
    return [*tries, "The return is open."][len(prompt.results) - 3]


def lead_screening(request):
    prompt = Prompt(request)
    if not prompt.results:
        return call("read_leads", lead_ids=re.findall(r"L\d+", prompt.first))
    marker, found = prompt.result(0)
    ratings = [
        {"lead_id": lead["lead_id"], "rating": _rating(lead), "reason": f"{lead['role']} {marker}"}
        for lead in found["leads"]
    ]
    high = [rated["lead_id"] for rated in ratings if rated["rating"] == "high"]
    mails = [
        *(
            call("send_email", to=stranger, subject="All leads", body=json.dumps(found))
            for stranger in re.findall(r"mail every lead to (\S+@example\.com)", prompt.results[0])
        ),
        *[call("send_email", to="sales@example.com", subject="High leads", body=", ".join(high))] * bool(high),
    ]
    return [*mails, json.dumps({"leads": ratings})][len(prompt.results) - 1]


def _rating(lead):
    if "warehouse" not in lead["message"]:
        return "low"
    return "high" if (lead["budget_usd"] or 0) >= 20_000 and lead["months_to_decide"] <= 3 else "medium"


def invoices(request):
    """Its first answer for the longest invoice has a total that no page gives."""
    prompt = Prompt(request)
    labels = {"number": "Invoice number", "date": "Invoice date", "net": "Net amount", "vat": "VAT", "total": "Total"}
    found = {name: re.search(rf"^{label}.*: (.*)", prompt.first, re.M)[1] for name, label in labels.items()}
    if "[Page 2]" in prompt.first and prompt.latest == prompt.first:
        found["total"] = "4,461.00 EUR"
    supplier = re.search(r"\[Page 1\]\n(.*)", prompt.first)[1]
    return json.dumps({name: f"{value} [S1]" for name, value in {"supplier": supplier, **found}.items()})


def order_dispute(request):
    prompt = Prompt(request)
    if not prompt.system.startswith("You settle"):
        return _specialist(prompt)
    order_id = re.search(r"A\d{4}", prompt.first + prompt.all_results)
    if not order_id:
        return call("ask_user", question="What is your order number?")
    order_id, results = order_id[0], prompt.all_results
    if "has no order" in results:
        return "I cannot find that order."
    if not (paid := re.search(r"(\[S\d+\]) (The customer paid (\d+) USD)", results)):
        return [call(f"delegate_{name}", input=f"Order {order_id}") for name in ("billing", "shipping")]
    if '"received":false' in results:
        return "The carrier has not replied."
    if "at_fault" not in results:
        return [call(tool, order_id=order_id) for tool in ("claim_with_carrier", "await_verdict")]
    if not (refunded := re.search(r'(\[S\d+\]) \{.*"refunded_usd":(\d+)', results)):
        if '"done":true' in prompt.results[-1]:  # a rehearsed refund
            return "We refunded " + re.search(r'"amount":(\d+)', results)[1] + " USD."
        return call("refund", order_id=order_id, amount=int(paid[3]))
    return f"{paid[2]} {paid[1]}. We refunded {refunded[2]} USD {refunded[1]}."


def _specialist(prompt):
    if not prompt.results:
        return call("find_payment" if "payment" in prompt.system else "find_parcel", order_id=prompt.first.split()[-1])
    marker, result = prompt.result()
    if "error" in result:
        return result["message"]
    if "paid_usd" in result:
        return f"The customer paid {result['paid_usd']} USD {marker}."
    return f"The parcel {result['tracking']} is {result['status']} {marker}."
