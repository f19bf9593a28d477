"""OpenAI's and Anthropic's batch APIs in front of a scripted model. It bills every batch that it is sent."""

import json
import random
import re
import secrets
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from runward.testing.scripted import Raw

PAGE_SIZE = 2


@dataclass
class Batch:
    path: str
    requests: dict
    metadata: dict | None = None
    id: str = field(default_factory=lambda: f"batch_{secrets.token_hex(6)}")
    created_at: float = field(default_factory=time.time)
    results: dict | None = None  # by custom_id, once it has ended; None for one that was not run
    is_cancelled: bool = False
    is_deleted: bool = False
    error: dict | None = None
    input_file_id: str | None = None


class BatchServer(ThreadingHTTPServer):
    """Tests replace `may_end`, `runs` and `on_create`."""

    daemon_threads = True

    def __init__(self, model):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.base_url = f"http://127.0.0.1:{self.server_port}/v1"
        self.batches, self.files, self.direct_calls = [], {}, 0
        self.may_end = lambda batch: True
        self.runs = lambda batch, position: True  # else that request expires or is cancelled
        self.on_create = lambda batch: None  # may return the response to send
        self._model = model
        self._lock = threading.Lock()
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def end_all(self):
        """A batch that nobody asks about is billed too."""
        for batch in self.batches:
            self._end(batch)

    def respond(self, method, url, body, headers):
        path, query = urlsplit(url).path, parse_qs(urlsplit(url).query)
        if found := re.fullmatch(r"/v1/files(?:/(\w+)(/content)?)?", path):
            return self._file(method, found[1], body, headers)
        if not (found := re.fullmatch(r"/v1(/messages)?/batches(?:/(\w+)(/\w+)?)?", path)):
            self.direct_calls += method == "POST"
            return self._model._respond(path, body, headers)
        assert "anthropic-version" in headers or not found[1]
        if not found[2]:
            return self._create(json.loads(body)) if method == "POST" else self._list(query)
        batch = next(batch for batch in self.batches if batch.id == found[2] and not batch.is_deleted)
        batch.is_cancelled |= found[3] == "/cancel"
        batch.is_deleted = method == "DELETE"
        if found[3] == "/results":
            return Raw(_lines(_anthropic_line(*each) for each in batch.results.items()))
        return Raw(self._shown(batch))

    def _file(self, method, file_id, body, headers):
        if method == "POST":
            form = message_from_bytes(f"Content-Type: {headers['content-type']}\r\n\r\n".encode() + body)
            parts = {it.get_param("name", header="content-disposition"): it for it in form.get_payload()}
            assert parts["purpose"].get_payload() == "batch" and parts["file"].get_filename().endswith(".jsonl")
            self.files[file_id := f"file_{secrets.token_hex(6)}"] = parts["file"].get_payload(decode=True)
            return Raw({"id": file_id})
        return Raw(self.files[file_id]) if method == "GET" else Raw({"deleted": bool(self.files.pop(file_id, 0))})

    def _create(self, sent):
        if "requests" in sent:
            pairs, path = [(each["custom_id"], each["params"]) for each in sent["requests"]], "/v1/messages"
        else:
            lines, path = list(map(json.loads, self.files[sent["input_file_id"]].splitlines())), sent["endpoint"]
            assert {(line["method"], line["url"]) for line in lines} == {("POST", path)}
            pairs = [(line["custom_id"], line["body"]) for line in lines]
        assert len(dict(pairs)) == len(pairs) > 0
        assert all(re.fullmatch(r"[\w-]{1,64}", custom_id) and "stream" not in body for custom_id, body in pairs)
        self.batches.append(batch := Batch(path, dict(pairs), sent.get("metadata")))
        batch.input_file_id = sent.get("input_file_id")
        return self.on_create(batch) or Raw(self._shown(batch, may_end=False))

    def _list(self, query):
        listed = [batch for batch in reversed(self.batches) if not batch.is_deleted]
        after = query.get("after") or query.get("after_id")
        listed = listed[[batch.id for batch in listed].index(after[0]) + 1 :] if after else listed
        return Raw({"data": [self._shown(batch) for batch in listed[:PAGE_SIZE]], "has_more": len(listed) > PAGE_SIZE})

    def _end(self, batch):
        with self._lock:
            if batch.results is not None or batch.error:
                return
            headers = {"anthropic-version": "any"}
            results = [
                (
                    id,
                    self._model._respond(batch.path, json.dumps(body).encode(), headers)
                    if self.runs(batch, at)
                    else None,
                )
                for at, (id, body) in enumerate(batch.requests.items())
            ]
            random.shuffle(results)
            if batch.input_file_id:
                for name, is_ok in (("output", True), ("error", False)):
                    own = [_openai_line(id, raw) for id, raw in results if bool(raw and raw.status == 200) == is_ok]
                    self.files |= {f"{name}_{batch.id}": _lines(own)} if own else {}
            batch.results = dict(results)

    def _shown(self, batch, may_end=True):
        if may_end and (batch.is_cancelled or self.may_end(batch)):
            self._end(batch)
        has_ended = batch.results is not None
        if batch.path == "/v1/messages":
            return {
                "id": batch.id,
                "processing_status": "ended" if has_ended else "in_progress",
                "created_at": datetime.fromtimestamp(batch.created_at, UTC).isoformat(),
                "request_counts": {"succeeded" if has_ended else "processing": len(batch.requests), "expired": 0},
            }
        is_whole = has_ended and all(batch.results.values())
        ending = "cancelled" if batch.is_cancelled else "completed" if is_whole else "expired"
        return {
            "id": batch.id,
            "status": "failed" if batch.error and may_end else ending if has_ended else "in_progress",
            "errors": batch.error and {"data": [batch.error]},
            "request_counts": {"completed": len(self.files.get(f"output_{batch.id}", "").splitlines())},
            "created_at": int(batch.created_at),
            "metadata": batch.metadata,
            "input_file_id": batch.input_file_id,
            **{f"{it}_file_id": f"{it}_{batch.id}" for it in ("output", "error") if f"{it}_{batch.id}" in self.files},
        }


def _lines(values):
    return "".join(json.dumps(value) + "\n" for value in values)


def _openai_line(custom_id, raw):
    if raw is None:
        return {"custom_id": custom_id, "response": None, "error": {"code": "batch_expired", "message": "Too late."}}
    return {"custom_id": custom_id, "response": {"status_code": raw.status, "body": raw.body}, "error": None}


def _anthropic_line(custom_id, raw):
    if raw is None:
        return {"custom_id": custom_id, "result": {"type": "expired"}}
    result = {"type": "succeeded", "message": raw.body} if raw.status == 200 else {"type": "errored", "error": raw.body}
    return {"custom_id": custom_id, "result": result}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        with suppress(ConnectionError):  # tests kill workers
            if len(body := self.rfile.read(length)) == length:
                headers = {name.lower(): value for name, value in self.headers.items()}
                response = self.server.respond(self.command, self.path, body, headers)
                self.send_response_only(response.status)
                self.send_header("Content-Length", str(len(content := response.content)))
                self.end_headers()
                self.wfile.write(content)

    do_GET = do_DELETE = do_POST
