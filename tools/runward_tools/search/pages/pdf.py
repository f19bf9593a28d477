"""The text of a PDF, with what was filled in or typed onto it. Runs in a child process."""

import math
import time
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from typing import Any, NamedTuple

import pypdf
from pypdf.constants import AnnotationFlag, FieldDictionaryAttributes

from runward_tools.search.pages.page import Page
from runward_tools.search.pages.processes import Parsed, serve
from runward_tools.search.pages.scripts import scripted

MAX_PAGES = 1000
MAX_SECONDS = 30
MAX_FIELD_DEPTH = 20
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})
_Flags = FieldDictionaryAttributes.FfBits


class _Run(NamedTuple):
    """Text in one font, with the point where it starts."""

    text: str
    x: float
    y: float
    size: float


def parse(data: bytes) -> Parsed:
    deadline = time.monotonic() + MAX_SECONDS
    texts: list[str] = []
    links: list[tuple[str, str]] = []
    try:
        reader = pypdf.PdfReader(BytesIO(data))
        if getattr(reader.root_object.get("/NeedsRendering"), "value", False):
            return "The PDF is an XFA form, which only Adobe Reader shows. Print it to an ordinary PDF."
        is_whole = True
        for page in reader.pages:
            if len(texts) == MAX_PAGES or time.monotonic() > deadline:
                texts.append(f"[Only the first {len(texts)} of {len(reader.pages)} pages were read.]")
                is_whole = False
                break
            text, runs = _printed(page)
            shown = list(_annotations(page))
            texts.append("\n".join(filter(None, [text, *(_entered(each, runs) for each in shown)])))
            links += [(_storable(uri), "") for each in shown if (uri := _text(_entry(_entry(each, "/A"), "/URI")))]
        title = reader.metadata.title if reader.metadata else None
    except pypdf.errors.FileNotDecryptedError:
        return "The PDF needs a password."
    except Exception as error:  # a damaged file can make pypdf raise nearly anything
        return f"The PDF could not be read ({error})."
    pages, title = list(map(_storable, texts)), _storable(title) if isinstance(title, str) else None
    return Page("\n\n".join(pages), title, links, pages=pages if is_whole else None)


def _printed(page: pypdf.PageObject) -> tuple[str, list[_Run]]:
    runs: list[_Run] = []

    def note(text: str, page_matrix: list[float], text_matrix: list[float], _font: object, size: float) -> None:
        if text:
            _, _, across, up, x, y = pypdf.mult(text_matrix, page_matrix)
            runs.append(_Run(text, x, y, size * math.hypot(across, up)))

    whole = page.extract_text(visitor_text=note)
    pieces, done = list[str](), 0
    for base, run in pairwise(runs):
        # Smaller digits right after a figure, and off its line, are its exponent, its cents or a footnote's number.
        is_script = run.size < 0.9 * base.size and 0.1 * base.size < abs(run.y - base.y) < 0.7 * base.size
        if is_script and base.text[-1].isdigit() and (at := whole.find(base.text + run.text, done)) >= 0:
            start = at + len(base.text)
            pieces += whole[done:start], scripted(base.text, run.text, "", raised=run.y > base.y)
            done = start + len(run.text)
    return "".join(pieces) + whole[done:], [run for run in runs if run.text.strip()]


def _annotations(page: pypdf.PageObject) -> Iterator[Any]:
    listed = _entry(page, "/Annots")
    for annotation in (each.get_object() for each in listed) if isinstance(listed, list) else ():
        if not (_entry(annotation, "/F") or 0) & (AnnotationFlag.HIDDEN | AnnotationFlag.NO_VIEW):
            yield annotation


def _entered(annotation: Any, runs: list[_Run]) -> str:
    """What a form's field or a text box shows, as one line."""
    if (kind := _entry(annotation, "/Subtype")) != "/Widget":
        return _text(_entry(annotation, "/Contents")) if kind == "/FreeText" else ""
    kind, value, flags = (_inherited(annotation, key) for key in ("/FT", "/V", "/Ff"))
    name = _text(_inherited(annotation, "/TU") or _inherited(annotation, "/T"))
    if kind == "/Sig" or (flags or 0) & (_Flags.Password | _Flags.Pushbutton):
        return ""
    if kind == "/Btn":
        state = _text(_entry(annotation, "/AS") or value or "/Off")
        box = f"{'[ ]' if state in ('/Off', 'Off') else '[x]'} {_label(name, annotation, runs, sides=(1, -1))}"
        choice = _radio_choice(annotation, state) if (flags or 0) & _Flags.Radio else ""
        return f"{box}: {choice}" if choice else box
    # A list may store one word and show another.
    options = [each.get_object() for each in _inherited(annotation, "/Opt") or ()]
    shown = {_text(each[0]): _text(each[-1]) for each in options if isinstance(each, list) and each}
    values = [shown.get(text, text) for text in map(_text, value if isinstance(value, list) else [value]) if text]
    return f"{_label(name, annotation, runs, sides=(-1,))}: {', '.join(values)}" if values else ""


def _radio_choice(button: Any, state: str) -> str:
    """What a radio button stands for, whether or not it is chosen. A form may store only its place in a list."""
    states = [state, *(_entry(_entry(button, "/AP"), "/N") or ())]
    choice = next((each for each in states if each != "/Off"), "").removeprefix("/")
    listed = {str(at): _text(each.get_object()) for at, each in enumerate(_inherited(button, "/Opt") or ())}
    return listed.get(choice, choice)


def _label(name: str, widget: Any, runs: list[_Run], sides: tuple[int, ...]) -> str:
    """Fields have names such as f1_07, so the nearest text on their line goes first. A side is -1 for the left."""
    box = _entry(widget, "/Rect")
    if not isinstance(box, list) or len(box) != 4:
        return name
    left, bottom, _, top = (float(each.get_object()) for each in box)
    level = [run for run in runs if min(bottom, top) - 2 <= run.y <= max(bottom, top)]
    beside = next(filter(None, ([run for run in level if (run.x - left) * side > 0] for side in sides)), [])
    printed = min(beside, key=lambda run: abs(run.x - left)).text.strip(" \n.:_") if beside else ""
    return f"{printed} ({name})" if printed and printed.casefold() != name.casefold() else name


def _inherited(field: Any, key: str) -> Any:
    for _ in range(MAX_FIELD_DEPTH):
        if (value := _entry(field, key)) is not None:
            return value
        field = _entry(field, "/Parent")
    return None


def _entry(dictionary: Any, key: str) -> Any:
    value = dictionary[key] if isinstance(dictionary, dict) and key in dictionary else None  # [] follows references
    return None if isinstance(value, pypdf.generic.NullObject) else value


def _text(value: Any) -> str:
    if isinstance(value, pypdf.generic.StreamObject):  # a long value
        value = pypdf.generic.create_string_object(value.get_data())
    return " ".join(str(value).split()) if isinstance(value, str | int | float) else ""


def _storable(text: str) -> str:
    """A font with a broken character map yields NULs and lone surrogates. A ligature would spoil an address."""
    return text.replace("\0", "").translate(_LIGATURES).encode(errors="replace").decode()


if __name__ == "__main__":
    serve(parse)
