"""Anthropic's Message Batches API."""

import json
from collections.abc import AsyncIterator, Mapping
from datetime import datetime

from runward.engine.model import BatchResult
from runward.llm.batch_api import Http, Intent, RemoteBatch, StillUnknownError, listing
from runward.llm.wire import STATUS_OF_TYPE, Json, as_dict, as_str

# Each older batch of the same size would have to be waited for, so less is allowed for the clocks than at OpenAI.
CLOCK_SKEW_SECONDS = 600
REFUSALS = STATUS_OF_TYPE | {"invalid_request_error": 400, "not_found_error": 404}


class AnthropicBatches:
    def __init__(self, http: Http, path: str) -> None:
        self._http = http
        self._path = f"{path}/batches"

    async def prepare(self, label: str, requests: Mapping[str, str]) -> tuple[str, bytes]:
        entries = ",".join(f'{{"custom_id":"{call_id}","params":{request}}}' for call_id, request in requests.items())
        return self._path, f'{{"requests":[{entries}]}}'.encode()

    async def discard(self, body: bytes) -> None:
        """Nothing was uploaded."""

    def read(self, batch: Json) -> RemoteBatch:
        status = batch["processing_status"]
        return RemoteBatch(batch["id"], status, status == "ended", batch, status == "canceling")

    async def find(self, intent: Intent) -> RemoteBatch | None:
        """A batch takes no label, so only its results can show that it is ours."""
        is_unknown, call_ids = False, set(intent.call_ids)
        async for listed in listing(self._http, self._path, "after_id"):
            if datetime.fromisoformat(listed["created_at"]).timestamp() < intent.since - CLOCK_SKEW_SECONDS:
                break
            if sum(listed["request_counts"].values()) != intent.size:
                continue
            if not (batch := self.read(listed)).has_ended:
                is_unknown = True
            elif call_ids & {line["custom_id"] async for line in self._lines(batch)}:
                return batch
        if is_unknown:
            raise StillUnknownError
        return None

    async def get(self, batch_id: str) -> RemoteBatch:
        return self.read(await self._http.json("GET", f"{self._path}/{batch_id}"))

    async def cancel(self, batch_id: str) -> None:
        await self._http.json("POST", f"{self._path}/{batch_id}/cancel", b"")

    async def results(self, batch: RemoteBatch) -> AsyncIterator[tuple[str | None, BatchResult]]:
        async for line in self._lines(batch):
            result = as_dict(line.get("result"))
            if result.get("type") == "succeeded":
                yield line["custom_id"], BatchResult(200, json.dumps(result.get("message")))
            elif result.get("type") == "errored":
                error = as_dict(result.get("error"))
                status = REFUSALS.get(str(as_dict(error.get("error") or error).get("type")), 500)
                yield line["custom_id"], BatchResult(status, json.dumps(error))

    async def clean_up(self, batch: RemoteBatch) -> None:
        await self._http.json("DELETE", f"{self._path}/{batch.id}")

    def _lines(self, batch: RemoteBatch) -> AsyncIterator[Json]:
        size = sum(as_dict(batch.fields.get("request_counts")).values())
        return self._http.lines(f"{self._path}/{batch.id}/results", size, as_str(batch.fields.get("results_url")))
