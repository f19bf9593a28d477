"""A call's arguments as an HTTP request, each value within its own place."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from runward_tools.openapi.inputs import FORM, MULTIPART, PLACEHOLDER, Inputs
from runward_tools.openapi.styles import Parameter, as_json, as_text

MAX_TEXT_CHARS = 16_000  # of a path, a query or a header; servers refuse far less


class MisfitError(Exception):
    """A value fits its schema, but cannot be sent in its place."""

    def __init__(self, argument: str, problem: str) -> None:
        super().__init__(problem)
        self.argument = argument


@dataclass
class Request:
    target: str  # the path and the query, after the base URL
    headers: dict[str, str] = field(default_factory=dict)
    cookies: list[str] = field(default_factory=list)
    body: dict[str, Any] = field(default_factory=dict)  # as httpx takes it


def build_request(template: str, inputs: Inputs, given: dict[str, Any], all_paths: Collection[str]) -> Request:
    path, fixed_query = _split(template)
    request, query = Request(_path(path, inputs, given, all_paths)), [fixed_query] * bool(fixed_query)
    for argument, parameter in inputs.parameters.items():
        if parameter.place == "path" or (value := given.get(argument)) is None:
            continue
        if len(as_text(value)) > MAX_TEXT_CHARS:
            raise MisfitError(argument, f"is too long for a {parameter.place}")
        if parameter.place == "header":
            if not ((text := parameter.text(value)).isascii() and text.isprintable()):
                raise MisfitError(argument, "goes into a header, which takes one line of ASCII")
            request.headers[parameter.name] = text.strip()
        else:
            pairs = _own_pairs(argument, parameter.pairs(value), inputs, fixed_query)
            (query if parameter.place == "query" else request.cookies).extend(pairs)
    request.target += f"?{'&'.join(query)}" if query else ""
    _add_body(request, inputs, given)
    return request


def _split(template: str) -> tuple[str, str]:
    """Some documents tell operations apart by a query or a fragment in the path."""
    path, _, query = template.partition("#")[0].partition("?")
    return path, query


def _path(template: str, inputs: Inputs, given: dict[str, Any], all_paths: Collection[str]) -> str:
    arguments = {each.name: argument for argument, each in inputs.parameters.items() if each.place == "path"}

    def filled(placeholder: re.Match[str]) -> str:
        argument = arguments[placeholder[1]]
        text = inputs.parameters[argument].text(given[argument])
        # Escaping does not protect these: clients and servers resolve them, some after they have unescaped a slash.
        pieces = {piece.partition(";")[0].strip() for piece in re.split(r"[/\\]", unquote(unquote(text)))}
        if not unquote(text).strip("/ ") or pieces & {".", ".."} or len(text) > MAX_TEXT_CHARS:
            raise MisfitError(argument, "goes into the path, so it cannot be empty or huge, or have . or .. as a part")
        return text

    path = PLACEHOLDER.sub(filled, template)
    if "%2F" in path:
        for other in (other for each in all_paths if (other := _split(each)[0]).count("/") > template.count("/")):
            if re.fullmatch("[^/]+".join(map(re.escape, PLACEHOLDER.split(other)[::2])), unquote(path)):
                argument = next(each for each in arguments.values() if "/" in as_text(given[each]))
                raise MisfitError(argument, "has a slash, with which the service could take it for another operation")
    return path


def _own_pairs(argument: str, pairs: list[tuple[str, str]], inputs: Inputs, fixed_query: str) -> Iterator[str]:
    """An object's keys become names, which must not be those of other parameters."""
    own = inputs.parameters[argument]
    taken = {each.name for each in inputs.parameters.values() if each.place == own.place}
    taken |= {"_method", *(pair.partition("=")[0] for pair in fixed_query.split("&"))}
    for name, text in pairs:
        readings = {plain := unquote(name), plain.partition("[")[0]} - {own.name, own.name.partition("[")[0]}
        if any(each in taken or inputs.is_credential(own.place, each) for each in readings):
            raise MisfitError(argument, f"cannot have the key {plain!r:.60}, which is another parameter")
        yield f"{name}={text}"


def _add_body(request: Request, inputs: Inputs, given: dict[str, Any]) -> None:
    if inputs.body_argument:
        body, is_given = given.get(inputs.body_argument), inputs.body_argument in given
    else:
        body = {name: value for name, value in given.items() if name not in inputs.parameters}
        is_given = bool(body) or inputs.needs_body
    if not (media_type := inputs.media_type) or not is_given:
        return
    if not media_type.startswith((FORM, MULTIPART)):
        text = as_text(body) if media_type.startswith("text/") else as_json(body)
    else:
        fields = {name: value for name, value in (body or {}).items() if value is not None}
        if media_type.startswith(MULTIPART):
            listed = {name: value if isinstance(value, list) else [value] for name, value in fields.items()}
            request.body["files"] = [(name, (None, as_text(item))) for name in listed for item in listed[name]]
            return
        text = "&".join(_form_pairs(fields, inputs))
    request.headers["Content-Type"] = media_type
    request.body["content"] = text.encode(errors="replace")


def _form_pairs(fields: dict[str, Any], inputs: Inputs) -> Iterator[str]:
    for field_name, value in fields.items():
        # Unless the document says otherwise, a list in a form repeats its name, and an object is JSON.
        default = Parameter(field_name, "query", "form", explode=True, as_json=isinstance(value, dict))
        for name, text in inputs.encodings.get(field_name, default).pairs(value):
            if (plain := unquote(name)) != field_name and (plain in fields or plain in inputs.schema["properties"]):
                argument = inputs.body_argument or field_name
                raise MisfitError(argument, f"cannot have the key {plain!r:.60}, which is another field")
            yield f"{name}={text}"
