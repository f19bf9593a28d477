"""A model behind any server that speaks one of the `APIS`."""

import asyncio
import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from importlib import import_module
from urllib.parse import quote

from runward.engine import images
from runward.engine.model import BatchResult, ModelError, Prompt, Reply, Usage
from runward.errors import SettingsError
from runward.llm.batch_api import BatchApi
from runward.llm.batch_http import BatchHttp
from runward.llm.failures import Failures
from runward.llm.history import sendable
from runward.llm.images import without_images
from runward.llm.prices import context_tokens_of, price_of
from runward.llm.replies import reply_from
from runward.llm.schemas import enforceable, without_added_nulls
from runward.llm.streams import Gather
from runward.llm.transport import NoResponseError, OversizedError, Response, Transport
from runward.llm.usage import BYTES_PER_TOKEN, is_longer_than, usage_of
from runward.llm.wire import Api, Json, NoReplyError, RawReply, as_dict, as_dicts, decode, encode
from runward.settings.models import ModelSettings
from runward.settings.providers import APIS, Provider, hosted_provider
from runward_policies.calls.budget import Price
from runward_tools.core.variables import key_in

LISTING_SECONDS = 3
# OpenAI's 400 in place of a cut-off reply.
OUTPUT_LIMIT_REACHED = re.compile(r"max_tokens (or model output limit )?was reached")
TOOL_CHOICE = re.compile(r"tool.choice", re.IGNORECASE)
SCHEMA_REFUSED = re.compile(r"response.format|json.schema|output_config|structured.output|grammar", re.IGNORECASE)
# Within a text of the request, these quotes would be escaped.
THINKING_SENT = re.compile(rb'"type":"(redacted_)?thinking"')
THINKING_REFUSED = re.compile(r"bound to a different conversation|in .?(redacted_)?thinking.? block|thinking.? blocks")


class ProviderModel:
    """Implements `engine.model.Model`. Raises `SettingsError` for a missing key, or a bad proxy or TLS variable."""

    def __init__(self, settings: ModelSettings, env: Mapping[str, str]) -> None:
        self.name = settings.name
        self._settings = settings
        self._api: Api = import_module(f"runward.llm.{settings.api}")
        self._facts = APIS[settings.api]
        self._profile = settings.effective_profile()
        secret_headers = _secret_headers(settings, self._profile, env)
        headers = {**self._api.HEADERS, **settings.headers, **secret_headers}
        self._transport = Transport(settings, {name.lower(): value for name, value in headers.items()})
        self._failures = Failures(settings, self._profile, secret_headers.values())
        self.batch_http = BatchHttp(self._transport, settings.base_url, self._failures)
        # Stored with each reply's reasoning, which is encrypted or signed for the model that wrote it.
        identity = f"{settings.api} {settings.base_url} {settings.name}"
        self._author = hashlib.sha256(identity.encode()).hexdigest()[:8]
        self._schemas: dict[bytes, Json | None] = {}  # as they are sent; None for one that does not fit
        self._refused_schemas: set[bytes] = set()

    @cached_property
    def context_tokens(self) -> int:
        return context_tokens_of(self._settings)

    def price(self, input_tokens: int) -> Price | None:
        return price_of(self._settings, input_tokens)

    async def complete(self, prompt: Prompt, max_output_tokens: int) -> tuple[Reply, Usage]:
        request = self.request(prompt, max_output_tokens, stream=self._settings.stream)
        if self._profile.cuts_prompt:
            await self._require_fit(without_images(request), images.tokens(images.images_in(prompt)))
        path = (self._settings.stream and self._facts.stream_path) or self._facts.path
        url = self._settings.base_url + path.format(model=quote(self.name, safe=""))
        response = await self._send(url, request, self._api.gather if self._settings.stream else None)
        try:
            return self.read(response, request, prompt, max_output_tokens)
        except ModelError as error:
            if error.maybe_billed or not (lesser := self._lesser(prompt, request, response, error)):
                raise
        reply, usage = await self.complete(lesser, max_output_tokens)
        if lesser.messages is not prompt.messages:
            reply = replace(reply, echo=reply.echo | {"restart": self._author})
        # Many servers do not say which field they refuse, so only the second answer shows that it was this one.
        if prompt.output_schema and not lesser.output_schema:
            self._refused_schemas.add(encode(prompt.output_schema))
        return reply, usage

    def batches(self) -> BatchApi:
        return self._api.BATCHES(self.batch_http, self._facts.path)

    def batch_price(self, input_tokens: int) -> Price | None:
        price = self.price(input_tokens)
        return price and price.model_copy(update={name: usd / 2 for name, usd in price if usd})

    def read_batched(
        self, result: BatchResult, request: str, prompt: Prompt, max_output_tokens: int
    ) -> tuple[Reply, Usage]:
        if result.status in (BatchResult.NOT_RUN, BatchResult.FAILED):
            raise ModelError("passing" if result.status == BatchResult.NOT_RUN else "final", result.body)
        response, sent = Response(result.status, {}, result.body), request.encode()
        try:
            return self.read(response, sent, prompt, max_output_tokens)
        except ModelError as error:
            error.lesser = self._lesser(prompt, sent, response, error)
            if error.lesser and not error.lesser.output_schema and SCHEMA_REFUSED.search(response.text):
                self._refused_schemas.add(encode(prompt.output_schema))
            raise

    def request(self, prompt: Prompt, max_output_tokens: int, *, stream: bool = False) -> bytes:
        body = self._api.request(self._sendable(prompt), max_output_tokens, self._profile)
        named = {} if "{model}" in self._facts.path else {"model": self.name}
        body = {**named, **body, **(self._api.STREAM_FIELDS if stream else {})}
        for name, extra in self._settings.extra_body.items():
            # An object may hold our schema or output limit beside what a user sets, such as the effort.
            own = {} if name == "response_format" else as_dict(body.get(name))
            body[name] = own | extra if isinstance(extra, dict) else extra
        # A copy, as orjson's buffer can be three times as large, and the request is held until the model answers.
        return bytes(memoryview(encode(body)))

    def read(self, response: Response, request: bytes, prompt: Prompt, max_output_tokens: int) -> tuple[Reply, Usage]:
        """Raises `ModelError`."""
        if response.status == 400 and OUTPUT_LIMIT_REACHED.search(response.text):
            reply = Reply("", finish="length", cut_off_call="finish the tool call" in response.text)
            return reply, usage_of(RawReply("", [], "length"), _size_of(request, prompt), max_output_tokens)
        if response.status >= 300:
            raise self._failures.error_response(response)
        try:
            raw = self._api.read(as_dict(decode(response.text)), request)
        except NoReplyError as missing:
            raise self._failures.error_response(response, missing.error) from None
        usage = usage_of(raw, _size_of(request, prompt), max_output_tokens)
        at_limit = not usage.estimated and usage.output_tokens >= max_output_tokens
        reply = reply_from(raw, prompt, self._author, at_limit=at_limit)
        if prompt.output_schema and self._api.SCHEMAS.all_required and self._has_schema(request, prompt):
            reply = replace(reply, text=without_added_nulls(reply.text, prompt.output_schema))
        return reply, usage

    def _lesser(self, prompt: Prompt, request: bytes, response: Response, error: ModelError) -> Prompt | None:
        """The prompt without a part that the server may have refused and a run can do without, if there is one."""
        is_final = error.kind == "final"
        has_echoes = any(isinstance(message, Reply) and message.echo for message in prompt.messages)
        if is_final and THINKING_REFUSED.search(response.text) and THINKING_SENT.search(request) and has_echoes:
            messages = [replace(each, echo={}) if isinstance(each, Reply) else each for each in prompt.messages]
            return replace(prompt, messages=messages)
        if is_final and prompt.forbid_tools and prompt.tools and TOOL_CHOICE.search(response.text):
            # It gets no tools in such a call from now on.
            self._profile = self._profile.model_copy(update={"can_forbid_tools": False})
            return replace(prompt, tools=(), forbid_tools=False)
        may_be_schema = (is_final and response.status in (400, 415, 422)) or SCHEMA_REFUSED.search(response.text)
        if may_be_schema and self._has_schema(request, prompt):
            return replace(prompt, output_schema=None)
        return None

    async def shutdown_date(self) -> object:
        """What the server's list of models announces for this one, if anything."""
        listed = await self._listing(self._settings.base_url + "/models", "data")
        return next((model.get("shutdown_date") for model in listed if model.get("id") == self.name), None)

    async def aclose(self) -> None:
        await self._transport.aclose()

    def _sendable(self, prompt: Prompt) -> Prompt:
        messages = sendable(prompt.messages, self._author, self._profile.max_call_id_chars, self._api.PLAIN_CALL_IDS)
        tools = () if prompt.forbid_tools and not self._profile.can_forbid_tools else prompt.tools
        return replace(prompt, messages=messages, tools=tools, output_schema=self._enforced_schema(prompt))

    def _enforced_schema(self, prompt: Prompt) -> Json | None:
        profile = self._profile
        if not prompt.output_schema or not profile.enforces_schema or (prompt.tools and not profile.schema_with_tools):
            return None
        return None if encode(prompt.output_schema) in self._refused_schemas else self._in_subset(prompt.output_schema)

    def _in_subset(self, schema: Json) -> Json | None:
        if (key := encode(schema)) not in self._schemas:
            self._schemas[key] = enforceable(schema, self._api.SCHEMAS)
        return self._schemas[key]

    def _has_schema(self, request: bytes, prompt: Prompt) -> bool:
        """The copy in the system prompt does not count, as its quotes are escaped."""
        schema = prompt.output_schema and self._in_subset(prompt.output_schema)
        return bool(schema) and encode(schema) in request

    async def _require_fit(self, request: bytes, image_tokens: int) -> None:
        """Ollama would drop part of a prompt that is too long, and answer from the rest."""
        context = self.context_tokens
        if self._settings.context_tokens is None and is_longer_than(request, max(context - image_tokens, 0)):
            if self.name.endswith((":cloud", "-cloud")):  # passed on to Ollama's service, with the model's full context
                return
            # The context was only assumed, and Ollama knows the real one of a model that it has loaded.
            for model in await self._listing(self._settings.base_url.removesuffix("/v1") + "/api/ps", "models"):
                if model.get("name") in (self.name, f"{self.name}:latest") and type(model.get("context_length")) is int:
                    context = max(context, model["context_length"])
        if is_longer_than(request, max(context - image_tokens, 0)):
            raise self._failures.would_be_cut(context)

    async def _listing(self, url: str, field: str) -> list[Json]:
        """Empty where the server has no such list, or is slow to send it."""
        with suppress(ModelError, TimeoutError):
            response = await asyncio.wait_for(self._send(url), LISTING_SECONDS)
            return as_dicts(as_dict(decode(response.text)).get(field))
        return []

    async def _send(self, url: str, request: bytes | None = None, gather: Gather | None = None) -> Response:
        try:
            return await self._transport.send(url, request, gather)
        except NoResponseError as error:
            raise self._failures.no_response(error) from None
        except OversizedError:
            raise self._failures.oversized() from None


def _size_of(request: bytes, prompt: Prompt) -> int:
    """For an estimate of its tokens, in which an image counts by its pixels."""
    shown = images.images_in(prompt)
    return len(without_images(request)) + BYTES_PER_TOKEN * images.tokens(shown) if shown else len(request)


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
