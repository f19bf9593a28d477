"""The settings that come from environment variables and .env."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Annotated

from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream
from pydantic import BaseModel, Field, ValidationError, field_validator

from runward.errors import SettingsError
from runward.problems import describe, validated
from runward.settings.models import REASONING_MODEL, ModelSettings
from runward.settings.providers import Profile, hosted_provider
from runward_tools.core.encoding import encoding_of

# OpenAI serves these on Chat Completions only.
CHAT_ONLY_MODEL = re.compile(r"-(search|audio)\b")


class Environment(BaseModel):
    database_url: Annotated[str | None, Field(alias="RUNWARD_DATABASE_URL")] = None
    broker_url: Annotated[str | None, Field(alias="RUNWARD_BROKER_URL")] = None
    lease_seconds: Annotated[float, Field(alias="RUNWARD_LEASE_SECONDS", ge=0.5, le=86_400)] = 30
    model: Annotated[str | None, Field(alias="RUNWARD_MODEL")] = None
    model_url: Annotated[str | None, Field(alias="OPENAI_BASE_URL")] = None
    corpus: Annotated[str | None, Field(alias="RUNWARD_CORPUS")] = None

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, url: str) -> str:
        if not url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://", "sqlite:///")):
            raise ValueError("must start with postgresql:// or sqlite:///; unset it for the embedded database")
        return url

    @field_validator("broker_url")
    @classmethod
    def _known_broker(cls, url: str) -> str:
        if not url.startswith(("redis://", "rediss://", "amqp://", "amqps://")):
            raise ValueError("must start with redis:// or amqp://; unset it for the embedded broker")
        return url


def read_variables(root: Path) -> dict[str, str]:
    """The process's environment over the project's .env. An empty variable counts as unset."""
    from_file = _read_file(root / ".env")
    return {name: value for source in (from_file, os.environ) for name, value in source.items() if value}


def _read_file(path: Path) -> dict[str, str | None]:
    try:
        # A virtualenv may be called .env. A secrets manager's may be a pipe, which can be read only once.
        encoding = encoding_of(path) if path.is_file() else "utf-8-sig"
        text = path.read_text(encoding) if path.exists() and not path.is_dir() else ""
    except OSError as error:
        raise SettingsError(f"{path} cannot be read ({error.strerror}). Check its rights.") from None
    except UnicodeError:
        raise SettingsError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    for binding in parse_stream(StringIO(text)):
        if problem := _problem_of(binding):
            statement = binding.original.string  # with the blank lines before it
            line = binding.original.line + statement[: -len(statement.lstrip())].count("\n")
            raise SettingsError(f"{path}, line {line}: {problem}")
    return dotenv_values(stream=StringIO(text))


def _problem_of(binding: Binding) -> str | None:
    """dotenv skips what it cannot read, and work would then go to the embedded database unnoticed."""
    name, value = binding.key, binding.value or ""
    if binding.error or "\0" in value or (name and not re.fullmatch(r"[\w.-]+", name, re.ASCII)):
        return "it is not a variable. Write NAME=value, close any quote, and start a comment with #."
    if value.startswith(("“", "‘", "„")):
        return "the value is in curly quotes. Use straight ones, or none."
    known = [str(field.alias) for field in Environment.model_fields.values()]
    # Only a misspelling: a longer name such as OPENAI_BASE_URL_2 is the user's own.
    meant = get_close_matches((name or "").upper(), known, n=1, cutoff=0.92)
    if name and meant and not name.startswith(meant[0]) and not name.endswith(meant[0]):
        return f"{name} is not a known variable. Did you mean {meant[0]}?"
    return None


def parse_environment(variables: Mapping[str, str]) -> Environment:
    return validated(Environment, variables, SettingsError)


def model_from(environment: Environment, variables: Mapping[str, str]) -> ModelSettings:
    """The model that RUNWARD_MODEL names."""
    url, has_key = environment.model_url, "OPENAI_API_KEY" in variables
    if not url and (name := environment.model or "").startswith("claude-"):
        return ModelSettings(name=name, api="anthropic", api_key_env="ANTHROPIC_API_KEY")
    fields = {"name": environment.model, "base_url": url, "api_key_env": (has_key or not url) and "OPENAI_API_KEY"}
    try:
        model = ModelSettings.model_validate({name: value for name, value in fields.items() if value})
    except ValidationError as error:
        raise SettingsError(describe(error, ModelSettings).replace("base_url", "OPENAI_BASE_URL", 1)) from None
    if hosted_provider(model.base_url) != "openai" or CHAT_ONLY_MODEL.search(model.name):
        return model
    # OpenAI's reasoning models refuse tools on Chat Completions. Its others refuse to be asked for their reasoning.
    profile = Profile(accepts_reasoning=bool(REASONING_MODEL.search(model.name)))
    return model.model_copy(update={"api": "responses", "profile": profile})
