"""Printing and writing. Text from models, pages and users passes through here, and cannot control the terminal."""

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from decimal import Decimal
from pathlib import Path
from typing import Any

import typer

from runward.errors import SettingsError

NOT_SUCCEEDED, WRONG_USAGE, WAITING = 1, 2, 3
_STDOUT, _STDERR = 1, 2
# Control characters but tab and newline, and the marks that reorder text.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def escape_controls(text: str) -> str:
    """Written as JSON escapes, so that JSON stays the same JSON."""
    return _CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def escape_unencodable_output() -> None:
    """In the same way as `escape_controls`."""

    def escape(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return json.dumps(error.object[error.start : error.end])[1:-1], error.end

    codecs.register_error("json_escape", escape)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="json_escape")


@contextmanager
def tools_print_to_stderr() -> Iterator[None]:
    """What users' tools and their child processes print must not end up in the command's output."""
    stdout = os.dup(_STDOUT)
    os.dup2(_STDERR, _STDOUT)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(stdout, _STDOUT)
        os.close(stdout)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SettingsError(f"{path} cannot be written ({error.strerror}). Check the path and its rights.") from None


def echo(text: str = "") -> None:
    typer.echo(escape_controls(text))


def echo_err(text: str) -> None:
    """To standard error: for the person, not for a program that reads the output."""
    typer.echo(escape_controls(text), err=True)


def echo_json(data: Any) -> None:
    """`data` may hold decimals and pydantic models."""

    def plain(value: Any) -> Any:
        return float(value) if isinstance(value, Decimal) else value.model_dump(mode="json")

    echo(json.dumps(data, ensure_ascii=False, indent=2, default=plain))


def echo_result(as_json: bool, data: Any, text: str) -> None:
    """A command's result: `data` under --json, else `text`."""
    if as_json:
        echo_json(data)
    else:
        echo(text)


def one_line(value: Any, width: int) -> str:
    text = " ".join((value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))[: 4 * width].split())
    return text if len(text) <= width else f"{text[: width - 1]}…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
