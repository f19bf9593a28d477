"""Faults in tool definitions that lead models to bad calls. Only what code can decide is reported."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from runward_tools.core.definition import FunctionTool, Tool
from runward_tools.core.examples import type_names
from runward_tools.core.schema import Schema, all_fields

MAX_TOOLS = 20


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.IGNORECASE)


READING_VERBS = _words("get fetch query lookup find retrieve read load")
VAGUE_WORDS = READING_VERBS | _words(
    "do run go exec execute process handle manage call make set update search check use my the a it tool "
    "function func fn helper util utils data info item thing stuff task action request api main test foo"
)
DATE_WORDS = _words("date datetime timestamp deadline birthday birthdate dob since until")

WHEN_TO_USE = _pattern(
    r"(?<!not )(?<!n't )(?<!never )\b(use[ds]?|useful|call)\b"
    r"(?: \w+){0,3}? (when|whenever|for|to|if|after|before)\b",
    r"\bwhen to use\b",
    r"(?<![不勿])(?<!不要)(?<!不适)(用于|适用|适合|用来)",
    r"时[，,]?\s*(请|才|应)?(使用|调用|用)",
    r"使用场景|何时使用",
)
WHEN_NOT = _pattern(
    r"\b(not|never) (for|when|if|to|use|call|on)\b",
    r"\b(don't|do not|does not|doesn't|cannot|avoid|instead|unless|rather than)\b",
    r"\bonly (when|for|if|after)\b",
    r"不要|不用|不适|不可|不能|不得|勿|别用|而非|改用|仅(用于|在|当|限)",
)
DATE_FORMAT = _pattern(r"YYYY|ISO|RFC|unix|epoch|\d{4}[-/年]\d{1,2}|\d{8}|\d\d[./]\d\d[./]\d{4}")
_QUOTED = r"""["'`“][^"'`”]{1,30}["'`”]"""
LISTS_CHOICES = _pattern(
    r"\bone of\b:? *[^ ,]+(,| or\b)",
    r"\beither \S+ or \S+(\.|$)",
    r"\b(allowed|valid|possible) values\b",
    r"\b(options|choices)(:| are)",
    rf"{_QUOTED},? or {_QUOTED}",
    r"(^|: )\w+(, \w+)+,? or \w+\.?$",
    r"可选值|取值[为：:]|、.*之一",
)
GIVES_EXAMPLES = _pattern(r"such as|e\.g\.|for example|\blike\b|例如|比如")
SAYS_WHEN_TO_OMIT = _pattern(
    r"\b(omit\w*|leave|left out|unset|default\w*|unless|without)\b",
    r"\b(only (if|when)|if (not|the user|given|known|any))\b",
    r"省略|留空|不填|不传|默认|未提供|未指定|仅当|仅在",
)
# A service's tool has no docstring or annotation to mend.
_FIXES_AT_THE_SERVICE = {
    "no_description": "Give it one in the service's definition: what it does, when to use it, and when not.",
    "untyped_parameter": "Give it a `type` in the service's schema.",
    "undescribed_parameter": "Give it a `description` in the service's schema, with an example.",
    "date_without_format": "Give it `format: date` or `format: date-time` in the service's schema.",
    "choices_without_enum": "List them under `enum` in the service's schema.",
}


@dataclass(frozen=True, slots=True)
class Finding:
    tool: str | None  # None where it is about the set of tools
    rule: str
    problem: str
    fix: str


def review_tools(tools: Sequence[Tool]) -> list[Finding]:
    """Review the tools of one agent."""
    findings = [_for_its_kind(tool, finding) for tool in tools for finding in _review_tool(tool)]
    findings += [each for pair in itertools.combinations(tools, 2) for each in _review_pair(*pair)]
    if len(tools) > MAX_TOOLS:
        findings.append(
            Finding(
                None,
                "too_many_tools",
                f"The agent has {len(tools)} tools, and each one makes the choice harder.",
                f"Keep at most {MAX_TOOLS}: split the agent, and put a router in front.",
            )
        )
    return findings


def _for_its_kind(tool: Tool, finding: Finding) -> Finding:
    fix = None if isinstance(tool, FunctionTool) else _FIXES_AT_THE_SERVICE.get(finding.rule)
    return replace(finding, fix=fix or finding.fix)


def _review_tool(tool: Tool) -> Iterator[Finding]:
    try:
        parameters = tool.parameters
    except (TypeError, ValueError) as error:
        problem, _, fix = str(error).rpartition(". ")
        yield Finding(tool.name, "invalid_definition", f"{problem}.", fix)
        return
    yield from _review_wording(tool)
    for path, schema, required in all_fields(parameters):
        if isinstance(schema, dict):
            yield from _review_parameter(tool, path, schema, required)
    if isinstance(tool, FunctionTool):
        yield from _review_function(tool)


def _review_wording(tool: Tool) -> Iterator[Finding]:
    if all(word in VAGUE_WORDS or word.isdigit() for word in _name_words(tool.name)):
        problem = "The name does not say what the tool works on."
        yield Finding(tool.name, "vague_name", problem, "Use a verb and a thing, as in query_order_status.")
    description = " ".join(tool.description.split())
    if not description:
        fix = "Write a docstring: what it does, when to use it, and when not."
        yield Finding(tool.name, "no_description", "The tool has no description.", fix)
        return
    if not WHEN_TO_USE.search(description):
        problem = "The description does not say when to use the tool."
        yield Finding(tool.name, "no_when_to_use", problem, 'Add "Use when …" (or "用于…").')
    if not WHEN_NOT.search(description):
        problem = "The description does not say when to leave the tool alone."
        yield Finding(tool.name, "no_when_not", problem, 'Add "not for …" (or "不用于…").')


def _review_parameter(tool: Tool, path: str, schema: Schema, required: bool) -> Iterator[Finding]:
    description = schema.get("description", "")
    if not any(key in schema for key in ("type", "enum", "anyOf", "allOf", "$ref")):
        yield Finding(tool.name, "untyped_parameter", f"{path} has no type.", "Annotate it, as in `name: str`.")
    if not description:
        fix = "Describe it under Args: in the docstring, or with Field(description=...), with an example."
        yield Finding(tool.name, "undescribed_parameter", f"{path} has no description.", fix)
    if _is_free_text(schema) and _names_a_date(path, description) and not DATE_FORMAT.search(description):
        fix = "Annotate it as datetime.date or datetime.datetime, or state a format such as YYYY-MM-DD."
        yield Finding(tool.name, "date_without_format", f"{path} is a date in no stated format.", fix)
    if _is_free_text(schema) and LISTS_CHOICES.search(description) and not GIVES_EXAMPLES.search(description):
        problem = f"{path} lists its choices in prose, so any text passes."
        yield Finding(tool.name, "choices_without_enum", problem, "Annotate it with Literal[...] or an Enum.")
    if description and not required and "default" not in schema and not SAYS_WHEN_TO_OMIT.search(description):
        problem = f"{path} is optional, and nothing says when to leave it out."
        fix = 'Make it required, give it a default, or add "Omit unless the user gave it".'
        yield Finding(tool.name, "optional_invites_guessing", problem, fix)


def _review_function(tool: FunctionTool[..., object]) -> Iterator[Finding]:
    if tool.signature.return_type is str:
        problem = "The tool returns prose, which the model has to interpret."
        yield Finding(tool.name, "prose_result", problem, "Return a dict or a model with named fields.")
    for name in sorted(tool.signature.docstring.parameters.keys() - tool.signature.names):
        problem = f"The docstring describes {name}, which is no parameter."
        yield Finding(tool.name, "stale_parameter", problem, "Correct its name in the docstring, or remove it.")


def _review_pair(first: Tool, second: Tool) -> Iterator[Finding]:
    if first.wire_name == second.wire_name or _gist(first.name) == _gist(second.name):
        problem = f"{first.name} and {second.name} read as the same thing."
        yield Finding(second.name, "lookalike_names", problem, "Merge them, or name what sets them apart.")
    elif first.description and first.description == second.description:
        problem = f"{first.name} and {second.name} have the same description."
        yield Finding(second.name, "same_description", problem, "Say in each when to use it and not the other.")


def _is_free_text(schema: Schema) -> bool:
    return "string" in type_names(schema) and not any(key in schema for key in ("enum", "format", "pattern"))


def _names_a_date(path: str, description: str) -> bool:
    words = _name_words(path.rpartition(".")[2]) or [""]
    return words[-1] in DATE_WORDS or words[-1] == "at" or words[0] == "date" or "日期" in description


def _name_words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower())


@lru_cache(maxsize=4096)  # each pair of tools is compared
def _gist(name: str) -> list[str]:
    """A name without what models overlook: plurals, version numbers, and which verb for reading it uses."""
    words = (word for word in _name_words(name) if not word.isdigit() and word not in ("v", "info", "data"))
    return ["get" if word in READING_VERBS else word.removesuffix("s") for word in words]
