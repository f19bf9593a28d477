"""Everything that a project folder and the environment configure, in one object."""

import logging
import os
import unicodedata
from collections import ChainMap
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

from runward.errors import InvalidTaskError, SettingsError
from runward.problems import suggest
from runward.settings import python_agent
from runward.settings.agent import Agent, AgentFile
from runward.settings.environment import model_from, parse_environment, read_variables
from runward.settings.files import read_yaml
from runward.settings.models import ModelSettings
from runward.settings.operator import Settings, Tenant
from runward.settings.tool_modules import ToolModules, agents_among
from runward_tools.core.variables import MIN_SECRET_CHARS, secret_parts
from runward_tools.search import SearchSettings

Job = Literal["main", "summary", "judge", "audit"]
BUILTIN_AGENTS = Path(__file__).parent / "agents"
# A model of this name does the simple work of every agent that names no other for it.
SMALL_MODEL = "small"
YAML_SUFFIXES = (".yaml", ".yml")
DEFAULT_KEYS = {"OPENAI_API_KEY", "ANTHROPIC_API_KEY"}
MAX_DELEGATION_DEPTH = 5
_NO_LIMITS = Tenant()
log = logging.getLogger(__name__)


class Project:
    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self.root = Path(folder or os.environ.get("RUNWARD_PROJECT") or ".").resolve()
        if not self.root.is_dir():
            raise SettingsError(f"The project folder {self.root} does not exist. Create it with `runward init`.")
        self.state_dir = self.root / ".runward"
        self.variables = read_variables(self.root)
        self.environment = parse_environment(self.variables)
        self.file_settings = self._read_settings()
        self.settings = self._with_environment(self.file_settings)
        self.modules = ToolModules(self.root, self.settings.tool_modules)

    @property
    def database_url(self) -> str:
        return self.environment.database_url or f"sqlite:///{self.state_dir / 'runward.db'}"

    @cached_property
    def secrets(self) -> tuple[str, ...]:
        """The configured secret values, longest first, so that one which holds another is hidden whole."""
        values = {self.variables.get(name, "") for name in self.settings.key_variables() | DEFAULT_KEYS}
        for webhook in self.settings.webhooks.values():  # during a rotation, one variable holds several
            values.update(self.variables.get(webhook.secret_env, "").split())
        for variable in self.settings.header_variables():
            values.update(secret_parts(self.variables.get(variable, "")))
        return tuple(sorted((value for value in values if len(value) >= MIN_SECRET_CHARS), key=len, reverse=True))

    def tenant(self, name: str | None) -> Tenant:
        return self.settings.tenants.get(name or "", _NO_LIMITS)

    def tenant_problem(self, name: str | None) -> str | None:
        """Any tenant may be named, so a slip of the hand would make a new one that has no limits."""
        if not name or name in self.settings.tenants or not (meant := self._tenants_by_letters.get(_letters(name))):
            return None
        return (
            f"The tenant {name!r} differs from the configured {meant!r} only by case or spacing, so that one's limits "
            f"would not apply. Did you mean {meant!r}?"
        )

    def check_tenant(self, name: str | None) -> None:
        if problem := self.tenant_problem(name):
            if self.settings.strict_tenants:
                raise InvalidTaskError(problem)
            log.warning("%s `strict_tenants: true` in runward.yaml refuses such names.", problem)

    @cached_property
    def _tenants_by_letters(self) -> dict[str, str]:
        return {_letters(name): name for name in self.settings.tenants}

    def secrets_of(self, tenant: str | None) -> dict[str, str]:
        """By name, those of this tenant's secrets that are set."""
        named = self.tenant(tenant).secrets
        return {name: self.variables[variable] for name, variable in named.items() if variable in self.variables}

    def webhooks_of(self, tenant: str | None) -> list[str]:
        """The names that this tenant's tasks may give."""
        allowed = self.tenant(tenant).webhooks
        return [name for name in self.settings.webhooks if allowed is None or name in allowed]

    def model(self, name: str) -> ModelSettings:
        if name in self.settings.models:
            return self.settings.models[name]
        if name == "default":
            raise SettingsError(
                "No default model is configured. Set RUNWARD_MODEL (with OPENAI_API_KEY or ANTHROPIC_API_KEY for a "
                "hosted model, or OPENAI_BASE_URL for a local one), or add models.default to runward.yaml."
            )
        raise SettingsError(f"runward.yaml has no model {name!r}. {suggest(name, self.settings.models)}")

    def with_fallbacks(self, name: str) -> list[str]:
        model = self.settings.models.get(name)
        return list(dict.fromkeys([name, *(model.fallbacks if model else ())]))

    def model_for(self, agent: Agent, job: Job) -> str:
        simple_work = SMALL_MODEL if SMALL_MODEL in self.settings.models else None
        own = agent.model or (simple_work if agent.routes else None) or "default"
        if job == "summary":
            return agent.summary_model or (None if agent.routes else simple_work) or own
        if job == "judge":
            return agent.policy.output.judge or own
        return (agent.auditor.model if job == "audit" and agent.auditor else None) or own

    def models_of(self, agent: Agent) -> list[str]:
        """Every model that a run of this agent or its children may call."""
        names = [self.model_for(member, job) for member in agent.tree() for job in get_args(Job)]
        return list(dict.fromkeys(model for name in names for model in self.with_fallbacks(name)))

    def agent(self, wanted: str | python_agent.Agent, file: Path | None = None) -> Agent:
        """The agent as it is defined now, or as `file` would define it. Own files go before built-in ones.

        The tool modules are imported only for a name that has no file.
        """
        name = wanted if isinstance(wanted, str) else wanted.name
        files = _agent_files(BUILTIN_AGENTS) | self.agent_files()
        given = agents_among(python_agent.with_parts(wanted))
        sources: list[Any] = [{name: file} if file else {}, given, files, self.modules]
        defined = ChainMap[str, Path | python_agent.Agent](*sources)
        missing = f"There is no agent {name!r} in {self.root / 'agents'}"
        try:
            if name not in defined:
                raise InvalidTaskError(f"{missing}. {suggest(name, defined)}")
        except SettingsError as error:
            if self.modules.are_imported:
                raise
            raise InvalidTaskError(f"{missing}. {suggest(name, files)} Or it is in a tool module: {error}") from None
        _refuse_twice_defined(files, [*given, *(self.modules if self.modules.are_imported else ())])
        return _assemble(defined, (name,))

    def own_agents(self) -> list[str]:
        """The names of the agents that the project defines. This imports the tool modules."""
        return list(dict.fromkeys([*self.agent_files(), *self.modules]))

    def agent_files(self) -> dict[str, Path]:
        return _agent_files(self.root / "agents")

    def _read_settings(self) -> Settings:
        paths = [path for suffix in YAML_SUFFIXES if (path := self.root / f"runward{suffix}").exists()]
        if len(paths) > 1:
            raise SettingsError(f"{self.root} has both runward.yaml and runward.yml. Keep one.")
        return read_yaml(paths[0], Settings) if paths else Settings()

    def _with_environment(self, settings: Settings) -> Settings:
        if self.environment.model and "default" not in settings.models:
            default = model_from(self.environment, self.variables)
            settings = settings.model_copy(update={"models": {**settings.models, "default": default}})
        if self.environment.corpus and settings.search is None:
            search = SearchSettings.model_validate({"corpus": self.environment.corpus})
            settings = settings.model_copy(update={"search": search})
        return settings


def _letters(name: str) -> str:
    """Without case, and without spaces, also those that have no width."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in folded if char.isprintable() and not char.isspace())


def _agent_files(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        is_agent = path.suffix.lower() in YAML_SUFFIXES and not path.name.startswith(".") and path.is_file()
        if is_agent and files.setdefault(path.stem, path) != path:
            raise SettingsError(f"{files[path.stem]} and {path.name} name the same agent. Keep one.")
    return files


def _refuse_twice_defined(files: Mapping[str, Path], in_python: list[str]) -> None:
    for name in (name for name in in_python if name in files):
        # Tasks for a file's agent are accepted without a look at the modules, so Python cannot take its place.
        other = "as a built-in agent" if files[name].parent == BUILTIN_AGENTS else f"in {files[name]}"
        raise SettingsError(f"The agent {name} is defined twice: in Python, and {other}. Rename the one in Python.")


def _assemble(files: Mapping[str, Path | python_agent.Agent], chain: tuple[str, ...], depth: int = 0) -> Agent:
    """The last agent of `chain`, which those before it route or delegate to. `depth` counts the delegations."""
    path = files[chain[-1]]
    file = _read_agent(path, (stat := path.stat()).st_mtime_ns, stat.st_size) if isinstance(path, Path) else path._file
    section = "routes" if file.routes else "delegates"
    for name in file.routes or file.delegates:
        if name not in files:
            raise SettingsError(f"{path}: {section} names {name!r}, which is no agent. {suggest(name, files)}")
        way = " -> ".join((*chain, name))
        if name in chain:
            raise SettingsError(f"{path}: the {section} {way} form a cycle. Remove one of them.")
        if file.delegates and depth >= MAX_DELEGATION_DEPTH:
            raise SettingsError(
                f"{path}: the delegates {way} go more than {MAX_DELEGATION_DEPTH} levels deep. Remove a level."
            )
    specialists = {name: _assemble(files, (*chain, name), depth) for name in file.routes}
    return Agent.of(file, specialists, {name: _assemble(files, (*chain, name), depth + 1) for name in file.delegates})


@lru_cache(maxsize=256)
def _read_agent(path: Path, _modified: int, _size: int) -> AgentFile:
    return read_yaml(path, AgentFile)
