"""A Python function's parameters, as a schema for the model and as typed values for the function."""

import inspect
import typing
from collections.abc import Callable
from functools import cached_property, partial
from types import SimpleNamespace, UnionType
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError, create_model
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from runward_tools import core
from runward_tools.core.arguments import Arguments
from runward_tools.core.context import ToolContext
from runward_tools.core.plain_json import NotJsonError, to_plain_json


class Signature:
    """Everything is worked out on first use: importing stays cheap, and types may be defined further down."""

    def __init__(self, tool_name: str, function: Callable[..., Any]) -> None:
        self.needs_object = False  # it is a method, and not bound yet
        self._tool_name = tool_name
        self._function = function
        # What a partial binds by name is only a default in its signature. An object, such as a client, is left out.
        keywords = function.keywords if isinstance(function, partial) else {}
        bound = [name for name, value in keywords.items() if not isinstance(value, str | int | float | list | None)]
        self._parameters = {
            name: parameter for name, parameter in inspect.signature(function).parameters.items() if name not in bound
        }
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise TypeError(f"Tool {tool_name} yields. Return the whole result instead, such as a list.")
        for parameter in self._parameters.values():
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                raise TypeError(f"Tool {tool_name}: the model cannot fill in {parameter}. Name each parameter instead.")

    @cached_property
    def docstring(self) -> "core.docstring.Docstring":
        return core.docstring.parse_docstring(_docstring_of(self._function))

    @cached_property
    def schema(self) -> "core.validation.ArgumentSchema":
        if self.needs_object:
            raise TypeError(f"Tool {self._tool_name} is a method. Take it from an object, as in `shop = Shop()`.")
        schema = self._model.model_json_schema(schema_generator=_SchemaGenerator)
        for name, description in self.docstring.parameters.items():
            schema["properties"].get(name, {}).setdefault("description", description)
        return core.validation.ArgumentSchema(self._tool_name, schema)

    @property
    def names(self) -> set[str]:
        return set(self._parameters) | set(inspect.signature(written_function(self._function)).parameters)

    @property
    def return_type(self) -> Any:
        """None where it is not declared, or names a type that only a type checker imports."""
        try:
            return self._resolve(getattr(written_function(self._function), "__annotations__", {}).get("return"))
        except NameError:
            return None

    def validate(self, arguments: dict[str, Any]) -> Arguments:
        accepted = self.schema.accept(arguments)
        try:
            model = self._model.model_validate(accepted)
        except ValidationError as error:
            problems = [core.validation.Problem(each["loc"], each["msg"]) for each in error.errors()]
            raise self.schema.refusal(problems) from None
        # Dumped from the typed values, so that policies and approvers see what the function will get.
        dump = partial(model.model_dump, by_alias=True, round_trip=True, warnings=False)
        complete = {name: _as_json(value) for name, value in dump().items()}
        given = {name: _as_json(value) for name, value in dump(exclude_unset=True).items()}
        values = {str(field.alias): getattr(model, key) for key, field in self._model.model_fields.items()}
        return Arguments.of(given, complete, values)

    def bind(self, ctx: ToolContext, arguments: Arguments) -> Callable[[], Any]:
        values = {name: arguments.values.get(name, ctx) for name in self._parameters}
        positional = [values.pop(name) for name, p in self._parameters.items() if p.kind is p.POSITIONAL_ONLY]
        return partial(self._function, *positional, **values)

    @cached_property
    def _model(self) -> type[BaseModel]:
        # Fields are numbered and aliased, since a parameter may be called `schema`, `copy` or `_id`.
        fields: dict[str, Any] = {}
        for position, parameter in enumerate(self._parameters.values()):
            if field := self._field(parameter):
                fields[f"p{position}"] = field
        return create_model("Arguments", **fields)

    def _field(self, parameter: inspect.Parameter) -> Any:
        """The pydantic field for a parameter, or None for the context."""
        try:
            annotation = self._resolve(parameter.annotation)
            if _is_context(parameter.name, annotation):
                return None
            field = _pydantic_field(parameter, Any if annotation is parameter.empty else annotation)
            # Tried by itself, so that an error can name the parameter.
            create_model("Probe", value=field).model_json_schema(schema_generator=_SchemaGenerator)
        except NameError as error:
            raise TypeError(
                f"Tool {self._tool_name}: the type of {parameter.name} is unknown ({error}). "
                "Define or import it at the top of the module, outside `if TYPE_CHECKING`."
            ) from error
        except Exception as error:
            cause = str(error).split(". ")[0].splitlines()[0]
            raise TypeError(
                f"Tool {self._tool_name}: the model cannot send {parameter.name} as JSON ({cause}). "
                "Use str, int, float, bool, Decimal, a date, an enum, a list, a dict or a pydantic model."
            ) from error
        return field

    def _resolve(self, annotation: Any) -> Any:
        namespace = getattr(inspect.unwrap(written_function(self._function)), "__globals__", {})
        holder = SimpleNamespace(__annotations__={"it": annotation})
        # ToolContext is often imported for the type checker alone.
        return typing.get_type_hints(holder, namespace, {"ToolContext": ToolContext}, include_extras=True)["it"]


def written_function(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function behind a partial, unless that was given a name of its own."""
    return function.func if isinstance(function, partial) and not hasattr(function, "__name__") else function


def _docstring_of(function: Callable[..., Any]) -> str:
    if isinstance(function, partial) and "__doc__" not in vars(function):
        function = function.func
    return function.__doc__ or ""


def _is_context(name: str, annotation: Any) -> bool:
    if annotation is inspect.Parameter.empty:
        return name == "ctx"
    if typing.get_origin(annotation) in (Annotated, typing.Union, UnionType):
        return ToolContext in typing.get_args(annotation)
    return annotation is ToolContext


def _pydantic_field(parameter: inspect.Parameter, annotation: Any) -> tuple[Any, Any]:
    if isinstance(parameter.default, FieldInfo):
        return Annotated[annotation, parameter.default], Field(alias=parameter.name)
    if parameter.default is parameter.empty:
        return annotation, Field(alias=parameter.name)
    return annotation, Field(parameter.default, alias=parameter.name)


def _as_json(value: object) -> Any:
    try:
        return to_plain_json(value)
    except NotJsonError:  # a default that is a sentinel object
        return None


class _SchemaGenerator(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}

    def decimal_schema(self, schema: core_schema.DecimalSchema) -> dict[str, Any]:
        # pydantic adds a long pattern with a look-ahead, which providers' grammars refuse.
        generated = super().decimal_schema(schema)
        for choice in generated.get("anyOf", ()):
            choice.pop("pattern", None)
        return generated
