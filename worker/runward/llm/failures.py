"""Classifies a failed call by what the caller should do next, and names its cause and its fix."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass

from runward.engine.model import ErrorKind, ModelError
from runward.llm.transport import MAX_REPLY_BYTES, NoResponseError, Response
from runward.llm.wire import STATUS_OF_TYPE, as_dict, as_dicts, as_str, decode
from runward.settings.models import ModelSettings
from runward.settings.providers import Profile
from runward_tools.http.retry_after import retry_after

MAX_QUOTED_CHARS = 300
MAX_SEARCHED_CHARS = 4000
GATEWAY_TIMEOUTS = (504, 524)
SECONDS = r"[0-9]{1,12}(?:\.[0-9]+)?"


@dataclass(frozen=True, slots=True)
class Rule:
    """Applies to any of its statuses, and to its pattern under any status.

    An error may quote a tool such as `list_flagged`, so a pattern holds only whole codes and whole phrases.
    """

    kind: ErrorKind
    cause: str
    fix: str
    statuses: Container[int] = ()
    pattern: str | None = None

    def applies(self, status: int, text: str) -> bool:
        found = self.pattern and re.search(rf"(?<!\w)({self.pattern})(?!\w)", text, re.ASCII | re.IGNORECASE)
        return status in self.statuses or bool(found)


CHECK_URL = "Check base_url, which usually ends in /v1, and that the server has the API that `api` names."
SET_LIMITS = "Set `limits` to what the account allows."
THROTTLED = Rule("throttled", "is over its rate limit", SET_LIMITS, [429], r"rate_limit_exceeded")
UNREADABLE_CALL = Rule(
    "passing",
    "wrote a tool call that the provider could not read",
    "If it goes on, use a model that is better with tools.",
    pattern=r"tool_use_failed|output_parse_failed|malformed_function_call|function_call_filter"
    r"|(error parsing|failed to parse) tool calls?",
)
# The first that applies decides. Patterns come before statuses, which providers use loosely.
RULES = (
    # It quotes the schema, which may hold any words.
    Rule("final", "refused a tool's schema", "Correct that tool's parameters.", pattern=r"invalid schema for function"),
    Rule("throttled", "has too much in flight for its credit", SET_LIMITS, pattern=r"in_flight_budget_exhausted"),
    Rule(
        "final",
        "has no credit left",
        "Top up the account or raise its spending limit.",
        [402],
        r"insufficient[ _](quota|balance)|exceeded_current_quota\w*|credit[ _]balance[ _](exhausted|is too low)"
        r"|\w*spend_limit_(exceeded|reached)|code=\w*(credit_balance|spend_limit)\w*|arrearage|code=1113"
        r"|reached your specified (workspace )?api usage limits?",
    ),
    Rule(
        "context_length",  # waiting cannot help
        "allows this account fewer tokens a minute than this one request takes",
        "Have the account's limit raised, lower max_output_tokens, or add a fallback.",
        pattern=r"status=413 .*rate_limit_exceeded|request too large .*tokens per min(ute)?",
    ),
    Rule(
        "context_length",
        "found the prompt too long",
        "Set context_tokens to what the model really takes.",
        [413],
        r"context[ -](length|size|window)s?|\w*context_(length|size|window)_(exceeded|error)|code=(1261|context_\w+)"
        r"|maximum (model|prompt) length|(prompt|input) (is )?too long|exceeded model token limit"
        r"|range of input length|input token count.*exceeds|request too large|reduce the length of the messages"
        r"|exceeds? context limit",
    ),
    Rule(
        "moderation",
        "refused the content",
        "Reword the task, or use another model.",
        pattern=r"content[ -](filter(ed|ing|s)?|policy|exists risk|management policy)|content_policy_violation"
        r"|(code|type|reason)\W{1,6}content_(filter|policy)\w*|data_?inspection_?failed|requires moderation|code=1301"
        r"|(input|output|prompt|content|message|request) (was|is|has been) flagged"
        r"|flagged (as potentially|by .*moderation)",
    ),
    THROTTLED,
    Rule(
        "final",
        "refused the key",
        "Check {key}, and that it is a key for this host.",
        [401],
        r"(invalid|incorrect).api.key|api key not valid|pass a valid api key",
    ),
    Rule("final", "denied access", "Check that {key} may use this model from this region.", [403]),
    UNREADABLE_CALL,
    Rule(
        "final",
        "takes no tools on this API",
        "Set `api: responses` for this model in runward.yaml.",
        pattern=r"(use|supported in) (the )?/?v1/responses|tools with reasoning_effort are not supported",
    ),
    Rule(
        "final",
        "takes no tools",
        "Use a model that does; vLLM needs --enable-auto-tool-choice, and llama.cpp --jinja.",
        pattern=r"not support tool(s| use)|enable-auto-tool-choice|--jinja",
    ),
    Rule(
        "final",
        "thinks only in streamed calls",
        "Set `stream: true`, or `extra_body: {{enable_thinking: false}}`.",
        pattern=r"enable_thinking.{0,60}stream(ing)?",
    ),
    Rule(
        "final",
        "answers only in streams",
        "Set `stream: true`.",
        pattern=r"stream\W{0,3}must be (set to )?true|only supports? stream(ing)?|streaming is required",
    ),
    Rule(
        "final",
        "wants its output limit under another name",
        "Set `profile: {{output_limit_field: max_completion_tokens}}`.",
        pattern=r"use .?max_completion_tokens",
    ),
    Rule(
        "final",
        "is not known there",
        "Check `name`, and that the model has not been shut down. At Azure it is the deployment's name, "
        "and Ollama must have pulled the model.",
        pattern=r"model_?not_?found\w*|deploymentnotfound|model not exists?|(unknown|invalid|not a valid) model"
        r"|models?\b.{0,120}(not found|does not exist)|code=1211|type=not_found_error model:",
    ),
    Rule("final", "has no such endpoint", CHECK_URL, [404, 405, 501], r"unexpected endpoint"),
    Rule("final", "has moved", "Set base_url to where it redirects.", range(300, 400)),
    Rule(
        "passing",
        "failed on the provider's side",
        "If it goes on, check the server or add a fallback.",
        frozenset([408, 409, 425, 498, *range(500, 600)]),
    ),
    Rule(
        "final",
        "refused the request",
        "Check the model's settings against what the provider says.",
        range(400, 500),
        r"invalid_(request|prompt)\w*",
    ),
)
NO_REPLY = Rule("passing", "sent no reply", "If it goes on, check base_url, which usually ends in /v1.")
BROKE_OFF = Rule("passing", "did not finish its reply", "If it goes on, check the server and any proxy.")
TOO_LARGE = Rule("final", "sent too large a reply", CHECK_URL)
BAD_TLS = Rule(
    "final",
    "failed the TLS handshake",
    "Use http:// for a server without TLS, or set SSL_CERT_FILE for a private authority.",
)
DISCONNECTED = Rule("passing", "broke the connection", "If it goes on, check the server and any proxy.")
UNREACHABLE = Rule("passing", "cannot be reached", "Start the server, or correct base_url.")
PROXY_FAILED = Rule(
    "passing",
    "cannot be reached through the proxy",
    "Check HTTPS_PROXY or HTTP_PROXY, or add the host to NO_PROXY.",
)
WOULD_BE_CUT = Rule(
    "context_length",
    "would cut the prompt without an error",
    "Start Ollama with a larger OLLAMA_CONTEXT_LENGTH, and set context_tokens in runward.yaml to the same number.",
)


class Failures:
    """Makes the `ModelError`s of one model."""

    def __init__(self, settings: ModelSettings, profile: Profile, secrets: Iterable[str]) -> None:
        self._subject = f"The model {settings.name} at {settings.base_url}"
        self._key = f"the key in {settings.api_key_env}" if settings.api_key_env else "a key in api_key_env"
        self._quota_is_throttle = profile.quota_is_throttle
        # A server may quote a header without its "Bearer".
        self._secrets = sorted({value.split(maxsplit=1)[-1] for value in secrets}, key=len, reverse=True)

    def no_response(self, error: NoResponseError) -> ModelError:
        unreachable = PROXY_FAILED if error.at_proxy else UNREACHABLE
        rule = BAD_TLS if error.bad_tls else DISCONNECTED if error.sent else unreachable
        return self._error(rule, str(error), maybe_billed=error.sent)

    def oversized(self) -> ModelError:
        return self._error(TOO_LARGE, f"over {MAX_REPLY_BYTES >> 20} MiB", maybe_billed=True)

    def would_be_cut(self, context_tokens: int) -> ModelError:
        return self._error(WOULD_BE_CUT, f"it is longer than the context of {context_tokens} tokens, and was not sent")

    def error_response(self, response: Response, error: object = None) -> ModelError:
        """An error status, or HTTP 200 with `error` in place of a reply."""
        body = decode(response.text)
        message, codes, own_status = _error_fields(error or body or response.text)
        accepted = response.status < 300
        status = own_status if accepted else response.status
        rule = self._rule(status, f"status={status} {codes} {message}"[:MAX_SEARCHED_CHARS])
        if rule is NO_REPLY and as_dict(body).get("begun"):
            rule = BROKE_OFF
        # Behind HTTP 200 the model may have run, unless the error turns the request down and there is no output.
        has_output = any(as_dict(body).get(name) for name in ("choices", "output", "begun"))
        may_have_run = accepted and (has_output or rule.kind in ("passing", "moderation"))
        quoted = response.headers.get("location") or message or response.text.strip() or "an empty body"
        billed = may_have_run or rule is UNREADABLE_CALL or status in GATEWAY_TIMEOUTS
        return self._error(rule, f"HTTP {response.status}: {quoted}", _retry_after(response), maybe_billed=billed)

    def _rule(self, status: int, text: str) -> Rule:
        if self._quota_is_throttle and status == 429 and "insufficient_quota" in text:
            return THROTTLED
        return next((rule for rule in RULES if rule.applies(status, text)), NO_REPLY)

    def _error(self, rule: Rule, detail: str, wait: float | None = None, *, maybe_billed: bool = False) -> ModelError:
        for secret in self._secrets:
            detail = detail.replace(secret, "[key]")
        detail = "".join(char if char.isprintable() else " " for char in detail[:MAX_QUOTED_CHARS])
        text = f"{self._subject} {rule.cause} ({' '.join(detail.split())}). {rule.fix.format(key=self._key)}"
        is_up = rule is UNREADABLE_CALL
        return ModelError(rule.kind, text, retry_after=wait, maybe_billed=maybe_billed, model_is_up=is_up)


def _error_fields(body: object) -> tuple[str, str, int]:
    """An error's message, its codes as `name=value`, and the HTTP status that it gives for itself, or 0."""
    outer = next(iter(as_dicts(body)), body)  # Gemini puts its error in a list
    error = as_dict(outer).get("error") or outer
    if isinstance(error, str):  # a page of HTML may hold any words at all, so it goes by its status alone
        return "" if error.lstrip().startswith("<") else error.strip(), "", 0
    fields = as_dict(as_dict(error).get("metadata")) | as_dict(error)  # OpenRouter's own message says little
    fields.setdefault("code", as_dict(fields.get("details")).get("error_code"))
    message = f"{as_str(fields.get('message') or fields.get('detail'))} {as_str(fields.get('raw'))}".strip()
    codes = " ".join(f"{name}={fields[name]}" for name in ("code", "type", "reason") if fields.get(name))
    status = re.match(r"code=([45]\d\d)\b", codes)
    return message, codes, int(status[1]) if status else STATUS_OF_TYPE.get(as_str(fields.get("type")), 0)


def _retry_after(response: Response) -> float | None:
    if re.fullmatch(SECONDS, milliseconds := response.headers.get("retry-after-ms", "")):
        return float(milliseconds) * 0.001
    if (seconds := retry_after(response.headers)) is not None:
        return seconds
    # Gemini gives the wait in the body, as OpenRouter may. Searched as text, since gateways pass bodies on in a string.
    delay = re.search(rf'"(?:retryDelay|Retry-After)[\\": ]+({SECONDS})s?[\\"]', response.text[:MAX_SEARCHED_CHARS])
    return float(delay[1]) if delay else None
