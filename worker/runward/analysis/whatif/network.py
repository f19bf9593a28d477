"""The network policy's verdict on a stored call, as far as its stored URLs tell."""

import re

import httpx

from runward.engine.sources import Sources
from runward.engine.steps import Step
from runward_policies.network.rules import NetworkRules, check_composed, check_target
from runward_policies.verdict import Verdict

_WEB_URL = re.compile(r"https?://\S+", re.IGNORECASE)


def check_stored_call(step: Step, rules: NetworkRules, sources: Sources) -> Verdict | None:
    """Judges the arguments that are a URL and nothing else, and the page that the call ended at."""
    origin = step.detail.get("origin", {})
    asked = _web_urls([*step.arguments.values(), origin.get("url")])
    for url in [*asked, *_web_urls([origin.get("final_url")])]:
        host = url.raw_host.decode()
        verdict = check_target(url.scheme, host, url.port, rules)
        if verdict is None and url in asked and sources.tainted_by:
            verdict = check_composed(str(url), host, rules, step.arguments, sources.seen_urls())
        if verdict:
            return verdict
    return None


def _web_urls(values: list[object]) -> list[httpx.URL]:
    texts = [value.strip() for value in values if isinstance(value, str)]
    try:
        return [httpx.URL(text) for text in texts if _WEB_URL.fullmatch(text)]
    except (httpx.InvalidURL, UnicodeError):  # refused under every policy
        return []
