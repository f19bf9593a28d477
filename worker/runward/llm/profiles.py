"""How providers differ."""

import re
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from runward.settings.models import ModelSettings, OutputLimitField, Provider

OLLAMA_PORT = 11434


@dataclass(frozen=True, slots=True)
class Profile:
    domains: str | None = None  # a pattern; each domain covers its subdomains
    context_tokens: int = 128_000  # for a model whose own is not known
    # The wrong field is refused or, worse for the budget, ignored.
    output_limit_field: OutputLimitField = "max_tokens"
    can_require_tool: bool = True
    can_forbid_tools: bool = True  # obeys `tool_choice: none`
    accepts_reasoning: bool = True  # takes its own reasoning back
    demands_reasoning: bool = False  # refuses an assistant message without any, even another model's
    demands_signature: bool = False  # refuses a call without a thought signature, even another model's
    quota_is_throttle: bool = False  # `insufficient_quota` means tokens a minute, not money
    cuts_prompt: bool = False  # drops part of a prompt that is too long, without an error
    max_call_id_chars: int | None = None
    key_header: str | None = None  # takes the bare key, in place of a bearer token


PROFILES: dict[Provider, Profile] = {
    "openai": Profile(r"api\.openai\.com", output_limit_field="max_completion_tokens", max_call_id_chars=40),
    "azure": Profile(
        r"(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)",
        output_limit_field="max_completion_tokens",
        max_call_id_chars=40,
        key_header="api-key",
    ),
    "deepseek": Profile(r"api\.deepseek\.com", can_require_tool=False, demands_reasoning=True),
    "qwen": Profile(r"(dashscope[\w-]*|maas)\.aliyuncs\.com", can_require_tool=False, quota_is_throttle=True),
    "glm": Profile(r"api\.z\.ai|open\.bigmodel\.cn", can_require_tool=False, can_forbid_tools=False),
    "kimi": Profile(r"api\.moonshot\.(ai|cn)", can_require_tool=False, demands_reasoning=True),
    "gemini": Profile(r"generativelanguage\.googleapis\.com", demands_signature=True),
    "openrouter": Profile(r"openrouter\.ai"),
    # Groq answers 400 when a model calls a tool that it was shown and forbidden.
    "groq": Profile(
        r"api\.groq\.com", output_limit_field="max_completion_tokens", can_forbid_tools=False, accepts_reasoning=False
    ),
    # Ollama's context is a setting of its server, so assume the smallest default.
    "ollama": Profile(context_tokens=4096, can_forbid_tools=False, cuts_prompt=True),
    # vLLM, llama.cpp and the rest, which say so when a prompt is too long.
    "generic": Profile(context_tokens=32_768),
}


def hosted_provider(base_url: str) -> Provider | None:
    """The provider that owns this URL's host. All of these need a key."""
    host = urlsplit(base_url).hostname or ""
    for provider, profile in PROFILES.items():
        if profile.domains and re.fullmatch(rf"(.+\.)?({profile.domains})\.?", host):
            return provider
    return None


def profile_of(settings: ModelSettings) -> Profile:
    unhosted: Provider = "ollama" if urlsplit(settings.base_url).port == OLLAMA_PORT else "generic"
    provider = settings.provider or hosted_provider(settings.base_url) or unhosted
    return replace(PROFILES[provider], **settings.profile.model_dump(exclude_none=True))
