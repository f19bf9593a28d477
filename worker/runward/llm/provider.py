"""A model behind any server that speaks one of OpenAI's two APIs."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from runward.engine.model import Prompt, Reply, Usage
from runward.llm import chat, responses
from runward.llm.credentials import secret_headers
from runward.llm.failures import Failures
from runward.llm.history import sendable
from runward.llm.prices import context_tokens_of, price_of
from runward.llm.profiles import profile_of
from runward.llm.replies import reply_from
from runward.llm.transport import Answer, NoAnswerError, OversizedError, Transport
from runward.llm.usage import usage_of
from runward.llm.wire import Api, NoReplyError, as_dict, decode, encode
from runward.settings.models import ModelSettings
from runward_policies.calls.budget import Price

APIS: dict[str, Api] = {"chat": chat, "responses": responses}


class ProviderModel:
    """Implements `engine.model.Model`. Raises `SettingsError` where a key is missing."""

    def __init__(self, settings: ModelSettings, env: Mapping[str, str]) -> None:
        self._settings = settings
        self._api = APIS[settings.api]
        self._profile = profile_of(settings)
        self._secret_headers = secret_headers(settings, self._profile, env)
        self._failures = Failures(settings, self._profile, self._secret_headers.values())
        # Signs each echo: reasoning is encrypted or signed for the model that wrote it.
        identity = f"{settings.api} {settings.base_url} {settings.name}"
        self._author = hashlib.sha256(identity.encode()).hexdigest()[:8]
        self._transport: Transport | None = None

    @property
    def name(self) -> str:
        return self._settings.name

    @cached_property
    def context_tokens(self) -> int:
        return context_tokens_of(self._settings)

    def price(self, input_tokens: int) -> Price | None:
        return price_of(self._settings, input_tokens)

    async def complete(self, prompt: Prompt, max_output_tokens: int) -> tuple[Reply, Usage]:
        request = self._request(prompt, max_output_tokens)
        answer = await self._post(request)
        if prompt.forbid_tools and answer.status in (400, 422) and "tool_choice" in answer.text:
            # A server that does not know `tool_choice: none`. Its refusal cost nothing.
            self._profile = replace(self._profile, can_forbid_tools=False)
            request = self._request(prompt, max_output_tokens)
            answer = await self._post(request)
        if answer.status >= 300:
            raise self._failures.bad_answer(answer)
        body = as_dict(decode(answer.text))
        try:
            draft = self._api.read(body)
        except NoReplyError as missing:
            raise self._failures.bad_answer(answer, missing.error) from None
        usage = usage_of(as_dict(body.get("usage")), draft, len(request), max_output_tokens)
        at_limit = not usage.estimated and usage.output_tokens >= max_output_tokens
        return reply_from(draft, prompt, self._author, at_limit=at_limit), usage

    async def aclose(self) -> None:
        transport, self._transport = self._transport, None
        if transport:
            await transport.aclose()

    def _request(self, prompt: Prompt, max_output_tokens: int) -> bytes:
        messages = sendable(prompt.messages, self._author, self._profile.max_call_id_chars)
        tools = () if prompt.forbid_tools and not self._profile.can_forbid_tools else prompt.tools
        body = self._api.request(replace(prompt, messages=messages, tools=tools), max_output_tokens, self._profile)
        if tools and prompt.forbid_tools:
            body["tool_choice"] = "none"
        elif tools and prompt.require_tool and self._profile.can_require_tool:
            body["tool_choice"] = "required"
        # A copy, as orjson's buffer can be three times as large, and the request is held until the model answers.
        return bytes(memoryview(encode({"model": self.name, **body, **self._settings.extra_body})))

    async def _post(self, request: bytes) -> Answer:
        self._transport = self._transport or Transport(self._settings, self._secret_headers)
        try:
            return await self._transport.post(self._api.PATH, request)
        except NoAnswerError as error:
            raise self._failures.no_answer(error) from None
        except OversizedError:
            raise self._failures.oversized() from None
