"""The requests to a provider's batch API."""

from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, contextmanager

from runward.engine.model import ModelError
from runward.llm.batch_api import Upload
from runward.llm.failures import Failures
from runward.llm.sdk_client import ErrorStatus, SdkClient
from runward.llm.transport import NoResponseError, OversizedError
from runward.llm.wire import Json, decode

NO_BATCH_API = "If it has no batch API, run `runward batch` again with --no-provider-batch, and then retry."


class BatchHttp:
    """Implements `batch_api.Http`. An error is `maybe_billed` where the request may have had its effect."""

    def __init__(self, client: SdkClient, base_url: str, failures: Failures) -> None:
        self._client = client
        self._base_url = base_url
        self._failures = failures

    async def json(self, method: str, path: str, body: bytes | Upload | None = None, **query: str) -> Json:
        with self._classified():
            return self._object(await self._client.fetch(method, self._base_url + path, body, query))

    async def lines(self, path: str) -> AsyncIterator[Json]:
        with self._classified():
            async with aclosing(self._client.lines(self._base_url + path)) as lines:
                async for line in lines:
                    if line.strip():
                        yield self._object(line.decode(errors="replace"))

    def _object(self, text: str) -> Json:
        if not isinstance(value := decode(text), dict):
            raise ModelError("passing", f"The batch API at {self._base_url} sent no JSON object.", maybe_billed=True)
        return value

    @contextmanager
    def _classified(self) -> Iterator[None]:
        try:
            yield
        except NoResponseError as error:
            raise self._failures.no_response(error) from None
        except OversizedError:
            raise self._failures.oversized() from None
        except ErrorStatus as failed:
            cause, status = self._failures.error_response(failed.response), failed.response.status
            message = f"{cause} {NO_BATCH_API}" if status in (404, 405, 501) else str(cause)
            is_unclear = cause.kind == "passing"
            raise ModelError(cause.kind, message, retry_after=cause.retry_after, maybe_billed=is_unclear) from None
