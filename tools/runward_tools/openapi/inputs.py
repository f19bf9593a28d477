"""What an operation takes: its parameters and its body, as one object of arguments."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from runward_tools.core.schema import Schema, choices
from runward_tools.openapi.document import Operation
from runward_tools.openapi.schemas import dereferenced, inlined, is_true, shortened, writable
from runward_tools.openapi.settings import HEADER_NAME
from runward_tools.openapi.styles import STYLES, Parameter

FORM, MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
IDEMPOTENCY_HEADER = re.compile(r"(x[-_])?idempotency[-_]key", re.IGNORECASE)
# These say who calls, or where and how the request goes.
_RESERVED_HEADER = re.compile(
    r"(proxy-)?authorization|cookie|host|accept(-encoding)?|content-(type|length|encoding)|transfer-encoding|te|expect"
    r"|connection|upgrade|forwarded|x-forwarded-.*|x-(http-)?method(-override)?|x-(original|rewrite)-url"
)


class Inputs:
    """Raises ValueError with the reason why the operation cannot be offered."""

    def __init__(self, operation: Operation, document: Schema, configured: Collection[tuple[str, str]]) -> None:
        """`configured` has the place and the name of each value that the operator sets."""
        self._document = document
        self._credentials = {_identity(*each) for each in (*configured, *self._api_keys())}
        self.parameters: dict[str, Parameter] = {}  # by the name of its argument
        self.idempotency_header: str | None = None
        self.media_type: str | None = None
        self.body_argument: str | None = None  # None where the body's fields are arguments themselves
        self.needs_body = False
        self.encodings: dict[str, Parameter] = {}  # of a form's fields
        self.schema: Schema = {"type": "object", "properties": {}, "required": []}
        for (place, name), fields in self._declared(operation).items():
            self._add_parameter(place, name, fields)
        if body := operation.fields.get("requestBody"):
            self._add_body(dereferenced(body, document))

    def is_credential(self, place: str, name: str) -> bool:
        identity = _identity(place, name)
        return identity in self._credentials or (place == "header" and bool(_RESERVED_HEADER.fullmatch(identity[1])))

    def _api_keys(self) -> Iterator[tuple[str, str]]:
        for scheme in ((self._document.get("components") or {}).get("securitySchemes") or {}).values():
            if isinstance(scheme, dict) and scheme.get("type") == "apiKey":
                yield str(scheme.get("in")), str(scheme.get("name"))

    def _declared(self, operation: Operation) -> dict[tuple[str, str], Schema]:
        """An operation's own parameter replaces its path's. A placeholder that nothing describes is text."""
        in_path = {("path", name): {"schema": {"type": "string"}} for name in PLACEHOLDER.findall(operation.path)}
        declared: dict[tuple[str, str], Schema] = dict(in_path)
        for each in (*(operation.shared or ()), *(operation.fields.get("parameters") or ())):
            fields = dereferenced(each, self._document)
            place, name = str(fields.get("in")), str(fields.get("name", ""))
            if place not in STYLES or not name or (place == "header" and not HEADER_NAME.fullmatch(name)):
                raise ValueError(f"it has a parameter {name!r:.60} in {place!r:.20}. Correct the document")
            if place != "path" or (place, name) in in_path:
                declared[place, name] = fields
        return declared

    def _add_parameter(self, place: str, name: str, fields: Schema) -> None:
        if self.is_credential(place, name):
            if place == "query" and is_true(fields.get("required")):
                raise ValueError(f"it needs the key {name} in its query, and credentials are sent only as headers")
            return
        if place == "header" and IDEMPOTENCY_HEADER.fullmatch(name):
            self.idempotency_header = name
            return
        holder = next(iter((fields.get("content") or {}).values()), fields)
        schema = writable(inlined(holder.get("schema", {"type": "string"}), self._document))
        if description := shortened(fields.get("description")):
            schema["description"] = description
        # Providers refuse names such as filter[name] and $top, and a policy would take a dot for a level.
        argument = self._unused(re.sub(r"[^\w-]+", "_", name).strip("_")[:56] or "value", place)
        self.parameters[argument] = Parameter.of(name, place, fields)
        self._add(argument, schema, place == "path" or is_true(fields.get("required")))

    def _add_body(self, body: Schema) -> None:
        content = body.get("content") or {}
        self.needs_body = is_true(body.get("required"))
        if not (usable := sorted((rank, kind) for kind in content if (rank := _rank(kind)))):
            if content:
                raise ValueError(f"its body is {', '.join(content):.100}, and only JSON, forms and text can be sent")
            return
        kind = usable[0][1]
        media = content[kind] or {}
        self.media_type = "application/json" if "*" in kind and not kind.startswith("text/") else kind
        schema = writable(inlined(media.get("schema"), self._document))
        if self.media_type.startswith((FORM, MULTIPART)):
            self.encodings = {
                name: Parameter.of(name, "query", fields) for name, fields in (media.get("encoding") or {}).items()
            }
            schema = {"type": "object"} | _without_files(schema)
        elif self.media_type.startswith("text/"):
            self.media_type, schema = self.media_type.replace("*", "plain"), {"type": "string"}
        fields = schema.get("properties")
        is_plain = schema.get("additionalProperties", False if fields else None) is False and "anyOf" not in schema
        if is_plain and not (fields or {}).keys() & self.parameters.keys():
            for name, field in (fields or {}).items():
                self._add(name, field, name in schema.get("required", ()))
        else:
            self.body_argument = self._unused("body", "request")
            description = shortened(body.get("description")) or "The request's body."
            self._add(self.body_argument, {"description": description} | schema, self.needs_body)

    def _unused(self, name: str, prefix: str) -> str:
        while name in self.schema["properties"]:
            name = f"{prefix}_{name}"
        return name

    def _add(self, argument: str, schema: Schema, required: bool) -> None:
        self.schema["properties"][argument] = schema
        self.schema["required"] += [argument] * required


def _identity(place: str, name: str) -> tuple[str, str]:
    """Many servers read X_Api_Key as X-API-Key."""
    return place, name.lower().replace("_", "-")


def _rank(media_type: str) -> int | None:
    """Lower is better, and None cannot be sent."""
    kinds = (r"application/json", r"application/[\w.*-]+\+json", FORM, MULTIPART, r"(\*|application)/\*", r"text/.*")
    plain = media_type.partition(";")[0].strip()
    return next((rank for rank, kind in enumerate(kinds, 1) if re.fullmatch(kind, plain)), None)


def _without_files(form: Schema) -> Schema:
    fields = form.get("properties", {})
    files = [name for name, field in fields.items() if _is_file(field)]
    for name in (name for name in files if name in form.get("required", ()) or len(files) == len(fields)):
        raise ValueError(f"it needs a file as {name}, which a model cannot send")
    return form | {"properties": {name: fields[name] for name in fields if name not in files}} if files else form


def _is_file(schema: Any) -> bool:
    options = [choice for choice in choices(schema) if choice.get("type") != "null"]
    inner = options or ([schema["items"]] if "items" in schema else [])
    return schema.get("format") == "binary" or (bool(inner) and all(map(_is_file, inner)))
