"""The filters of the templates: figures as people read them, and other people's text made safe to read."""

import json
import re
import shlex
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup, escape

from runward.store.db.columns import now
from runward.text import dollars, pretty

UNKNOWN = "–"
_BEYOND_ASCII = re.compile(r"[^\t\n -~]")
# Unicode counts these as printable, yet they show nothing: fillers, blanks and variation selectors.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
_IN_BACKTICKS = re.compile(r"`([^`\n]+)`")
_WEB_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)


def count(number: float) -> str:
    return f"{number:,.0f}"


def money(usd: float | Decimal | None) -> str:
    return dollars(usd, UNKNOWN)


def round_money(usd: float | Decimal | None) -> str:
    """For a cap or an axis, which has no column of figures to line up with."""
    return re.sub(r"(\.\d\d+?)0+$", r"\1", money(usd))


def percent(share: float | None) -> str:
    if share is None:
        return UNKNOWN
    # One failure in ten thousand must not read as none.
    return f"{min(share, 0.999) if share < 1 else share:.1%}".replace(".0%", "%")


def duration(seconds: float | None) -> str:
    if seconds is None:
        return UNKNOWN
    if 0 < seconds < 0.9995:
        return f"{seconds * 1000:.0f} ms"
    size, unit = next((each for each in ((86_400, "d"), (3600, "h"), (60, "min")) if seconds >= 2 * each[0]), (1, "s"))
    return f"{seconds / size:.1f}".removesuffix(".0") + f" {unit}"


def moment(time: datetime) -> str:
    return f"{time:%b} {time.day}" + (f", {time:%H:%M:%S}" if time.year == now().year else f", {time:%Y %H:%M}")


def parsed(text: str | None) -> Any:
    """The object or array that `text` spells, or else the text, as when it has been cut off."""
    if text and text.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.loads(text)
    return text


def visible(text: str) -> Markup:
    """Escaped, and with the code of each character that is invisible or reorders the others."""

    def shown(found: re.Match[str]) -> str:
        seen = found[0].isprintable() and not _BLANK.match(found[0])
        return found[0] if seen else f'<span class="unseen">U+{ord(found[0]):04X}</span>'

    return Markup(_BEYOND_ASCII.sub(shown, escape(text)))


def with_code(message: str) -> Markup:
    """Runward's messages put commands in backticks."""
    return Markup(_IN_BACKTICKS.sub(r"<code>\1</code>", str(escape(message))))


def link(path: str, **query: object) -> str:
    given = urlencode({name: value for name, value in query.items() if value not in (None, "")})
    return f"{path}?{given}" if given else path


def is_web_address(url: str) -> bool:
    return _WEB_ADDRESS.fullmatch(url) is not None


FILTERS: dict[str, Callable[..., Any]] = {
    "figure": count,
    "shell_word": shlex.quote,
    "round_money": round_money,
    "with_code": with_code,
    **{each.__name__: each for each in (money, percent, duration, moment, pretty, parsed, visible, is_web_address)},
}
