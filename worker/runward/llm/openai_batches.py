"""OpenAI's Batch API, which takes the calls of either API in an uploaded file."""

import json
from collections.abc import AsyncIterator, Mapping

from runward.engine.model import BatchResult
from runward.llm.batch_api import Http, Intent, RemoteBatch, Upload, listing
from runward.llm.wire import Json, as_dict, as_dicts, encode

# How far the provider's clock may be from ours.
CLOCK_SKEW_SECONDS = 3600
ENDED = ("completed", "expired", "cancelled", "failed")
NOT_RUN = ("batch_expired", "batch_cancelled")


class OpenAiBatches:
    def __init__(self, http: Http, path: str) -> None:
        self._http = http
        self._endpoint = f"/v1{path}"

    async def prepare(self, label: str, requests: Mapping[str, str]) -> tuple[str, bytes]:
        lines = "".join(
            f'{{"custom_id":"{call_id}","method":"POST","url":"{self._endpoint}","body":{request}}}\n'
            for call_id, request in requests.items()
        )
        file = await self._http.json("POST", "/files", Upload(f"runward-{label}.jsonl", lines.encode(), "batch"))
        batch = {"input_file_id": file["id"], "endpoint": self._endpoint, "completion_window": "24h"}
        return "/batches", encode(batch | {"metadata": {"runward": label}})

    async def discard(self, body: bytes) -> None:
        await self._http.json("DELETE", f"/files/{json.loads(body)['input_file_id']}")

    def read(self, batch: Json) -> RemoteBatch:
        status = batch["status"]
        is_full = status == "failed" and any(error.get("code") == "token_limit_exceeded" for error in _errors(batch))
        return RemoteBatch(batch["id"], status, status in ENDED, batch, status == "cancelling", is_full)

    async def find(self, intent: Intent) -> RemoteBatch | None:
        async for batch in listing(self._http, "/batches", "after"):
            if as_dict(batch.get("metadata")).get("runward") == intent.label:
                return self.read(batch)
            if (batch.get("created_at") or intent.since) < intent.since - CLOCK_SKEW_SECONDS:
                break
        return None

    async def get(self, batch_id: str) -> RemoteBatch:
        return self.read(await self._http.json("GET", f"/batches/{batch_id}"))

    async def cancel(self, batch_id: str) -> None:
        await self._http.json("POST", f"/batches/{batch_id}/cancel", b"")

    async def results(self, batch: RemoteBatch) -> AsyncIterator[tuple[str | None, BatchResult]]:
        completed = as_dict(batch.fields.get("request_counts")).get("completed") or 0
        for file_id in _files(batch, "output_file_id", "error_file_id"):
            at_least = completed if file_id == batch.fields.get("output_file_id") else 0
            async for line in self._http.lines(f"/files/{file_id}/content", at_least):
                response, error = as_dict(line.get("response")), as_dict(line.get("error"))
                if response.get("status_code"):
                    body = response.get("body") or {"error": error}
                    yield line["custom_id"], BatchResult(int(response["status_code"]), json.dumps(body))
                elif error and error.get("code") not in NOT_RUN:
                    status = 400 if "invalid" in str(error.get("code")) else 500
                    yield line["custom_id"], BatchResult(status, json.dumps({"error": error}))
        if batch.phase == "failed" and (errors := _errors(batch.fields)):
            status = 500 if errors[0].get("code") in ("server_error", "internal_error") else 400
            yield None, BatchResult(status, json.dumps({"error": errors[0]}))

    async def clean_up(self, batch: RemoteBatch) -> None:
        for file_id in _files(batch, "input_file_id", "output_file_id", "error_file_id"):
            await self._http.json("DELETE", f"/files/{file_id}")


def _errors(batch: Json) -> list[Json]:
    return as_dicts(as_dict(batch.get("errors")).get("data"))


def _files(batch: RemoteBatch, *names: str) -> list[str]:
    return [batch.fields[name] for name in names if batch.fields.get(name)]
