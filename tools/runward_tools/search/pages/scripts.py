"""Superscripts and subscripts in plain text, where 10 with a raised 6 must not become 106."""

import re

_ORDINAL = re.compile("st|nd|rd|th|er|re|ère|ème")
_PRICE_TO_ITS_POINT = re.compile(r"[$€£¥] ?[\d,.]*\d[.,]$")  # after any other full stop, it is a footnote
_WHOLE_PRICE = re.compile(r"[$€£¥] ?[\d,]*\d$")
_STARTS_LIKE_A_TERM = re.compile(r"[-+−–]?[^\W_ªº]")


def scripted(before: str, text: str, after: str, *, raised: bool) -> str:
    """`text`, marked as in 10^6 and x_(i+1) unless it reads rightly as it is, as in 1st, H2O, 19.99 and Acme®."""
    bare = "".join(filter(str.isprintable, text)).strip()
    follows_digit, precedes_digit = before[-1:].isdigit(), after[:1].isdigit()
    if (
        not _STARTS_LIKE_A_TERM.match(bare)
        or (raised and (bare in ("TM", "SM") or (follows_digit and _ORDINAL.fullmatch(bare))))
        or (raised and re.fullmatch(r"\d\d", bare) and _PRICE_TO_ITS_POINT.search(before))
        or (not raised and bare.isdigit() and not follows_digit and not precedes_digit)
    ):
        return text
    if raised and bare.isdigit() and after.startswith(("/", "⁄")):  # a fraction, as in 3 1/2
        return " " * follows_digit + text
    is_one_term = re.fullmatch(r"[-+−–]?\w+", bare) and not (after[:1].isalnum() and text == text.rstrip())
    start, end = text[: len(text) - len(text.lstrip())], text[len(text.rstrip()) :]
    return f"{start}{'^' if raised else '_'}{text.strip() if is_one_term else f'({text.strip()})'}{end}"


def separator(before: str, text: str) -> str:
    """What keeps two figures apart that only their look divides. Two digits after a price are its cents."""
    if not (before[-1:].isdigit() and text[:1].isdigit()):
        return ""
    return "^" if _WHOLE_PRICE.search(before) and re.fullmatch(r"\d\d\s*", text) else " "
