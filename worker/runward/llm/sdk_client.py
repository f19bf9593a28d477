"""Raw requests to a provider's batch API, through the openai SDK."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from functools import partial

import httpx2
import openai

from runward.llm import transport
from runward.llm.batch_api import Upload
from runward.llm.streams import split_lines
from runward.llm.transport import NoResponseError, Response
from runward.settings.models import ModelSettings

# The SDK wraps only some of them.
CONNECTION_ERRORS = (openai.APIConnectionError, httpx2.HTTPError, *transport.CONNECTION_ERRORS)


class ErrorStatus(Exception):
    def __init__(self, response: Response) -> None:
        self.response = response


class SdkClient:
    """Belongs to the event loop that first uses it. Raises `ErrorStatus`, `NoResponseError` or `OversizedError`."""

    def __init__(self, settings: ModelSettings, headers: Mapping[str, str]) -> None:
        self._client = openai.AsyncOpenAI(
            base_url=settings.base_url,
            api_key="unused",  # given, or the SDK would read OPENAI_API_KEY
            admin_api_key="",
            max_retries=0,
            timeout=None,
            default_query=settings.query,
            http_client=openai.DefaultAioHttpClient(
                limits=httpx2.Limits(max_connections=100, keepalive_expiry=transport.KEEPALIVE_SECONDS),
                verify=transport.tls_context(),
                follow_redirects=False,  # they would take the prompts and the secret headers elsewhere
                trust_env=False,
                proxy=transport.proxy_for(settings.base_url),
                event_hooks={"response": [_take_error_from_sdk]},
            ),
        )
        # The SDK adds headers from OPENAI_* variables, which are not meant for every host.
        unwanted = {"authorization", *map(str.lower, self._client.default_headers)}
        self._headers: dict[str, str | openai.Omit] = {**dict.fromkeys(unwanted, openai.omit), **headers}

    async def fetch(self, method: str, url: str, body: bytes | Upload | None, query: Mapping[str, str]) -> str:
        try:
            return (await _read(await self._open(method, url, body, {}, query))).text
        except CONNECTION_ERRORS as error:
            raise NoResponseError(error) from None

    async def lines(self, url: str) -> AsyncGenerator[bytes, None]:
        """Of a download of any size."""
        try:
            async with aclosing(await self._open("GET", url, None, {"accept": "*/*"}, {})) as response:
                async for line in split_lines(response.aiter_bytes()):
                    yield line
        except CONNECTION_ERRORS as error:
            raise NoResponseError(error) from None

    async def _open(
        self, method: str, url: str, body: bytes | Upload | None, headers: Mapping[str, str], query: Mapping[str, str]
    ) -> httpx2.Response:
        options: openai.RequestOptions = {"headers": {**self._headers, **headers}, "params": query}
        if isinstance(body, Upload):
            options["headers"] = self._headers | {"content-type": "multipart/form-data"}
            files = [("file", (body.name, body.content))]
            form = {"purpose": body.purpose}
            return await self._client.post(url, cast_to=httpx2.Response, body=form, files=files, options=options)
        if method == "DELETE":
            return await self._client.delete(url, cast_to=httpx2.Response, options=options)
        send = self._client.get if method == "GET" else partial(self._client.post, content=body)
        return await send(url, cast_to=httpx2.Response, stream=True, options=options)

    async def aclose(self) -> None:
        await self._client.close()


async def _take_error_from_sdk(response: httpx2.Response) -> None:
    """The SDK would read an error's body whatever its size."""
    if not response.is_success:
        raise ErrorStatus(await _read(response))


async def _read(response: httpx2.Response) -> Response:
    async with aclosing(response):
        return Response(response.status_code, response.headers, await transport.read_body(response.aiter_bytes()))
