"""A configured REST service and the tools that its operations are."""

import asyncio
import re
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import httpx

from runward_policies.network.rules import MAX_REDIRECTS
from runward_tools import core
from runward_tools.core.arguments import Arguments
from runward_tools.core.context import ToolContext
from runward_tools.core.definition import SchemaTool, Tool
from runward_tools.core.isolation import in_own_thread
from runward_tools.core.results import ToolResult
from runward_tools.core.variables import key_in, secret_parts
from runward_tools.openapi.document import Operation, operations_of
from runward_tools.openapi.inputs import Inputs
from runward_tools.openapi.requests import MisfitError, Request, build_request
from runward_tools.openapi.responses import result_of
from runward_tools.openapi.schemas import is_true, shortened
from runward_tools.openapi.settings import OpenApiSettings

MAX_DESCRIPTION_CHARS = 1000  # some providers take no more than 1,024


class OpenApiService:
    """Shared by all the runs on one event loop. Its document is read once, when first needed."""

    def __init__(
        self, name: str, settings: OpenApiSettings, *, root: Path, env: Mapping[str, str], read: Callable[[Path], Any]
    ) -> None:
        self.name = name
        self.settings = settings
        self._path = root / settings.spec
        self._env = env
        self._read = read
        self._loading = asyncio.Lock()
        self._tools: list[OperationTool] = []
        self.document: dict[str, Any] = {}
        self.headers: dict[str, str] = {}

    async def tools(self) -> list["OperationTool"]:
        """One for each operation, whether or not it can be offered. Raises ValueError."""
        async with self._loading:
            self._tools = self._tools or await in_own_thread(self._load, "OpenAPI document")
        return self._tools

    async def offered(self) -> list[Tool]:
        tools = await self.tools()
        return await in_own_thread(lambda: [tool for tool in tools if not tool.problem], "OpenAPI schemas")

    async def problems(self) -> list[str]:
        """Why each operation that is not offered cannot be."""
        await self.offered()
        return [tool.problem for tool in self._tools if tool.problem]

    def _load(self) -> list["OperationTool"]:
        where = f"openapi.{self.name}"
        self.document = self._read(self._path)
        try:
            operations = operations_of(self.document)
        except ValueError as error:
            raise ValueError(f"{self._path}, the spec of {where}, {error}.") from None
        for setting in ("effects", "repeatable"):
            if unknown := sorted({*getattr(self.settings, setting)} - {*operations}):
                raise ValueError(
                    f"{where}.{setting} names {', '.join(unknown)}, which {self._path.name} does not have. "
                    f"Choose from: {shortened(', '.join(operations))}"
                )
        self.headers = {name: key_in(self._env, variable, where) for name, variable in self.settings.headers.items()}
        return [OperationTool(self, name, operation) for name, operation in operations.items()]


class OperationTool(SchemaTool):
    def __init__(self, service: OpenApiService, name: str, operation: Operation) -> None:
        self._service = service
        self._operation = operation
        settings = service.settings
        self.name = f"{service.name}.{name}"
        self.effect = settings.effects.get(name, "read" if operation.method == "GET" else "write")
        self.untrusted = not settings.trusted
        self.repeatable = name in settings.repeatable
        self.timeout = settings.timeout

    @cached_property
    def problem(self) -> str | None:
        reason = self._operation.problem
        try:
            if not reason and self._schema:
                return None
        except ValueError as error:
            reason = str(error)
        except (TypeError, AttributeError, RecursionError):
            reason = "its parameters or its body are not written as OpenAPI says. Correct the document"
        return f"{self.name} ({self._operation}) cannot be offered: {str(reason).rstrip('.')}."

    @cached_property
    def _inputs(self) -> Inputs:
        headers = httpx.Headers(self._service.headers)
        cookies = [("cookie", name) for name in re.findall(r"([^;=\s]+)=[^;]*", headers.get("cookie", ""))]
        return Inputs(self._operation, self._service.document, [*(("header", name) for name in headers), *cookies])

    @cached_property
    def _schema(self) -> "core.validation.ArgumentSchema":
        return core.validation.ArgumentSchema(self.name, self._inputs.schema)

    @cached_property
    def description(self) -> str:
        fields = self._operation.fields
        parts = dict.fromkeys(shortened(fields.get(key), MAX_DESCRIPTION_CHARS) for key in ("summary", "description"))
        sentences = [part + "." * part[-1].isalnum() for part in parts if part]
        text = " ".join(["Deprecated."] * (is_true(fields.get("deprecated"))) + (sentences or [str(self._operation)]))
        return shortened(text, MAX_DESCRIPTION_CHARS)

    @property
    def parameters(self) -> dict[str, Any]:
        if self.problem:
            raise ValueError(self.problem)
        return super().parameters

    def validate(self, arguments: dict[str, Any]) -> Arguments:
        given = self._schema.accept(arguments)
        try:
            # Built now, so that nobody is asked to approve a call that cannot be sent.
            request = build_request(self._operation.path, self._inputs, given, self._service.document["paths"])
        except MisfitError as error:
            raise self._schema.refusal([core.validation.Problem((error.argument,), str(error))]) from None
        return Arguments.of(given, self._schema.with_defaults(given), {"request": request})

    async def _call(self, ctx: ToolContext, arguments: Arguments) -> ToolResult:
        response = await self._send(ctx, arguments.values["request"])
        secrets = [part for value in self._service.headers.values() for part in secret_parts(value)]
        return await self._as_result_off_loop(await self._in_thread(partial(result_of, response, secrets)))

    async def _send(self, ctx: ToolContext, request: Request) -> httpx.Response:
        headers = httpx.Headers({"Accept": "application/json, */*;q=0.5", **request.headers})
        if name := self._inputs.idempotency_header or ("Idempotency-Key" if self.effect == "idempotent" else None):
            headers[name] = ctx.idempotency_key
        headers.update(self._service.headers)
        if request.cookies:
            headers["Cookie"] = "; ".join([*headers.get_list("cookie"), *request.cookies])
        client = ctx._guard(to_endpoint=True).async_client(ctx._requests)
        url = self._service.settings.base_url + request.target
        sending = first = client.build_request(self._operation.method, url, headers=headers, **request.body)
        for _ in range(MAX_REDIRECTS):
            response = await client.send(sending, follow_redirects=False)
            # The operator vouches for this one server. Only 307 and 308 say that it has not acted on a write yet.
            if (following := response.next_request) is None or _origin(following) != _origin(first):
                break
            if response.status_code not in (307, 308) and (self.effect != "read" or first.method != "GET"):
                break
            sending = following
            if "cookie" in headers:  # httpx drops it
                sending.headers["Cookie"] = headers["cookie"]
        return response


def _origin(request: httpx.Request) -> tuple[str, bytes]:
    return request.url.scheme, request.url.netloc
