"""The operations that a document lists. None is looked into until an agent needs it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from runward_tools.core.schema import Schema
from runward_tools.openapi.schemas import dereferenced

METHODS = ("get", "put", "post", "delete", "options", "head", "patch")  # TRACE would echo the credentials


@dataclass(frozen=True, slots=True)
class Operation:
    method: str
    path: str
    fields: Schema
    shared: Any  # the parameters of all its path's operations
    problem: str | None = None

    def __str__(self) -> str:
        return f"{self.method} {self.path}".strip()


def operations_of(document: Any) -> dict[str, Operation]:
    """By their ids. One without an id is named after its method and path. Raises ValueError."""
    version = str(document.get("openapi", "")) if isinstance(document, dict) else ""
    if not re.match(r"3\.[01]\b", version):
        if version or (isinstance(document, dict) and "swagger" in document):
            raise ValueError(f"is {f'OpenAPI {version:.20}' if version else 'Swagger 2'}. Convert it to OpenAPI 3.1")
        raise ValueError("is no OpenAPI document. It needs a field such as `openapi: 3.1.0` at its top level")
    if not isinstance(document.get("paths"), dict) or not (listed := list(_listed(document))):
        raise ValueError("has no operations. List them under `paths`")
    operations: dict[str, Operation] = {}
    # Ids first, so that a name that is made up never takes one.
    for operation in sorted(listed, key=lambda each: not each.fields.get("operationId")):
        given = str(operation.fields.get("operationId") or "").strip()
        name = given if given and given not in operations else "_".join(re.findall(r"\w+", str(operation).lower()))
        while name in operations:
            name += "_"
        operations[name] = operation
    return operations


def _listed(document: Schema) -> Iterator[Operation]:
    for path, item in document["paths"].items():
        if path.startswith("x-") or item is None:
            continue
        try:
            item = dereferenced(item, document)
        except ValueError as error:
            yield Operation("", path, {}, None, str(error))
            continue
        for method in (method for method in (*METHODS, "trace") if method in item):
            fields, problem = item[method] or {}, None
            try:
                fields = dereferenced(fields, document)
            except ValueError as error:
                fields, problem = {}, str(error)
            if method not in METHODS:
                problem = "TRACE would show the model the credentials"
            elif not path.startswith("/"):
                problem = "its path does not start with a slash. Correct the document"
            yield Operation(method.upper(), path, fields, item.get("parameters"), problem)
