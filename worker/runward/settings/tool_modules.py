"""The project's own Python. It is imported only when needed, as a producer may lack what it depends on."""

import importlib
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from functools import cached_property
from pathlib import Path

from runward.errors import SettingsError
from runward.settings.python_agent import Agent, with_parts

_importing = threading.RLock()  # stdout is the whole process's


class ToolModules(Mapping[str, Agent]):
    """As a mapping, the agents that the modules define."""

    def __init__(self, root: Path, names: Sequence[str]) -> None:
        self._root = root
        self._names = names

    @cached_property
    def contents(self) -> dict[str, list[object]]:
        """Each module's values, and all that its agents hold."""
        if self._names and str(self._root) not in sys.path:
            sys.path.insert(0, str(self._root))
        with _importing, redirect_stdout(sys.stderr):  # a module's print must not end up in a command's JSON
            modules = {name: _import(self._root, name.removesuffix(".py")) for name in self._names}
        return {name: [part for each in vars(modules[name]).values() for part in with_parts(each)] for name in modules}

    @property
    def are_imported(self) -> bool:
        return "contents" in self.__dict__

    @cached_property
    def _agents(self) -> dict[str, Agent]:
        return agents_among(value for values in self.contents.values() for value in values)

    def __getitem__(self, name: str) -> Agent:
        return self._agents[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._agents)

    def __len__(self) -> int:
        return len(self._agents)


def agents_among(values: Iterable[object]) -> dict[str, Agent]:
    agents: dict[str, Agent] = {}
    for value in values:
        if isinstance(value, Agent) and agents.setdefault(value.name, value) is not value:
            raise SettingsError(f"Two agents in Python are called {value.name}. Rename one.")
    return agents


def _import(root: Path, name: str) -> object:
    try:
        module = importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and error.name == name:
            raise SettingsError(f"tool_modules names {name}, but {root} has no {name}.py. Correct the name.") from None
        own = [frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename).parent == root]
        where = f"{own[-1].filename}, line {own[-1].lineno}" if own else f"The tool module {name}"
        raise SettingsError(f"{where} fails on import, so correct it: {type(error).__name__}: {error}") from None
    file = root / f"{name}.py"
    if file.exists() and getattr(module, "__file__", None) != str(file):
        raise SettingsError(f"{file} has the name of a Python module that is loaded already. Rename the file.")
    return module
