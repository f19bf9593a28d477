"""A model behind any server that speaks one of OpenAI's two APIs."""

import asyncio
import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from runward.engine.model import ModelError, Prompt, Reply, Usage
from runward.errors import SettingsError
from runward.llm import chat, responses
from runward.llm.failures import Failures
from runward.llm.history import sendable
from runward.llm.prices import context_tokens_of, price_of
from runward.llm.replies import reply_from
from runward.llm.transport import NoResponseError, OversizedError, Response, Transport
from runward.llm.usage import is_longer_than, usage_of
from runward.llm.wire import Api, Json, NoReplyError, RawReply, as_dict, as_dicts, decode, encode
from runward.settings.models import ModelSettings
from runward.settings.providers import Provider, hosted_provider
from runward_policies.calls.budget import Price
from runward_tools.core.variables import key_in

APIS: dict[str, Api] = {"chat": chat, "responses": responses}
LISTING_SECONDS = 3
# OpenAI's 400 in place of a cut-off reply.
OUTPUT_LIMIT_REACHED = re.compile(r"max_tokens (or model output limit )?was reached")
TOOL_CHOICE = re.compile(r"tool.choice", re.IGNORECASE)


class ProviderModel:
    """Implements `engine.model.Model`. Raises `SettingsError` where a key is missing."""

    def __init__(self, settings: ModelSettings, env: Mapping[str, str]) -> None:
        self.name = settings.name
        self._settings = settings
        self._api = APIS[settings.api]
        self._profile = settings.effective_profile()
        self._secret_headers = _secret_headers(settings, self._profile, env)
        self._failures = Failures(settings, self._profile, self._secret_headers.values())
        # Stored with each reply's reasoning, which is encrypted or signed for the model that wrote it.
        identity = f"{settings.api} {settings.base_url} {settings.name}"
        self._author = hashlib.sha256(identity.encode()).hexdigest()[:8]
        self._transport: Transport | None = None

    @cached_property
    def context_tokens(self) -> int:
        return context_tokens_of(self._settings)

    def price(self, input_tokens: int) -> Price | None:
        return price_of(self._settings, input_tokens)

    async def complete(self, prompt: Prompt, max_output_tokens: int) -> tuple[Reply, Usage]:
        if prompt.forbid_tools and not self._profile.can_forbid_tools:
            prompt = replace(prompt, tools=(), forbid_tools=False)
        request = self._request(prompt, max_output_tokens)
        if self._profile.cuts_prompt:
            await self._require_fit(request)
        response = await self._send(self._settings.base_url + self._api.PATH, request)
        if response.status == 400 and OUTPUT_LIMIT_REACHED.search(response.text):
            reply = Reply("", finish="length", cut_off_call="finish the tool call" in response.text)
            return reply, usage_of({}, RawReply("", [], "length"), len(request), max_output_tokens)
        if response.status >= 300:
            error = self._failures.error_response(response)
            if not (prompt.forbid_tools and error.kind == "final" and TOOL_CHOICE.search(response.text)):
                raise error
            # The server refuses `tool_choice: none`, so it gets no tools in such a call from now on.
            self._profile = self._profile.model_copy(update={"can_forbid_tools": False})
            return await self.complete(prompt, max_output_tokens)
        body = as_dict(decode(response.text))
        try:
            raw = self._api.read(body)
        except NoReplyError as missing:
            raise self._failures.error_response(response, missing.error) from None
        usage = usage_of(as_dict(body.get("usage")), raw, len(request), max_output_tokens)
        at_limit = not usage.estimated and usage.output_tokens >= max_output_tokens
        return reply_from(raw, prompt, self._author, at_limit=at_limit), usage

    async def shutdown_date(self) -> object:
        """What the server's list of models announces for this one, if anything."""
        listed = await self._listing(self._settings.base_url + "/models", "data")
        return next((model.get("shutdown_date") for model in listed if model.get("id") == self.name), None)

    async def aclose(self) -> None:
        transport, self._transport = self._transport, None
        if transport:
            await transport.aclose()

    def _request(self, prompt: Prompt, max_output_tokens: int) -> bytes:
        messages = sendable(prompt.messages, self._author, self._profile.max_call_id_chars)
        body = self._api.request(replace(prompt, messages=messages), max_output_tokens, self._profile)
        if prompt.tools and prompt.forbid_tools:
            body["tool_choice"] = "none"
        elif prompt.tools and prompt.require_tool and self._profile.can_require_tool:
            body["tool_choice"] = "required"
        # A copy, as orjson's buffer can be three times as large, and the request is held until the model answers.
        return bytes(memoryview(encode({"model": self.name, **body, **self._settings.extra_body})))

    async def _require_fit(self, request: bytes) -> None:
        """Ollama would drop part of a prompt that is too long, and answer from the rest."""
        context = self.context_tokens
        if self._settings.context_tokens is None and is_longer_than(request, context):
            if self.name.endswith((":cloud", "-cloud")):  # passed on to Ollama's service, with the model's full context
                return
            # The context was only assumed, and Ollama knows the real one of a model that it has loaded.
            for model in await self._listing(self._settings.base_url.removesuffix("/v1") + "/api/ps", "models"):
                if model.get("name") in (self.name, f"{self.name}:latest") and type(model.get("context_length")) is int:
                    context = max(context, model["context_length"])
        if is_longer_than(request, context):
            raise self._failures.would_be_cut(context)

    async def _listing(self, url: str, field: str) -> list[Json]:
        """Empty where the server has no such list, or is slow to send it."""
        with suppress(ModelError, TimeoutError):
            response = await asyncio.wait_for(self._send(url), LISTING_SECONDS)
            return as_dicts(as_dict(decode(response.text)).get(field))
        return []

    async def _send(self, url: str, request: bytes | None = None) -> Response:
        self._transport = self._transport or Transport(self._settings, self._secret_headers)
        try:
            return await self._transport.send(url, request)
        except NoResponseError as error:
            raise self._failures.no_response(error) from None
        except OversizedError:
            raise self._failures.oversized() from None


def _secret_headers(settings: ModelSettings, profile: Provider, env: Mapping[str, str]) -> dict[str, str]:
    """From the variables that the settings name, and no others."""
    key = partial(key_in, env, needed_by=f"The model {settings.name}")
    try:
        headers = {name: key(variable) for name, variable in settings.headers_env.items()}
        if variable := settings.api_key_env:
            headers[profile.key_header or "Authorization"] = ("" if profile.key_header else "Bearer ") + key(variable)
    except ValueError as error:
        raise SettingsError(str(error)) from None
    if not headers and (provider := hosted_provider(settings.base_url)):
        raise SettingsError(
            f"The model {settings.name} at {settings.base_url} needs a key. Put it in an environment "
            f"variable and name that in runward.yaml, as in `api_key_env: {provider.upper()}_API_KEY`."
        )
    return headers
