"""How providers differ. A new one is a row of `PROVIDERS`."""

import re
from math import inf
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from pydantic import PositiveInt

from runward_policies.verdict import Rules

OLLAMA_PORT = 11434


class ApiFacts(NamedTuple):
    """What has to be known of an API without loading its module."""

    path: str  # `{model}` stands for the model's name, which else goes into the request
    base_url: str = "https://api.openai.com/v1"  # where the settings give none
    provider: str = "openai"  # whose API it is, as spans name it
    stream_path: str | None = None  # where that is another
    key_header: str | None = None  # takes the bare key, in place of a bearer token
    own_fields: tuple[str, ...] = ()  # further ones that `extra_body` may not replace
    has_batches: bool = False  # its module has `BATCHES`
    cache_write_factor: str | None = None  # the price of a write to its cache, as a multiple of that for input
    max_unstreamed_tokens: float = inf  # a model with a higher output limit streams by default


# The values of a model's `api`. Each is the name of a module of `runward.llm`.
APIS = {
    "chat": ApiFacts("/chat/completions", has_batches=True),
    "responses": ApiFacts("/responses", has_batches=True),
    "anthropic": ApiFacts(
        "/messages",
        "https://api.anthropic.com/v1",
        provider="anthropic",
        own_fields=("system", "cache_control", "context_management"),
        has_batches=True,
        cache_write_factor="1.25",
        max_unstreamed_tokens=21_333,  # as in Anthropic's SDK
    ),
}


class Profile(Rules):
    """What a model's `profile` setting may override."""

    # The wrong field is refused or, worse for the budget, ignored.
    output_limit_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    can_require_tool: bool = True
    can_forbid_tools: bool = True  # obeys `tool_choice: none`
    accepts_reasoning: bool = True  # takes its own reasoning back
    demands_reasoning: bool = False  # refuses an assistant message without any, even another model's
    demands_signature: bool = False  # refuses a call without a thought signature, even another model's
    quota_is_throttle: bool = False  # `insufficient_quota` means tokens a minute, not money
    enforces_schema: bool = True  # is sent an agent's `output_schema`, until it refuses that
    schema_with_tools: bool = False  # elsewhere, a model that is held to a schema can no longer call a tool
    has_batch_api: bool = False  # at half the price
    max_call_id_chars: PositiveInt | None = None


class Provider(Profile):
    domains: str | None = None  # a pattern; each domain covers its subdomains
    context_tokens: int = 128_000  # for a model whose own is not known
    cuts_prompt: bool = False  # drops part of a prompt that is too long, without an error
    key_header: str | None = None  # takes the bare key, in place of a bearer token


PROVIDERS = {
    "openai": Provider(
        domains=r"api\.openai\.com",
        output_limit_field="max_completion_tokens",
        max_call_id_chars=40,
        schema_with_tools=True,
        has_batch_api=True,
    ),
    "azure": Provider(
        domains=r"(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)",
        output_limit_field="max_completion_tokens",
        max_call_id_chars=40,
        schema_with_tools=True,
        has_batch_api=True,
        key_header="api-key",
    ),
    "anthropic": Provider(
        domains=r"api\.anthropic\.com", context_tokens=200_000, schema_with_tools=True, has_batch_api=True
    ),
    "deepseek": Provider(
        domains=r"api\.deepseek\.com", can_require_tool=False, demands_reasoning=True, enforces_schema=False
    ),
    "qwen": Provider(
        domains=r"(dashscope[\w-]*|maas)\.aliyuncs\.com",
        can_require_tool=False,
        quota_is_throttle=True,
        enforces_schema=False,
    ),
    "glm": Provider(
        domains=r"api\.z\.ai|open\.bigmodel\.cn", can_require_tool=False, can_forbid_tools=False, enforces_schema=False
    ),
    "kimi": Provider(
        domains=r"api\.moonshot\.(ai|cn)", can_require_tool=False, demands_reasoning=True, enforces_schema=False
    ),
    "gemini": Provider(domains=r"generativelanguage\.googleapis\.com", demands_signature=True),
    "openrouter": Provider(domains=r"openrouter\.ai"),
    # Groq answers 400 when a model calls a tool that it was shown and forbidden.
    "groq": Provider(
        domains=r"api\.groq\.com",
        output_limit_field="max_completion_tokens",
        can_forbid_tools=False,
        accepts_reasoning=False,
    ),
    # Ollama's context is a setting of its server, so assume the smallest default.
    "ollama": Provider(context_tokens=4096, can_forbid_tools=False, cuts_prompt=True),
    # vLLM, llama.cpp and the rest, which say so when a prompt is too long.
    "generic": Provider(context_tokens=32_768, has_batch_api=True),
}


def hosted_provider(base_url: str) -> str | None:
    """The provider that owns this URL's host. All of these need a key."""
    host = urlsplit(base_url).hostname or ""
    for name, provider in PROVIDERS.items():
        if provider.domains and re.fullmatch(rf"(.+\.)?({provider.domains})\.?", host):
            return name
    return None


def provider_at(base_url: str, api: str = "chat") -> str:
    """An unknown host is taken for a gateway to the provider that its API is named after, if there is one."""
    unknown = api if api in PROVIDERS else "generic"
    return hosted_provider(base_url) or ("ollama" if urlsplit(base_url).port == OLLAMA_PORT else unknown)
