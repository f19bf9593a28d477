"""Reads one YAML file into a validated model, or a large document as it is."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from runward.errors import SettingsError
from runward.problems import describe, field_name
from runward_tools.core.encoding import encoding_of

MAX_FILE_BYTES = 1_000_000
MAX_DOCUMENT_BYTES = 100_000_000
Shape = TypeVar("Shape", bound=BaseModel)
_TAG = "tag:yaml.org,2002:"
_PLAIN_SCALARS = {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "[-+]?(0|[1-9][0-9_]*)",
    "float": r"[-+]?([0-9][0-9_]*\.[0-9_]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]+)?",
    "merge": "<<",
}
_NO_VALUE = (
    "an entry in braces has no value. Put a space after each colon, write numbers without commas, "
    "and quote text that holds a comma or braces"
)
# What editors and web pages slip in, and what to do about each.
_STRAYS = {
    "\t": "Replace the tab with spaces.",
    "\u00a0": "Replace the no-break space with a plain one.",
    "\u3000": "Replace the full-width space with plain ones.",
    "：": "Replace the full-width colon with a plain one and a space.",
    "```": "Remove the Markdown fence.",
}


class _Loader(yaml.SafeLoader):
    """Reads as YAML 1.2 does. PyYAML's 1.1 makes false of `no`, 8 of `010`, 90 of `1:30`, and dates."""

    yaml_implicit_resolvers: dict[Any, Any] = {}

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _MisreadError(key, "text in braces is read as a mapping. Put the text in quotes")
            # YAML lets the last of two equal keys win, which would drop a policy in silence.
            if key.value in seen:
                raise _MisreadError(key, f"{field_name(key.value)} is given twice. Merge the two")
            if node.flow_style and _is_blank(value):  # as in {usd: 0,50} and {approve:all}
                raise _MisreadError(key, _NO_VALUE)
            seen.add(key.value)
        # A key with nothing after it is a section whose lines were commented out.
        node.value = [(_as_name(key), value) for key, value in node.value if not _is_blank(value)]
        return node


class _DocumentLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads the same scalars, with libyaml where PyYAML has it: megabytes would take a minute without."""

    yaml_implicit_resolvers = _Loader.yaml_implicit_resolvers

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        self.flatten_mapping(node)
        node.value = [(_as_name(key) if isinstance(key, yaml.ScalarNode) else key, value) for key, value in node.value]
        return super().construct_mapping(node, deep)


class _MisreadError(Exception):
    def __init__(self, node: yaml.Node, problem: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {problem}.")


for _type, _pattern in _PLAIN_SCALARS.items():
    _Loader.add_implicit_resolver(_TAG + _type, re.compile(f"(?:{_pattern})$"), None)


def _is_blank(node: yaml.Node) -> bool:
    return node.tag == _TAG + "null" and node.value == ""


def _as_name(key: yaml.ScalarNode) -> yaml.ScalarNode:
    """A tenant may well be called 1001."""
    return key if key.tag == _TAG + "merge" else yaml.ScalarNode(_TAG + "str", key.value, key.start_mark, key.end_mark)


def read_yaml(path: Path, shape: type[Shape]) -> Shape:
    with _text_of(path, MAX_FILE_BYTES) as text:
        content = yaml.load(text, _Loader)
        try:
            return shape.model_validate({} if content is None else content)
        except ValidationError as error:
            raise SettingsError(f"{path}: {describe(error, shape)}") from None


def read_document(path: Path) -> Any:
    """A large file of JSON or YAML that was not written for Runward, such as an OpenAPI document."""
    with _text_of(path, MAX_DOCUMENT_BYTES) as text:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            if path.suffix.lower() == ".json":
                raise SettingsError(
                    f"{path}, line {error.lineno}: this is not JSON ({error.msg}). Correct it."
                ) from None
        return yaml.load(text, _DocumentLoader)


@contextmanager
def _text_of(path: Path, max_bytes: int) -> Iterator[str]:
    """The file's text. A failure to read or parse it becomes a `SettingsError`."""
    text = ""
    try:
        if path.stat().st_size > max_bytes:
            raise SettingsError(f"{path} is larger than {max_bytes:,} bytes. Shorten it.")
        yield (text := path.read_text(encoding_of(path)))
    except OSError as error:
        raise SettingsError(f"{path} cannot be read ({error.strerror}). Check the path and its rights.") from None
    except _MisreadError as error:
        raise SettingsError(f"{path}, {error}") from None
    except yaml.MarkedYAMLError as error:
        raise SettingsError(f"{path}, {_syntax_problem(error, text)}") from None
    except (yaml.YAMLError, UnicodeError):
        raise SettingsError(f"{path} is not UTF-8 text, or holds a control character. Save it as UTF-8.") from None
    except RecursionError:
        raise SettingsError(f"{path} nests too deeply. Flatten it.") from None
    except (ValueError, KeyError, AttributeError):  # from PyYAML's constructors
        raise SettingsError(f"{path} has a value that does not fit its !!tag, or a huge number. Quote it.") from None


def _syntax_problem(error: yaml.MarkedYAMLError, text: str) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    lines = text.splitlines()
    # The parser often notices a stray character only on the next line.
    for number in (line, line - 1):
        for stray, fix in _STRAYS.items():
            if 0 <= number < len(lines) and stray in lines[number]:
                return f"line {number + 1}: this is not valid YAML. {fix}"
    problem = re.sub(r" '[^']{20,}'", "", str(error.problem))  # a long quotation may be a pasted key
    return f"line {line + 1}: {problem}. Indent with spaces, and quote text that holds : or #, or starts with * or @."
