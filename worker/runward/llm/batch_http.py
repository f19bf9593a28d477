"""The requests to a provider's batch API."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from io import BytesIO
from urllib.parse import urljoin

import aiohttp

from runward.engine.model import ModelError
from runward.llm.batch_api import ResultsMissingError, Upload
from runward.llm.failures import Failures
from runward.llm.streams import split_lines
from runward.llm.transport import JSON, NoResponseError, OversizedError, Response, Transport, read_response
from runward.llm.wire import Json, decode

NO_BATCH_API = "If it has no batch API, run `runward batch` again with --no-provider-batch, and then retry."


class BatchHttp:
    """Implements `batch_api.Http`. An error is `maybe_billed` where the request may have had its effect."""

    def __init__(self, transport: Transport, base_url: str, failures: Failures) -> None:
        self._transport = transport
        self._base_url = base_url
        self._failures = failures

    async def json(self, method: str, path: str, body: bytes | Upload | None = None, **query: str) -> Json:
        sent = _form(body) if isinstance(body, Upload) else body
        async with self._request(method, self._base_url + path, sent, JSON, query) as response:
            return self._object((await read_response(response)).text)

    async def lines(self, path: str, at_least: int, named_url: str = "") -> AsyncIterator[Json]:
        is_own_server = named_url.startswith(urljoin(self._base_url, "/"))
        count = 0
        async with self._request(
            "GET", named_url if is_own_server else self._base_url + path, None, "*/*", {}
        ) as response:
            async for line in split_lines(response.content.iter_any()):
                if line.strip():
                    count += 1
                    yield self._object(line.decode(errors="replace"))
        if count < at_least:
            message = f"The batch API at {self._base_url} sent only {count} of {at_least} results."
            raise ResultsMissingError("passing", message, maybe_billed=True)

    @asynccontextmanager
    async def _request(
        self, method: str, url: str, body: bytes | aiohttp.FormData | None, accept: str, query: Mapping[str, str]
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        try:
            async with self._transport.request(method, url, body, accept, query) as response:
                if response.status >= 300:
                    raise self._refusal(await read_response(response))
                yield response
        except NoResponseError as error:
            raise self._failures.no_response(error) from None
        except OversizedError:
            raise self._failures.oversized() from None

    def _refusal(self, response: Response) -> ModelError:
        cause = self._failures.error_response(response)
        message = f"{cause} {NO_BATCH_API}" if response.status in (404, 405, 501) else str(cause)
        return ModelError(cause.kind, message, retry_after=cause.retry_after, maybe_billed=cause.kind == "passing")

    def _object(self, text: str) -> Json:
        if not isinstance(value := decode(text), dict):
            raise ModelError("passing", f"The batch API at {self._base_url} sent no JSON object.", maybe_billed=True)
        return value


def _form(upload: Upload) -> aiohttp.FormData:
    form = aiohttp.FormData({"purpose": upload.purpose})
    form.add_field("file", BytesIO(upload.content), filename=upload.name, content_type="application/octet-stream")
    return form
