"""One entry under `models` in runward.yaml."""

import re
from collections.abc import Collection
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    Field,
    HttpUrl,
    JsonValue,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from runward.settings.providers import APIS, PROVIDERS, Profile, Provider, provider_at
from runward_policies.calls.budget import Price
from runward_policies.verdict import Rules
from runward_tools.core.variables import Variable

DEFAULT_OUTPUT_TOKENS = 4096
REASONING_OUTPUT_TOKENS = 25_000  # what OpenAI advises, as reasoning counts as output
# A call counts against `tokens_per_minute` with its whole output limit, so the default leaves room for several.
MIN_CALLS_PER_MINUTE = 8
# Families that reason unasked and take that limit at any host. What an open model takes depends on its server.
REASONING_MODEL = re.compile(
    r"(^|[/:.])(gpt-[5-9](?!.*-chat)|o[1-9]\b|gemini-(2\.5|[3-9])|claude-[a-z]+-[5-9]|grok-[4-9]|deepseek-reasoner)",
    re.IGNORECASE,
)

# The budget and the loop rest on these, so `extra_body` may not replace them.
OWN_BODY_FIELDS = frozenset(
    {"model", "messages", "input", "instructions", "tools", "tool_choice", "stream", "background", "n"}
    | {"max_tokens", "max_completion_tokens", "max_output_tokens"}
)


def _must_match(pattern: str, fix: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(fix)
        return text

    return AfterValidator(check)


def _one_of(names: Collection[str]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in names:
            raise ValueError(f"use one of: {', '.join(names)}")
        return name

    return AfterValidator(check)


ApiName = Annotated[str, _one_of(APIS)]
ProviderName = Annotated[str, _one_of(PROVIDERS)]
HeaderName = Annotated[str, _must_match(r"[A-Za-z0-9_.-]+", "write a header's name like X-Title")]
HeaderValue = Annotated[str, _must_match(r"[ -~]*", "write a header's value as one line of ASCII")]


class ModelLimits(Rules):
    """Shared by all workers."""

    concurrency: PositiveInt | None = None
    requests_per_minute: PositiveInt | None = None
    tokens_per_minute: PositiveInt | None = None


def _default_output_tokens(fields: dict[str, Any]) -> int:
    if not REASONING_MODEL.search(fields.get("name", "")):
        return DEFAULT_OUTPUT_TOKENS
    if per_minute := fields["limits"].tokens_per_minute:
        return int(max(DEFAULT_OUTPUT_TOKENS, min(REASONING_OUTPUT_TOKENS, per_minute // MIN_CALLS_PER_MINUTE)))
    return REASONING_OUTPUT_TOKENS


def _streams_by_default(fields: dict[str, Any]) -> bool:
    return bool(fields.get("max_output_tokens", 0) > APIS[fields.get("api", "chat")].max_unstreamed_tokens)


class ModelSettings(Rules):
    name: str
    api: ApiName = "chat"
    base_url: str = Field(default_factory=lambda fields: APIS[fields.get("api", "chat")].base_url)
    api_key_env: Variable | None = None
    price: Price | None = None
    context_tokens: PositiveInt | None = None
    vision: bool = False
    timeout: PositiveFloat = 120
    retries: NonNegativeInt = 5
    outage_seconds: float = Field(default=21_600, ge=0, le=366 * 86_400)
    fallbacks: tuple[str, ...] = ()
    limits: ModelLimits = ModelLimits()
    max_output_tokens: PositiveInt = Field(default_factory=_default_output_tokens)  # sees only the fields above
    stream: bool = Field(default_factory=_streams_by_default)
    provider: ProviderName | None = None  # by default, picked by base_url
    profile: Profile = Profile()
    headers: dict[HeaderName, HeaderValue] = Field(default_factory=dict)
    headers_env: dict[HeaderName, Variable] = Field(default_factory=dict)
    query: dict[str, str] = Field(default_factory=dict)
    extra_body: dict[str, JsonValue] = Field(default_factory=dict)

    def key_variables(self) -> list[str]:
        """The environment variables whose values are secret."""
        return [name for name in (self.api_key_env, *self.headers_env.values()) if name]

    def effective_profile(self) -> Provider:
        """The provider's profile, with what `profile` overrides."""
        provider, api = PROVIDERS[self.provider or provider_at(self.base_url, self.api)], APIS[self.api]
        changes = self.profile.model_dump(exclude_unset=True) | {"key_header": api.key_header or provider.key_header}
        return provider.model_copy(update=changes if api.has_batches else changes | {"has_batch_api": False})

    @field_validator("profile", mode="before")
    @classmethod
    def _null_is_unset(cls, profile: object) -> object:
        return (
            {key: value for key, value in profile.items() if value is not None}
            if isinstance(profile, dict)
            else profile
        )

    @field_validator("base_url")
    @classmethod
    def _api_root(cls, text: str) -> str:
        try:
            url = str(HttpUrl(text)).rstrip("/")
        except ValidationError:
            raise ValueError("give an http or https URL, such as http://localhost:11434/v1") from None
        parts = urlsplit(url)
        if "@" in parts.netloc:
            raise ValueError("take the login out of the URL, and name a variable in api_key_env or headers_env")
        if "?" in url or "#" in url:
            raise ValueError("end the URL at its path, and put parameters under `query`")
        if endpoint := next((api.path for api in APIS.values() if parts.path.endswith(api.path)), None):
            raise ValueError(f"leave {endpoint} off the URL: Runward adds it")
        return url

    @field_validator("query", mode="before")
    @classmethod
    def _as_text(cls, query: object) -> object:
        # YAML reads Azure's `api-version: 2024-10-21` as a date.
        return {name: str(value) for name, value in query.items()} if isinstance(query, dict) else query

    @field_validator("headers")
    @classmethod
    def _no_keys(cls, headers: dict[str, str]) -> dict[str, str]:
        for name in headers:
            if re.search(r"authorization|api-?key", name, re.IGNORECASE):
                raise ValueError(f"{name} holds a secret: name its environment variable under headers_env")
        return headers

    @field_validator("extra_body")
    @classmethod
    def _only_extras(cls, body: dict[str, JsonValue], info: ValidationInfo) -> dict[str, JsonValue]:
        own = OWN_BODY_FIELDS.union(APIS[info.data.get("api", "chat")].own_fields)
        if taken := sorted(own & body.keys()):
            raise ValueError(f"remove {', '.join(taken)}, which Runward sets itself")
        return body
