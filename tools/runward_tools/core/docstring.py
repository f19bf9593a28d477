"""What a docstring says about a tool and about each of its parameters."""

import inspect
import re
from dataclasses import dataclass

import griffe

# Chinese docstrings follow the Google style with their own heading and a full-width colon.
ARGS_HEADING = re.compile(r"\n+(?:Args|参数)[:：][ \t]*\n")
WIDE_COLON = re.compile(r"^([ \t]+[A-Za-z_]\w*(?: \(.*?\))?)：[ \t]*", re.MULTILINE)
SPHINX_FIELD = re.compile(r"^:param ", re.MULTILINE)
NUMPY_HEADING = re.compile(r"^Parameters\n-{3,}", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Docstring:
    description: str
    parameters: dict[str, str]


def parse_docstring(text: str) -> Docstring:
    """Read the Google, NumPy or Sphinx style."""
    text = WIDE_COLON.sub(r"\1: ", ARGS_HEADING.sub("\n\nArgs:\n", inspect.cleandoc(text)))
    style = "sphinx" if SPHINX_FIELD.search(text) else "numpy" if NUMPY_HEADING.search(text) else "google"
    paragraphs: list[str] = []
    parameters: dict[str, str] = {}
    for section in griffe.Docstring(text).parse(griffe.Parser(style), warnings=False):
        match section:
            case griffe.DocstringSectionText():
                paragraphs.append(section.value)
            case griffe.DocstringSectionAdmonition():
                paragraphs.append(f"{section.title}: {section.value.description}")
            case griffe.DocstringSectionReturns():
                paragraphs.append("Returns: " + " ".join(item.description for item in section.value))
            case griffe.DocstringSectionParameters() | griffe.DocstringSectionOtherParameters():
                parameters |= {item.name: " ".join(item.description.split()) for item in section.value}
    return Docstring("\n".join(paragraphs).strip(), parameters)
