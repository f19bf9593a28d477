"""Settings name the environment variables that hold keys, and never the keys."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator

# Shorter values are placeholders such as "none" or "ollama"; hiding those would garble ordinary text.
MIN_SECRET_CHARS = 8


def _variable_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", text):
        raise ValueError("give the name of an environment variable, not the secret itself")
    return text


Variable = Annotated[str, AfterValidator(_variable_name)]


def secret_parts(header_value: str) -> list[str]:
    """A header's value and the keys in it, longest first. A server may quote `Bearer KEY` or `id=KEY` as KEY."""
    words = re.split(r"[\s;]+", header_value.strip())
    keys = {header_value.strip(), *words[1:], *(word.partition("=")[2] for word in words)}
    return sorted((key for key in keys if len(key) >= MIN_SECRET_CHARS), key=len, reverse=True)


def key_in(env: Mapping[str, str], variable: str, needed_by: str) -> str:
    """A key that can stand in a header. Raises ValueError."""
    key = env.get(variable, "").strip()
    if not key:
        raise ValueError(f"{needed_by} needs the key in {variable}, which is not set. Export it, or add it to .env.")
    if not (key.isascii() and key.isprintable()):
        raise ValueError(f"{variable} holds a line break or another character that no key has. Copy the key again.")
    return key
