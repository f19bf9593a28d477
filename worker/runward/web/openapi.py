"""What OpenAPI has to be told: about errors, and about the bodies that routes parse themselves."""

from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from runward.contract import NewScore, Task
from runward.web.problems import MEDIA_TYPE, Problem
from runward.web.schema import Answer, ApprovalDecision, Decision, Fork, Resolution, Retry

_REFERENCE = "#/components/schemas/{model}"
_PROBLEM = {
    "description": "A problem.",
    "content": {MEDIA_TYPE: {"schema": {"$ref": _REFERENCE.format(model="Problem")}}},
}
PROBLEMS: dict[int | str, dict[str, Any]] = {"4XX": _PROBLEM, "5XX": _PROBLEM}
_BYTES = {"type": "string", "format": "binary"}
GIVES_BYTES: dict[int | str, dict[str, Any]] = {200: {"content": {"application/octet-stream": {"schema": _BYTES}}}}
_TASK_WITH_FILES = {
    "type": "object",
    "properties": {
        "task": {"type": "string", "description": "The task as JSON. Its fields may also be parts of their own."},
        "files": {"type": "array", "items": _BYTES},
    },
}


def takes(model: type[BaseModel], *, with_files: bool = False) -> dict[str, Any]:
    """The `openapi_extra` of a route with this body."""
    required = any(field.is_required() for field in model.model_fields.values())
    content: dict[str, Any] = {"application/json": {"schema": {"$ref": _REFERENCE.format(model=model.__name__)}}}
    content |= {"multipart/form-data": {"schema": _TASK_WITH_FILES}} if with_files else {}
    return {"requestBody": {"required": required, "content": content}}


class DocumentedApp(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        models = (Task, Decision, ApprovalDecision, Resolution, Answer, Retry, Fork, NewScore, Problem)
        _, schemas = models_json_schema([(model, "validation") for model in models], ref_template=_REFERENCE)
        document["components"]["schemas"].update(schemas["$defs"])
        return document
