"""The `policy` section of an agent file."""

from typing import get_args

from runward_policies.calls.access import OneOrMore, ToolRules
from runward_policies.calls.budget import Budget, Seconds
from runward_policies.calls.facts import ApprovalMode
from runward_policies.network.rules import NetworkRules
from runward_policies.output.rules import CitationMode, OutputRules
from runward_policies.verdict import Rules


class Policy(Rules):
    budget: Budget = Budget()
    approve: ApprovalMode = "writes"
    approve_within_seconds: Seconds | None = None
    tools: dict[str, ToolRules] = {}
    network: NetworkRules = NetworkRules()
    output: OutputRules = OutputRules()
    rules: OneOrMore = ()  # the user's own, by name

    def under(self, router: "Policy") -> "Policy":
        """This policy, tightened by whatever the file of the router above it spells out."""
        caps = {name: getattr(router.budget, name) for name in router.budget.model_fields_set}
        deny = tuple(dict.fromkeys(self.network.deny + router.network.deny))
        expiries = [seconds for policy in (self, router) if (seconds := policy.approve_within_seconds)]
        modes = {self.approve, *([router.approve] if "approve" in router.model_fields_set else [])}
        tools = self.tools
        # Each of these lets some writes through that `unsourced` holds, so together they let none through.
        if "unsourced" in modes and modes & {"writes", "tainted"}:
            modes, tools = {"writes"}, {name: _without_exemptions(rules) for name, rules in tools.items()}
        limits = [limit for policy in (self, router) if (limit := policy.output.max_chars)]
        output = {
            "max_chars": min(limits, default=None),
            "citations": max(self.output.citations, router.output.citations, key=get_args(CitationMode).index),
            "judge": self.output.judge or router.output.judge,
            "source_list": self.output.source_list or router.output.source_list,
        }
        hidden = [router.output] if "output" in router.model_fields_set else []
        tightened = {
            "budget": self.budget.lowered(**caps),
            "approve": min(modes, key=get_args(ApprovalMode).index),
            "tools": tools,
            "rules": tuple(dict.fromkeys(self.rules + router.rules)),
            "approve_within_seconds": min(expiries, default=None),
            "network": self.network.model_copy(update={"deny": deny}),
            "output": hiding_all(self.output, *hidden).model_copy(update=output),
        }
        return self.model_copy(update=tightened)


def _without_exemptions(rules: ToolRules) -> ToolRules:
    return rules.model_copy(update={"approve": "always" if rules.approve_unless or rules.approve == "always" else None})


def hiding_all(first: OutputRules, *others: OutputRules) -> OutputRules:
    """`first`, also blocking and redacting what any of the others do."""
    merged = {
        name: tuple(dict.fromkeys(item for rules in (first, *others) for item in getattr(rules, name)))
        for name in ("block", "block_patterns", "redact")
    }
    return first.model_copy(update=merged)
