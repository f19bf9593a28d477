"""What a tool is, and the decorator that makes one from a function."""

import asyncio
import hashlib
import inspect
import math
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial, update_wrapper
from types import MethodType
from typing import Any, Concatenate, Generic, Literal, ParamSpec, Self, TypeVar, get_args, overload

from runward_tools import core
from runward_tools.core.arguments import Arguments
from runward_tools.core.context import ToolContext
from runward_tools.core.failures import noting_http_bodies
from runward_tools.core.isolation import Call, current_call, in_own_thread, start_contained
from runward_tools.core.plain_json import Files, NotJsonError, is_small, to_plain_json
from runward_tools.core.results import Special, ToolError, ToolResult, WithFiles
from runward_tools.core.signature import Signature, written_function

Effect = Literal["read", "idempotent", "write"]
P = ParamSpec("P")
Q = ParamSpec("Q")
R = TypeVar("R")

DEFAULT_TIMEOUT = 30.0
MAX_HUNG_THREADS = 32  # of one tool, in one process
# The names that every provider accepts.
WIRE_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")


class Tool(ABC):
    """Something the model may call, be it a Python function, a tool of a service or a delegate."""

    name: str
    effect: Effect
    timeout: float
    untrusted: bool = False  # its results may hold text that a stranger wrote
    repeatable: bool = False  # the same call may sensibly be made twice
    computed: bool = False  # code derives its results exactly from its inputs
    interruptible: bool = True  # cancelling the future of a call stops the call

    @cached_property
    def wire_name(self) -> str:
        spelt = self.name.replace(".", "__")
        if WIRE_NAME.fullmatch(spelt):
            return spelt
        # The hash keeps names apart that differ only in what is replaced or cut off.
        digest = hashlib.sha256(self.name.encode()).hexdigest()[:8]
        return f"t_{re.sub(r'[^A-Za-z0-9_-]', '_', spelt)[-53:]}_{digest}"

    @property
    @abstractmethod
    def description(self) -> str: ...

    @property
    @abstractmethod
    def parameters(self) -> dict[str, Any]:
        """The JSON Schema that the model is shown."""

    @property
    def full_schema(self) -> dict[str, Any]:
        """The JSON Schema that arguments are checked against, with what providers would refuse."""
        return self.parameters

    @abstractmethod
    def validate(self, arguments: dict[str, Any]) -> Arguments:
        """Accept what the model sent, or raise a `ToolError` that tells it what to change."""

    def start(self, ctx: ToolContext, arguments: Arguments) -> asyncio.Future[ToolResult]:
        """Begin one call. Whatever the tool raises arrives as an ordinary `Exception`."""
        call = Call(ctx.run_id, time.monotonic() + self.timeout, self._threads)

        async def unless_hung() -> ToolResult:
            if (hung := call.hung_threads()) >= MAX_HUNG_THREADS:
                raise ToolError(
                    "tool_overloaded",
                    f"The call was not made: {hung} earlier calls of {self.name} are still running past their "
                    "timeout. Try later. The tool's author should give whatever it waits for a timeout.",
                )
            return await self._call(ctx, arguments)

        return start_contained(call, unless_hung)

    @cached_property
    def _threads(self) -> dict[int, float]:
        return {}

    @abstractmethod
    async def _call(self, ctx: ToolContext, arguments: Arguments) -> ToolResult: ...

    async def _as_result_off_loop(self, returned: object) -> ToolResult:
        if isinstance(returned, Special) or is_small(returned):
            return self._as_result(returned)
        return await self._in_thread(partial(self._as_result, returned))

    def _in_thread(self, work: Callable[[], R]) -> asyncio.Future[R]:
        return in_own_thread(partial(current_call.get().counted, work), self.name)

    def _as_result(self, returned: object) -> ToolResult:
        if isinstance(returned, Special):
            return returned
        files: Files = []
        try:
            value = to_plain_json(returned, files)
        except NotJsonError as error:
            if self.effect == "read":
                raise ToolError("unusable_result", f"The tool's result cannot be used: {error}.") from error
            # An error would invite the model to make the change a second time.
            return {"done": True, "note": f"The call succeeded, but its result was left out: {error}."}
        return WithFiles(value, files) if files else value

    def __repr__(self) -> str:
        return f"<tool {self.name}>"


class SchemaTool(Tool):
    """One whose arguments are checked against a JSON Schema, of which the model is shown a simpler form."""

    @property
    @abstractmethod
    def _schema(self) -> "core.validation.ArgumentSchema": ...

    @property
    def parameters(self) -> dict[str, Any]:
        return self._schema.shown

    @property
    def full_schema(self) -> dict[str, Any]:
        return self._schema.full


class FunctionTool(SchemaTool, Generic[P, R]):
    """A decorated function. Calling it calls the plain function."""

    def __init__(
        self,
        function: Callable[P, R],
        *,
        name: str | None,
        effect: Effect,
        timeout: float,
        untrusted: bool,
        repeatable: bool,
    ) -> None:
        update_wrapper(self, function, updated=())
        self.function = function
        self.name = getattr(written_function(function), "__name__", "") if name is None else name
        self.effect = effect
        self.timeout = timeout
        self.untrusted = untrusted
        self.repeatable = repeatable
        self.interruptible = inspect.iscoroutinefunction(function)
        self._check_options()
        self.signature = Signature(self.name, function)

    def _check_options(self) -> None:
        if not isinstance(self.name, str) or not re.fullmatch(r"[\w.-]+", self.name):
            raise ValueError(
                f"{self.name!r} cannot name a tool. Pass @tool(name=...) with letters, digits, _, - and dots."
            )
        if self.effect not in get_args(Effect):
            raise ValueError(
                f'Tool {self.name}: effect={self.effect!r} is unknown. Use "read", "idempotent" or "write".'
            )
        if not isinstance(self.timeout, int | float) or not 0 < self.timeout < math.inf:
            raise ValueError(f"Tool {self.name}: timeout={self.timeout!r} is no deadline. Give seconds, such as 30.")

    def __set_name__(self, owner: type, _name: str) -> None:
        is_own = getattr(self.function, "__qualname__", "").startswith(f"{owner.__qualname__}.")
        if is_own and not inspect.ismethod(self.function):
            self.signature.needs_object = True

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(
        self: "FunctionTool[Concatenate[Any, Q], R]", instance: object, owner: type
    ) -> "FunctionTool[Q, R]": ...
    def __get__(self, instance: object, owner: type) -> Any:
        """A method's tool is bound to its object, as the method would be."""
        # Up to Python 3.12, @classmethod passes its class as the instance.
        is_method = instance is owner or (instance is not None and self.signature.needs_object)
        return self._bound_to(instance) if is_method else self

    def _bound_to(self, instance: object) -> "FunctionTool[..., R]":
        options = {name: getattr(self, name) for name in ("name", "effect", "timeout", "untrusted", "repeatable")}
        return FunctionTool(MethodType(self.function, instance), **options)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        return self.function(*args, **kwargs)

    @property
    def description(self) -> str:
        return self.signature.docstring.description

    @property
    def _schema(self) -> "core.validation.ArgumentSchema":
        return self.signature.schema

    def validate(self, arguments: dict[str, Any]) -> Arguments:
        return self.signature.validate(arguments)

    async def _call(self, ctx: ToolContext, arguments: Arguments) -> ToolResult:
        call = self.signature.bind(ctx, arguments)
        if self.interruptible:
            return await self._as_result_off_loop(await call())

        def call_and_convert() -> Any:
            # Converted in the thread as well: a lazy result may block, or be tied to the thread that made it.
            with noting_http_bodies():
                returned = call()
            return returned if inspect.isawaitable(returned) else self._as_result(returned)

        result = await self._in_thread(call_and_convert)
        # A plain decorator around an async function hands back its coroutine.
        return await self._as_result_off_loop(await result) if inspect.isawaitable(result) else result


@overload
def tool(function: Callable[P, R], /) -> FunctionTool[P, R]: ...
@overload
def tool(
    *,
    effect: Effect = "write",
    timeout: float = DEFAULT_TIMEOUT,
    name: str | None = None,
    untrusted: bool = False,
    repeatable: bool = False,
) -> Callable[[Callable[P, R]], FunctionTool[P, R]]: ...
def tool(
    function: Callable[..., Any] | None = None,
    /,
    *,
    effect: Effect = "write",
    timeout: float = DEFAULT_TIMEOUT,
    name: str | None = None,
    untrusted: bool = False,
    repeatable: bool = False,
) -> Any:
    """Make a function callable by agents. Its signature and docstring tell the model how.

    Args:
        effect: "read" changes nothing; "idempotent" may be repeated under `ctx.idempotency_key`;
            "write" is sent at most once.
        timeout: The seconds that one call may take.
        name: The name in agents' allow-lists, where it is not the function's.
        untrusted: Results may hold text that a stranger wrote, so they taint the run.
        repeatable: An identical call runs again, as one that polls must.
    """

    def decorate(function: Any) -> Any:
        if isinstance(function, classmethod | staticmethod):
            return type(function)(decorate(function.__func__))
        if not callable(function) or inspect.isclass(function):
            raise TypeError(
                f'@tool takes a function, not {function!r}. Options go by name, as in @tool(effect="read").'
            )
        return FunctionTool(
            function, name=name, effect=effect, timeout=timeout, untrusted=untrusted, repeatable=repeatable
        )

    return decorate if function is None else decorate(function)


def tools_among(values: Iterable[object]) -> Iterator[Tool]:
    """The tools among a module's names, and those that are methods of its objects or classes."""
    for value in values:
        if isinstance(value, Tool):
            yield value
        is_class = issubclass(type(value), type)  # isinstance would wake a lazy proxy
        owner: Any = value if is_class else type(value)
        members = {name: member for kind in reversed(owner.__mro__) for name, member in vars(kind).items()}
        for name, member in members.items():
            if type(member) is classmethod and isinstance(member.__func__, FunctionTool):
                yield member.__func__._bound_to(owner)
            elif type(member) is staticmethod and isinstance(member.__func__, Tool):
                yield member.__func__
            elif not is_class and isinstance(member, Tool):
                yield getattr(value, name)


def exact_tool(function: Callable[P, R]) -> FunctionTool[P, R]:
    """A built-in whose figures stand by themselves. Users' tools cannot claim that, so it is no option."""
    exact = tool(effect="read")(function)
    exact.computed = True
    return exact
