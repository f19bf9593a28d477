"""What personal data looks like, in English and Chinese forms."""

import re

from runward_policies import output
from runward_policies.output.detectors import IS, OPENING_QUOTE, Detector, built_in
from runward_policies.text import scanning

_START = r"(?<![\w#+/-])(?<!\d[.,])"
_END = r"(?![\w]|[.,-]\d|-[A-Za-z])"
_REFERENCE_LABEL = re.compile(
    r"(?:order|invoice|tracking|ticket|serial|sku|isbn|transaction|订单|单号|编号|流水|运单)"
    r"""(?:[ _-]?(?:id|no\.?|number|号|码))?(?: is|[是为])?[\s"':：=#\\]{0,6}$""",
    re.IGNORECASE,
)


def _is_no_reference(match: re.Match[str]) -> bool:
    return not _REFERENCE_LABEL.search(match.string, max(match.start() - 30, 0), match.start())


def _is_card(match: re.Match[str]) -> bool:
    return output.identifiers.is_card(match[0]) and _is_no_reference(match)


_EMAIL = built_in("pii", r"(?<![\w.%+-])[\w.%+-]{1,64}+@(?:[A-Za-z0-9-]{1,63}+\.){1,8}(?!png|jpg|svg)[A-Za-z]{2,24}")
_NUMBERS = (
    built_in(
        "pii",
        rf"{_START}\+[1-9]\d{{0,14}}+(?:[ -]?\(\d{{1,4}}\)\d{{0,8}}|[ .-]\d{{2,11}}|[ .-]\d(?=[ .-]\d\d)){{0,5}}{_END}",
        lambda match: output.identifiers.is_phone(match[0]),
    ),
    built_in(
        "pii",
        r"(?<![\w#+-])(?<!\d\.)(?:86[ -]?)?1[3-9]\d([ -]?)\d{4}\1\d{4}(?!\w|[.-]\d|-[A-Za-z])",
        _is_no_reference,
    ),
    built_in("pii", rf"{_START}(?:0[1-9]\d{{1,2}}-|\(0[1-9]\d{{1,2}}\) ?)[2-9]\d{{6,7}}{_END}", _is_no_reference),
    built_in(
        "pii",
        rf"{_START}(?:1-)?(?:\([2-9]\d\d\) ?\d{{3}}[ -]|[2-9]\d\d([.-])\d{{3}}\1)\d{{4}}{_END}",
        _is_no_reference,
    ),
    built_in("pii", rf"{_START}(?!000|666)\d{{3}}-\d\d-\d{{4}}{_END}", _is_no_reference),
    built_in(
        "pii",
        r"\b[1-8]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dXx]\b",
        lambda match: output.identifiers.is_chinese_id(match[0]),
    ),
    built_in(
        "pii",
        rf"{_START}(?:(?:4\d|5[1-5]|2[2-7]|6[025]|35)\d\d([ -]?)\d{{4}}\1\d{{4}}\1\d{{4}}"
        rf"|3[47]\d\d([ -]?)\d{{6}}\2\d{{5}}){_END}",
        _is_card,
    ),
    built_in("pii", rf"{_START}62\d\d([ -]?)(?:\d{{4}}\1){{3}}\d{{3}}{_END}", _is_card),
    built_in(
        "pii",
        r"\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){3,7}(?: ?\d{1,3})?\b",
        lambda match: output.identifiers.is_iban(match[0]),
    ),
    # A label settles what a bare run of digits is, whatever its check digit.
    built_in(
        "pii",
        r"(?i:phone|mobile|\btel|\bssn|passport|电话|手机|身份证|护照|银行卡)"
        r"(?i:[ _]?(?:number|no\.?)|号码?)?"
        rf"(?:{IS}| ?){OPENING_QUOTE}(?!\d{{4}}-\d\d-\d\d\b)"
        r"(?P<value>[A-Z]{0,2}\d(?:[ -]?\d){6,18}[Xx]?)\b",
    ),
)
# Each of `_NUMBERS` has seven digits close together, or starts as an IBAN does.
_NUMBER_CUE = re.compile(r"[0-9](?:(?:[ ().-]{0,3}+[0-9]){6}|(?<=[A-Z]{2}.)[0-9])")


def personal_data(text: str) -> tuple[Detector, ...]:
    """The detectors that could match in `text`: for most text, none."""
    return ((_EMAIL,) if "@" in text else ()) + (_NUMBERS if scanning.search(_NUMBER_CUE, text) else ())
